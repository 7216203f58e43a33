package pontoon

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/value"
)

// A Coroutine is a call of a procedure that can stop midway and go on later. It has no
// goroutine, and needs no closing.
type Coroutine struct {
	in    *Interpreter
	state *eval.Coroutine
}

// Coroutine returns a coroutine that calls procedure when it is first resumed. A host
// function may make one, and it outlives that function.
func (in *Interpreter) Coroutine(procedure Value) (*Coroutine, error) {
	state, err := in.bridge.NewCoroutine(bridge.Ref(procedure))
	if err != nil {
		return nil, err
	}
	return &Coroutine{in, state}, nil
}

// Resume runs the coroutine until the script calls (coroutine-yield v), or a host function
// returns [Yield](v), and returns v. When the procedure returns, that is v, and done is true.
// The first args go to the procedure, and later ones are the values of the yield.
//
// Resume is a call like any other, with limits of its own. An error in the script or a
// limit ends the coroutine. If it never got to run, as with [ErrBusy], done stays false.
func (co *Coroutine) Resume(ctx context.Context, args ...any) (v Value, done bool, err error) {
	if co == nil || co.in == nil {
		return v, true, errors.New("expected a coroutine that Interpreter.Coroutine returned")
	}
	v, err = co.in.enter(ctx, func(ctx context.Context) (value.Value, error) {
		defer func() { done = co.state.Done() }()
		return co.in.bridge.ResumeWith(ctx, co.state, args)
	})
	return v, done, err
}

// Yield returns an error by which a host function suspends the coroutine that called it, as
// coroutine-yield does. The script's call then returns what the coroutine is resumed with.
func Yield(v any) error { return &bridge.Yield{Value: v} }
