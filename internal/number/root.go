package number

import (
	"math"
	"math/big"
	"math/cmplx"

	"github.com/pontoon/pontoon/internal/value"
)

// Sqrt returns the principal square root of z, exact if it can be.
func (c Calc) Sqrt(z value.Value) value.Value {
	switch {
	case z.Is(value.KindComplex):
		return c.complexSqrt(z)
	case Sign(z) < 0:
		return c.Rectangular(zero, c.Sqrt(c.Negate(z)))
	case z.IsFlonum():
		return value.Flonum(math.Sqrt(z.Flonum()))
	}
	if root, ok := c.exactRoot(z, 2); ok {
		return root
	}
	mantissa, exponent := c.frexp(z)
	return value.Flonum(math.Ldexp(math.Sqrt(math.Ldexp(mantissa, exponent&1)), exponent>>1))
}

func (c Calc) complexSqrt(z value.Value) value.Value {
	if IsExact(z) {
		re, im := Parts(z)
		if magnitude := c.Magnitude(z); IsExact(magnitude) {
			if x, ok := c.exactRoot(c.Divide(c.Add(magnitude, re), two), 2); ok {
				return c.Rectangular(x, c.Divide(im, c.Add(x, x)))
			}
		}
	}
	if re, im := Parts(z); !fitsFloat(re) || !fitsFloat(im) {
		x, y, twos := c.scaledAlike(re, im)
		root := signedSqrt(complex(math.Ldexp(x, twos&1), math.Ldexp(y, twos&1)))
		return c.fromComplex(complex(math.Ldexp(real(root), twos>>1), math.Ldexp(imag(root), twos>>1)))
	}
	return c.fromComplex(signedSqrt(c.complex(z)))
}

// signedSqrt is cmplx.Sqrt with the sign of a zero choosing the side of the cut.
func signedSqrt(z complex128) complex128 {
	root := cmplx.Sqrt(z)
	return complex(real(root), math.Copysign(imag(root), imag(z)))
}

// Magnitude returns the distance of z from zero, exact if it can be.
func (c Calc) Magnitude(z value.Value) value.Value {
	switch {
	case IsReal(z):
		return c.Abs(z)
	case IsExact(z):
		return c.Sqrt(c.norm(z))
	}
	return value.Flonum(cmplx.Abs(c.complex(z)))
}

// IntegerSqrt returns the largest integer whose square is at most the exact
// integer n, which is not negative, and what that leaves of n.
func (c Calc) IntegerSqrt(n value.Value) (root, rest value.Value) {
	root = c.integerRoot(n, 2)
	return root, c.Subtract(n, c.Square(root))
}

// exactRoot returns a root of an exact real that is not negative, if that root
// is rational.
func (c Calc) exactRoot(q value.Value, degree int) (root value.Value, ok bool) {
	if q.Is(value.KindRatio) {
		numerator, denominator := fraction(q)
		if numerator, ok = c.exactRoot(numerator, degree); ok {
			if denominator, ok = c.exactRoot(denominator, degree); ok {
				return c.lowestTerms(numerator, denominator), true
			}
		}
		return q, false
	}
	root = c.integerRoot(q, degree)
	return root, c.Compare(c.integerPower(root, value.Int(degree)), q) == Same
}

// integerRoot returns a root of an exact integer, rounded down.
func (c Calc) integerRoot(n value.Value, degree int) value.Value {
	switch size := bitLength(n); {
	case size <= degree:
		return value.Int(Sign(n))
	case size < mantissaBits && degree == 2:
		return value.Fixnum(int64(math.Sqrt(Float(n))))
	}
	check(c.meter.Alloc(int64(bitLength(n)/degree/8 + intHeader)))
	return normalize(c.newtonRoot(Big(n), degree))
}

// newtonRoot comes down on the root from a guess that is right in its leading
// half, so that one or two steps at full length are enough.
func (c Calc) newtonRoot(n *big.Int, degree int) *big.Int {
	var x *big.Int
	if rootBits := n.BitLen() / degree; rootBits < 40 {
		dropped := max(n.BitLen()-62, 0)
		log := math.Log2(float64(new(big.Int).Rsh(n, uint(dropped)).Int64())) + float64(dropped)
		x = big.NewInt(int64(math.Exp2(log/float64(degree)) * (1 + 1e-12)))
	} else {
		half := uint(rootBits/2 - 8)
		x = c.newtonRoot(new(big.Int).Rsh(n, half*uint(degree)), degree)
		x.Add(x, big.NewInt(1)).Lsh(x, half)
	}
	for {
		lowerPower := c.power(x, degree-1)
		excess := c.product(lowerPower, x)
		if excess.Sub(excess, n).Sign() <= 0 {
			return x
		}
		step, rest := c.quoRem(excess, lowerPower.Mul(lowerPower, big.NewInt(int64(degree))))
		x.Sub(x, step).Sub(x, big.NewInt(int64(rest.Sign())))
	}
}
