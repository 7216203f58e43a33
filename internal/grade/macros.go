package grade

// This file lets the checks use a submission's macros.

import (
	"context"
	"fmt"
	"slices"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/value"
)

// absentMacro defines a keyword, any use of which ends the check as missing.
func absentMacro(name string) value.Form {
	rule := value.List(value.Cons(value.Sym("_"), value.Sym("operands")), value.List(value.Sym("%unanswered"), quoted(name)))
	return value.Form{Datum: value.List(value.Sym("define-syntax"), value.Sym(name), value.List(value.Sym("syntax-rules"), value.Null, rule))}
}

// callOfMacro returns a lambda expression that uses a macro on count arguments.
func callOfMacro(name string, count int) value.Form {
	var parameters []value.Value
	for i := range count {
		parameters = append(parameters, value.Sym(fmt.Sprint("%argument-", i)))
	}
	return value.Form{Datum: value.List(value.Sym("lambda"), value.List(parameters...), value.Cons(value.Sym(name), value.List(parameters...)))}
}

// mayBeDefinedByMacro reports whether name is an operand of a submission's macro, which
// is not there to be expanded when the spec is compiled.
func (j *Judge) mayBeDefinedByMacro(name string) bool {
	for _, form := range j.forms {
		for node := range outline.FormAt(form.Span).All() {
			if slices.Contains(j.macros, outline.Head(node)) && slices.Contains(outline.Words(node), name) {
				return true
			}
		}
	}
	return false
}

// replaceMacro defines a procedure in place of a macro that stands for one, such as a
// selector. The student's code has been expanded by now, and the checks and the prelude
// need a value. The procedure takes each number of arguments that the macro does.
func (s *session) replaceMacro(ctx context.Context, name string) {
	const maxArguments = 6
	clauses := []value.Value{value.Sym("case-lambda")}
	within(ctx, s.in, s.judge.spec.Limits, func(ctx context.Context) error {
		var first value.Value
		for count := range maxArguments + 1 {
			lambda := callOfMacro(name, count)
			if procedure, err := s.in.Eval(ctx, lambda); err == nil {
				if clauses = append(clauses, lambda.Datum.Cdr()); len(clauses) == 2 {
					first = procedure
				}
			}
		}
		// An R7RS program may not have imported case-lambda.
		if procedure, err := s.in.Eval(ctx, value.Form{Datum: value.List(clauses...)}); err == nil && len(clauses) > 2 {
			s.in.Define(name, procedure)
		} else if len(clauses) > 1 {
			s.in.Define(name, first)
		}
		return nil
	})
}
