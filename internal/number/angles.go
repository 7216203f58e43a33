package number

import (
	"math"
	"math/cmplx"

	"github.com/pontoon/pontoon/internal/value"
)

// Atan returns the principal arctangent of z.
func (c Calc) Atan(z value.Value) value.Value {
	if re, im := Parts(z); re == zero && c.Compare(im, minusOne) == Less {
		// The exact 0 has no sign to choose a side of the cut below -i, and R7RS's
		// definition of atan gives it the left.
		z = c.Rectangular(value.Flonum(math.Copysign(0, -1)), im)
	}
	return c.exactOnlyAtZero(z, zero, arctangent, complexAtan)
}

// atan2 mends the sign, since math.Atan2 gives pi for -pi when y/x is too small for a flonum.
func atan2(y, x float64) float64 {
	angle := direction(precise{high: y}, precise{high: x})
	if math.IsNaN(angle) {
		return angle
	}
	return math.Copysign(angle, y)
}

// complexAtan is defined on the cuts too, unlike cmplx.Atan.
func complexAtan(z complex128) complex128 {
	x, y := real(z), imag(z)
	if cmplx.IsInf(z) && !math.IsNaN(x) {
		return complex(math.Copysign(math.Pi/2, x), math.Copysign(0, y))
	}
	angle := atan2(x, 1-y) + atan2(x, 1+y)
	// The ratio of the distances to -i and i, squared, less 1, from the upper side.
	distance := math.Hypot(x, 1-math.Abs(y))
	return complex(angle/2, math.Copysign(math.Log1p(4*(math.Abs(y)/distance)/distance)/4, y))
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
	case y == zero && x == zero:
		fail("the point (0, 0) has no angle")
	case y == zero && IsExact(x) && Sign(x) > 0:
		return zero
	case x == zero && IsZero(y):
		// R7RS puts this point on the y axis, on the side of the zero's sign.
		return value.Flonum(math.Copysign(math.Pi/2, y.Flonum()))
	}
	across, up, _ := c.scaledAlike(x, y)
	return value.Flonum(atan2(up, across))
}

// Asin returns the principal arcsine of z.
func (c Calc) Asin(z value.Value) value.Value {
	if z == zero {
		return zero
	}
	w := c.complex(z)
	if x := real(w); IsReal(z) && !(math.Abs(x) > 1) {
		return value.Flonum(arcsine(x))
	}
	if isFar(w) {
		x, y, height := c.farArc(z)
		return c.fromComplex(complex(math.Atan2(x, math.Abs(y)), height))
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
		return value.Flonum(arccosine(x))
	}
	if isFar(w) {
		x, y, height := c.farArc(z)
		return c.fromComplex(complex(math.Atan2(math.Abs(y), x), -height))
	}
	below, above := arcRoots(w, IsReal(z))
	return c.fromComplex(complex(2*math.Atan2(real(below), real(above)), math.Asinh(imag(cmplx.Conj(above)*below))))
}

// isFar reports whether z is so large that Kahan's formulas could overflow.
func isFar(z complex128) bool { return cmplx.Abs(z) > 1e300 }

// farArc returns the direction (x, y) of a z that isFar, and the imaginary part of its
// arcsine. A real z goes to the same side of the cut as in arcRoots.
func (c Calc) farArc(z value.Value) (x, y, height float64) {
	x, y, _ = c.scaledAlike(Parts(z))
	if IsReal(z) {
		y = math.Copysign(0, -x)
	}
	return x, y, math.Copysign(c.float(c.logMagnitude(z))+math.Ln2, y)
}

// arcRoots returns sqrt(1-z) and sqrt(1+z), for Kahan's formulas. A real z lies
// on a cut, and goes to the side that R7RS's definition of asin gives it.
func arcRoots(z complex128, isReal bool) (below, above complex128) {
	x, y := real(z), imag(z)
	if isReal {
		y = math.Copysign(0, -x)
	}
	return signedSqrt(complex(1-x, -y)), signedSqrt(complex(1+x, y))
}
