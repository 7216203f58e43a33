package number

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

// Format writes the number v in a radix from 2 to MaxRadix. A flonum gets the
// fewest digits that read back as the same number.
func Format(m value.Meter, v value.Value, radix int) (string, error) {
	if v.IsFixnum() {
		return strconv.FormatInt(v.Fixnum(), radix), nil
	}
	return Compute(m, func(c Calc) string { return c.format(v, radix) })
}

func (c Calc) format(z value.Value, radix int) string {
	switch z.Kind() {
	case value.KindFixnum:
		return strconv.FormatInt(z.Fixnum(), radix)
	case value.KindBignum:
		return c.formatBignum(z.Bignum(), radix)
	case value.KindRatio:
		numerator, denominator := fraction(z)
		return c.format(numerator, radix) + "/" + c.format(denominator, radix)
	case value.KindFlonum:
		return c.formatFlonum(z.Flonum(), radix)
	}
	return c.formatComplex(z.Complex(), radix)
}

func (c Calc) formatComplex(z *value.Complex, radix int) string {
	re, im := c.format(z.Real, radix), c.format(z.Imag, radix)
	if im[0] != '+' && im[0] != '-' {
		im = "+" + im
	}
	// Where i is a digit, the short forms would read as real numbers.
	if digitValue('i') >= radix {
		if z.Real == zero {
			re = ""
		}
		if z.Imag == one || z.Imag == minusOne {
			im = im[:1]
		}
	}
	return re + im + "i"
}

func (c Calc) formatBignum(n *big.Int, radix int) string {
	length := int(float64(n.BitLen())/math.Log2(float64(radix))) + 2
	check(c.meter.Alloc(int64(length)))
	text := make([]byte, 0, length)
	if n.Sign() < 0 {
		text = append(text, '-')
	}
	return string(c.appendDigits(text, magnitudeOf(n), radix, c.radixPowers(radix, length), 0))
}

// appendDigits converts n by halves, with leading zeros up to width.
func (c Calc) appendDigits(text []byte, n *big.Int, radix int, powers []*big.Int, width int) []byte {
	if len(powers) == 0 {
		c.work(productCost(words(n), words(n)))
		digits := n.Text(radix)
		return append(append(text, zeros(width-len(digits))...), digits...)
	}
	last := len(powers) - 1
	if n.Cmp(powers[last]) >= 0 {
		var high *big.Int
		high, n = c.quoRem(n, powers[last])
		text = c.appendDigits(text, high, radix, powers[:last], width-pieceDigits<<last)
		width = pieceDigits << last
	}
	return c.appendDigits(text, n, radix, powers[:last], width)
}

func zeros(count int) string { return strings.Repeat("0", max(count, 0)) }

func (c Calc) formatFlonum(f float64, radix int) string {
	switch {
	case math.IsNaN(f):
		return "+nan.0"
	case math.IsInf(f, 1):
		return "+inf.0"
	case math.Signbit(f):
		return "-" + strings.TrimPrefix(c.formatFlonum(-f, radix), "+")
	case f == 0:
		return "0.0"
	case radix != 10:
		return c.formatPositional(f, radix)
	}
	return formatDecimal(f)
}

// formatDecimal writes a positive f, with an exponent if it is very large or
// would otherwise have too many zeros to count at a glance.
func formatDecimal(f float64) string {
	if 1e-4 <= f && f < 1e21 {
		plain := strconv.FormatFloat(f, 'f', -1, 64)
		if strings.Contains(plain, ".") {
			return plain
		}
		if !strings.HasSuffix(plain, "0000000") {
			return plain + ".0"
		}
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'e', -1, 64), "e")
	return mantissa + "e" + strings.TrimPrefix(exponent[:1], "+") + strings.TrimLeft(exponent[1:], "0")
}

// formatPositional writes a positive f with no exponent, which only radix 10
// has. It adds places until they read back as f.
func (c Calc) formatPositional(f float64, radix int) string {
	exact, base := c.exactFloat(f), value.Int(radix)
	_, exponent := math.Frexp(f)
	for places := max(int(float64(-exponent)/math.Log2(float64(radix))), 1); ; places++ {
		scale := c.integerPower(base, value.Int(places))
		scaled := c.Round(c.Multiply(exact, scale))
		if c.float(c.Divide(scaled, scale)) == f {
			digits := c.format(scaled, radix)
			digits = zeros(places+1-len(digits)) + digits
			return digits[:len(digits)-places] + "." + digits[len(digits)-places:]
		}
	}
}
