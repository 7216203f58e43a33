package eval

import (
	"context"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

func (in *interpreter) Standard(ctx context.Context, name string) (value.Value, bool) {
	if in.std.Variable(name) == nil {
		return value.Value{}, false
	}
	v, err := in.within(ctx, func() (value.Value, error) { return in.machine.Standard(name) })
	return v, err == nil
}

func (in *interpreter) Intercept(name string, hook func([]value.Value) (value.Value, bool)) {
	original := in.std.Variable(name)
	if original == nil {
		return
	}
	standIn := &ast.Global{Name: name, Standard: true}
	in.expander.Substitute(in.course, original, standIn)
	in.machine.Set(in.machine.Cell(standIn), builtin(name+" obj...", "", func(in *interpreter, args []value.Value) (value.Value, error) {
		if result, handled := hook(args); handled {
			return result, nil
		}
		procedure, err := in.machine.Standard(name)
		if err != nil {
			return value.Value{}, err
		}
		return in.machine.TailCall(procedure, args...)
	}).Value())
}
