package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// Parts returns the real and imaginary parts of z.
func Parts(z value.Value) (re, im value.Value) {
	if z.Is(value.KindComplex) {
		return z.Complex().Real, z.Complex().Imag
	}
	return z, zero
}

// Rectangular returns the number with these real parts.
func (c Calc) Rectangular(re, im value.Value) value.Value {
	if im == zero {
		return re
	}
	check(c.meter.Alloc(value.PairSize))
	return (&value.Complex{Real: re, Imag: im}).Value()
}

// Polar returns the number with this real magnitude and angle.
func (c Calc) Polar(magnitude, angle value.Value) value.Value {
	if angle == zero || magnitude == zero {
		return magnitude
	}
	length := c.float(magnitude)
	sin, cos := sine(c.float(angle)), cosine(c.float(angle))
	if sin == 0 && math.IsInf(length, 0) { // The product would be a NaN.
		return c.fromComplex(complex(length, math.Copysign(1, length)*sin))
	}
	return c.fromComplex(complex(length*cos, length*sin))
}

func (c Calc) complex(z value.Value) complex128 {
	re, im := Parts(z)
	return complex(c.float(re), c.float(im))
}

func (c Calc) fromComplex(z complex128) value.Value {
	return c.Rectangular(value.Flonum(real(z)), value.Flonum(imag(z)))
}

func (c Calc) eachPart(operate func(Calc, value.Value) value.Value, z value.Value) value.Value {
	re, im := Parts(z)
	return c.Rectangular(operate(c, re), operate(c, im))
}

func (c Calc) partwise(operate func(Calc, value.Value, value.Value) value.Value, a, b value.Value) value.Value {
	ar, ai := Parts(a)
	br, bi := Parts(b)
	if bi == zero { // keeps the sign of an imaginary -0.0
		return c.Rectangular(operate(c, ar, br), ai)
	}
	return c.Rectangular(operate(c, ar, br), operate(c, ai, bi))
}

func (c Calc) multiplyComplex(a, b value.Value) value.Value {
	if IsReal(a) {
		a, b = b, a
	}
	ar, ai := Parts(a)
	br, bi := Parts(b)
	if bi == zero {
		return c.Rectangular(c.Multiply(ar, b), c.Multiply(ai, b))
	}
	return c.Rectangular(
		c.Subtract(c.Multiply(ar, br), c.Multiply(ai, bi)),
		c.Add(c.Multiply(ar, bi), c.Multiply(ai, br)))
}

func (c Calc) divideComplex(a, b value.Value) value.Value {
	ar, ai := Parts(a)
	br, bi := Parts(b)
	switch {
	case bi == zero:
		return c.Rectangular(c.Divide(ar, b), c.Divide(ai, b))
	case IsExact(a) && IsExact(b):
		return c.Divide(c.Multiply(a, c.Rectangular(br, c.Negate(bi))), c.norm(b))
	}
	quotient := c.complex(a) / c.complex(b)
	if imag(quotient) == 0 {
		return value.Flonum(real(quotient)) // as in scm: numbers on one line through 0 have a real ratio
	}
	return c.fromComplex(quotient)
}

// norm returns the square of the magnitude of z.
func (c Calc) norm(z value.Value) value.Value {
	re, im := Parts(z)
	return c.Add(c.Square(re), c.Square(im))
}
