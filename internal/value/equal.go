package value

import (
	"bytes"
	"math"
	"slices"
	"unsafe"
)

// Eqv is eqv?. All NaNs are the same to it.
func Eqv(a, b Value) bool {
	return a == b || a.bits == b.bits && sameNumber(a, b) || a.IsFlonum() && isNaN(a) && isNaN(b)
}

func isNaN(v Value) bool { return v.IsFlonum() && math.IsNaN(v.Flonum()) }

// sameNumber compares numbers that live on the heap.
func sameNumber(a, b Value) bool {
	switch kind := a.Kind(); {
	case kind != b.Kind():
		return false
	case kind == KindBignum:
		return a.Bignum().Cmp(b.Bignum()) == 0
	case kind == KindRatio:
		// Ratios are in lowest terms, so there is no need to multiply.
		x, y := a.Ratio(), b.Ratio()
		return x.Num().Cmp(y.Num()) == 0 && x.Denom().Cmp(y.Denom()) == 0
	case kind == KindComplex:
		x, y := a.Complex(), b.Complex()
		return Eqv(x.Real, y.Real) && Eqv(x.Imag, y.Imag)
	}
	return false
}

// Equal is equal?: it reports whether a and b unfold into the same, perhaps
// infinite, tree. Its time is about linear in the number of objects, however
// they are shared.
func Equal(m Meter, a, b Value) (bool, error) {
	// Most lists that are compared are short, or soon differ in a symbol or a small integer.
	const quickSlots = 32
	slots := 0
	for ; slots < quickSlots && a != b && a.IsPair() && b.IsPair(); slots += 2 {
		x, y := (*Pair)(a.pointer), (*Pair)(b.pointer)
		if x.Car != y.Car {
			if x.Car.IsSymbol() || x.Car.IsFixnum() {
				return false, m.Work(slots + 1)
			}
			break
		}
		a, b = x.Cdr, y.Cdr
	}
	if slots > 0 {
		if err := m.Work(slots); err != nil {
			return false, err
		}
	}
	if a != b && hasParts(a) {
		return equalParts(m, a, b)
	}
	return equalLeaves(m, a, b)
}

// PlainlyDiffer is a quick test that is true of most values that are not equal?, and of none that are.
func PlainlyDiffer(a, b Value) bool {
	for room := 8; a.bits == b.bits; room-- {
		switch {
		case a.pointer == b.pointer || room == 0:
			return false
		case a.IsPair() && b.IsPair():
			x, y := (*Pair)(a.pointer), (*Pair)(b.pointer)
			if a, b = x.Cdr, y.Cdr; x.Car != y.Car {
				a, b = x.Car, y.Car
			}
		case a.IsString() && b.IsString():
			x, y := (*String)(a.pointer).Runes, (*String)(b.pointer).Runes
			return len(x) != len(y) || len(x) > 0 && (x[0] != y[0] || x[len(x)-1] != y[len(x)-1])
		default:
			return a.IsSymbol()
		}
	}
	return !a.IsFlonum() // A NaN has more than one pattern of bits.
}

func hasParts(v Value) bool {
	return v.IsPair() || v.IsVector() || v.Is(KindRecord) && (*Value)(v.pointer).RecordType().ByFields
}

// parts returns the slots of a pair, a vector or a record, whose first is its type.
func parts(v Value) []Value {
	if v.IsPair() {
		return (*[2]Value)(v.pointer)[:]
	} else if v.IsVector() {
		return v.Items()
	}
	_, fields := v.Record()
	return unsafe.Slice((*Value)(v.pointer), 1+len(fields))
}

// bulkPerUnit is how many characters or bytes make one unit of work when they
// are compared or hashed in bulk.
const bulkPerUnit = 16

func equalLeaves(m Meter, a, b Value) (bool, error) {
	switch {
	case a == b:
		return true, nil
	case a.IsString() && b.IsString():
		x, y := a.Runes(), b.Runes()
		if len(x) != len(y) || len(x) < bulkPerUnit {
			return slices.Equal(x, y), nil
		}
		return slices.Equal(x, y), m.Work(len(x) / bulkPerUnit)
	case a.Is(KindBytevector) && b.Is(KindBytevector):
		x, y := a.Bytes(), b.Bytes()
		return bytes.Equal(x, y), m.Work(min(len(x), len(y)) / bulkPerUnit)
	case a.Is(KindBignum):
		return Eqv(a, b), m.Work(len(a.Bignum().Bits()) / bulkPerUnit)
	}
	return Eqv(a, b), nil
}

// Remembering every pair of objects compared would end cycles, but slowly. So
// equalParts goes on credit: it starts with some, spends one for each slot, and
// earns more only by merging two classes, which it can do once for each object.
const (
	startingCredit = 1024
	creditPerMerge = 64
	slotsPerPoll   = 256
)

// equalParts compares a, which has parts, with b.
func equalParts(m Meter, a, b Value) (bool, error) {
	if !b.Is(a.Kind()) || len(parts(a)) != len(parts(b)) {
		return false, nil
	}
	type slots struct{ a, b []Value }
	var (
		shallow [8]slots
		pending = shallow[:0]
		assumed classes
		credit  = startingCredit
		work    int
	)
	xs, ys := parts(a), parts(b)
	for {
		if len(xs) == 0 {
			if len(pending) == 0 {
				return true, m.Work(work)
			}
			top := pending[len(pending)-1]
			xs, ys, pending = top.a, top.b, pending[:len(pending)-1]
		}
		a, b, xs, ys = xs[0], ys[0], xs[1:], ys[1:]
		if work++; work == slotsPerPoll {
			if err := m.Work(work); err != nil {
				return false, err
			}
			work = 0
		}
		if a == b {
			continue
		}
		if !hasParts(a) || !b.Is(a.Kind()) {
			if same, err := equalLeaves(m, a, b); err != nil {
				return false, err
			} else if !same {
				return false, m.Work(work)
			}
			continue
		}
		as, bs := parts(a), parts(b)
		if len(as) != len(bs) {
			return false, m.Work(work)
		}
		if credit >= len(as) {
			credit -= len(as)
		} else if assumed.merge(a.pointer, b.pointer) {
			credit += creditPerMerge
			if err := m.Alloc(classLinkSize); err != nil {
				return false, err
			}
		} else {
			continue
		}
		if len(xs) > 0 {
			if len(pending) == cap(pending) {
				if err := AllocItems(m, len(pending), int(unsafe.Sizeof(slots{}))); err != nil {
					return false, err
				}
			}
			pending = append(pending, slots{xs, ys})
		}
		xs, ys = as, bs
	}
}

// classes is a union-find forest of objects: each links towards its root.
type classes map[unsafe.Pointer]unsafe.Pointer

const classLinkSize = 32

// merge puts a and b in one class, and reports whether they were in two.
func (c *classes) merge(a, b unsafe.Pointer) bool {
	if a, b = c.root(a), c.root(b); a == b {
		return false
	}
	if *c == nil {
		*c = classes{}
	}
	(*c)[a] = b
	return true
}

func (c classes) root(object unsafe.Pointer) unsafe.Pointer {
	root := object
	for parent := c[root]; parent != nil; parent = c[root] {
		root = parent
	}
	for object != root {
		parent := c[object]
		c[object], object = root, parent
	}
	return root
}
