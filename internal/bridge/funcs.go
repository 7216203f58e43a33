package bridge

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/value"
)

// A hostFunc is a Go func that Scheme can call.
type hostFunc struct {
	funcShape
	bridge *Bridge
	fn     reflect.Value
}

func (b *Bridge) procedure(name string, fn reflect.Value) value.Value {
	f := &hostFunc{shapeOf(fn.Type()), b, fn}
	header := "host-function" + strings.Repeat(" obj", len(f.params))
	if last := len(f.params) - 1; f.variadic {
		header, f.params[last] = header+"...", f.params[last].Elem()
	}
	builtin := value.Declare(header, "", f.call)
	if name != "" {
		builtin.Name = name
	}
	for i, t := range f.params {
		if builtin.Params[i] = strings.ToLower(t.Name()); t.Name() == "" {
			builtin.Params[i] = t.Kind().String()
		}
	}
	return builtin.Value()
}

func (f *hostFunc) call(m value.Machine, args []value.Value) (value.Value, error) {
	b, ctx := f.bridge, f.bridge.Context()
	c := b.converter(ctx, m)
	available := c.left
	in, err := f.arguments(&c, args)
	if err == nil {
		// The host may write to the same place as the script.
		err = m.Host().Flush()
	}
	if err != nil {
		return value.Value{}, err
	}
	out, err := f.run(in, available-c.left)
	// A cancellation must halt the script, even if the function returned it as an error
	// that the script could catch.
	if ctx.Err() != nil {
		return value.Value{}, value.Cancelled(ctx)
	}
	if err == nil {
		// Nor may the script go on if the function ignored a nested call's limit.
		err = m.Work(1)
	}
	if err != nil {
		return value.Value{}, err
	}
	if len(out) == 0 {
		return value.Unspecified, nil
	}
	c = b.converter(ctx, m)
	results, err := c.allToScheme(out, "result")
	return value.MultipleValues(results...), asSchemeError(err, 0)
}

func (f *hostFunc) arguments(c *converter, args []value.Value) ([]reflect.Value, error) {
	in := make([]reflect.Value, 0, len(args)+1)
	if f.takesContext {
		in = append(in, reflect.ValueOf(c.ctx))
	}
	for i, arg := range args {
		t := f.params[min(i, len(f.params)-1)]
		if err := c.Alloc(int64(t.Size())); err != nil {
			return nil, err
		}
		target := reflect.New(t).Elem()
		if err := c.toGo(arg, target); err != nil {
			return nil, asSchemeError(within(err, "argument %d: ", i+1), i+1)
		}
		in = append(in, target)
	}
	return in, nil
}

// asSchemeError makes a mismatch an error about an argument, counted from 1.
func asSchemeError(err error, argument int) error {
	if _, ok := err.(*mismatch); ok {
		return &value.Error{Kind: value.TypeError, Message: err.Error(), Argument: argument}
	}
	return err
}

// run calls the func with arguments that take size bytes.
func (f *hostFunc) run(in []reflect.Value, size int64) (out []reflect.Value, err error) {
	b := f.bridge
	b.held += size
	defer func() {
		b.held -= size
		switch thrown := recover().(type) {
		case nil:
		case callbackPanic:
			err = b.scriptError(thrown.error)
		default:
			err = b.scriptError(grant.Panicked(thrown))
		}
	}()
	b.runHostCode(func() { out = f.fn.Call(in) })
	if f.canFail {
		if failed := out[len(f.results)]; !failed.IsNil() {
			return nil, b.scriptError(failed.Interface().(error))
		}
	}
	return out[:len(f.results)], nil
}

// scriptError returns what to raise for a host function's error. One that came
// from a call back into this interpreter carries on as it was.
func (b *Bridge) scriptError(err error) error {
	if failure := b.facade.Failure(b, err); failure != nil {
		return failure
	}
	if pointer := reflect.ValueOf(err); pointer.Kind() == reflect.Pointer && pointer.IsNil() {
		err = fmt.Errorf("the host's error is a nil %T", err) // whose methods may panic
	}
	return &value.Error{Message: err.Error(), Cause: err}
}

// A callbackPanic is the error of a procedure whose Go type cannot return one.
type callbackPanic struct{ error }

func (p callbackPanic) Unwrap() error { return p.error }

// A callback is a procedure that Go can call.
type callback struct {
	funcShape
	bridge    *Bridge
	procedure value.Value
}

func (c *converter) toFunc(v value.Value, target reflect.Value) error {
	if !v.IsProcedure() {
		return expected("a procedure", v)
	}
	f := &callback{shapeOf(target.Type()), c.bridge, v}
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
		result, err := f.bridge.apply(ctx, f.procedure, in)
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
	for i, result := range results {
		if err := c.toGo(result, out[i]); err != nil {
			return within(err, "result %d: ", i+1)
		}
	}
	return nil
}
