package bridge

import (
	"context"
	"reflect"

	"github.com/pontoon/pontoon/internal/value"
)

// Apply converts args and calls a procedure with them.
func (b *Bridge) Apply(ctx context.Context, procedure Ref, args []any) (value.Value, error) {
	callee, err := b.procedureOf(procedure)
	if err != nil {
		return value.Value{}, err
	}
	converted, err := b.argumentsOf(ctx, reflected(args))
	if err != nil {
		return value.Value{}, err
	}
	return b.Call(ctx, callee, converted...)
}

func (b *Bridge) procedureOf(r Ref) (value.Value, error) {
	switch v := r.Raw(); {
	case r.owner == b, isShareable(v):
		return v, nil
	case r.owner.ownsDocuments:
		return v, reported(expected("a procedure", v))
	}
	return value.Value{}, errForeign
}

func reflected(args []any) []reflect.Value {
	values := make([]reflect.Value, len(args))
	for i, arg := range args {
		values[i] = reflect.ValueOf(arg)
	}
	return values
}

func (b *Bridge) argumentsOf(ctx context.Context, args []reflect.Value) ([]value.Value, error) {
	c := b.converter(ctx, nil)
	converted, err := c.allToScheme(args, "argument")
	return converted, reported(err)
}
