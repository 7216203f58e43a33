package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// Add returns a + b.
func (c Calc) Add(a, b value.Value) value.Value {
	switch commonLevel(a, b) {
	case integerLevel:
		return c.addIntegers(a, b)
	case ratioLevel:
		return c.addRatios(a, b)
	case flonumLevel:
		return value.Computed(c.float(a) + c.float(b))
	}
	if IsReal(a) { // In second place, a real leaves an imaginary -0.0 as it is.
		a, b = b, a
	}
	return c.partwise(Calc.Add, a, b)
}

// Subtract returns a - b.
func (c Calc) Subtract(a, b value.Value) value.Value {
	switch commonLevel(a, b) {
	case integerLevel:
		return c.subtractIntegers(a, b)
	case ratioLevel:
		return c.addRatios(a, c.Negate(b))
	case flonumLevel:
		return value.Computed(c.float(a) - c.float(b))
	}
	return c.partwise(Calc.Subtract, a, b)
}

// Multiply returns a * b.
func (c Calc) Multiply(a, b value.Value) value.Value {
	switch commonLevel(a, b) {
	case integerLevel:
		return c.multiplyIntegers(a, b)
	case ratioLevel:
		an, ad := fraction(a)
		bn, bd := fraction(b)
		return c.multiplyFractions(an, ad, bn, bd)
	case flonumLevel:
		x, y, xTwos, yTwos := c.floatsInRange(a, b)
		return value.Computed(scaleFloat(x*y, xTwos+yTwos))
	}
	return c.multiplyComplex(a, b)
}

// Divide returns a / b. It fails if b is the exact 0.
func (c Calc) Divide(a, b value.Value) value.Value {
	checkDivisor(b)
	switch commonLevel(a, b) {
	case integerLevel:
		a, b, _ = c.cancel(a, b)
		return c.lowestTerms(a, b)
	case ratioLevel:
		an, ad := fraction(a)
		bn, bd := fraction(b)
		return c.multiplyFractions(an, ad, bd, bn)
	case flonumLevel:
		x, y, xTwos, yTwos := c.floatsInRange(a, b)
		return value.Computed(scaleFloat(x/y, xTwos-yTwos))
	}
	return c.divideComplex(a, b)
}

// floatsInRange converts two reals to floats. If one is beyond the range of flonums, it
// returns their powers of two apart, since the product or quotient may still be in range.
func (c Calc) floatsInRange(a, b value.Value) (x, y float64, xTwos, yTwos int) {
	if fitsFloat(a) && fitsFloat(b) {
		return c.float(a), c.float(b), 0, 0
	}
	x, xTwos = c.frexp(a)
	y, yTwos = c.frexp(b)
	return x, y, xTwos, yTwos
}

func scaleFloat(f float64, twos int) float64 {
	if twos == 0 {
		return f
	}
	return math.Ldexp(f, twos)
}

// Negate returns -z, which for 0.0 is not 0 - z.
func (c Calc) Negate(z value.Value) value.Value {
	switch levelOf(z) {
	case integerLevel:
		return c.subtractIntegers(zero, z)
	case ratioLevel:
		numerator, denominator := fraction(z)
		return c.lowestTerms(c.Negate(numerator), denominator)
	case flonumLevel:
		return value.Flonum(-z.Flonum())
	}
	return c.eachPart(Calc.Negate, z)
}

// Abs returns the absolute value of the real x.
func (c Calc) Abs(x value.Value) value.Value {
	switch {
	case x.IsFlonum():
		return value.Flonum(math.Abs(x.Flonum()))
	case Sign(x) < 0:
		return c.Negate(x)
	}
	return x
}

// Square returns z * z.
func (c Calc) Square(z value.Value) value.Value {
	if z.Is(value.KindRatio) {
		numerator, denominator := fraction(z)
		return c.lowestTerms(c.Square(numerator), c.Square(denominator))
	}
	return c.Multiply(z, z)
}
