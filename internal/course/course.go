// Package course puts the language, the builtins and the prelude together. Every
// front end gets its interpreters here.
package course

import (
	"context"
	"runtime"
	"sync"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
)

// Options are all that a front end decides about an interpreter.
type Options = value.Options

var standard = sync.OnceValue(func() *eval.Standard {
	std, err := eval.NewStandard(builtins.All(), prelude.FS, nil)
	if err != nil {
		panic("course: the embedded prelude cannot be read: " + err.Error())
	}
	return std
})

// New returns an interpreter.
func New(options Options) *eval.Interpreter { return standard().New(completed(&options)) }

// NewFrom returns an interpreter that starts from a snapshot.
func NewFrom(snapshot *eval.Snapshot, options Options) *eval.Interpreter {
	return snapshot.New(completed(&options))
}

// Compile compiles a unit that any interpreter from New can run.
func Compile(ctx context.Context, options Options, from eval.UnitSource) (*eval.Unit, error) {
	return standard().Compile(ctx, completed(&options), from)
}

func completed(options *Options) *Options {
	// WebAssembly has no pre-emption, so a deadline's timer runs only when it is let.
	if runtime.GOARCH == "wasm" && options.Yield == nil {
		options.Yield = runtime.Gosched
	}
	return options
}
