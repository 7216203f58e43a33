// Package number is the numeric tower: fixnums, bignums, ratios, flonums and
// complex numbers.
//
// An operation promotes its operands to the higher of their levels, operates,
// and shrinks the result, so each exact number has one representation. Numbers
// are immutable and may share digits. The two parts of a complex number each
// keep their own exactness.
//
// math/big cannot be interrupted, so it is only given pieces that take some
// milliseconds, each charged to the meter first.
package number

import (
	"fmt"

	"github.com/pontoon/pontoon/internal/value"
)

// MaxBits limits an exact integer, and each part of a ratio, to a little over
// 1.26 million decimal digits.
const MaxBits = 1 << 22

// A Calc does metered arithmetic inside Compute. Its methods trust their
// operands to be numbers of the kind that they document.
type Calc struct {
	meter value.Meter
}

// An abort is the panic that carries an error up to Compute, so that a formula need not
// check each of its operations.
type abort struct {
	err error
}

// Compute returns the result of formula, or the error of its first operation
// that fails.
func Compute[T any](m value.Meter, formula func(Calc) T) (result T, err error) {
	finished := false
	defer func() {
		if finished {
			return
		}
		cause := recover()
		if a, ok := cause.(abort); ok {
			err = a.err
		} else if cause != nil {
			panic(cause)
		}
	}()
	result = formula(Calc{m})
	finished = true
	return result, nil
}

// check abandons the formula if err is not nil.
func check(err error) {
	if err != nil {
		panic(abort{err})
	}
}

func fail(message string) { check(&value.Error{Kind: value.RangeError, Message: message}) }

// checkSize refuses a result that has at least this many bits.
func checkSize[N int | int64 | float64](bits N) {
	if bits > MaxBits {
		tooLarge("the exact number would be too large; the limit is %d bits, about 1.26 million digits", MaxBits)
	}
}

func tooLarge(format string, limit int) {
	check(&value.Error{Kind: value.SizeError, Message: fmt.Sprintf(format, limit)})
}

func checkDivisor(divisor value.Value) {
	if divisor == zero {
		fail("division by zero")
	}
}

var (
	zero     = value.Fixnum(0)
	one      = value.Fixnum(1)
	two      = value.Fixnum(2)
	minusOne = value.Fixnum(-1)
)

// A level is the rank of a kind of number in the tower.
type level uint8

const (
	integerLevel level = iota
	ratioLevel
	flonumLevel
	complexLevel
)

func levelOf(z value.Value) level {
	switch z.Kind() {
	case value.KindFixnum, value.KindBignum:
		return integerLevel
	case value.KindRatio:
		return ratioLevel
	case value.KindFlonum:
		return flonumLevel
	}
	return complexLevel
}

func commonLevel(a, b value.Value) level { return max(levelOf(a), levelOf(b)) }

// Visit meters a loop over operands, given the count so far. Operations on
// fixnums and flonums do not charge for themselves.
func (c Calc) Visit(count int) {
	const batch = 64
	if count%batch == 0 {
		check(c.meter.Work(batch))
	}
}
