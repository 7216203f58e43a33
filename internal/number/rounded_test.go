package number

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func long(x float64) *big.Float { return new(big.Float).SetPrec(400).SetFloat64(x) }

// taylor returns the exponential, sine and cosine of x, to far more bits than a flonum's.
func taylor(x *big.Float) (exponential, sin, cos *big.Float) {
	sums, term := [4]*big.Float{long(0), long(0), long(0), long(0)}, long(1)
	for n := range 250 {
		sums[n%4].Add(sums[n%4], term)
		term.Quo(term.Mul(term, x), long(float64(n+1)))
	}
	exponential = long(0)
	for _, sum := range sums {
		exponential.Add(exponential, sum)
	}
	return exponential, long(0).Sub(sums[1], sums[3]), long(0).Sub(sums[0], sums[2])
}

func TestFunctionsGiveTheNearestFlonum(t *testing.T) {
	type reference func(*big.Float) *big.Float
	var (
		ofExp reference = func(x *big.Float) *big.Float { e, _, _ := taylor(x); return e }
		ofSin reference = func(x *big.Float) *big.Float { _, sin, _ := taylor(x); return sin }
		ofCos reference = func(x *big.Float) *big.Float { _, _, cos := taylor(x); return cos }
		ofTan reference = func(x *big.Float) *big.Float { _, sin, cos := taylor(x); return sin.Quo(sin, cos) }
	)
	check := func(name string, f func(float64) float64, exact reference, x float64) {
		if want, _ := exact(long(x)).Float64(); f(x) != want {
			t.Errorf("%s(%v) = %v, want %v", name, x, f(x), want)
		}
	}
	// An inverse is right if x lies between the images of the two ends of its rounding interval.
	checkInverse := func(name string, f func(float64) float64, undo reference, x float64) {
		side := func(toward float64) int {
			end := long(0).Add(long(f(x)), long(math.Nextafter(f(x), toward)))
			return undo(end.Quo(end, long(2))).Cmp(long(x))
		}
		if side(math.Inf(-1)) == side(math.Inf(1)) {
			t.Errorf("%s(%v) = %v, which is not the nearest", name, x, f(x))
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	points := []float64{3, math.Pi, -math.Pi / 2, 2 * math.Pi, 1 + 1e-15, 1 - 1e-9, 19.999999999999996}
	for range 150 {
		points = append(points, math.Ldexp(40*random.Float64()-20, -random.IntN(4)*random.IntN(8)))
	}
	for _, x := range points {
		check("exp", exp, ofExp, x)
		check("sine", sine, ofSin, x)
		check("cosine", cosine, ofCos, x)
		check("tangent", tangent, ofTan, x)
		checkInverse("logarithm", logarithm, ofExp, math.Abs(x))
		checkInverse("arctangent", arctangent, ofTan, x)
		checkInverse("arcsine", arcsine, ofSin, x/20)
		checkInverse("arccosine", arccosine, ofCos, x/20)
	}
}
