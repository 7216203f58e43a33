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

func (c Calc) Exp(z value.Value) value.Value { return c.exactOnlyAtZero(z, one, exp, complexExp) }
func (c Calc) Sin(z value.Value) value.Value { return c.exactOnlyAtZero(z, zero, sine, cmplx.Sin) }
func (c Calc) Cos(z value.Value) value.Value { return c.exactOnlyAtZero(z, one, cosine, cmplx.Cos) }
func (c Calc) Tan(z value.Value) value.Value { return c.exactOnlyAtZero(z, zero, tangent, cmplx.Tan) }

// complexExp is cmplx.Exp, where one part may overflow without spoiling the other.
func complexExp(z complex128) complex128 {
	x, y := real(z), imag(z)
	switch {
	case y == 0:
		return complex(exp(x), y)
	case x > 709 && !math.IsInf(x, 0):
		sin, cos := math.Sincos(y)
		root := exp(x / 2)
		return complex(root*cos*root, root*sin*root)
	}
	return cmplx.Exp(z)
}

// Log returns the principal natural logarithm of z.
func (c Calc) Log(z value.Value) value.Value {
	switch {
	case z == one:
		return zero
	case z.Is(value.KindComplex) || Sign(z) < 0 || isNegativeZero(z):
		return c.Rectangular(c.logMagnitude(z), c.Angle(z))
	}
	mantissa, twos := c.frexp(z)
	if -1021 <= twos && twos <= 1024 {
		return value.Flonum(logarithm(c.float(z)))
	}
	return value.Flonum(math.FMA(float64(twos), math.Ln2, math.Log(mantissa)))
}

func isNegativeZero(z value.Value) bool {
	return z.IsFlonum() && z.Flonum() == 0 && math.Signbit(z.Flonum())
}

// logMagnitude returns the logarithm of the magnitude of z, even if that magnitude is
// beyond the range of flonums.
func (c Calc) logMagnitude(z value.Value) value.Value {
	switch {
	case IsReal(z):
		return c.Log(c.Abs(z))
	case IsExact(z):
		return c.Divide(c.Log(c.norm(z)), two)
	}
	x, y, twos := c.scaledAlike(Parts(z))
	return value.Flonum(math.FMA(float64(twos), math.Ln2, math.Log(math.Hypot(x, y))))
}

// scaledAlike divides two reals by one power of two, if the larger is near or beyond
// either end of the range of flonums.
func (c Calc) scaledAlike(a, b value.Value) (x, y float64, twos int) {
	x, xTwos := c.frexp(a)
	y, yTwos := c.frexp(b)
	switch {
	case x == 0:
		twos = yTwos
	case y == 0:
		twos = xTwos
	default:
		twos = max(xTwos, yTwos)
	}
	if -1000 < twos && twos < 1000 && fitsFloat(a) && fitsFloat(b) {
		twos = 0
	}
	return math.Ldexp(x, xTwos-twos), math.Ldexp(y, yTwos-twos), twos
}
