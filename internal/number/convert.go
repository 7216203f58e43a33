package number

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/pontoon/pontoon/internal/value"
)

// mantissaBits is the precision of a flonum.
const mantissaBits = 53

// Float returns the float64 nearest to the real x.
func Float(x value.Value) float64 {
	var f float64
	switch x.Kind() {
	case value.KindFixnum:
		f = float64(x.Fixnum())
	case value.KindFlonum:
		f = x.Flonum()
	case value.KindBignum:
		f, _ = x.Bignum().Float64()
	default:
		if n, d := fraction(x); isExactAsFloat(n) && isExactAsFloat(d) {
			return Float(n) / Float(d)
		}
		f, _ = x.Ratio().Float64()
	}
	return f
}

func isExactAsFloat(x value.Value) bool {
	return x.IsFlonum() || x.IsFixnum() && fixnumMagnitude(x) <= 1<<mantissaBits
}

// float is Float, metered.
func (c Calc) float(x value.Value) float64 {
	if !x.IsFlonum() && !x.IsFixnum() {
		c.work(int64(exactBits(x) / wordBits))
	}
	return Float(x)
}

// exactBits returns the length of the longer part of an exact real.
func exactBits(q value.Value) int {
	numerator, denominator := fraction(q)
	return max(bitLength(numerator), bitLength(denominator))
}

// Inexact returns the inexact number nearest to z.
func (c Calc) Inexact(z value.Value) value.Value {
	if z.Is(value.KindComplex) {
		return c.fromComplex(c.complex(z))
	}
	return value.Computed(c.float(z))
}

func (c Calc) inexactIf(inexact bool, z value.Value) value.Value {
	if inexact {
		return c.Inexact(z)
	}
	return z
}

// Exact returns the exact number equal to z. It fails if z is not finite.
func (c Calc) Exact(z value.Value) value.Value {
	switch {
	case !IsFinite(z):
		check(value.OutOfRange(0, "a finite number", z))
	case z.Is(value.KindComplex):
		return c.eachPart(Calc.Exact, z)
	case z.IsFlonum():
		return c.exactFloat(z.Flonum())
	}
	return z
}

func (c Calc) exactFloat(f float64) value.Value {
	if f == math.Trunc(f) && math.Abs(f) < 1<<63 {
		return value.Fixnum(int64(f))
	}
	scaled, exponent := math.Frexp(f)
	mantissa := int64(scaled * (1 << mantissaBits))
	twos := bits.TrailingZeros64(uint64(mantissa))
	odd, exponent := value.Fixnum(mantissa>>twos), exponent-mantissaBits+twos
	if exponent < 0 {
		return c.lowestTerms(odd, c.shiftLeft(one, -exponent))
	}
	return c.shiftLeft(odd, exponent)
}

// shiftLeft returns the exact integer n times 2 to the power count.
func (c Calc) shiftLeft(n value.Value, count int) value.Value {
	size := bitLength(n) + count
	if size < 64 {
		return value.Fixnum(n.Fixnum() << count)
	}
	checkSize(size)
	return normalize(c.newInt(size/wordBits+2).Lsh(bignumOr(n, big.NewInt(n.Fixnum())), uint(count)))
}

// frexp is math.Frexp for any real, even one beyond the range of flonums.
func (c Calc) frexp(x value.Value) (mantissa float64, exponent int) {
	if fitsFloat(x) {
		return math.Frexp(c.float(x))
	}
	c.work(int64(exactBits(x) / wordBits))
	numerator, denominator := fraction(x)
	rounded := new(big.Float).SetPrec(mantissaBits)
	rounded.Quo(new(big.Float).SetInt(Big(numerator)), new(big.Float).SetInt(Big(denominator)))
	exponent = rounded.MantExp(rounded)
	mantissa, _ = rounded.Float64()
	return mantissa, exponent
}

// fitsFloat reports whether the real x is surely within the range of flonums.
func fitsFloat(x value.Value) bool { return x.IsFlonum() || x.IsFixnum() || exactBits(x) < 1000 }
