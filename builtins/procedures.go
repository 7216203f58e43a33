package builtins

import "github.com/pontoon/pontoon/internal/value"

func procedureBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("compound-procedure? obj", "Whether obj is a procedure that the program made with lambda, and no standard one.",
			predicateOf(isCompoundProcedure)),
	}
}

// Code that a program builds for eval has no place, but the prelude's always has.
func isCompoundProcedure(v value.Value) bool {
	if !v.Is(value.KindClosure) && !v.Is(value.KindCaseLambda) {
		return false
	}
	span := v.Signature().Span
	return !span.Known() || !span.File.Builtin
}
