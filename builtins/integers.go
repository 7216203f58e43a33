package builtins

import (
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func integerBuiltins() []*value.Builtin {
	const operands = " dividend:integer divisor:integer"
	return []*value.Builtin{
		value.Declare("quotient"+operands, "Divides, rounding toward zero.", calcBinary(number.Calc.Quotient)),
		value.Declare("remainder"+operands, "Returns the remainder that has the sign of dividend.", calcBinary(number.Calc.Remainder)),
		value.Declare("modulo"+operands, "Returns the remainder that has the sign of divisor.", calcBinary(number.Calc.Modulo)),
		value.Declare("truncate/"+operands, "Returns two values: truncate-quotient and truncate-remainder.", bothResults(number.Calc.TruncateDivide)),
		value.Declare("truncate-quotient"+operands, "The same as quotient.", calcBinary(number.Calc.Quotient)),
		value.Declare("truncate-remainder"+operands, "The same as remainder.", calcBinary(number.Calc.Remainder)),
		value.Declare("floor/"+operands, "Returns two values: floor-quotient and floor-remainder.", bothResults(number.Calc.FloorDivide)),
		value.Declare("floor-quotient"+operands, "Divides, rounding down.", calcBinary(number.Calc.FloorQuotient)),
		value.Declare("floor-remainder"+operands, "The same as modulo.", calcBinary(number.Calc.Modulo)),
		value.Declare("integer-floor"+operands, "The same as floor-quotient.", calcBinary(number.Calc.FloorQuotient)),
		value.Declare("integer-ceiling"+operands, "Divides, rounding up.", roundedQuotient(number.Calc.Ceiling)),
		value.Declare("integer-round"+operands, "Divides, rounding to the nearest integer.", roundedQuotient(number.Calc.Round)),
		value.Declare("integer-truncate"+operands, "The same as quotient.", calcBinary(number.Calc.Quotient)),
		value.Declare("gcd integer...", "Returns the greatest common divisor of the integers.", byArgumentCount(calcUnary(number.Calc.Abs), calcFold(number.Calc.GCD, 0))),
		value.Declare("lcm integer...", "Returns the least common multiple of the integers.", byArgumentCount(calcUnary(number.Calc.Abs), calcFold(number.Calc.LCM, 1))),
		value.Declare("exact-integer-sqrt natural", "Returns two values: the square root rounded down, and what is left over.", calcUnary(integerSqrt)),

		value.Declare("floor real", "Rounds down to an integer.", calcUnary(number.Calc.Floor)),
		value.Declare("ceiling real", "Rounds up to an integer.", calcUnary(number.Calc.Ceiling)),
		value.Declare("round real", "Rounds to the nearest integer; a half goes to the even one.", calcUnary(number.Calc.Round)),
		value.Declare("truncate real", "Rounds toward zero to an integer.", calcUnary(number.Calc.Truncate)),
		value.Declare("floor->exact real", "Rounds down to an exact integer.", thenExact(number.Calc.Floor)),
		value.Declare("ceiling->exact real", "Rounds up to an exact integer.", thenExact(number.Calc.Ceiling)),
		value.Declare("round->exact real", "Rounds to the nearest exact integer.", thenExact(number.Calc.Round)),
		value.Declare("truncate->exact real", "Rounds toward zero to an exact integer.", thenExact(number.Calc.Truncate)),

		value.Declare("bitwise-and exact-integer...", "Returns the bits that are set in all the integers.", calcFold(number.Calc.And, -1)),
		value.Declare("bitwise-or exact-integer...", "Returns the bits that are set in any of the integers.", calcFold(number.Calc.Or, 0)),
		value.Declare("bitwise-ior exact-integer...", "The same as bitwise-or.", calcFold(number.Calc.Or, 0)),
		value.Declare("bitwise-xor exact-integer...", "Returns the bits that are set in an odd number of the integers.", calcFold(number.Calc.Xor, 0)),
		value.Declare("bitwise-not exact-integer", "Flips every bit, in two's complement.", calcUnary(number.Calc.Not)),
		value.Declare("arithmetic-shift exact-integer count:exact-integer", "Shifts left by count bits, or right if count is negative.", calcBinary(number.Calc.Shift)),
		value.Declare("shift-left exact-integer count:natural", "Shifts left by count bits.", calcBinary(number.Calc.Shift)),
		value.Declare("shift-right exact-integer count:natural", "Shifts right by count bits, rounding down.", calcBinary(shiftRight)),
	}
}

func bothResults(divide func(c number.Calc, a, b value.Value) (quotient, remainder value.Value)) value.Func {
	return calcBinary(func(c number.Calc, a, b value.Value) value.Value { return value.MultipleValues(divide(c, a, b)) })
}

func roundedQuotient(round unaryOperation) value.Func {
	divide := func(c number.Calc, a, b value.Value) value.Value { return round(c, c.Divide(a, b)) }
	return calcBinary(func(c number.Calc, a, b value.Value) value.Value { return c.ViaExact(divide, a, b) })
}

func thenExact(round unaryOperation) value.Func {
	return calcUnary(func(c number.Calc, x value.Value) value.Value { return c.Exact(round(c, x)) })
}

func integerSqrt(c number.Calc, n value.Value) value.Value {
	return value.MultipleValues(c.IntegerSqrt(n))
}

func shiftRight(c number.Calc, n, count value.Value) value.Value { return c.Shift(n, c.Negate(count)) }
