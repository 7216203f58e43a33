package builtins

import (
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func inexactBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("sqrt number", "Returns the square root of number, exact if it can be.", calcUnary(number.Calc.Sqrt)),
		value.Declare("expt base:number power:number", "Raises base to power, exactly if it can.", calcBinary(number.Calc.Expt)),
		value.Declare("exp number", "Raises e to the power number.", calcUnary(number.Calc.Exp)),
		value.Declare("log number [base:number]", "Returns the logarithm of number, by default the natural one.", byArgumentCount(calcUnary(number.Calc.Log), calcBinary(logInBase))),
		value.Declare("sin radians:number", "Returns the sine of an angle.", calcUnary(number.Calc.Sin)),
		value.Declare("cos radians:number", "Returns the cosine of an angle.", calcUnary(number.Calc.Cos)),
		value.Declare("tan radians:number", "Returns the tangent of an angle.", calcUnary(number.Calc.Tan)),
		value.Declare("asin number", "Returns the angle whose sine is number.", calcUnary(number.Calc.Asin)),
		value.Declare("acos number", "Returns the angle whose cosine is number.", calcUnary(number.Calc.Acos)),
		value.Declare("atan y:number [x:real]", "Returns the angle whose tangent is y, or the angle of the point (x, y).", byArgumentCount(calcUnary(number.Calc.Atan), angleOfPoint)),
	}
}

func complexBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("make-rectangular x:real y:real", "Returns the complex number x+yi.", calcBinary(number.Calc.Rectangular)),
		value.Declare("make-polar magnitude:real angle:real", "Returns the complex number with this magnitude and angle.", calcBinary(number.Calc.Polar)),
		value.Declare("real-part number", "Returns the real part of number.", realPart),
		value.Declare("imag-part number", "Returns the imaginary part of number.", imagPart),
		value.Declare("magnitude number", "Returns the distance of number from zero.", calcUnary(number.Calc.Magnitude)),
		value.Declare("angle number", "Returns the direction of number, from -pi to pi.", calcUnary(number.Calc.Angle)),
	}
}

func logInBase(c number.Calc, z, base value.Value) value.Value {
	return c.Divide(c.Log(z), c.Log(base))
}

func angleOfPoint(m value.Machine, args []value.Value) (value.Value, error) {
	if !number.IsReal(args[0]) {
		return value.Value{}, value.WrongType(0, "a real number", args[0])
	}
	return number.Compute(m, func(c number.Calc) value.Value { return c.Atan2(args[0], args[1]) })
}

func realPart(_ value.Machine, args []value.Value) (value.Value, error) {
	re, _ := number.Parts(args[0])
	return re, nil
}

func imagPart(_ value.Machine, args []value.Value) (value.Value, error) {
	_, im := number.Parts(args[0])
	return im, nil
}
