package number

import (
	"math"
	"math/cmplx"

	"github.com/pontoon/pontoon/internal/value"
)

// exactOnlyAtZero applies a function whose only exact result is the one for 0.
func (c Calc) exactOnlyAtZero(z, result value.Value, onReal func(float64) float64, onComplex func(complex128) complex128) value.Value {
	switch {
	case z == zero:
		return result
	case IsReal(z):
		return value.Flonum(onReal(c.float(z)))
	}
	return c.fromComplex(onComplex(c.complex(z)))
}

func (c Calc) Exp(z value.Value) value.Value { return c.exactOnlyAtZero(z, one, exp, cmplx.Exp) }
func (c Calc) Sin(z value.Value) value.Value { return c.exactOnlyAtZero(z, zero, math.Sin, cmplx.Sin) }
func (c Calc) Cos(z value.Value) value.Value { return c.exactOnlyAtZero(z, one, math.Cos, cmplx.Cos) }
func (c Calc) Tan(z value.Value) value.Value { return c.exactOnlyAtZero(z, zero, math.Tan, cmplx.Tan) }
func (c Calc) Atan(z value.Value) value.Value {
	return c.exactOnlyAtZero(z, zero, math.Atan, complexAtan)
}

// exp is math.Exp, which on some processors overflows a little too soon.
func exp(x float64) float64 {
	if x > 709 {
		return math.Exp(x-1) * math.E
	}
	return math.Exp(x)
}

// complexAtan is defined on the cuts too, unlike cmplx.Atan.
func complexAtan(z complex128) complex128 {
	x, y := real(z), imag(z)
	angle := math.Atan2(x, 1-y) + math.Atan2(x, 1+y)
	// The ratio of the distances to -i and i, squared, less 1, from the upper side.
	distance := math.Hypot(x, 1-math.Abs(y))
	return complex(angle/2, math.Copysign(math.Log1p(4*(math.Abs(y)/distance)/distance)/4, y))
}

// Log returns the principal natural logarithm of z.
func (c Calc) Log(z value.Value) value.Value {
	switch {
	case z == one:
		return zero
	case z.Is(value.KindComplex) && IsExact(z):
		return c.Rectangular(c.Divide(c.Log(c.norm(z)), two), c.Angle(z))
	case z.Is(value.KindComplex) || Sign(z) < 0:
		return c.Rectangular(c.Log(c.Magnitude(z)), c.Angle(z))
	}
	mantissa, twos := c.frexp(z)
	if -1021 <= twos && twos <= 1024 {
		return value.Flonum(math.Log(c.float(z)))
	}
	return value.Flonum(math.FMA(float64(twos), math.Ln2, math.Log(mantissa)))
}

// Angle returns the direction of z, from -pi to pi.
func (c Calc) Angle(z value.Value) value.Value {
	if z == zero {
		return zero
	}
	re, im := Parts(z)
	return c.Atan2(im, re)
}

// Atan2 returns the direction of the point (x, y), which must not be the exact
// origin.
func (c Calc) Atan2(y, x value.Value) value.Value {
	switch {
	case eitherInexact(x, y):
		return value.Flonum(math.Atan2(c.float(y), c.float(x)))
	case y == zero && x == zero:
		fail("the point (0, 0) has no angle")
	case y == zero && Sign(x) > 0:
		return zero
	}
	// Scale the two alike, as they may be beyond the range of flonums.
	ym, yTwos := c.frexp(y)
	xm, xTwos := c.frexp(x)
	if x == zero || y == zero {
		xTwos = yTwos
	}
	top := max(xTwos, yTwos)
	return value.Flonum(math.Atan2(math.Ldexp(ym, yTwos-top), math.Ldexp(xm, xTwos-top)))
}

// Asin returns the principal arcsine of z.
func (c Calc) Asin(z value.Value) value.Value {
	if z == zero {
		return zero
	}
	w := c.complex(z)
	if x := real(w); IsReal(z) && !(math.Abs(x) > 1) {
		return value.Flonum(math.Atan2(x, otherLeg(x)))
	}
	below, above := arcRoots(w, IsReal(z))
	return c.fromComplex(complex(math.Atan2(real(w), real(below*above)), math.Asinh(imag(cmplx.Conj(below)*above))))
}

// Acos returns the principal arccosine of z.
func (c Calc) Acos(z value.Value) value.Value {
	if z == one {
		return zero
	}
	w := c.complex(z)
	if x := real(w); IsReal(z) && !(math.Abs(x) > 1) {
		return value.Flonum(math.Atan2(otherLeg(x), x))
	}
	below, above := arcRoots(w, IsReal(z))
	return c.fromComplex(complex(2*math.Atan2(real(below), real(above)), math.Asinh(imag(cmplx.Conj(above)*below))))
}

// otherLeg returns sqrt(1 - x*x), keeping the digits near 1 that math.Acos loses.
func otherLeg(x float64) float64 { return math.Sqrt(math.FMA(-x, x, 1)) }

// arcRoots returns sqrt(1-z) and sqrt(1+z), for Kahan's formulas. A real z lies
// on a cut, and goes to the side that R7RS's definition of asin gives it.
func arcRoots(z complex128, isReal bool) (below, above complex128) {
	x, y := real(z), imag(z)
	if isReal {
		y = math.Copysign(0, -x)
	}
	return signedSqrt(complex(1-x, -y)), signedSqrt(complex(1+x, y))
}
