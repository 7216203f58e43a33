package eval

import (
	"context"

	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/value"
)

// A Coroutine is a call that can be suspended.
type Coroutine = vm.Coroutine

// NewCoroutine returns a coroutine that will call procedure.
func NewCoroutine(procedure value.Value) *Coroutine { return vm.NewCoroutine(procedure) }

// Resume runs a coroutine until it yields or ends. With no args, a yield returns the unspecified value.
func (in *Interpreter) Resume(ctx context.Context, co *Coroutine, args []value.Value) (value.Value, error) {
	if err := co.CanResume(); err != nil {
		return value.Value{}, err
	}
	return within(ctx, in, func() (value.Value, error) { return in.machine.Resume(co, args) })
}

// Yield returns the error with which a builtin suspends the coroutine that called it.
func (in *Interpreter) Yield(v value.Value) error { return in.machine.Yield(v) }
