package pontoon

import (
	"errors"
	"reflect"

	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/value"
)

// A Value is a Scheme value. The zero Value is the unspecified value.
//
// Other Go values are copied as they cross, in either direction:
//
//	bool               a boolean
//	integers, *big.Int an exact integer
//	*big.Rat           an exact rational
//	floats, complexes  an inexact number; also from an exact one
//	string             a string
//	Symbol             a symbol
//	[]byte             a bytevector
//	slices, arrays     a list; also from a vector
//	maps               a hash table; also from an association list
//	structs            an association list; also from a hash table or a record
//	pointers           what they point to, and #f for nil
//	funcs              a procedure
//
// A string also becomes a time.Duration, or any other encoding.TextUnmarshaler such
// as time.Time. [DefineType] and [DefineConverter] change how a type crosses.
//
// A struct's exported field UnitPrice has the key unit-price, unless a tag such
// as `scheme:"cost"` names it or `scheme:"-"` hides it; whatever follows a comma in
// the tag is ignored. Nil becomes #f, except that a nil slice or map is empty.
//
// A channel, a value of an interface type with methods, and a struct with only
// unexported fields or a pointer to one, are not copied but become [Opaque].
//
// A Value that can be changed or called belongs to the interpreter that made it,
// and another refuses it.
type Value bridge.Ref

// A Symbol is a string type that converts to and from the symbol of that name.
type Symbol = bridge.Symbol

// Opaque returns a value that a script can hold and pass on but not look into.
// [As], and a host function's parameter, get x back.
func Opaque(x any) Value { return Value(bridge.Opaque(x)) }

// String returns v as write prints it. A huge value, of about a megabyte of
// text or more, is cut down to a line.
func (v Value) String() string { return bridge.Ref(v).String() }

// IsTrue reports whether an if would take v for true, as it does all but #f.
func (v Value) IsTrue() bool { return !bridge.Ref(v).Raw().IsFalse() }

// IsUnspecified reports whether v is what a definition or (if #f #f) gives, which a console does not show.
// So is the result of (values).
func (v Value) IsUnspecified() bool {
	raw := bridge.Ref(v).Raw()
	return raw == value.Unspecified || len(raw.Values()) == 0
}

// A ConversionError is a value that cannot cross between Go and Scheme. Its field Path
// leads to the part that is wrong, in the script's names, as "items[3].unit-price" does.
// Its field Problem says what is wrong. It unwraps to the error of a converter or of UnmarshalText.
type ConversionError = bridge.ConversionError

// As converts v to a T, as [Value] describes. A value of the wrong type or one
// that does not fit is a [*ConversionError]. So is a key that a struct has no
// field for; a field without a key is left zero.
//
// As[any] gives a bool, int64, *big.Int, *big.Rat, float64, complex128, string,
// [Symbol], []byte, []any, map[string]any, the content of an opaque value, nil for the
// unspecified value, or else a [Value].
//
// A func type may take a context.Context first, and should have an error as its
// last result. One without panics with that error instead, which is safe only
// within a host function, where the error goes back to the script.
func As[T any](v Value) (T, error) {
	var result, zero T
	if err := bridge.Ref(v).Into(reflect.ValueOf(&result).Elem()); err != nil {
		return zero, err
	}
	return result, nil
}

// Decode is [As] over the defaults that target points to. A field or a map's key that v
// does not mention keeps its value, at any depth; a slice is replaced whole. What the
// defaults point to is never changed, and after an error neither is the target.
//
// It also reads v as a document. An any gets a map[string]any for an association list, and nil
// for null. An inexact 19.99 is that decimal for a big.Rat.
func Decode[T any](v Value, target *T) error {
	if target == nil {
		return errors.New("cannot decode into a nil pointer")
	}
	return bridge.Ref(v).Over(reflect.ValueOf(target).Elem())
}
