package bridge

import (
	"context"
	"reflect"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/value"
)

// A Yield is the error by which a host function suspends the coroutine that called it.
type Yield struct{ Value any }

func (*Yield) Error() string {
	return "a host function must return the result of Yield itself, without wrapping it"
}

func (y *Yield) suspend(c *converter) (value.Value, error) {
	v, err := c.toScheme(reflect.ValueOf(y.Value), "")
	if err != nil {
		return v, asSchemeError(about(err, "the value to yield"), 0)
	}
	return v, c.bridge.Yield(v)
}

// NewCoroutine returns a coroutine that has not started.
func (b *Bridge) NewCoroutine(procedure Ref) (*eval.Coroutine, error) {
	callee, err := b.procedureOf(procedure)
	if err == nil && !callee.IsProcedure() {
		err = procedure.convert(func(_ *converter, v value.Value) error { return expected("a procedure", v) })
	}
	return eval.NewCoroutine(callee), err
}

// ResumeWith converts args and resumes a coroutine with them.
func (b *Bridge) ResumeWith(ctx context.Context, co *eval.Coroutine, args []any) (value.Value, error) {
	converted, err := b.argumentsOf(ctx, reflected(args))
	if err != nil {
		return value.Value{}, err
	}
	return b.Resume(ctx, co, converted)
}
