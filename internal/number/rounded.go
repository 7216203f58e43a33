package number

import (
	"math"
	"sync"
)

// Package math's exp, log and trigonometry are often wrong in the last bit, which shows
// in print: its logarithm of 3 ends in 096, and that of Racket and MIT Scheme in 098. The
// functions here work to about 66 bits and round once, so they nearly always give the
// nearest flonum. For extreme arguments they return what package math does.

// A precise number is high + low, where high is the flonum nearest to that sum.
type precise struct{ high, low float64 }

func exactSum(a, b float64) precise {
	sum := a + b
	fromB := sum - a
	return precise{sum, (a - (sum - fromB)) + (b - fromB)}
}

func exactProduct(a, b float64) precise {
	// The conversion keeps the compiler from fusing this product into a sum.
	product := float64(a * b)
	return precise{product, math.FMA(a, b, -product)}
}

// with adds a correction that is no larger than the last bits of a.
func (a precise) with(correction float64) precise {
	low := a.low + correction
	sum := a.high + low
	return precise{sum, low - (sum - a.high)}
}

func (a precise) negated() precise       { return precise{-a.high, -a.low} }
func (a precise) plus(b precise) precise { return exactSum(a.high, b.high).with(a.low + b.low) }

func (a precise) times(b precise) precise {
	return exactProduct(a.high, b.high).with(a.high*b.low + a.low*b.high)
}

func (a precise) over(b precise) precise {
	quotient := precise{high: a.high / b.high}
	return quotient.with(a.plus(b.times(quotient).negated()).high / b.high)
}

// series returns x^first/first! + sign*x^(first+step)/(first+step)! + ..., for x from -1 to 1.
func series(x float64, first, step int, sign float64) (sum precise) {
	const terms = 30
	term := precise{high: 1}
	for n := range terms {
		if n >= first && (n-first)%step == 0 {
			sum = sum.plus(term)
			term = precise{sign * term.high, sign * term.low}
		}
		term = term.times(precise{high: x}).over(precise{high: float64(n + 1)})
	}
	return sum
}

// A landmark has the values of three functions at a multiple of 1/landmarksPerUnit. So close
// to one, a few terms of a series in plain flonums make up the difference.
type landmark struct{ exp, sin, cos precise }

const landmarksPerUnit = 64

// landmarks reach from -1 to 1.
var landmarks = sync.OnceValue(func() *[2*landmarksPerUnit + 1]landmark {
	var table [2*landmarksPerUnit + 1]landmark
	for i := range table {
		x := float64(i-landmarksPerUnit) / landmarksPerUnit
		table[i] = landmark{series(x, 0, 1, 1), series(x, 1, 2, -1), series(x, 0, 2, -1)}
	}
	return &table
})

// nearestLandmark also returns how far x is beyond it.
func nearestLandmark(x precise) (*landmark, precise) {
	index := math.RoundToEven(x.high * landmarksPerUnit)
	return &landmarks()[int(index)+landmarksPerUnit], exactSum(x.high-index/landmarksPerUnit, x.low)
}

// isOrdinary reports whether x is far from both overflow and underflow.
func isOrdinary(x float64) bool { return 1e-140 < math.Abs(x) && math.Abs(x) < 1e140 }

// preciseExp returns e to the power x, as mantissa * 2^twos.
func preciseExp(x float64) (mantissa precise, twos int) {
	const ln2High = 0x1.62e42fefa39efp-1
	whole := math.RoundToEven(x / math.Ln2)
	rest := precise{high: x}.plus(precise{ln2High, math.Ln2 - ln2High}.times(precise{high: -whole}))
	near, offset := nearestLandmark(rest)
	d := offset.high
	growth := exactSum(1, d).with(offset.low + d*d*(1./2+d*(1./6+d*(1./24+d*(1./120+d*(1./720+d/5040))))))
	return near.exp.times(growth), int(whole)
}

func exp(x float64) float64 {
	if !(-708 < x && x < 710) {
		return math.Exp(x)
	}
	mantissa, twos := preciseExp(x)
	return math.Ldexp(mantissa.high, twos)
}

// logarithm improves an estimate by a step of Newton's method, as the arc functions do.
func logarithm(x float64) float64 {
	rough := math.Log(x)
	if !(math.Abs(rough) < 700) || rough == 0 {
		return rough
	}
	inverse, twos := preciseExp(-rough)
	excess := inverse.times(precise{high: math.Ldexp(x, twos)}).plus(precise{high: -1}).high
	return rough + (excess - excess*excess/2)
}

// isModestAngle reports whether preciseSine can take x.
func isModestAngle(x float64) bool { return isOrdinary(x) && math.Abs(x) < 1<<30 }

// preciseSine returns the sine of x plus some quarters of a turn.
func preciseSine(x float64, quarters int) precise {
	const first, second = 0x1.921fb54442d18p0, 0x1.1a62633145c07p-54 // parts of pi/2
	whole := math.RoundToEven(x / (math.Pi / 2))
	rest := precise{high: x}.plus(exactProduct(-whole, first)).plus(exactProduct(-whole, second)).with(-whole * (math.Pi/2 - first - second))
	quarters += int(whole)
	near, offset := nearestLandmark(rest)
	here, slope := near.sin, near.cos
	if quarters&1 != 0 {
		here, slope = near.cos, near.sin.negated()
	}
	square := offset.high * offset.high
	sin := offset.with(-offset.high * square * (1./6 - square*(1./120-square/5040)))
	cosLessOne := -square * (1./2 - square*(1./24-square*(1./720-square/40320)))
	result := here.plus(slope.times(sin)).with(here.high * cosLessOne)
	if quarters&2 != 0 {
		return result.negated()
	}
	return result
}

func sine(x float64) float64 {
	if !isModestAngle(x) {
		return math.Sin(x)
	}
	return preciseSine(x, 0).high
}

func cosine(x float64) float64 {
	if !isModestAngle(x) {
		return math.Cos(x)
	}
	return preciseSine(x, 1).high
}

func tangent(x float64) float64 {
	if !isModestAngle(x) {
		return math.Tan(x)
	}
	return preciseSine(x, 0).over(preciseSine(x, 1)).high
}

// direction is atan2 for a point that is known precisely.
func direction(y, x precise) float64 {
	rough := math.Atan2(y.high, x.high)
	if !isOrdinary(y.high) || !isOrdinary(x.high) || !isModestAngle(rough) {
		return rough
	}
	sin, cos := preciseSine(rough, 0), preciseSine(rough, 1)
	return rough + y.times(cos).plus(x.times(sin).negated()).high/(x.high*cos.high+y.high*sin.high)
}

func arctangent(x float64) float64 { return direction(precise{high: x}, precise{high: 1}) }
func arcsine(x float64) float64    { return direction(precise{high: x}, otherLeg(x)) }
func arccosine(x float64) float64  { return direction(otherLeg(x), precise{high: x}) }

// otherLeg returns sqrt(1 - x*x).
func otherLeg(x float64) precise {
	square := precise{high: 1}.plus(exactProduct(-x, x))
	root := precise{high: math.Sqrt(square.high)}
	if root.high == 0 {
		return root
	}
	return root.with(square.plus(root.times(root).negated()).high / (2 * root.high))
}
