package number

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

// MaxRadix is the largest radix: ten digits and the letters.
const MaxRadix = 36

// Parse reads text as a number in a radix from 2 to MaxRadix, unless a prefix
// gives another. If text is no number, as 1/0 and #e+inf.0 are not, ok is
// false. An error comes from the meter, or says that the number is too large.
func Parse(m value.Meter, text string, radix int) (v value.Value, ok bool, err error) {
	s := scanner{rest: text, radix: radix}
	n, ok := s.number()
	if !ok {
		return value.False, false, m.Work(len(text) / wordsPerUnit)
	}
	v, err = Compute(m, func(c Calc) value.Value {
		c.work(int64(len(text)))
		first, second := c.realValue(n.first, s), c.realValue(n.second, s)
		if !n.polar {
			return c.Rectangular(first, second)
		}
		z := c.Polar(first, second)
		if s.exactness == 'e' {
			return c.Exact(z)
		}
		return z
	})
	return v, true, err
}

// IsNumeral reports whether Parse would take text for a number, without the work of making it.
func IsNumeral(text string, radix int) bool {
	s := scanner{rest: text, radix: radix}
	_, ok := s.number()
	return ok
}

func (c Calc) realValue(r realSyntax, s scanner) value.Value {
	var x value.Value
	inexact := s.exactness == 'i' || s.exactness == 0 && r.notation == pointNotation
	switch {
	case r.notation == absent:
		return zero
	case r.notation == infinity:
		x = value.Flonum(math.Inf(1))
	case r.notation == notANumber:
		return value.Flonum(math.NaN())
	case r.notation == ratioNotation:
		x = c.Divide(c.digitsValue(r.digits, s.radix), c.digitsValue(r.denominator, s.radix))
	case inexact && s.radix == 10:
		x = value.Flonum(decimalFloat(r.digits, r.exponent))
	default:
		x = c.scaledValue(r.digits, r.exponent, s.radix)
	}
	if x = c.inexactIf(inexact, x); r.negative {
		return c.Negate(x)
	}
	return x
}

// decimalFloat returns the float nearest to digits times a power of ten.
func decimalFloat(digits string, exponent int64) float64 {
	// strconv rounds correctly, but is only sure to place the point in the form
	// 0.DIGITSeN.
	digits = strings.TrimLeft(digits, "0")
	// Its only possible error is an overflow, for which it returns infinity.
	f, _ := strconv.ParseFloat("0."+digits+"e"+strconv.FormatInt(exponent+int64(len(digits)), 10), 64)
	return f
}

// scaledValue returns digits times a power of the radix, exactly.
func (c Calc) scaledValue(digits string, exponent int64, radix int) value.Value {
	n := c.digitsValue(digits, radix)
	if n == zero || exponent == 0 {
		return n
	}
	scale := c.integerPower(value.Int(radix), value.Fixnum(max(exponent, -exponent)))
	if exponent < 0 {
		return c.Divide(n, scale)
	}
	return c.Multiply(n, scale)
}

func (c Calc) digitsValue(digits string, radix int) value.Value {
	if n, err := strconv.ParseInt(digits, radix, 64); err == nil {
		return value.Fixnum(n)
	}
	digits = strings.TrimLeft(digits, "0")
	size := float64(len(digits)-1) * math.Log2(float64(radix))
	checkSize(size)
	check(c.meter.Alloc(int64(size)/8 + intHeader))
	return normalize(c.joinDigits(digits, radix, c.radixPowers(radix, len(digits))))
}

// joinDigits converts by halves, as math/big alone takes quadratic time.
func (c Calc) joinDigits(digits string, radix int, powers []*big.Int) *big.Int {
	if len(powers) == 0 {
		c.work(int64(len(digits)) * wordsPerUnit)
		n, _ := new(big.Int).SetString(digits, radix)
		return n
	}
	last := len(powers) - 1
	cut := len(digits) - pieceDigits<<last
	if cut <= 0 {
		return c.joinDigits(digits, radix, powers[:last])
	}
	n := c.product(c.joinDigits(digits[:cut], radix, powers[:last]), powers[last])
	return n.Add(n, c.joinDigits(digits[cut:], radix, powers[:last]))
}

// pieceDigits is the most digits that math/big converts at once.
const pieceDigits = 8192

// radixPowers returns the powers that cut a numeral of this length in halves,
// again and again: the ith has pieceDigits<<i zeros.
func (c Calc) radixPowers(radix, length int) []*big.Int {
	if length <= pieceDigits {
		return nil
	}
	powers := []*big.Int{c.power(big.NewInt(int64(radix)), pieceDigits)}
	for pieceDigits<<len(powers) < length {
		last := powers[len(powers)-1]
		powers = append(powers, c.product(last, last))
	}
	return powers
}
