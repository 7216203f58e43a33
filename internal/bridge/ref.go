package bridge

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// A Ref is a value in the host's hands. The zero Ref is the unspecified value.
type Ref struct {
	value value.Value
	owner *Bridge // nil if the host made the value
}

// Ref returns v, a value of b's interpreter, for the host.
func (b *Bridge) Ref(v value.Value) Ref { return Ref{v, b} }

// A hostValue is the content of an opaque value. The wrapper tells it from the
// interpreter's own opaque values, such as environments.
type hostValue struct{ content any }

// Opaque returns x as a value that Scheme cannot look into.
func Opaque(x any) Ref {
	return Ref{value: (&value.Opaque{TypeName: fmt.Sprintf("%T", x), Content: hostValue{x}}).Value()}
}

func hostContent(v value.Value) (content any, ok bool) {
	if !v.Is(value.KindOpaque) {
		return nil, false
	}
	host, ok := v.Opaque().Content.(hostValue)
	return host.content, ok
}

// Raw returns the value itself.
func (r Ref) Raw() value.Value {
	if r == (Ref{}) {
		return value.Unspecified
	}
	return r.value
}

// isShareable reports whether no script can change v, or anything through it.
func isShareable(v value.Value) bool {
	_, isHostValue := hostContent(v)
	return v.Kind() < value.KindPair || v.IsSymbol() || isHostValue
}

var errForeign = errors.New("the value belongs to another interpreter; copy it out with As")

// adopt returns the value of r for b's interpreter.
func (b *Bridge) adopt(r Ref) (value.Value, error) {
	if v := r.Raw(); r.owner == b || isShareable(v) {
		return v, nil
	}
	return value.Value{}, errForeign
}

// read does work on the value while no script can change it.
func (r Ref) read(work func(v value.Value) error) error {
	v := r.Raw()
	if isShareable(v) {
		return work(v)
	}
	return r.owner.Hold(func() error { return work(v) })
}

func (r Ref) String() (text string) {
	const maxLength = 1 << 20
	err := r.read(func(v value.Value) error {
		out := port.ToString()
		err := (printer.Output{Meter: &allowance{ctx: context.Background(), left: 32 * maxLength, workCost: 16}, Port: out}).Write(v)
		if written, _ := out.Contents(); err == nil && len(written) <= maxLength {
			text = string(written)
		} else {
			text = printer.Brief(v)
		}
		return nil
	})
	if err != nil {
		return "#<value of a running interpreter>"
	}
	return text
}

// Into converts the value and stores it in target.
func (r Ref) Into(target reflect.Value) error {
	return r.read(func(v value.Value) error {
		c := converter{bridge: r.owner, allowance: allowance{ctx: context.Background(), left: maxBytes}}
		if !isShareable(v) {
			c = r.owner.converter(context.Background(), nil)
		}
		return c.toGo(v, target)
	})
}

// ToScheme converts what the host offers under a name.
func (b *Bridge) ToScheme(name string, x any) (value.Value, error) {
	c := b.converter(context.Background(), nil)
	v, err := c.toScheme(reflect.ValueOf(x), name)
	return v, within(err, "%s: ", name)
}

// Apply converts args and calls a procedure with them.
func (b *Bridge) Apply(ctx context.Context, procedure Ref, args []any) (value.Value, error) {
	callee, err := b.adopt(procedure)
	if err != nil {
		return value.Value{}, err
	}
	reflected := make([]reflect.Value, len(args))
	for i, arg := range args {
		reflected[i] = reflect.ValueOf(arg)
	}
	return b.apply(ctx, callee, reflected)
}

func (b *Bridge) apply(ctx context.Context, callee value.Value, args []reflect.Value) (value.Value, error) {
	c := b.converter(ctx, nil)
	converted, err := c.allToScheme(args, "argument")
	if err != nil {
		return value.Value{}, err
	}
	return b.Call(ctx, callee, converted...)
}
