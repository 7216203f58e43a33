package number

import (
	"math/big"
	"math/bits"

	"github.com/pontoon/pontoon/internal/value"
)

const (
	wordBits  = bits.UintSize
	wordBytes = wordBits / 8
	intHeader = 4 * wordBytes
	// maxPieceCost is the most word products that math/big is asked for at once,
	// counted as if by the school method.
	maxPieceCost = 1 << 23
	// wordsPerUnit word operations count as one unit of work.
	wordsPerUnit = 16
)

// Big returns the exact integer n as a big.Int, which must not be changed.
func Big(n value.Value) *big.Int {
	if n.IsFixnum() {
		return big.NewInt(n.Fixnum())
	}
	return n.Bignum()
}

func words(n *big.Int) int { return len(n.Bits()) }

// newInt charges for an integer of up to size words, and returns it as zero.
func (c Calc) newInt(size int) *big.Int {
	check(c.meter.Alloc(int64(size)*wordBytes + intHeader))
	// Most bignums are just past a fixnum; those take one allocation.
	const few = 4
	if size > few {
		return new(big.Int)
	}
	small := new(struct {
		n      big.Int
		digits [few]big.Word
	})
	return small.n.SetBits(small.digits[:0])
}

// normalize returns n as a fixnum if it fits, and fails if it is too large. It copies a
// bignum that would otherwise keep a much larger array alive.
func normalize(n *big.Int) value.Value {
	if n.IsInt64() {
		return value.Fixnum(n.Int64())
	}
	checkSize(n.BitLen())
	if cap(n.Bits()) > 2*words(n)+8 {
		n = new(big.Int).Set(n)
	}
	return value.Integer(n)
}

func (c Calc) work(wordOperations int64) {
	if wordOperations >= wordsPerUnit {
		check(c.meter.Work(int(wordOperations / wordsPerUnit)))
	}
}

// productCost is the school method's cost for operands of these many words.
func productCost(x, y int) int64 { return int64(x) * int64(y) }

// chargeIfSmall reports whether a product or a quotient of operands with x and y words is
// small enough for one call of math/big. If so, it charges for the work.
func (c Calc) chargeIfSmall(x, y int) bool {
	cost := productCost(x, y)
	if cost > maxPieceCost {
		return false
	}
	// Past a few dozen words, each doubling saves a quarter of the products.
	for shorter := min(x, y); shorter > 64; shorter /= 2 {
		cost -= cost / 4
	}
	c.work(cost)
	return true
}

// split returns the high and low words of the magnitude of n, not copies.
func split(n *big.Int, lowWords int) (high, low *big.Int) {
	digits := n.Bits()
	lowWords = min(lowWords, len(digits))
	return new(big.Int).SetBits(digits[lowWords:]), new(big.Int).SetBits(digits[:lowWords:lowWords])
}

// join returns high, moved up by some words, plus low.
func join(high, low *big.Int, lowWords int) *big.Int {
	n := new(big.Int).Lsh(high, uint(lowWords)*wordBits)
	return n.Add(n, low)
}

func magnitudeOf(n *big.Int) *big.Int { return new(big.Int).SetBits(n.Bits()) }

func negateIf(negative bool, n *big.Int) *big.Int {
	if negative {
		n.Neg(n)
	}
	return n
}

// product returns a new x*y, taking Karatsuba's steps itself until the pieces
// are small enough.
func (c Calc) product(x, y *big.Int) *big.Int {
	if words(x) < words(y) {
		x, y = y, x
	}
	if c.chargeIfSmall(words(x), words(y)) {
		return new(big.Int).Mul(x, y)
	}
	half := (words(x) + 1) / 2
	x1, x0 := split(x, half)
	y1, y0 := split(y, half)
	low, high := c.product(x0, y0), c.product(x1, y1)
	var middle *big.Int
	if y1.Sign() == 0 {
		middle = c.product(x1, y0)
	} else {
		middle = c.product(new(big.Int).Add(x0, x1), new(big.Int).Add(y0, y1))
		middle.Sub(middle, low).Sub(middle, high)
	}
	return negateIf(x.Sign() != y.Sign(), join(join(high, middle, half), low, half))
}

// quoRem returns a new quotient and remainder, truncating, in pieces.
func (c Calc) quoRem(x, y *big.Int) (q, r *big.Int) {
	quotientWords := max(words(x)-words(y)+1, 1)
	if c.chargeIfSmall(quotientWords, words(y)) {
		return new(big.Int).QuoRem(x, y, new(big.Int))
	}
	divisor := magnitudeOf(y)
	if excess := words(y) - quotientWords - 2; excess > 0 {
		// The leading words give the quotient, or one too many.
		x1, x0 := split(x, excess)
		y1, y0 := split(y, excess)
		q, r = c.quoRem(x1, y1)
		r = join(r, x0, excess)
		if r.Sub(r, c.product(q, y0)).Sign() < 0 {
			q.Sub(q, big.NewInt(1))
			r.Add(r, divisor)
		}
	} else {
		// Long division with two huge digits.
		half := quotientWords / 2
		x1, x0 := split(x, half)
		q1, carried := c.quoRem(x1, divisor)
		q, r = c.quoRem(join(carried, x0, half), divisor)
		q = join(q1, q, half)
	}
	return negateIf(x.Sign() != y.Sign(), q), negateIf(x.Sign() < 0, r)
}

// power returns a new base to a power that is not negative.
func (c Calc) power(base *big.Int, exponent int) *big.Int {
	// Factors of two cost only a shift.
	twos := base.TrailingZeroBits()
	odd := new(big.Int).Rsh(base, twos)
	result := big.NewInt(1)
	for bit := bits.Len(uint(exponent)) - 1; bit >= 0; bit-- {
		result = c.product(result, result)
		if exponent>>bit&1 == 1 {
			result = c.product(result, odd)
		}
	}
	return result.Lsh(result, twos*uint(exponent))
}
