package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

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
