package number

import (
	"math"
	"math/big"

	"github.com/pontoon/pontoon/internal/value"
)

// fraction returns the numerator and denominator of an exact real.
func fraction(q value.Value) (numerator, denominator value.Value) {
	if !q.Is(value.KindRatio) {
		return q, one
	}
	return value.Integer(q.Ratio().Num()), value.Integer(q.Ratio().Denom())
}

// lowestTerms returns the ratio of two exact integers that have no common factor. It fills
// in the big.Rat directly, because SetFrac would search for one.
func (c Calc) lowestTerms(numerator, denominator value.Value) value.Value {
	if Sign(denominator) < 0 {
		numerator, denominator = c.Negate(numerator), c.Negate(denominator)
	}
	if denominator == one {
		return numerator
	}
	check(c.meter.Alloc(2*intHeader + 16))
	r := new(big.Rat).SetInt64(0)
	setInteger(r.Num(), numerator)
	setInteger(r.Denom(), denominator)
	return value.Rational(r)
}

func setInteger(target *big.Int, n value.Value) {
	if n.IsFixnum() {
		target.SetInt64(n.Fixnum())
	} else {
		negateIf(Sign(n) < 0, target.SetBits(n.Bignum().Bits()))
	}
}

// cancel divides two exact integers, not both zero, by their common factor.
func (c Calc) cancel(a, b value.Value) (restOfA, restOfB, common value.Value) {
	common = c.integerGCD(a, b)
	return c.integerQuotient(a, common), c.integerQuotient(b, common), common
}

// addRatios and multiplyFractions cancel before they multiply, which keeps the
// operands of each gcd small.
func (c Calc) addRatios(a, b value.Value) value.Value {
	an, ad := fraction(a)
	bn, bd := fraction(b)
	ad, bd, common := c.cancel(ad, bd)
	sum, common, _ := c.cancel(c.addIntegers(c.multiplyIntegers(an, bd), c.multiplyIntegers(bn, ad)), common)
	return c.lowestTerms(sum, c.multiplyIntegers(c.multiplyIntegers(ad, common), bd))
}

func (c Calc) multiplyFractions(an, ad, bn, bd value.Value) value.Value {
	an, bd, _ = c.cancel(an, bd)
	bn, ad, _ = c.cancel(bn, ad)
	return c.lowestTerms(c.multiplyIntegers(an, bn), c.multiplyIntegers(ad, bd))
}

// Numerator returns the numerator of the rational q in lowest terms.
func (c Calc) Numerator(q value.Value) value.Value {
	numerator, _ := fraction(c.Exact(q))
	return c.inexactIf(q.IsFlonum(), numerator)
}

// Denominator returns the denominator of the rational q in lowest terms.
func (c Calc) Denominator(q value.Value) value.Value {
	_, denominator := fraction(c.Exact(q))
	return c.inexactIf(q.IsFlonum(), denominator)
}

// Rationalize returns the simplest rational within tolerance of the real x.
func (c Calc) Rationalize(x, tolerance value.Value) value.Value {
	switch {
	case IsNaN(x) || IsNaN(tolerance) || IsInfinite(x) && IsInfinite(tolerance):
		return value.Flonum(math.NaN())
	case IsInfinite(tolerance):
		return value.Flonum(0)
	case IsInfinite(x):
		return x
	case eitherInexact(x, tolerance):
		return c.ViaExact(Calc.Rationalize, x, tolerance)
	case Sign(x) < 0:
		return c.Negate(c.Rationalize(c.Negate(x), tolerance))
	}
	low := c.Subtract(x, c.Abs(tolerance))
	if Sign(low) <= 0 {
		return zero
	}
	return c.simplestBetween(low, c.Add(x, c.Abs(tolerance)))
}

// simplestBetween follows the continued fractions of two positive bounds for as
// long as they agree.
func (c Calc) simplestBetween(low, high value.Value) value.Value {
	lowN, lowD := fraction(low)
	highN, highD := fraction(high)
	n, d, previousN, previousD := one, zero, zero, one
	for {
		term, lowRest := c.divideIntegers(lowN, lowD)
		highTerm, highRest := c.divideIntegers(highN, highD)
		last := lowRest == zero || c.Compare(term, highTerm) == Less
		if last && lowRest != zero {
			term = c.Add(term, one)
		}
		n, previousN = c.Add(c.Multiply(term, n), previousN), n
		d, previousD = c.Add(c.Multiply(term, d), previousD), d
		if last {
			return c.lowestTerms(n, d)
		}
		lowN, lowD, highN, highD = highD, highRest, lowD, lowRest
	}
}
