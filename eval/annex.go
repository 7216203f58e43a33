package eval

import (
	"context"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/value"
)

type annex struct {
	variables map[string]*ast.Global
	forms     []*compile.Proto
}

func (in *interpreter) CompileAnnex(ctx context.Context, variables []string, forms []value.Form) (engine.Annex, error) {
	module := in.std.NewModule(expand.Course)
	defer module.Freeze()
	a := &annex{variables: map[string]*ast.Global{}}
	for _, name := range variables {
		a.variables[name] = module.Declare(name)
	}
	_, err := in.within(ctx, func() (value.Value, error) {
		var exprs []ast.Expr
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
func firstUndefined(exprs []ast.Expr) (err error) {
	for _, expr := range exprs {
		ast.Walk(expr, func(e ast.Expr) bool {
			if ref, ok := e.(*ast.GlobalRef); ok && err == nil {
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
