package builtins

import (
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func numberBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("number? obj", "Tells whether obj is a number.", predicateOf(value.Value.IsNumber)),
		value.Declare("complex? obj", "Tells whether obj is a complex number, as every number is.", predicateOf(value.Value.IsNumber)),
		value.Declare("real? obj", "Tells whether obj is a number with no imaginary part.", predicateOf(number.IsReal)),
		value.Declare("rational? obj", "Tells whether obj is a finite real number.", predicateOf(number.IsRational)),
		value.Declare("integer? obj", "Tells whether obj is a whole number, such as 3 or 3.0.", predicateOf(number.IsInteger)),
		value.Declare("exact? number", "Tells whether number is exact.", predicateOf(number.IsExact)),
		value.Declare("inexact? number", "Tells whether number is inexact.", predicateOf(func(z value.Value) bool { return !number.IsExact(z) })),
		value.Declare("exact-integer? obj", "Tells whether obj is an exact integer.", predicateOf(number.IsExactInteger)),
		value.Declare("exact-nonnegative-integer? obj", "Tells whether obj is an exact integer that is 0 or more.", predicateOf(isNaturalNumber)),
		value.Declare("exact-rational? obj", "Tells whether obj is an exact integer or ratio.", predicateOf(func(v value.Value) bool { return number.IsReal(v) && !v.IsFlonum() })),
		value.Declare("finite? number", "Tells whether number is neither infinite nor a NaN.", predicateOf(number.IsFinite)),
		value.Declare("infinite? number", "Tells whether a part of number is +inf.0 or -inf.0.", predicateOf(number.IsInfinite)),
		value.Declare("nan? number", "Tells whether a part of number is +nan.0.", predicateOf(number.IsNaN)),
		value.Declare("zero? number", "Tells whether number is zero.", predicateOf(number.IsZero)),
		value.Declare("positive? real", "Tells whether real is above zero.", predicateOf(func(x value.Value) bool { return number.Sign(x) > 0 })),
		value.Declare("negative? real", "Tells whether real is below zero.", predicateOf(func(x value.Value) bool { return number.Sign(x) < 0 })),
		value.Declare("odd? integer", "Tells whether integer is odd.", predicateOf(number.IsOdd)),
		value.Declare("even? integer", "Tells whether integer is even.", predicateOf(func(n value.Value) bool { return !number.IsOdd(n) })),

		value.Declare("= number1 number2...", "Tells whether the numbers are all equal.", numbersInOrder(number.Same)),
		value.Declare("< real1 real2...", "Tells whether each number is less than the next.", numbersInOrder(number.Less)),
		value.Declare("> real1 real2...", "Tells whether each number is greater than the next.", numbersInOrder(number.Greater)),
		value.Declare("<= real1 real2...", "Tells whether no number is greater than the next.", numbersInOrder(number.Less|number.Same)),
		value.Declare(">= real1 real2...", "Tells whether no number is less than the next.", numbersInOrder(number.Greater|number.Same)),
		value.Declare("max real1 real2...", "Returns the largest argument, inexact if any is.", calcFold(number.Calc.Max, 0)),
		value.Declare("min real1 real2...", "Returns the smallest argument, inexact if any is.", calcFold(number.Calc.Min, 0)),

		value.Declare("+ number...", "Returns the sum of the numbers.", calcFold(number.Calc.Add, 0)),
		value.Declare("* number...", "Returns the product of the numbers.", foldByLanguage(number.Calc.Multiply, multiplyAsRacket)),
		value.Declare("- number1 number2...", "Subtracts the other numbers from the first, or negates a single one.", byArgumentCount(calcUnary(number.Calc.Negate), calcFold(number.Calc.Subtract, 0))),
		value.Declare("/ number1 number2...", "Divides the first number by the others, or 1 by a single one.", byArgumentCount(calcUnary(reciprocal), foldByLanguage(number.Calc.Divide, divideAsRacket))),
		value.Declare("1+ number", "Returns number plus 1.", calcAdding(1)),
		value.Declare("-1+ number", "Returns number minus 1.", calcAdding(-1)),
		value.Declare("inc number", "Returns number plus 1.", calcAdding(1)),
		value.Declare("dec number", "Returns number minus 1.", calcAdding(-1)),
		value.Declare("abs real", "Returns real without its sign.", calcUnary(number.Calc.Abs)),
		value.Declare("square number", "Returns number times itself.", calcUnary(number.Calc.Square)),
		value.Declare("cube number", "Returns number to the power 3.", calcUnary(cube)),
		value.Declare("numerator real", "Returns the numerator of real in lowest terms.", calcUnary(number.Calc.Numerator)),
		value.Declare("denominator real", "Returns the denominator of real in lowest terms.", calcUnary(number.Calc.Denominator)),
		value.Declare("rationalize real tolerance:real", "Returns the simplest fraction within tolerance of real.", calcBinary(number.Calc.Rationalize)),

		value.Declare("exact number", "Returns the exact number equal to number.", calcUnary(number.Calc.Exact)),
		value.Declare("inexact number", "Returns the inexact number nearest to number.", calcUnary(number.Calc.Inexact)),
		value.Declare("inexact->exact number", "The older name of exact.", calcUnary(number.Calc.Exact)),
		value.Declare("exact->inexact number", "The older name of inexact.", calcUnary(number.Calc.Inexact)),
		value.Declare("number->string number [radix:exact-integer]", "Writes number in a radix from 2 to 36, by default 10.", numberToString),
		value.Declare("string->number string [radix:exact-integer]", "Reads string as a number, or returns #f.", stringToNumber),
	}
}

func isNaturalNumber(v value.Value) bool { return number.IsExactInteger(v) && number.Sign(v) >= 0 }

func reciprocal(c number.Calc, z value.Value) value.Value { return c.Divide(value.Int(1), z) }
func cube(c number.Calc, z value.Value) value.Value       { return c.Multiply(c.Square(z), z) }

func numbersInOrder(wanted number.Order) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return number.Compute(m, func(c number.Calc) value.Value {
			for i := 1; i < len(args); i++ {
				if c.Compare(args[i-1], args[i])&wanted == 0 {
					return value.False
				}
				c.Visit(i)
			}
			return value.True
		})
	}
}

// radixArgument returns the optional second argument.
func radixArgument(args []value.Value) (int, error) {
	radix := argumentOr(args, 1, value.Int(10))
	if !inBounds(radix, 2, number.MaxRadix) {
		return 0, outsideBounds(args, 1, "a radix", 2, number.MaxRadix)
	}
	return radix.Int(), nil
}

func numberToString(m value.Machine, args []value.Value) (value.Value, error) {
	radix, err := radixArgument(args)
	if err != nil {
		return value.Value{}, err
	}
	text, err := number.Format(m, args[0], radix)
	if err != nil {
		return value.Value{}, err
	}
	return value.AllocString(m, text)
}

func stringToNumber(m value.Machine, args []value.Value) (value.Value, error) {
	radix, err := radixArgument(args)
	if err == nil {
		err = m.Alloc(int64(len(args[0].Runes())))
	}
	if err != nil {
		return value.Value{}, err
	}
	// Parse returns #f for what is no number.
	v, _, err := number.Parse(m, args[0].Text(), radix)
	return v, err
}
