package pontoon

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Program is compiled source. It is immutable, so any number of interpreters
// may run it at once; each gets its own copy of the literals.
type Program struct {
	compiled *eval.Unit
}

// Compile compiles the content of a file against the standard environment and
// the macros that the file itself defines. Its variables are those of the
// interpreter that runs it. Case is kept, unless the file says #!fold-case.
// Macros can expand for a long time, so limits and ctx bound the compilation.
//
// The file may import standard libraries only, and cannot use include or
// define-library. Offer it the host's functions by [Interpreter.Define].
func Compile(ctx context.Context, name string, content []byte, limits Limits) (*Program, error) {
	if err := limits.check(); err != nil {
		return nil, err
	}
	file, err := source.Decode(name, content)
	if err != nil {
		return nil, bridge.New(facade{}).Public(unreadable(err))
	}
	compiled, err := course.Compile(ctx, course.Options{Bundles: bundles, KeepCase: true, Limits: value.Limits(limits)}, eval.UnitSource{File: file})
	if err == nil && compiled.Library.Known() {
		err = explain.AsFailure(&value.Error{Kind: value.SyntaxError, Span: compiled.Library,
			Message: "a library can be defined only at top level, in code that is not compiled for sharing"})
	}
	if err != nil {
		return nil, bridge.New(facade{}).Public(err)
	}
	return &Program{compiled}, nil
}

// Run runs a program, as Eval would its source.
func (in *Interpreter) Run(ctx context.Context, program *Program) (Value, error) {
	if program == nil || program.compiled == nil {
		return Value{}, errors.New("expected a program that Compile returned")
	}
	return in.enter(ctx, func(ctx context.Context) (value.Value, error) {
		return in.bridge.RunUnit(ctx, program.compiled)
	})
}
