package bridge

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strconv"

	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func bigSize(n *big.Int) int64 { return value.PairSize + int64(n.BitLen()/8) }

func toInt(v value.Value, target reflect.Value) error {
	if !number.IsExactInteger(v) {
		return expected("an exact integer", v)
	}
	if !v.IsFixnum() || target.OverflowInt(v.Fixnum()) {
		maxInt := int64(math.MaxInt64) >> (64 - target.Type().Bits())
		return expected(fmt.Sprintf("an integer from %d to %d", -maxInt-1, maxInt), v)
	}
	target.SetInt(v.Fixnum())
	return nil
}

func toUint(v value.Value, target reflect.Value) error {
	if !number.IsExactInteger(v) {
		return expected("an exact integer", v)
	}
	n, fits := uint64(v.Fixnum()), v.Fixnum() >= 0
	if !v.IsFixnum() {
		n, fits = v.Bignum().Uint64(), v.Bignum().IsUint64()
	}
	if !fits || target.OverflowUint(n) {
		return expected(fmt.Sprintf("an integer from 0 to %d", uint64(math.MaxUint64)>>(64-target.Type().Bits())), v)
	}
	target.SetUint(n)
	return nil
}

// floatOf rounds v to a float of some bits. An exact integer must lose nothing,
// and nothing finite may become infinite.
func floatOf(v value.Value, bits int) (float64, error) {
	if !number.IsReal(v) {
		return 0, expected("a real number", v)
	}
	f := number.Float(v)
	if bits == 32 {
		f = float64(float32(f))
	}
	fits := !math.IsInf(f, 0) || number.IsInfinite(v)
	if fits && number.IsExactInteger(v) && math.Abs(f) >= 1<<24 {
		rounded, _ := big.NewFloat(f).Int(nil)
		fits = rounded.Cmp(number.Big(v)) == 0
	}
	if !fits {
		return 0, expected(fmt.Sprintf("a number that a float%d can hold", bits), v)
	}
	return f, nil
}

func toFloat(v value.Value, target reflect.Value) error {
	f, err := floatOf(v, target.Type().Bits())
	target.SetFloat(f)
	return err
}

func toComplex(v value.Value, target reflect.Value) (err error) {
	if !v.IsNumber() {
		return expected("a number", v)
	}
	var floats [2]float64
	re, im := number.Parts(v)
	for i, part := range [...]value.Value{re, im} {
		if floats[i], err = floatOf(part, target.Type().Bits()/2); err != nil {
			return err
		}
	}
	target.SetComplex(complex(floats[0], floats[1]))
	return nil
}

func (c *converter) toBigInt(v value.Value, target *big.Int) error {
	if !number.IsExactInteger(v) {
		return expected("an exact integer", v)
	}
	return c.Alloc(bigSize(target.Set(number.Big(v))))
}

func (c *converter) toBigRat(v value.Value, target *big.Rat) error {
	switch {
	case v.Is(value.KindRatio):
		target.Set(v.Ratio())
	case number.IsExactInteger(v):
		target.SetInt(number.Big(v))
	case v.IsFlonum() && c.overDefaults && !math.IsNaN(v.Flonum()) && !math.IsInf(v.Flonum(), 0):
		target.SetString(strconv.FormatFloat(v.Flonum(), 'g', -1, 64))
	default:
		return expected("an exact rational number", v)
	}
	return c.Alloc(bigSize(target.Num()) + bigSize(target.Denom()))
}
