package bridge

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/value"
)

// A hostFunc is a Go func that Scheme can call.
type hostFunc struct {
	funcShape
	fn reflect.Value
}

// bridgeOf returns the bridge of the interpreter that is calling a host function.
func bridgeOf(m value.Machine) *Bridge { return m.Host().Embedder.(*Bridge) }

func procedure(name string, fn reflect.Value, shape funcShape) value.Value {
	f := &hostFunc{shape, fn}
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

const maxSpareArguments = 8

func (f *hostFunc) call(m value.Machine, args []value.Value) (value.Value, error) {
	b := bridgeOf(m)
	c := b.scriptConverter(m)
	ctx, available := c.ctx, c.left
	c.takesNil = true
	if f.takesContext || b.turn != nil {
		c.call = &hostCall{Context: ctx, bridge: b}
	}
	in, err := f.arguments(c, args, b.spareArguments)
	if b.spareArguments = nil; err == nil {
		// The host may write to the same place as the script.
		err = m.Host().Flush()
	}
	if err != nil {
		return value.Value{}, err
	}
	out, err := f.run(b, c.call, in, available-c.left)
	if clear(in); cap(in) <= maxSpareArguments {
		b.spareArguments = in[:0]
	}
	// A cancellation must halt the script, even if the function returned it as an error
	// that the script could catch.
	if ctx.Err() != nil {
		return value.Value{}, value.Cancelled(ctx)
	}
	yield, yields := err.(*Yield)
	if err == nil || yields {
		// Nor may the script go on if the function ignored a nested call's limit.
		err = m.Work(1)
	}
	if err != nil {
		return value.Value{}, err
	}
	switch c = b.scriptConverter(m); {
	case yields:
		return yield.suspend(c)
	case len(out) == 0:
		return value.Unspecified, nil
	case len(out) == 1:
		result, err := c.toScheme(out[0], "")
		return result, asSchemeError(about(err, "result 1"), 0)
	}
	results, err := c.allToScheme(out, "result")
	return value.MultipleValues(results...), asSchemeError(err, 0)
}

// arguments appends the func's arguments to in.
func (f *hostFunc) arguments(c *converter, args []value.Value, in []reflect.Value) ([]reflect.Value, error) {
	for i, arg := range args {
		t := f.params[min(i, len(f.params)-1)]
		if arg.Kind() == value.KindHost && arg.HostType().Go == t {
			in = append(in, arg.HostObject())
			continue
		} else if err := c.Alloc(int64(t.Size())); err != nil {
			return nil, err
		}
		target := reflect.New(t).Elem()
		if err := c.toGo(arg, target); err != nil {
			return nil, asSchemeError(about(err, "argument %d", i+1), i+1)
		}
		in = append(in, target)
	}
	if f.takesContext {
		in = slices.Insert(in, f.contextAt, reflect.ValueOf(c.call))
	}
	return in, nil
}

// run calls the func with arguments that take size bytes.
func (f *hostFunc) run(b *Bridge, call *hostCall, in []reflect.Value, size int64) (out []reflect.Value, err error) {
	b.held += size
	defer func() { b.held -= size }()
	// The text of an error is the host's code too, and may print a value of the interpreter.
	b.runHostCode(call, func() { out, err = f.callGuarded(b, in) })
	return out, err
}

func (f *hostFunc) callGuarded(b *Bridge, in []reflect.Value) (out []reflect.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case callbackPanic:
			err = b.scriptError(thrown.error)
		default:
			err = b.scriptError(grant.Panicked(thrown))
		}
	}()
	out = f.fn.Call(in)
	if f.canFail {
		if failed := out[len(f.results)]; !failed.IsNil() {
			return nil, b.scriptError(failed.Interface().(error))
		}
	}
	if len(f.results) == 1 && out[0].Kind() == reflect.Interface {
		if yield, ok := out[0].Interface().(*Yield); ok {
			return nil, yield
		}
	}
	return out[:len(f.results)], nil
}

// scriptError returns what to raise for a host function's error. One that came
// from a call back into this interpreter carries on as it was.
func (b *Bridge) scriptError(err error) error {
	if failure := b.facade.Failure(b, err); failure != nil {
		return failure
	} else if yield, ok := err.(*Yield); ok {
		return yield
	}
	if pointer := reflect.ValueOf(err); pointer.Kind() == reflect.Pointer && pointer.IsNil() {
		err = fmt.Errorf("the host's error is a nil %T", err) // whose methods may panic
	}
	return &value.Error{Message: err.Error(), Cause: err}
}
