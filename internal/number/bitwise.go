package number

import (
	"math/big"

	"github.com/pontoon/pontoon/internal/value"
)

// The methods here take exact integers, as if in two's complement.

func (c Calc) And(a, b value.Value) value.Value {
	return c.bitwise(a, b, a.Fixnum()&b.Fixnum(), (*big.Int).And)
}

func (c Calc) Or(a, b value.Value) value.Value {
	return c.bitwise(a, b, a.Fixnum()|b.Fixnum(), (*big.Int).Or)
}

func (c Calc) Xor(a, b value.Value) value.Value {
	return c.bitwise(a, b, a.Fixnum()^b.Fixnum(), (*big.Int).Xor)
}

func (c Calc) Not(n value.Value) value.Value { return c.subtractIntegers(minusOne, n) }

func (c Calc) bitwise(a, b value.Value, ifFixnums int64, operate func(z, x, y *big.Int) *big.Int) value.Value {
	if a.IsFixnum() && b.IsFixnum() {
		return value.Fixnum(ifFixnums)
	}
	x, y := Big(a), Big(b)
	return normalize(operate(c.newInt(max(words(x), words(y))+1), x, y))
}

// Shift multiplies n by 2 to the power count, rounding down.
func (c Calc) Shift(n, count value.Value) value.Value {
	// Any count past the limit does the same as this one.
	distance := MaxBits + 1
	if count.IsFixnum() {
		distance = int(min(fixnumMagnitude(count), MaxBits+1))
	}
	switch {
	case n == zero:
		return zero
	case Sign(count) >= 0:
		return c.shiftLeft(n, distance)
	case n.IsFixnum():
		return value.Fixnum(n.Fixnum() >> distance)
	}
	return normalize(c.newInt(words(n.Bignum())).Rsh(n.Bignum(), uint(distance)))
}
