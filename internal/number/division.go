package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// The methods that divide take integers, exact or not, and treat them as ViaExact does.

func eitherInexact(a, b value.Value) bool { return a.IsFlonum() || b.IsFlonum() }

// ViaExact operates on the exact values of two reals. The result is inexact if either is.
func (c Calc) ViaExact(operate func(Calc, value.Value, value.Value) value.Value, a, b value.Value) value.Value {
	if eitherInexact(a, b) {
		return c.Inexact(operate(c, c.Exact(a), c.Exact(b)))
	}
	return operate(c, a, b)
}

// Quotient divides, rounding toward zero.
func (c Calc) Quotient(a, b value.Value) value.Value { return c.ViaExact(Calc.integerQuotient, a, b) }

// Remainder returns what Quotient leaves, which has the sign of a.
func (c Calc) Remainder(a, b value.Value) value.Value { return c.ViaExact(Calc.integerRemainder, a, b) }

// TruncateDivide returns both Quotient and Remainder.
func (c Calc) TruncateDivide(a, b value.Value) (quotient, remainder value.Value) {
	if eitherInexact(a, b) {
		return c.Quotient(a, b), c.Remainder(a, b)
	}
	return c.divideIntegers(a, b)
}

// FloorQuotient divides, rounding down.
func (c Calc) FloorQuotient(a, b value.Value) value.Value {
	quotient, _ := c.FloorDivide(a, b)
	return quotient
}

// Modulo returns what FloorQuotient leaves, which has the sign of b.
func (c Calc) Modulo(a, b value.Value) value.Value {
	if eitherInexact(a, b) {
		return c.ViaExact(Calc.Modulo, a, b)
	}
	remainder := c.integerRemainder(a, b)
	if Sign(remainder) == -Sign(b) {
		return c.addIntegers(remainder, b)
	}
	return remainder
}

// FloorDivide returns both FloorQuotient and Modulo.
func (c Calc) FloorDivide(a, b value.Value) (quotient, remainder value.Value) {
	if eitherInexact(a, b) {
		return c.ViaExact(Calc.FloorQuotient, a, b), c.Modulo(a, b)
	}
	quotient, remainder = c.divideIntegers(a, b)
	if Sign(remainder) == -Sign(b) {
		return c.subtractIntegers(quotient, one), c.addIntegers(remainder, b)
	}
	return quotient, remainder
}

// GCD returns the greatest common divisor, which is not negative.
func (c Calc) GCD(a, b value.Value) value.Value { return c.ViaExact(Calc.integerGCD, a, b) }

// LCM returns the least common multiple, which is not negative.
func (c Calc) LCM(a, b value.Value) value.Value {
	switch {
	case eitherInexact(a, b):
		return c.ViaExact(Calc.LCM, a, b)
	case a == zero || b == zero:
		return zero
	}
	return c.Abs(c.multiplyIntegers(a, c.integerQuotient(b, c.integerGCD(a, b))))
}

// Floor returns the largest integer not above the real x.
func (c Calc) Floor(x value.Value) value.Value {
	if x.IsFlonum() {
		return value.Flonum(math.Floor(x.Flonum()))
	}
	return c.FloorQuotient(fraction(x))
}

// Ceiling returns the smallest integer not below the real x.
func (c Calc) Ceiling(x value.Value) value.Value { return c.Negate(c.Floor(c.Negate(x))) }

// Truncate returns the real x without its fraction.
func (c Calc) Truncate(x value.Value) value.Value {
	if x.IsFlonum() {
		return value.Flonum(math.Trunc(x.Flonum()))
	}
	return c.integerQuotient(fraction(x))
}

// Round returns the integer nearest to the real x; of two, the even one.
func (c Calc) Round(x value.Value) value.Value {
	if x.IsFlonum() {
		return value.Flonum(math.RoundToEven(x.Flonum()))
	}
	numerator, denominator := fraction(x)
	floor, rest := c.FloorDivide(numerator, denominator)
	if side := Sign(c.Subtract(rest, c.Subtract(denominator, rest))); side > 0 || side == 0 && IsOdd(floor) {
		return c.Add(floor, one)
	}
	return floor
}
