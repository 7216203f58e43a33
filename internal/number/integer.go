package number

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/pontoon/pontoon/internal/value"
)

// The functions here take exact integers. They call big.NewInt themselves,
// rather than Big, so that a fixnum operand stays on the stack.

func (c Calc) addIntegers(a, b value.Value) value.Value {
	if a.IsFixnum() && b.IsFixnum() {
		if sum := a.Fixnum() + b.Fixnum(); (sum > a.Fixnum()) == (b.Fixnum() > 0) {
			return value.Fixnum(sum)
		}
	}
	x, y := bignumOr(a, big.NewInt(a.Fixnum())), bignumOr(b, big.NewInt(b.Fixnum()))
	return normalize(c.newInt(max(words(x), words(y))+1).Add(x, y))
}

func (c Calc) subtractIntegers(a, b value.Value) value.Value {
	if a.IsFixnum() && b.IsFixnum() {
		if difference := a.Fixnum() - b.Fixnum(); (difference < a.Fixnum()) == (b.Fixnum() > 0) {
			return value.Fixnum(difference)
		}
	}
	x, y := bignumOr(a, big.NewInt(a.Fixnum())), bignumOr(b, big.NewInt(b.Fixnum()))
	return normalize(c.newInt(max(words(x), words(y))+1).Sub(x, y))
}

func (c Calc) multiplyIntegers(a, b value.Value) value.Value {
	if a.IsFixnum() && b.IsFixnum() {
		if high, low := bits.Mul64(fixnumMagnitude(a), fixnumMagnitude(b)); high == 0 && low <= math.MaxInt64 {
			return value.Fixnum(a.Fixnum() * b.Fixnum())
		}
	}
	x, y := bignumOr(a, big.NewInt(a.Fixnum())), bignumOr(b, big.NewInt(b.Fixnum()))
	checkSize(x.BitLen() + y.BitLen() - 1)
	result := c.newInt(words(x) + words(y))
	if c.chargeIfSmall(words(x), words(y)) {
		return normalize(result.Mul(x, y))
	}
	return normalize(c.product(a.Bignum(), b.Bignum()))
}

// bignumOr returns the integer in n if it is a bignum, and otherwise fixnum.
func bignumOr(n value.Value, fixnum *big.Int) *big.Int {
	if n.IsFixnum() {
		return fixnum
	}
	return n.Bignum()
}

// fixnumMagnitude returns the absolute value of a fixnum, which may not fit an int64.
func fixnumMagnitude(n value.Value) uint64 {
	if n.Fixnum() < 0 {
		return -uint64(n.Fixnum())
	}
	return uint64(n.Fixnum())
}

// bitLength counts the bits in the magnitude of n.
func bitLength(n value.Value) int {
	if n.IsFixnum() {
		return bits.Len64(fixnumMagnitude(n))
	}
	return n.Bignum().BitLen()
}

func isWord(n value.Value) bool { return n.IsFixnum() && fixnumMagnitude(n) <= math.MaxUint }

// divideIntegers rounds the quotient toward zero.
func (c Calc) divideIntegers(a, b value.Value) (quotient, remainder value.Value) {
	checkDivisor(b)
	switch {
	case b == one:
		return a, zero
	case b == minusOne:
		return c.subtractIntegers(zero, a), zero
	case a.IsFixnum() && b.IsFixnum():
		return value.Fixnum(a.Fixnum() / b.Fixnum()), value.Fixnum(a.Fixnum() % b.Fixnum())
	case bitLength(a) < bitLength(b):
		return zero, a
	case isWord(b):
		x := a.Bignum()
		q := c.newInt(words(x))
		digits := q.Bits()
		if cap(digits) < words(x) {
			digits = make([]big.Word, words(x))
		}
		digits = digits[:words(x)]
		r := divideByWord(digits, x.Bits(), uint(fixnumMagnitude(b)))
		return normalize(negateIf(x.Sign() != Sign(b), q.SetBits(digits))), value.Fixnum(int64(r) * int64(x.Sign()))
	}
	check(c.meter.Alloc(int64(bitLength(a)/8 + 2*intHeader)))
	q, r := c.quoRem(Big(a), Big(b))
	return normalize(q), normalize(r)
}

func (c Calc) integerQuotient(a, b value.Value) value.Value {
	quotient, _ := c.divideIntegers(a, b)
	return quotient
}

func (c Calc) integerRemainder(a, b value.Value) value.Value {
	if a.IsFixnum() || !isWord(b) || b == zero {
		_, remainder := c.divideIntegers(a, b)
		return remainder
	}
	x := a.Bignum()
	c.work(4 * int64(words(x)))
	return value.Fixnum(int64(divideByWord(nil, x.Bits(), uint(fixnumMagnitude(b)))) * int64(x.Sign()))
}

// divideByWord returns the remainder of digits by divisor, and stores the
// quotient unless that is nil. It multiplies by a reciprocal, after Möller and
// Granlund, which is quicker than the processor's division.
func divideByWord(quotient, digits []big.Word, divisor uint) uint {
	// Scale both sides until the divisor's top bit is set.
	shift := uint(bits.LeadingZeros(divisor)) % wordBits
	divisor <<= shift
	reciprocal, _ := bits.Div(^divisor, ^uint(0), divisor)
	var rest uint
	for i := len(digits) - 1; i >= 0; i-- {
		digit := uint(digits[i])
		high, low := rest|digit>>1>>((wordBits-1-shift)%wordBits), digit<<shift
		q, fraction := bits.Mul(high, reciprocal)
		fraction, carry := bits.Add(fraction, low, 0)
		q, _ = bits.Add(q, high+1, carry)
		rest = low - q*divisor
		// The estimate is often one too many, unpredictably: do not branch.
		_, over := bits.Sub(fraction, rest, 0)
		q -= over
		rest += divisor & -over
		if rest >= divisor {
			q++
			rest -= divisor
		}
		if quotient != nil {
			quotient[i] = big.Word(q)
		}
	}
	return rest >> shift
}
