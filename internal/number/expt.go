package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// integerPower raises an exact integer to an exact power that is not negative.
func (c Calc) integerPower(base, exponent value.Value) value.Value {
	switch {
	case exponent == zero || base == minusOne && !IsOdd(exponent):
		return one
	case bitLength(base) <= 1 || exponent == one:
		return base
	}
	mantissa, twos := c.frexp(base)
	size := (math.Log2(math.Abs(mantissa)) + float64(twos)) * c.float(exponent)
	checkSize(size)
	if size < 62 {
		result := int64(1)
		for range exponent.Fixnum() {
			result *= base.Fixnum()
		}
		return value.Fixnum(result)
	}
	check(c.meter.Alloc(int64(size)/8 + intHeader))
	return shrink(c.power(Big(base), exponent.Int()))
}
