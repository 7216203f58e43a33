package vm

import (
	"strings"

	"github.com/pontoon/pontoon/internal/value"
)

// A primitive says which instruction does the common cases of a builtin.
type primitive struct {
	op opcode
	// withK is the instruction for a constant second operand that passes fits.
	withK opcode
	fits  func(value.Value) bool
	// mirror is the builtin that does the same with its operands exchanged.
	mirror string

	swap, negate bool
	k            value.Value // an implied operand
	detail       int32       // a kind, or a path of cars and cdrs
}

func (p primitive) isTest() bool { return p.op >= opIfEq }

// Inlines reports whether a call of a builtin with count arguments has an
// instruction of its own.
func Inlines(builtin string, count int) bool { return primitiveFor(builtin, count).op != opSlow }

func primitiveFor(builtin string, count int) primitive {
	switch {
	case builtin == "list" && 1 <= count && count <= 3:
		return primitive{op: opList}
	case count == 1:
		return unary(builtin)
	case count == 2:
		return binary(builtin)
	case count == 3 && builtin == "+":
		return primitive{op: opAddThree}
	case count == 3 && builtin == "*":
		return primitive{op: opMultiplyThree}
	case count == 3 && builtin == "vector-set!":
		return primitive{op: opVectorSet}
	}
	return primitive{}
}

func unary(builtin string) primitive {
	switch builtin {
	case "car":
		return primitive{op: opCar}
	case "cdr":
		return primitive{op: opCdr}
	case "1+", "inc":
		return primitive{op: opIncrement, k: value.Int(1)}
	case "-1+", "dec":
		return primitive{op: opIncrement, k: value.Int(-1)}
	case "abs":
		return primitive{op: opAbs}
	case "sqrt":
		return primitive{op: opSqrt}
	case "vector-length":
		return primitive{op: opVectorLength}
	case "string-length":
		return primitive{op: opStringLength}
	case "char->integer":
		return primitive{op: opCharToInteger}
	case "not":
		return primitive{op: opIfEqK, k: value.False}
	case "null?":
		return primitive{op: opIfEqK, k: value.Null}
	case "eof-object?":
		return primitive{op: opIfEqK, k: value.EOF}
	case "default-object?":
		return primitive{op: opIfEqK, k: value.Default}
	case "pair?":
		return primitive{op: opIfKind, detail: int32(value.KindPair)}
	case "symbol?":
		return primitive{op: opIfKind, detail: int32(value.KindSymbol)}
	case "string?":
		return primitive{op: opIfKind, detail: int32(value.KindString)}
	case "vector?":
		return primitive{op: opIfKind, detail: int32(value.KindVector)}
	case "number?":
		return primitive{op: opIfNumber}
	case "zero?":
		return primitive{op: opIfNumEqK}
	case "positive?":
		return primitive{op: opIfGreaterK}
	case "negative?":
		return primitive{op: opIfLessK}
	case "even?":
		return primitive{op: opIfEven}
	case "odd?":
		return primitive{op: opIfEven, negate: true}
	}
	return cxr(builtin)
}

// cxr recognises cadr and its kin.
func cxr(builtin string) primitive {
	if len(builtin) < 4 || builtin[0] != 'c' || strings.TrimLeft(builtin[1:], "ad") != "r" {
		return primitive{}
	}
	path := int32(1)
	for _, step := range builtin[1 : len(builtin)-1] {
		if path <<= 1; step == 'd' {
			path |= 1
		}
	}
	return primitive{op: opCxr, detail: path}
}

func binary(builtin string) primitive {
	switch builtin {
	case "+":
		return primitive{op: opAdd, withK: opAddK, fits: isSmallNonZero, mirror: "+"}
	case "-":
		return primitive{op: opSubtract, withK: opAddK, fits: isSmallNonZero}
	case "*":
		return primitive{op: opMultiply, withK: opMultiplyK, fits: isSmallNonZero, mirror: "*"}
	case "/":
		return primitive{op: opDivide, withK: opDivideK, fits: isSmallNonZero}
	case "quotient", "truncate-quotient":
		return primitive{op: opQuotient, withK: opQuotientK, fits: isSmall}
	case "remainder", "truncate-remainder":
		return primitive{op: opRemainder, withK: opRemainderK, fits: isSmall}
	case "modulo", "floor-remainder":
		return primitive{op: opModulo, withK: opModuloK, fits: isSmall}
	case "cons":
		return primitive{op: opCons}
	case "set-car!":
		return primitive{op: opSetCar}
	case "set-cdr!":
		return primitive{op: opSetCdr}
	case "vector-ref":
		return primitive{op: opVectorRef, withK: opVectorRefK, fits: isSmall}
	case "string-ref":
		return primitive{op: opStringRef}
	case "eq?":
		return primitive{op: opIfEq, withK: opIfEqK, fits: isUnique, mirror: "eq?"}
	case "eqv?":
		return primitive{op: opIfEqv, withK: opIfEqK, fits: isUnique, mirror: "eqv?"}
	case "equal?":
		return primitive{op: opIfEqual, withK: opIfEqK, fits: isUnique, mirror: "equal?"}
	case "char=?":
		return primitive{op: opIfCharEq, withK: opIfCharEqK, fits: value.Value.IsChar, mirror: "char=?"}
	case "=":
		return primitive{op: opIfNumEq, withK: opIfNumEqK, fits: isSmall, mirror: "="}
	case "<":
		return primitive{op: opIfLess, withK: opIfLessK, fits: isSmall, mirror: ">"}
	case ">":
		return primitive{op: opIfLess, swap: true, withK: opIfGreaterK, fits: isSmall, mirror: "<"}
	case "<=":
		return primitive{op: opIfLessEq, withK: opIfLessEqK, fits: isSmall, mirror: ">="}
	case ">=":
		return primitive{op: opIfLessEq, swap: true, withK: opIfGreaterEqK, fits: isSmall, mirror: "<="}
	}
	return primitive{}
}

// isSmall reports whether v is a fixnum that a flonum holds exactly.
func isSmall(v value.Value) bool { return v.IsFixnum() && magnitudeBits(v.Fixnum()) < 53 }

// The exact zero has rules of its own when it meets a flonum.
func isSmallNonZero(v value.Value) bool { return isSmall(v) && v.Fixnum() != 0 }

// isUnique reports whether only v itself is equal? to v.
func isUnique(v value.Value) bool {
	return v.IsFixnum() || v.IsSymbol() || value.KindFalse <= v.Kind() && v.Kind() <= value.KindDefault
}
