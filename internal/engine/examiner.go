package engine

import (
	"context"

	"github.com/pontoon/pontoon/internal/value"
)

// An Examiner has the methods for running code that may be broken or dishonest
// beside code that judges it.
type Examiner interface {
	// Forms returns a script's top-level forms, for Eval to take one at a time.
	Forms(script Script) FormReader
	// Standard returns the original value of a standard variable, which may be private.
	Standard(ctx context.Context, name string) (value.Value, bool)
	// Intercept makes the user's calls of a standard procedure, under whatever
	// name, go to hook first. Unless the hook has a result, the procedure then
	// runs. It must come before the user's code, and the prelude is not affected.
	Intercept(name string, hook func(args []value.Value) (result value.Value, handled bool))
	// CompileAnnex compiles course code in an environment of its own, which also
	// has the given variables. A name that nothing defines is an error.
	CompileAnnex(ctx context.Context, variables []string, forms []value.Form) (Annex, error)
	// DefineIn gives a value to one of the variables that an annex was compiled with.
	DefineIn(annex Annex, name string, v value.Value)
}

// A FormReader reads a script. In place of a top-level (load "file") it gives
// the forms of that file.
type FormReader interface {
	// Next returns io.EOF at the end. With a *Failure, the form has only the span
	// of the text that was passed over, and reading can go on.
	Next(ctx context.Context) (value.Form, error)
}

// An Annex is compiled code that no definition in the main environment affects.
// Any interpreter of its Standard can run it, and has its own copy of the variables.
type Annex interface {
	// Eval evaluates the form at an index.
	Eval(ctx context.Context, in Interpreter, index int) (value.Value, error)
}
