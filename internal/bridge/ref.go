package bridge

import (
	"context"
	"errors"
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

// isFree reports whether the value belongs to no interpreter, so that nothing can change it.
func (r Ref) isFree() bool { return isShareable(r.Raw()) || r.owner.Interpreter == nil }

// Ref returns v, a value of b's interpreter, for the host.
func (b *Bridge) Ref(v value.Value) Ref { return Ref{v, b} }

// Raw returns the value itself.
func (r Ref) Raw() value.Value {
	if r == (Ref{}) {
		return value.Unspecified
	}
	return r.value
}

// isShareable reports whether no script can change v, or anything through it.
func isShareable(v value.Value) bool {
	if v.Kind() < value.KindPair || v.IsSymbol() {
		return true
	}
	_, isHostValue := hostContent(v)
	return isHostValue
}

var errForeign = errors.New("the value belongs to another interpreter; copy it out with As")

// adopt returns the value of r for the converter's interpreter.
func (c *converter) adopt(r Ref) (value.Value, error) {
	if v := r.Raw(); r.owner == c.bridge || isShareable(v) {
		return v, nil
	} else if r.owner.ownsDocuments {
		return c.copyTree(v)
	}
	return value.Value{}, &mismatch{problem: errForeign.Error()}
}

// read does work on the value while no script can change it.
func (r Ref) read(work func(v value.Value) error) error {
	v := r.Raw()
	if r.isFree() {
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

// convert is read with a converter.
func (r Ref) convert(work func(c *converter, v value.Value) error) error {
	return r.read(func(v value.Value) error {
		c := converter{bridge: r.owner, allowance: allowance{ctx: context.Background(), left: maxBytes}}
		if !r.isFree() {
			c = r.owner.converter(context.Background(), nil)
		} else if r.owner != nil {
			c.types = r.owner.types.Load()
		}
		return reported(work(&c, v))
	})
}

// Into converts the value and stores it in target, which is zero.
func (r Ref) Into(target reflect.Value) error {
	return r.convert(func(c *converter, v value.Value) error { return c.toGo(v, target) })
}

// Over converts the value and lays it over target, which an error leaves as it was.
func (r Ref) Over(target reflect.Value) error {
	return r.convert(func(c *converter, v value.Value) error {
		c.overDefaults = true
		draft := reflect.New(target.Type()).Elem()
		draft.Set(target)
		err := c.toGo(v, draft)
		if err == nil {
			target.Set(draft)
		}
		return err
	})
}

// ToScheme converts what the host offers under a name.
func (b *Bridge) ToScheme(name string, x any) (value.Value, error) {
	c := b.converter(context.Background(), nil)
	v, err := c.toScheme(reflect.ValueOf(x), name)
	return v, reported(about(err, "%s", name))
}
