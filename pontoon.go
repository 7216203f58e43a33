// Package pontoon embeds a Scheme interpreter in a Go program.
//
// A script has all of R7RS-small and the course environment, but nothing of the
// outside world until a [Config] grants it. [Limits] and a context bound what it
// may use. Go values cross over by [Interpreter.Define] and [Interpreter.Call],
// and come back by [As].
package pontoon

import (
	"context"
	"fmt"
	"unicode/utf8"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// An Interpreter is one Scheme environment. Interpreters share nothing mutable,
// so any number may run at once, but each runs one call at a time. A host function
// may call back into its interpreter.
//
// To use one from several goroutines, set [Config.Shared]. Without that, a second call
// fails with [ErrBusy] while Scheme is running, but while a host function is running it is
// taken for that function's own, and shares its caller's limits and parameters.
//
// An Interpreter stays usable after any error, and needs no closing.
type Interpreter struct {
	bridge *bridge.Bridge
}

// New returns an interpreter with the course environment.
func New(config Config) (*Interpreter, error) {
	if err := config.Limits.check(); err != nil {
		return nil, err
	}
	b := bridge.New(facade{}, config.Shared)
	b.Attach(course.New(config.options(b)))
	return interpreterOf(b), nil
}

func interpreterOf(b *bridge.Bridge) *Interpreter {
	in := &Interpreter{b}
	b.Face = in
	return in
}

// Caller returns the interpreter that called the host function which was given ctx, or else
// nil. A function that the interpreters of a [Snapshot] share needs it to call back.
func Caller(ctx context.Context) *Interpreter {
	if b := bridge.Caller(ctx); b != nil {
		return b.Face.(*Interpreter)
	}
	return nil
}

// noInterpreter owns the errors of the func Compile.
var noInterpreter = bridge.New(facade{}, false)

func (in *Interpreter) enter(ctx context.Context, work func(context.Context) (value.Value, error)) (Value, error) {
	result, err := in.bridge.Enter(ctx, work)
	return Value(result), err
}

// spelled returns the name that a script means when it writes name.
func (in *Interpreter) spelled(name string) string {
	if in.bridge.Host().FoldCase {
		return lexical.Fold(name)
	}
	return name
}

// Eval evaluates the forms of text in order and returns the value of the last.
// An error in the script, or a limit, is an [*Error]. The text must be UTF-8.
func (in *Interpreter) Eval(ctx context.Context, text string) (Value, error) {
	if !utf8.ValidString(text) {
		return Value{}, &Error{Message: "the text is not UTF-8"}
	}
	return in.EvalFile(ctx, "<eval>", []byte(text))
}

// EvalFile is Eval for the content of a file, which may also be UTF-16 or
// Windows-1252. Errors are placed in name, and load and include look beside it
// among the granted files.
func (in *Interpreter) EvalFile(ctx context.Context, name string, content []byte) (Value, error) {
	return in.enter(ctx, func(ctx context.Context) (value.Value, error) {
		file, err := source.Decode(name, content)
		if err != nil {
			return value.Value{}, unreadable(err)
		}
		return in.bridge.Run(ctx, eval.Script{File: file})
	})
}

// Call calls a procedure with args, which are converted as by [Interpreter.Define].
func (in *Interpreter) Call(ctx context.Context, procedure Value, args ...any) (Value, error) {
	return in.enter(ctx, func(ctx context.Context) (value.Value, error) {
		return in.bridge.Apply(ctx, bridge.Ref(procedure), args)
	})
}

// Define binds name to x, converted as [Value] describes.
//
// A func becomes a procedure that converts its arguments as [As] does. It may
// take a context.Context first, may be variadic, and may have an error as its
// last result. That error, or a panic, is raised in Scheme: guard can catch it,
// and otherwise the call from the host fails with an error that unwraps to it.
func (in *Interpreter) Define(name string, x any) error {
	b := in.bridge
	return b.Change(func() error {
		v, err := b.ToScheme(name, x)
		if err == nil {
			b.Define(in.spelled(name), v)
		}
		return err
	})
}

// DefineLibrary offers exports, converted as by [Interpreter.Define], as a
// library that scripts may import. The name is as they write it: "(shop prices)".
// It takes the place of any library of that name, for later imports.
func (in *Interpreter) DefineLibrary(name string, exports map[string]any) error {
	b := in.bridge
	return b.Change(func() (err error) {
		converted := make(map[string]value.Value, len(exports))
		for export, x := range exports {
			spelled := in.spelled(export)
			if _, taken := converted[spelled]; taken {
				return fmt.Errorf("cannot define the library %s: with case folded, it exports %s twice", name, spelled)
			}
			if converted[spelled], err = b.ToScheme(export, x); err != nil {
				return err
			}
		}
		if err := b.DefineLibrary(in.spelled(name), converted); err != nil {
			return fmt.Errorf("cannot define the library %s: %w", name, err)
		}
		return nil
	})
}

// Lookup returns the variable that a script or the host has defined as name. If
// there is none, the error is [ErrUndefined], even if name is a standard one.
func (in *Interpreter) Lookup(name string) (found Value, err error) {
	b := in.bridge
	err = b.Hold(func() error {
		v, ok := b.Lookup(in.spelled(name))
		if !ok {
			return fmt.Errorf("%s is %w", name, ErrUndefined)
		}
		found = Value(b.Ref(v))
		return nil
	})
	return found, err
}
