package pontoon

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/eval"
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
// define-library. It knows nothing of the host's functions, so one that is named like a
// keyword is taken for that keyword. [Interpreter.Compile] has none of these drawbacks.
func Compile(ctx context.Context, name string, content []byte, limits Limits) (*Program, error) {
	if err := limits.check(); err != nil {
		return nil, err
	}
	file, err := source.Decode(name, content)
	if err != nil {
		return nil, noInterpreter.Public(unreadable(err))
	}
	compiled, err := course.Compile(ctx, course.Options{Bundles: bundles, KeepCase: true, Limits: value.Limits(limits)}, eval.UnitSource{File: file})
	if err == nil && compiled.Library.Known() {
		err = refuseLibrary(compiled)
	}
	if err != nil {
		return nil, noInterpreter.Public(err)
	}
	return &Program{compiled}, nil
}

func refuseLibrary(compiled *eval.Unit) error {
	return explain.AsFailure(&value.Error{Kind: value.SyntaxError, Span: compiled.Library,
		Message: "a library can be defined only at top level, in code that is not compiled for sharing"})
}

// Compile compiles the content of a file against the interpreter's names, macros, libraries
// and granted files, under its limits. A variable that neither the file nor the interpreter
// defines is an [*Error] with its position. None of the file runs, but the procedures of macros do.
//
// The program finds variables by name, in whichever interpreter runs it. One that uses a
// library of this interpreter's runs only here, and in the interpreters of a snapshot that has it.
func (in *Interpreter) Compile(ctx context.Context, name string, content []byte) (*Program, error) {
	var compiled *eval.Unit
	_, err := in.enter(ctx, func(ctx context.Context) (value.Value, error) {
		file, err := source.Decode(name, content)
		if err != nil {
			return value.Value{}, unreadable(err)
		}
		if compiled, err = in.bridge.CompileAgainst(ctx, eval.UnitSource{File: file, Closed: true}); err == nil && compiled.Library.File == file {
			err = refuseLibrary(compiled)
		}
		return value.Unspecified, err
	})
	if err != nil {
		return nil, err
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
