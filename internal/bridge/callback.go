package bridge

import (
	"context"
	"fmt"
	"reflect"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// A callbackPanic is the error of a procedure whose Go type cannot return one.
type callbackPanic struct{ error }

func (p callbackPanic) Unwrap() error { return p.error }

// A callback is a procedure that Go can call.
type callback struct {
	funcShape
	bridge    *Bridge
	procedure value.Value
	// givenTo is the call of the host function that got it as an argument, or nil.
	givenTo *hostCall
}

func (c *converter) toFunc(v value.Value, target reflect.Value) error {
	if !v.IsProcedure() {
		return expected("a procedure", v)
	} else if c.onlyData || c.bridge.Interpreter == nil {
		return expected("plain data", v)
	}
	f := &callback{shapeOf(target.Type(), 0), c.bridge, v, c.call}
	if f.ownError {
		return &mismatch{problem: "a procedure cannot become a " + target.Type().String() + "; its last result must be error"}
	}
	if !f.variadic && !v.Is(value.KindCaseLambda) && !v.Signature().Accepts(len(f.params)) {
		return expected("a procedure that takes "+display.Plural(len(f.params), "argument"), v)
	}
	target.Set(reflect.MakeFunc(target.Type(), f.call))
	const size = 256
	return c.Alloc(size)
}

func (f *callback) call(in []reflect.Value) []reflect.Value {
	var ctx context.Context
	if f.takesContext {
		ctx, _ = in[0].Interface().(context.Context)
		in = in[1:]
	}
	if ctx == nil && f.givenTo != nil && f.bridge.turn != nil {
		ctx = f.givenTo.whileInProgress()
	}
	if last := len(in) - 1; f.variadic {
		rest := in[last]
		in = in[:last:last]
		for _, arg := range rest.Seq2() {
			in = append(in, arg)
		}
	}
	out := make([]reflect.Value, len(f.results), len(f.results)+1)
	for i, t := range f.results {
		out[i] = reflect.New(t).Elem()
	}
	_, err := f.bridge.Enter(ctx, func(ctx context.Context) (value.Value, error) {
		args, err := f.bridge.argumentsOf(ctx, in)
		if err != nil {
			return value.Value{}, err
		}
		result, err := f.bridge.Call(ctx, f.procedure, args...)
		if err == nil && len(out) > 0 {
			err = f.store(ctx, result.Values(), out)
		}
		return result, err
	})
	if err != nil {
		if !f.canFail {
			panic(callbackPanic{err})
		}
		for _, partial := range out {
			partial.SetZero()
		}
	}
	if f.canFail {
		out = append(out, reflect.ValueOf(&err).Elem())
	}
	return out
}

func (f *callback) store(ctx context.Context, results []value.Value, out []reflect.Value) error {
	if len(results) != len(out) {
		return fmt.Errorf("expected %s from the procedure, got %d", display.Plural(len(out), "result"), len(results))
	}
	c := f.bridge.converter(ctx, nil)
	c.takesNil = true
	for i, result := range results {
		if err := c.toGo(result, out[i]); err != nil {
			return reported(about(err, "result %d", i+1))
		}
	}
	return nil
}
