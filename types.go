package pontoon

import (
	"reflect"

	"github.com/pontoon/pontoon/internal/bridge"
)

// DefineType makes the values of type T cross as they are, wherever they occur, and defines
// procedures for them. For a *Order with the name "order" these are
//
//	(order? x)
//	(order-unit-price o)          for the field UnitPrice
//	(set-order-unit-price! o x)
//	(order-add-item o arg ...)    for the method AddItem
//
// A pointer keeps its identity, and a field is converted only when it is read. An Order that
// is a field or an element of a slice crosses as its address. T may also be an interface type,
// or a type that is no pointer, whose values are then copied and have no setters.
func DefineType[T any](in *Interpreter, name string, options ...TypeOption) error {
	var members bridge.Members
	for _, option := range options {
		if option.apply != nil {
			option.apply(&members)
		}
	}
	b := in.bridge
	return b.Change(func() error {
		procedures, err := b.DefineType(reflect.TypeFor[T](), name, members)
		for name, procedure := range procedures {
			b.Define(in.spelled(name), procedure)
		}
		return err
	})
}

// A TypeOption narrows what [DefineType] offers.
type TypeOption struct{ apply func(*bridge.Members) }

// Only offers just these fields and methods, by their names in Go.
func Only(members ...string) TypeOption {
	return TypeOption{func(m *bridge.Members) { m.Limited, m.Only = true, append(m.Only, members...) }}
}

// ReadOnly leaves out the setters of these fields, or with none, of all. It does not
// stop a method from changing anything; leave that out with [Only].
func ReadOnly(fields ...string) TypeOption {
	return TypeOption{func(m *bridge.Members) {
		m.AllReadOnly, m.ReadOnly = m.AllReadOnly || len(fields) == 0, append(m.ReadOnly, fields...)
	}}
}

// DefineConverter makes a T cross as an S does, in this interpreter's calls and in [As] and
// [Decode] of its values. Either func may be nil, for a type that goes only one way. They
// must not use the interpreter, so an S that comes from a script cannot hold a [Value] or a func.
func DefineConverter[T, S any](in *Interpreter, toScript func(T) (S, error), fromScript func(S) (T, error)) error {
	return in.bridge.Change(func() error {
		return in.bridge.DefineConverter(reflect.TypeFor[T](), reflect.TypeFor[S](), reflecting(toScript), reflecting(fromScript))
	})
}

func reflecting[From, To any](convert func(From) (To, error)) func(reflect.Value) (reflect.Value, error) {
	if convert == nil {
		return nil
	}
	return func(x reflect.Value) (reflect.Value, error) {
		from, _ := reflect.TypeAssert[From](x) // A nil interface value stays the zero From.
		to, err := convert(from)
		return reflect.ValueOf(&to).Elem(), err
	}
}
