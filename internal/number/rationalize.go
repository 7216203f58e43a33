package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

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
		return c.viaExact(Calc.Rationalize, x, tolerance)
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
