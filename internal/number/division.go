package number

import "github.com/pontoon/pontoon/internal/value"

// The methods here take integers, exact or not. They work on the exact values,
// and the result is inexact if an operand is.

func eitherInexact(a, b value.Value) bool { return a.IsFlonum() || b.IsFlonum() }

func (c Calc) viaExact(operate func(Calc, value.Value, value.Value) value.Value, a, b value.Value) value.Value {
	if eitherInexact(a, b) {
		return c.Inexact(operate(c, c.Exact(a), c.Exact(b)))
	}
	return operate(c, a, b)
}

// Quotient divides, rounding toward zero.
func (c Calc) Quotient(a, b value.Value) value.Value { return c.viaExact(Calc.integerQuotient, a, b) }

// Remainder returns what Quotient leaves, which has the sign of a.
func (c Calc) Remainder(a, b value.Value) value.Value { return c.viaExact(Calc.integerRemainder, a, b) }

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
		return c.viaExact(Calc.Modulo, a, b)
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
		return c.viaExact(Calc.FloorQuotient, a, b), c.Modulo(a, b)
	}
	quotient, remainder = c.divideIntegers(a, b)
	if Sign(remainder) == -Sign(b) {
		return c.subtractIntegers(quotient, one), c.addIntegers(remainder, b)
	}
	return quotient, remainder
}

// GCD returns the greatest common divisor, which is not negative.
func (c Calc) GCD(a, b value.Value) value.Value { return c.viaExact(Calc.integerGCD, a, b) }

// LCM returns the least common multiple, which is not negative.
func (c Calc) LCM(a, b value.Value) value.Value {
	switch {
	case eitherInexact(a, b):
		return c.viaExact(Calc.LCM, a, b)
	case a == zero || b == zero:
		return zero
	}
	return c.Abs(c.multiplyIntegers(a, c.integerQuotient(b, c.integerGCD(a, b))))
}
