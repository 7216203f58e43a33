// Package value defines Scheme values, builtins, and what a builtin may ask of
// its caller.
//
// A Value is two words, so that fixnums, flonums and characters never allocate:
//
//	pointer      bits
//	nil          a fixnum
//	&flonumMark  a flonum
//	&atomMark    ^(kind | payload<<8), for characters and constants
//	an object    ^kind
//	a Go object  ^(KindHost | type<<8)
//
// The pointer is always nil or a real address. A tag, read as a flonum, is a
// NaN that arithmetic never produces, and Flonum keeps it from coming in. So a
// value whose bits are a tag and whose pointer is not nil is of that kind.
package value

import (
	"math"
	"unsafe"
)

// A Value is any Scheme value. The zero Value is the fixnum 0, and == is eq?.
type Value struct {
	pointer unsafe.Pointer
	bits    uint64
}

// The marks are only ever used for their addresses.
var flonumMark, atomMark uint64

// A Kind is the representation of a value.
type Kind uint8

// The order matters: numbers come first, then the other kinds that have no object to
// share, and from KindPair on the objects, among which the procedures stand together.
const (
	KindFixnum Kind = iota
	KindFlonum
	KindBignum
	KindRatio
	KindComplex

	KindFalse
	KindTrue
	KindNull
	KindChar
	KindEOF
	KindUnspecified
	KindDefault
	KindUnassigned // the content of a variable with no value yet; programs never hold it
	KindHost       // an object of an embedding program, which the interpreter never follows

	KindPair
	KindSymbol
	KindString
	KindVector
	KindBytevector
	KindRecord
	KindRecordType
	KindTable
	KindPort
	KindError
	KindValues
	KindOpaque

	KindClosure
	KindBuiltin
	KindCaseLambda
	KindContinuation
	KindParameter

	KindBox    // holds an assigned variable; only the VM sees it
	KindReturn // a return address; only the VM sees it
)

// The constants.
var (
	False       = Value{unsafe.Pointer(&atomMark), ^uint64(KindFalse)}
	True        = Value{unsafe.Pointer(&atomMark), ^uint64(KindTrue)}
	Null        = Value{unsafe.Pointer(&atomMark), ^uint64(KindNull)}
	EOF         = Value{unsafe.Pointer(&atomMark), ^uint64(KindEOF)}
	Unspecified = Value{unsafe.Pointer(&atomMark), ^uint64(KindUnspecified)}
	Default     = Value{unsafe.Pointer(&atomMark), ^uint64(KindDefault)}
	Unassigned  = Value{unsafe.Pointer(&atomMark), ^uint64(KindUnassigned)}
)

// Kind returns the representation of v.
func (v Value) Kind() Kind {
	switch v.pointer {
	case nil:
		return KindFixnum
	case unsafe.Pointer(&flonumMark):
		return KindFlonum
	}
	return Kind(^v.bits)
}

// Tag is a quick Kind, for a value that is neither a fixnum nor a flonum.
func (v Value) Tag() Kind { return Kind(^v.bits) }

// Is is a quick v.Kind() == kind, for kinds other than fixnum, flonum, char and host.
func (v Value) Is(kind Kind) bool { return v.bits == ^uint64(kind) && v.pointer != nil }

func (v Value) IsFixnum() bool { return v.pointer == nil }
func (v Value) IsFlonum() bool { return v.pointer == unsafe.Pointer(&flonumMark) }
func (v Value) IsChar() bool {
	return v.pointer == unsafe.Pointer(&atomMark) && Kind(^v.bits) == KindChar
}
func (v Value) IsFalse() bool  { return v.Is(KindFalse) }
func (v Value) IsNull() bool   { return v.Is(KindNull) }
func (v Value) IsPair() bool   { return v.Is(KindPair) }
func (v Value) IsSymbol() bool { return v.Is(KindSymbol) }
func (v Value) IsString() bool { return v.Is(KindString) }
func (v Value) IsVector() bool { return v.Is(KindVector) }
func (v Value) IsNumber() bool { return v.Kind() <= KindComplex }
func (v Value) IsProcedure() bool {
	kind := v.Kind()
	return KindClosure <= kind && kind <= KindParameter
}

// HasObject reports whether v points to memory that it keeps alive.
func (v Value) HasObject() bool {
	return v.pointer != nil && v.pointer != unsafe.Pointer(&flonumMark) && v.pointer != unsafe.Pointer(&atomMark)
}

// BothFixnums is a.IsFixnum() && b.IsFixnum(), in one branch.
func BothFixnums(a, b Value) bool { return uintptr(a.pointer)|uintptr(b.pointer) == 0 }

// Fixnum returns the exact integer n.
func Fixnum(n int64) Value { return Value{nil, uint64(n)} }

// Int returns the exact integer n.
func Int(n int) Value { return Value{nil, uint64(n)} }

// Flonum returns the inexact real f.
func Flonum(f float64) Value {
	if math.IsNaN(f) {
		f = math.NaN()
	}
	return Computed(f)
}

// Computed is Flonum for the result of arithmetic on flonums, which cannot
// look like a tag.
func Computed(f float64) Value { return Value{unsafe.Pointer(&flonumMark), math.Float64bits(f)} }

// Char returns the character r.
func Char(r rune) Value {
	return Value{unsafe.Pointer(&atomMark), ^(uint64(KindChar) | uint64(r)<<8)}
}

// Bool returns #t or #f.
func Bool(b bool) Value {
	if b {
		return True
	}
	return False
}

// Fixnum returns the integer in v, which must be a fixnum.
func (v Value) Fixnum() int64 { return int64(v.bits) }

// Int returns the integer in v, which must be a fixnum that fits an int, as a
// parameter of type index does.
func (v Value) Int() int { return int(v.bits) }

// Flonum returns the real in v, which must be a flonum.
func (v Value) Flonum() float64 { return math.Float64frombits(v.bits) }

// Char returns the character in v, which must be one.
func (v Value) Char() rune { return rune(^v.bits >> 8) }

// Tagged makes a value of an object whose layout the caller owns.
func Tagged(kind Kind, object unsafe.Pointer) Value { return Value{object, ^uint64(kind)} }

// TaggedWith is Tagged with a payload beside the tag. Kind sees through the
// payload, but Is and == do not.
func TaggedWith(kind Kind, object unsafe.Pointer, payload uint32) Value {
	return Value{object, ^uint64(kind) ^ uint64(payload)<<8}
}

// Payload returns what TaggedWith was given.
func (v Value) Payload() uint32 { return uint32(^v.bits >> 8) }

// NegatedPayload is -Payload, for a value whose tag has one, in fewer instructions.
func (v Value) NegatedPayload() int { return int(int64(v.bits)>>8) + 1 }

// Pointer returns the object of v, unchecked.
func (v Value) Pointer() unsafe.Pointer { return v.pointer }

// Address identifies the object of v for as long as it lives, since Go's
// collector does not move the heap.
func (v Value) Address() uintptr { return uintptr(v.pointer) }

// object is the checked way to an object. Callers have tested the kind, so a
// mismatch is a fault in Pontoon; a panic keeps it from corrupting memory.
func (v Value) object(kind Kind) unsafe.Pointer {
	if v.bits != ^uint64(kind) || v.pointer == nil {
		panic("value: accessor used on the wrong kind")
	}
	return v.pointer
}
