package number

import (
	"math/big"
	"math/bits"
)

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
