package value

import (
	"math/big"
	"unicode/utf8"
	"unsafe"

	"github.com/pontoon/pontoon/internal/port"
)

// Sizes in bytes, for Meter.Alloc.
const (
	SlotSize = 16
	PairSize = 2 * SlotSize
	CharSize = 4
)

// A Pair is a cons cell.
type Pair struct{ Car, Cdr Value }

// Cons returns a new pair.
func Cons(car, cdr Value) Value { return (&Pair{car, cdr}).Value() }

func (p *Pair) Value() Value { return Tagged(KindPair, unsafe.Pointer(p)) }
func (v Value) Pair() *Pair  { return (*Pair)(v.object(KindPair)) }
func (v Value) Car() Value   { return v.Pair().Car }
func (v Value) Cdr() Value   { return v.Pair().Cdr }

// A String is a mutable string with constant-time indexing.
type String struct{ Runes []rune }

// NewString returns a new string of the characters of s.
func NewString(s string) Value {
	made := MakeString(utf8.RuneCountInString(s))
	runes := made.Runes()[:0]
	for _, r := range s {
		runes = append(runes, r)
	}
	return made
}

// AllocString is NewString for text whose length a program decides, so it tells the meter first.
func AllocString(m Meter, text string) (Value, error) {
	if err := AllocItems(m, len(text), CharSize); err != nil {
		return Value{}, err
	}
	return NewString(text), nil
}

// StringOf returns a string that owns runes.
func StringOf(runes []rune) Value { return Tagged(KindString, unsafe.Pointer(&String{runes})) }

// Runes returns the characters of a string, not a copy.
func (v Value) Runes() []rune { return (*String)(v.object(KindString)).Runes }

// Text returns a string's characters in UTF-8.
func (v Value) Text() string { return string(v.Runes()) }

// A Vector is a vector's header.
type Vector struct{ Items []Value }

// VectorOf returns a vector that owns items.
func VectorOf(items []Value) Value { return Tagged(KindVector, unsafe.Pointer(&Vector{items})) }

// Vector returns the header of a vector.
func (v Value) Vector() *Vector { return (*Vector)(v.object(KindVector)) }

// Items returns the elements of a vector, not a copy.
func (v Value) Items() []Value { return v.Vector().Items }

// BytevectorOf returns a bytevector that owns bytes.
func BytevectorOf(bytes []byte) Value { return Tagged(KindBytevector, unsafe.Pointer(&bytes)) }

// Bytes returns the content of a bytevector, not a copy.
func (v Value) Bytes() []byte { return *(*[]byte)(v.object(KindBytevector)) }

// Integer returns the exact integer n, as a fixnum if it fits. Nobody may
// change n afterwards.
func Integer(n *big.Int) Value {
	if n.IsInt64() {
		return Fixnum(n.Int64())
	}
	return Tagged(KindBignum, unsafe.Pointer(n))
}

// Bignum returns the integer in a bignum. It must not be changed.
func (v Value) Bignum() *big.Int { return (*big.Int)(v.object(KindBignum)) }

// Rational returns the exact number r, as an integer if it is one. Nobody may
// change r afterwards.
func Rational(r *big.Rat) Value {
	if r.IsInt() {
		return Integer(r.Num())
	}
	return Tagged(KindRatio, unsafe.Pointer(r))
}

// Ratio returns the fraction in a ratio. It must not be changed.
func (v Value) Ratio() *big.Rat { return (*big.Rat)(v.object(KindRatio)) }

// A Complex is a number whose parts are real and whose imaginary part is not
// the exact 0.
type Complex struct{ Real, Imag Value }

func (c *Complex) Value() Value   { return Tagged(KindComplex, unsafe.Pointer(c)) }
func (v Value) Complex() *Complex { return (*Complex)(v.object(KindComplex)) }

// PortValue returns p as a value.
func PortValue(p *port.Port) Value { return Tagged(KindPort, unsafe.Pointer(p)) }

// Port returns the port in v.
func (v Value) Port() *port.Port { return (*port.Port)(v.object(KindPort)) }

// MultipleValues returns what (values item ...) does.
func MultipleValues(items ...Value) Value {
	if len(items) == 1 {
		return items[0]
	}
	vector := MakeVector(len(items))
	copy(vector.Items(), items)
	return Tagged(KindValues, vector.pointer)
}

// Values returns the values that v stands for: itself, unless it is KindValues.
func (v Value) Values() []Value {
	if v.Is(KindValues) {
		return (*Vector)(v.pointer).Items
	}
	return []Value{v}
}

// An Opaque is a Go value that Scheme can hold but not look into. It prints as
// #<TypeName>.
type Opaque struct {
	TypeName string
	Content  any
}

func (o *Opaque) Value() Value  { return Tagged(KindOpaque, unsafe.Pointer(o)) }
func (v Value) Opaque() *Opaque { return (*Opaque)(v.object(KindOpaque)) }
