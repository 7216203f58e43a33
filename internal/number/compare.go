package number

import (
	"cmp"
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// An Order is the outcome of a comparison, or a set of outcomes.
type Order uint8

const (
	Less Order = 1 << iota
	Same
	Greater
	Unordered Order = 0 // a NaN, or complex numbers that differ
)

// OrderOf returns the outcome that -1, 0 or 1 stands for, as in cmp.Compare.
func OrderOf(sign int) Order { return 1 << (sign + 1) }

// Compare orders two numbers by their exact values. Rounding one to a flonum
// instead would make equality intransitive.
func (c Calc) Compare(a, b value.Value) Order {
	switch commonLevel(a, b) {
	case integerLevel:
		return OrderOf(c.compareIntegers(a, b))
	case ratioLevel:
		return OrderOf(c.compareRatios(a, b))
	case flonumLevel:
		return c.compareWithFlonum(a, b)
	}
	ar, ai := Parts(a)
	br, bi := Parts(b)
	return c.Compare(ar, br) & c.Compare(ai, bi) & Same
}

func (c Calc) compareIntegers(a, b value.Value) int {
	switch {
	case a.IsFixnum() && b.IsFixnum():
		return cmp.Compare(a.Fixnum(), b.Fixnum())
	case a.IsFixnum():
		return -Sign(b)
	case b.IsFixnum():
		return Sign(a)
	}
	c.work(int64(min(words(a.Bignum()), words(b.Bignum()))))
	return a.Bignum().Cmp(b.Bignum())
}

func (c Calc) compareRatios(a, b value.Value) int {
	an, ad := fraction(a)
	bn, bd := fraction(b)
	switch {
	case Sign(a) != Sign(b):
		return cmp.Compare(Sign(a), Sign(b))
	case exactBits(a)+exactBits(b) < 64:
		return cmp.Compare(an.Fixnum()*bd.Fixnum(), bn.Fixnum()*ad.Fixnum())
	}
	// These products are not results, so the size limit does not apply.
	return c.product(Big(an), Big(bd)).Cmp(c.product(Big(bn), Big(ad)))
}

func (c Calc) compareWithFlonum(a, b value.Value) Order {
	// Rounding never reverses an order, so only a tie needs the exact values.
	switch x, y := c.float(a), c.float(b); {
	case math.IsNaN(x) || math.IsNaN(y):
		return Unordered
	case x != y || isExactAsFloat(a) && isExactAsFloat(b):
		return OrderOf(cmp.Compare(x, y))
	case IsInfinite(a):
		return OrderOf(Sign(a))
	case IsInfinite(b):
		return OrderOf(-Sign(b))
	}
	return c.Compare(c.Exact(a), c.Exact(b))
}

// Max returns the larger real, inexact if either is.
func (c Calc) Max(a, b value.Value) value.Value {
	if eitherInexact(a, b) {
		return value.Flonum(max(c.float(a), c.float(b)))
	}
	if c.Compare(a, b) == Less {
		return b
	}
	return a
}

// Min returns the smaller real, inexact if either is.
func (c Calc) Min(a, b value.Value) value.Value {
	if eitherInexact(a, b) {
		return value.Flonum(min(c.float(a), c.float(b)))
	}
	if c.Compare(a, b) == Greater {
		return b
	}
	return a
}
