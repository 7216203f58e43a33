package number

import (
	"cmp"
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// IsReal reports whether any value is a real number.
func IsReal(v value.Value) bool { return v.IsNumber() && !v.Is(value.KindComplex) }

// IsRational reports whether any value is a finite real number.
func IsRational(v value.Value) bool { return IsReal(v) && IsFinite(v) }

// IsExactInteger reports whether any value is a fixnum or a bignum.
func IsExactInteger(v value.Value) bool { return v.IsFixnum() || v.Is(value.KindBignum) }

// IsInteger reports whether any value is a whole number, exact or not.
func IsInteger(v value.Value) bool {
	if v.IsFlonum() {
		return IsFinite(v) && v.Flonum() == math.Trunc(v.Flonum())
	}
	return IsExactInteger(v)
}

// IsExact reports whether both parts of z are exact.
func IsExact(z value.Value) bool { return !hasFlonum(z, func(float64) bool { return true }) }

// IsNaN reports whether either part of z is a NaN.
func IsNaN(z value.Value) bool { return hasFlonum(z, math.IsNaN) }

// IsInfinite reports whether either part of z is an infinity.
func IsInfinite(z value.Value) bool {
	return hasFlonum(z, func(f float64) bool { return math.IsInf(f, 0) })
}

// IsFinite reports whether z has neither an infinity nor a NaN.
func IsFinite(z value.Value) bool { return !IsInfinite(z) && !IsNaN(z) }

func hasFlonum(z value.Value, test func(float64) bool) bool {
	re, im := Parts(z)
	return re.IsFlonum() && test(re.Flonum()) || im.IsFlonum() && test(im.Flonum())
}

// IsZero reports whether z is zero, exact or not.
func IsZero(z value.Value) bool {
	re, im := Parts(z)
	return Sign(re) == 0 && Sign(im) == 0 && !IsNaN(z)
}

// IsOdd reports whether the integer n, exact or not, is odd.
func IsOdd(n value.Value) bool {
	switch {
	case n.IsFixnum():
		return n.Fixnum()&1 == 1
	case n.IsFlonum():
		return math.Mod(n.Flonum(), 2) != 0
	}
	return n.Bignum().Bits()[0]&1 == 1
}

// Sign returns -1, 0 or 1 for the real x, and 0 for a NaN.
func Sign(x value.Value) int {
	switch x.Kind() {
	case value.KindFixnum:
		return cmp.Compare(x.Fixnum(), 0)
	case value.KindBignum:
		return x.Bignum().Sign()
	case value.KindRatio:
		return x.Ratio().Sign()
	}
	if math.IsNaN(x.Flonum()) {
		return 0
	}
	return cmp.Compare(x.Flonum(), 0)
}
