package value

import (
	"fmt"
	"math"
)

// A paramType is the set of values that a builtin's parameter takes: all of
// some kinds, and those others that pass a test.
type paramType struct {
	expected string
	kinds    uint64
	also     func(Value) bool
}

const (
	exactIntegerKinds = 1<<KindFixnum | 1<<KindBignum
	realKinds         = exactIntegerKinds | 1<<KindRatio | 1<<KindFlonum
	procedureKinds    = 1<<KindClosure | 1<<KindBuiltin | 1<<KindCaseLambda | 1<<KindContinuation | 1<<KindParameter
)

var paramTypes = map[string]*paramType{
	"obj":           {"any value", math.MaxUint64, nil},
	"boolean":       {"a boolean", 1<<KindFalse | 1<<KindTrue, nil},
	"byte":          {"an exact integer from 0 to 255", 0, isByte},
	"bytevector":    {"a bytevector", 1 << KindBytevector, nil},
	"char":          {"a character", 1 << KindChar, nil},
	"error":         {"an error object", 1 << KindError, nil},
	"exact-integer": {"an exact integer", exactIntegerKinds, nil},
	"index":         {"an exact integer that is not negative", 0, isIndex},
	"integer":       {"an integer", exactIntegerKinds, isWholeFlonum},
	"list":          {"a list", 1 << KindNull, Value.IsPair},
	"natural":       {"an exact integer that is not negative", 0, isNatural},
	"number":        {"a number", realKinds | 1<<KindComplex, nil},
	"pair":          {"a pair", 1 << KindPair, nil},
	"parameter":     {"a parameter object", 1 << KindParameter, nil},
	"port":          {"a port", 1 << KindPort, nil},
	"procedure":     {"a procedure", procedureKinds, nil},
	"real":          {"a real number", realKinds, nil},
	"sequence":      {"a list or a vector", 1<<KindNull | 1<<KindVector, Value.IsPair},
	"string":        {"a string", 1 << KindString, nil},
	"symbol":        {"a symbol", 1 << KindSymbol, nil},
	"table":         {"a hash table", 1 << KindTable, nil},
	"vector":        {"a vector", 1 << KindVector, nil},
}

func isByte(v Value) bool  { return v.IsFixnum() && v.bits <= math.MaxUint8 }
func isIndex(v Value) bool { return v.IsFixnum() && v.bits <= math.MaxInt }

func isNatural(v Value) bool {
	return v.IsFixnum() && v.Fixnum() >= 0 || v.Is(KindBignum) && v.Bignum().Sign() > 0
}

func isWholeFlonum(v Value) bool {
	return v.IsFlonum() && v.Flonum() == math.Trunc(v.Flonum()) && !math.IsInf(v.Flonum(), 0)
}

// check is the test for argument i when its kind alone does not pass. A pair
// passes only as the start of a proper list.
func (t *paramType) check(m Meter, i int, arg Value) error {
	passes := t.also != nil && t.also(arg)
	if passes && arg.IsPair() {
		_, end, err := arg.MeteredSpine(m)
		if err != nil {
			return err
		}
		passes = end.IsNull()
	}
	switch {
	case passes:
		return nil
	case t == paramTypes["index"] && isNatural(arg):
		return OutOfRange(i, fmt.Sprintf("an exact integer from 0 to %d", math.MaxInt), arg)
	}
	return WrongType(i, t.expected, arg)
}
