package eval

import (
	"context"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/core"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/value"
)

type annex struct {
	variables map[string]*core.Global
	forms     []*compile.Proto
}

func (in *interpreter) CompileAnnex(ctx context.Context, variables []string, forms []value.Form) (engine.Annex, error) {
	module := in.std.NewModule(expand.Course)
	defer module.Freeze()
	a := &annex{variables: map[string]*core.Global{}}
	for _, name := range variables {
		a.variables[name] = module.Declare(name)
	}
	_, err := in.within(ctx, func() (value.Value, error) {
		var exprs []core.Expr
		for _, form := range forms {
			expr, err := in.expand(form, module)
			if err != nil {
				return value.Value{}, err
			}
			proto, err := in.compileShared(expr)
			if err != nil {
				return value.Value{}, err
			}
			exprs, a.forms = append(exprs, expr), append(a.forms, proto)
		}
		return value.Value{}, firstUndefined(exprs)
	})
	if err != nil {
		return nil, err
	}
	return a, nil
}

// firstUndefined returns an error for the first variable that can never have a value.
func firstUndefined(exprs []core.Expr) (err error) {
	for _, expr := range exprs {
		core.Walk(expr, func(e core.Expr) bool {
			if ref, ok := e.(*core.GlobalRef); ok && err == nil {
				if g := ref.Global; !g.Defined && !g.Standard && g.Origin == nil && g.Init == nil {
					err = &value.Error{Kind: value.SyntaxError, Message: "nothing defines " + g.Name, Span: ref.Span}
				}
			}
			return err == nil
		})
	}
	return err
}

func (in *interpreter) DefineIn(a engine.Annex, name string, v value.Value) {
	in.machine.Set(in.machine.Cell(a.(*annex).variables[name]), v)
}

func (a *annex) Eval(ctx context.Context, target engine.Interpreter, index int) (value.Value, error) {
	return target.Call(ctx, vm.NewClosure(a.forms[index]))
}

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
	standIn := &core.Global{Name: name, Standard: true}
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
