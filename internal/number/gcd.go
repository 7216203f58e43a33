package number

import (
	"math/big"
	"math/bits"

	"github.com/pontoon/pontoon/internal/value"
)

const (
	// lehmerWords is the largest size left to math/big's quadratic algorithm.
	lehmerWords = 1536
	// maxGCDBits limits the smaller operand, as a gcd costs some forty products.
	maxGCDBits = MaxBits / 4
)

// integerGCD returns the greatest common divisor of two exact integers.
func (c Calc) integerGCD(a, b value.Value) value.Value {
	for b != zero && (a.IsFixnum() || b.IsFixnum()) {
		if a.IsFixnum() && b.IsFixnum() {
			x, y := a.Fixnum(), b.Fixnum()
			for y != 0 {
				x, y = y, x%y
			}
			return c.Abs(value.Fixnum(x))
		}
		a, b = b, c.integerRemainder(a, b)
	}
	if b == zero {
		return c.Abs(a)
	}
	x, y := euclidRow{n: magnitudeOf(a.Bignum())}, euclidRow{n: magnitudeOf(b.Bignum())}
	for x, y = c.withinGCDLimit(ordered(x, y)); words(x.n) > lehmerWords && y.n.Sign() != 0; {
		if x, y = c.euclidStep(x, y); words(x.n) > lehmerWords {
			x, y = c.reduce(x, y, x.n.BitLen()*2/3)
		}
	}
	c.work(4 * productCost(words(x.n), words(y.n)))
	return normalize(c.newInt(words(x.n)).GCD(nil, nil, x.n, y.n))
}

// withinGCDLimit allows larger operands if a few steps bring them down, as for
// two huge factorials.
func (c Calc) withinGCDLimit(x, y euclidRow) (euclidRow, euclidRow) {
	const fewSteps = 64
	for steps := 0; y.n.BitLen() > maxGCDBits; steps++ {
		if steps == fewSteps {
			tooLarge("the numbers are too large to search for a common factor; the limit for the smaller is %d bits, about 315,000 digits", maxGCDBits)
		}
		x, y = c.euclidStep(x, y)
	}
	return x, y
}

// A euclidRow is a number in Euclid's algorithm. If u is not nil, it records that
// n = u*a + v*b, where a and b are the numbers that the algorithm began with.
type euclidRow struct {
	n, u, v *big.Int
}

// ordered makes two rows' numbers positive and puts the larger first.
func ordered(x, y euclidRow) (larger, smaller euclidRow) {
	for _, r := range []euclidRow{x, y} {
		if r.n.Sign() < 0 {
			r.n.Neg(r.n)
			if r.u != nil {
				r.u.Neg(r.u)
				r.v.Neg(r.v)
			}
		}
	}
	if x.n.Cmp(y.n) < 0 {
		return y, x
	}
	return x, y
}

func (c Calc) euclidStep(x, y euclidRow) (euclidRow, euclidRow) {
	q, r := c.quoRem(x.n, y.n)
	next := euclidRow{n: r}
	if x.u != nil {
		next.u, next.v = c.product(q, y.u), c.product(q, y.v)
		next.u.Sub(x.u, next.u)
		next.v.Sub(x.v, next.v)
	}
	return y, next
}

// reduce runs Euclid's algorithm until y has at most target bits, in less than
// quadratic time: the steps that shed k bits depend only on the leading 2k
// bits, so it finds them there and applies them all at once. The last few may
// be wrong, which does no harm, as any such steps keep the divisor.
func (c Calc) reduce(x, y euclidRow, target int) (euclidRow, euclidRow) {
	stride := max((x.n.BitLen()-target+1)/2, 31)
	for y.n.BitLen() > target {
		shed := min(x.n.BitLen()-target, stride)
		shift := uint(max(x.n.BitLen()-2*shed, 0))
		first, second := c.halve(new(big.Int).Rsh(x.n, shift), new(big.Int).Rsh(y.n, shift))
		if nextX, nextY := ordered(c.combine(first, x, y), c.combine(second, x, y)); nextX.n.Cmp(x.n) < 0 {
			x, y = nextX, nextY
		} else {
			x, y = c.euclidStep(x, y)
		}
	}
	return x, y
}

// halve returns the factors that take a and b to half their length.
func (c Calc) halve(a, b *big.Int) (euclidRow, euclidRow) {
	if a.BitLen() > 62 {
		return c.reduce(euclidRow{a, big.NewInt(1), new(big.Int)}, euclidRow{b, new(big.Int), big.NewInt(1)}, a.BitLen()/2)
	}
	x, y := a.Int64(), b.Int64()
	var xu, xv, yu, yv int64 = 1, 0, 0, 1
	for target := a.BitLen() / 2; bits.Len64(uint64(y)) > target; {
		q := x / y
		x, xu, xv, y, yu, yv = y, yu, yv, x-q*y, xu-q*yu, xv-q*yv
	}
	c.work(64 * wordsPerUnit)
	return euclidRow{u: big.NewInt(xu), v: big.NewInt(xv)}, euclidRow{u: big.NewInt(yu), v: big.NewInt(yv)}
}

// combine returns factors.u*x + factors.v*y.
func (c Calc) combine(factors, x, y euclidRow) euclidRow {
	mix := func(p, q *big.Int) *big.Int {
		if p == nil {
			return nil
		}
		sum := c.product(factors.u, p)
		return sum.Add(sum, c.product(factors.v, q))
	}
	return euclidRow{mix(x.n, y.n), mix(x.u, y.u), mix(x.v, y.v)}
}
