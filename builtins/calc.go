package builtins

import (
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

// The functions here make builtins of the numeric tower's operations.

type (
	unaryOperation  func(number.Calc, value.Value) value.Value
	binaryOperation func(c number.Calc, a, b value.Value) value.Value
)

func predicateOf(test func(value.Value) bool) value.Func {
	return func(_ value.Machine, args []value.Value) (value.Value, error) {
		return value.Bool(test(args[0])), nil
	}
}

func calcUnary(operate unaryOperation) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return number.Compute(m, func(c number.Calc) value.Value { return operate(c, args[0]) })
	}
}

func calcBinary(operate binaryOperation) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return number.Compute(m, func(c number.Calc) value.Value { return operate(c, args[0], args[1]) })
	}
}

// calcFold combines the arguments from the left; with none, it returns identity.
func calcFold(operate binaryOperation, identity int) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		if len(args) == 0 {
			return value.Int(identity), nil
		}
		return number.Compute(m, func(c number.Calc) value.Value {
			result := args[0]
			for i := 1; i < len(args); i++ {
				result = operate(c, result, args[i])
				c.Visit(i)
			}
			return result
		})
	}
}

// byArgumentCount calls single if there is one argument, and otherwise several.
func byArgumentCount(single, several value.Func) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		if len(args) == 1 {
			return single(m, args)
		}
		return several(m, args)
	}
}

func calcAdding(amount int) value.Func {
	return calcUnary(func(c number.Calc, z value.Value) value.Value { return c.Add(z, value.Int(amount)) })
}

// foldByLanguage is calcFold for * and /. Under a #lang line the exact 0 stays exact, as
// in Racket, whatever it is multiplied or divided by.
func foldByLanguage(standard, racket binaryOperation) value.Func {
	standardFold, racketFold := calcFold(standard, 1), calcFold(racket, 1)
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		if m.Host().Lang != "" {
			return racketFold(m, args)
		}
		return standardFold(m, args)
	}
}

func multiplyAsRacket(c number.Calc, a, b value.Value) value.Value {
	if zero := value.Int(0); a == zero || b == zero {
		return zero
	}
	return c.Multiply(a, b)
}

func divideAsRacket(c number.Calc, a, b value.Value) value.Value {
	if zero := value.Int(0); a == zero && b != zero {
		return zero
	}
	return c.Divide(a, b)
}
