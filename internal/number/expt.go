package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// Expt raises base to a power, exactly if both are exact and the result can be.
func (c Calc) Expt(base, exponent value.Value) value.Value {
	switch {
	case IsExactInteger(exponent):
		return c.wholePower(base, exponent)
	case IsZero(base) && (base == zero || commonLevel(base, exponent) == complexLevel):
		return c.powerOfZero(base, exponent)
	case exponent.Is(value.KindRatio) && IsExact(base):
		numerator, denominator := fraction(exponent)
		if denominator == two {
			if root := c.Sqrt(base); IsExact(root) || numerator == one {
				return c.wholePower(root, numerator)
			}
		} else if IsReal(base) && Sign(base) > 0 {
			// Only 1 has an exact root of a degree past MaxBits, so the degree can be
			// capped.
			if root, ok := c.exactRoot(base, c.Min(denominator, value.Int(MaxBits)).Int()); ok {
				return c.wholePower(root, numerator)
			}
		}
	}
	if IsReal(base) && IsReal(exponent) && (Sign(base) >= 0 || IsInteger(exponent) || !IsFinite(exponent)) {
		return value.Flonum(c.realPower(base, c.float(exponent)))
	}
	return c.Inexact(c.Exp(c.Multiply(exponent, c.Log(base))))
}

func (c Calc) powerOfZero(base, exponent value.Value) value.Value {
	re, _ := Parts(exponent)
	switch {
	case IsNaN(exponent):
		return value.Flonum(math.NaN())
	case IsZero(exponent):
		return value.Flonum(1)
	case Sign(re) <= 0:
		checkDivisor(zero)
	}
	return c.inexactIf(!IsExact(base) || !IsExact(exponent), zero)
}

// wholePower raises any number to an exact integer power.
func (c Calc) wholePower(base, exponent value.Value) value.Value {
	switch {
	case base.IsFlonum():
		// A huge exponent loses its parity as a flonum.
		magnitude := floatPower(math.Abs(base.Flonum()), c.float(exponent))
		if IsOdd(exponent) {
			magnitude = math.Copysign(magnitude, base.Flonum())
		}
		return value.Flonum(magnitude)
	case Sign(exponent) < 0:
		return c.wholePower(c.Divide(one, base), c.Negate(exponent))
	case base.Is(value.KindComplex):
		return c.complexPower(base, exponent)
	}
	numerator, denominator := fraction(base)
	c.powerSize(denominator, exponent) // fails now, rather than after the numerator is raised
	return c.lowestTerms(c.integerPower(numerator, exponent), c.integerPower(denominator, exponent))
}

func (c Calc) complexPower(base, exponent value.Value) value.Value {
	if IsExact(base) {
		// Refuse early. Some integer in the result is at least as long as one of
		// these to a quarter of the power.
		re, im := Parts(base)
		for _, n := range []value.Value{c.Numerator(c.norm(base)), c.Denominator(re), c.Denominator(im)} {
			c.powerSize(n, c.Quotient(exponent, value.Int(4)))
		}
	}
	if exponent == zero {
		return c.inexactIf(!IsExact(base), one)
	}
	result, digits := base, Big(exponent)
	for bit := digits.BitLen() - 2; bit >= 0; bit-- {
		if result = c.Square(result); digits.Bit(bit) == 1 {
			result = c.Multiply(result, base)
		}
		c.work(wordsPerUnit)
	}
	return result
}

// powerSize returns about how many bits a power of an exact integer has, and
// refuses too many.
func (c Calc) powerSize(base, exponent value.Value) float64 {
	if bitLength(base) <= 1 {
		return 0
	}
	mantissa, twos := c.frexp(base)
	size := (math.Log2(math.Abs(mantissa)) + float64(twos)) * c.float(exponent)
	checkSize(size)
	return size
}

// integerPower raises an exact integer to an exact power that is not negative.
func (c Calc) integerPower(base, exponent value.Value) value.Value {
	switch {
	case exponent == zero || base == minusOne && !IsOdd(exponent):
		return one
	case bitLength(base) <= 1 || exponent == one:
		return base
	}
	size := c.powerSize(base, exponent)
	if size < 62 {
		result := int64(1)
		for range exponent.Fixnum() {
			result *= base.Fixnum()
		}
		return value.Fixnum(result)
	}
	check(c.meter.Alloc(int64(size)/8 + intHeader))
	return normalize(c.power(Big(base), exponent.Int()))
}
