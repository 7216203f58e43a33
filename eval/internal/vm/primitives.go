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

	// replacesCall says that the instruction can stand for a call of a procedure that
	// does nothing else; see inline.go.
	replacesCall bool

	// A test may take its operands in the other order, or mean the opposite.
	swap, negate bool
	k            value.Value // an implied operand
	detail       int32       // a kind, or a path of cars and cdrs
}

// Inlines reports whether a call of a builtin with count arguments has an
// instruction of its own.
func Inlines(builtin string, count int) bool { return primitiveFor(builtin, count).op != opSlow }

func primitiveFor(builtin string, count int) primitive {
	if count >= len(primitives) {
		return primitive{}
	}
	p, listed := primitives[count][builtin]
	if !listed && count == 1 {
		return cxr(builtin)
	}
	return p
}

// primitives lists the inlined builtins by their number of arguments.
var primitives = [...]map[string]primitive{
	1: {
		"list":            {op: opList1},
		"car":             {op: opCar, replacesCall: true},
		"cdr":             {op: opCdr, replacesCall: true},
		"1+":              {op: opIncrement, k: value.Int(1)},
		"inc":             {op: opIncrement, k: value.Int(1)},
		"-1+":             {op: opIncrement, k: value.Int(-1)},
		"dec":             {op: opIncrement, k: value.Int(-1)},
		"abs":             {op: opAbs},
		"sqrt":            {op: opSqrt},
		"length":          {op: opLength},
		"list?":           {op: opIfList},
		"boolean?":        {op: opIfBoolean},
		"char?":           {op: opIfChar},
		"integer?":        {op: opIfInteger},
		"vector-length":   {op: opVectorLength, replacesCall: true},
		"string-length":   {op: opStringLength},
		"char->integer":   {op: opCharToInteger},
		"not":             {op: opIfEqK, k: value.False},
		"null?":           {op: opIfEqK, k: value.Null},
		"eof-object?":     {op: opIfEqK, k: value.EOF},
		"default-object?": {op: opIfEqK, k: value.Default},
		"pair?":           {op: opIfKind, detail: int32(value.KindPair)},
		"symbol?":         {op: opIfKind, detail: int32(value.KindSymbol)},
		"string?":         {op: opIfKind, detail: int32(value.KindString)},
		"vector?":         {op: opIfKind, detail: int32(value.KindVector)},
		"number?":         {op: opIfNumber},
		"zero?":           {op: opIfNumEqK},
		"positive?":       {op: opIfGreaterK},
		"negative?":       {op: opIfLessK},
		"even?":           {op: opIfEven},
		"odd?":            {op: opIfEven, negate: true},
	},
	2: {
		"list":               {op: opList2},
		"+":                  {op: opAdd, withK: opAddK, fits: isSmallNonZero, mirror: "+", replacesCall: true},
		"-":                  {op: opSubtract, withK: opAddK, fits: isSmallNonZero, replacesCall: true},
		"*":                  {op: opMultiply, withK: opMultiplyK, fits: isSmallNonZero, mirror: "*", replacesCall: true},
		"/":                  {op: opDivide, withK: opDivideK, fits: isSmallNonZero},
		"quotient":           {op: opQuotient, withK: opQuotientK, fits: isSmall},
		"truncate-quotient":  {op: opQuotient, withK: opQuotientK, fits: isSmall},
		"remainder":          {op: opRemainder, withK: opRemainderK, fits: isSmall},
		"truncate-remainder": {op: opRemainder, withK: opRemainderK, fits: isSmall},
		"modulo":             {op: opModulo, withK: opModuloK, fits: isSmall},
		"floor-remainder":    {op: opModulo, withK: opModuloK, fits: isSmall},
		"cons":               {op: opCons, replacesCall: true},
		"set-car!":           {op: opSetCar, replacesCall: true},
		"set-cdr!":           {op: opSetCdr, replacesCall: true},
		"memq":               {op: opMemq},
		"memv":               {op: opMemv},
		"%member":            {op: opMemv},
		"assq":               {op: opAssq},
		"assv":               {op: opAssv},
		"%assoc":             {op: opAssv},
		"max":                {op: opMax},
		"min":                {op: opMin},
		"vector-ref":         {op: opVectorRef, withK: opVectorRefK, fits: isSmall, replacesCall: true},
		"string-ref":         {op: opStringRef},
		"eq?":                {op: opIfEq, withK: opIfEqK, fits: isUnique, mirror: "eq?"},
		"eqv?":               {op: opIfEqv, withK: opIfEqK, fits: isUnique, mirror: "eqv?"},
		"equal?":             {op: opIfEqual, withK: opIfEqK, fits: isUnique, mirror: "equal?"},
		"char=?":             {op: opIfCharEq, withK: opIfCharEqK, fits: value.Value.IsChar, mirror: "char=?"},
		"=":                  {op: opIfNumEq, withK: opIfNumEqK, fits: isSmall, mirror: "="},
		"<":                  {op: opIfLess, withK: opIfLessK, fits: isSmall, mirror: ">"},
		">":                  {op: opIfLess, swap: true, withK: opIfGreaterK, fits: isSmall, mirror: "<"},
		"<=":                 {op: opIfLessEq, withK: opIfLessEqK, fits: isSmall, mirror: ">="},
		">=":                 {op: opIfLessEq, swap: true, withK: opIfGreaterEqK, fits: isSmall, mirror: "<="},
	},
	3: {"list": {op: opList3}, "+": {op: opAddThree}, "*": {op: opMultiplyThree}, "vector-set!": {op: opVectorSet}},
}

const carPath, cdrPath = 0b10, 0b11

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
	return primitive{op: opCxr, detail: path, replacesCall: true}
}

// isSmall reports whether v is a fixnum that a flonum holds exactly.
func isSmall(v value.Value) bool { return v.IsFixnum() && magnitudeBits(v.Fixnum()) < 53 }

// The exact zero has rules of its own when it meets a flonum.
func isSmallNonZero(v value.Value) bool { return isSmall(v) && v.Fixnum() != 0 }

// isUnique reports whether only v itself is equal? to v.
func isUnique(v value.Value) bool {
	return v.IsFixnum() || v.IsSymbol() || value.KindFalse <= v.Kind() && v.Kind() <= value.KindDefault
}
