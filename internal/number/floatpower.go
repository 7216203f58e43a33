package number

import (
	"math"

	"github.com/pontoon/pontoon/internal/value"
)

// realPower raises a real, which may be beyond the range of flonums, to a power
// that leaves it real.
func (c Calc) realPower(base value.Value, y float64) float64 {
	mantissa, twos := c.frexp(base)
	if base.IsFlonum() || -1021 <= twos && twos <= 1024 || !(math.Abs(y) < 2) {
		return floatPower(c.float(base), y)
	}
	scale := float64(twos) * y
	whole, rest := math.Modf(scale)
	return math.Ldexp(math.Pow(mantissa, y)*math.Exp2(rest+math.FMA(float64(twos), y, -scale)), int(whole))
}

// floatPower is math.Pow without its rounding errors: there, 10 to the power
// 308 is not 1e308, and the cube root of 27 is not 3.
func floatPower(x, y float64) float64 {
	rough := math.Pow(x, y)
	whole, rest := math.Modf(math.Abs(y))
	if rough == 0 || math.IsInf(rough, 0) || math.IsNaN(rough) || x == 1 || y == 0 || whole >= 1<<63 {
		return rough
	}
	// Each bit of the exponent stands for a repeated square, or square root, of x.
	result, square, root := wideFloatOf(1), wideFloatOf(x), wideFloatOf(x)
	const placesThatMatter = 80
	for place := 0; rest != 0 && place < placesThatMatter; place++ {
		if root, rest = root.sqrt(), 2*rest; rest >= 1 {
			result, rest = result.times(root), rest-1
		}
	}
	for n := uint64(whole); n > 0; n >>= 1 {
		if n&1 == 1 {
			result = result.times(square)
		}
		square = square.times(square)
	}
	if y < 0 {
		q := 1 / result.high
		return math.Ldexp(q+q*(math.FMA(-q, result.high, 1)-q*result.low), -result.twos)
	}
	return math.Ldexp(result.high, result.twos)
}

// A wideFloat is (high + low) * 2^twos. It has twice a flonum's precision, and cannot
// overflow.
type wideFloat struct {
	high, low float64
	twos      int
}

func wideFloatOf(x float64) wideFloat {
	mantissa, twos := math.Frexp(x)
	return wideFloat{mantissa, 0, twos}
}

func (a wideFloat) times(b wideFloat) wideFloat {
	product := precise{a.high, a.low}.times(precise{b.high, b.low})
	if math.Abs(product.high) < 0.5 {
		return wideFloat{2 * product.high, 2 * product.low, a.twos + b.twos - 1}
	}
	return wideFloat{product.high, product.low, a.twos + b.twos}
}

func (a wideFloat) sqrt() wideFloat {
	if a.twos&1 == 1 {
		a = wideFloat{a.high / 2, a.low / 2, a.twos + 1}
	}
	high := math.Sqrt(a.high)
	return wideFloat{high, (math.FMA(-high, high, a.high) + a.low) / (2 * high), a.twos / 2}
}
