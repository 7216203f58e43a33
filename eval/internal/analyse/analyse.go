// Package analyse finds out how a tree uses its local variables.
package analyse

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// Assigned returns the variables of a written tree that get a second value, by
// set! or by another definition. Lowering needs to know them beforehand.
func Assigned(written ast.Expr) map[*ast.Var]bool {
	assigned, defined := map[*ast.Var]bool{}, map[*ast.Var]bool{}
	ast.Walk(written, func(e ast.Expr) bool {
		switch e := e.(type) {
		case *ast.Set:
			assigned[e.Var] = true
		case *ast.Define:
			if defined[e.Var] {
				assigned[e.Var] = true
			}
			defined[e.Var] = true
		}
		return true
	})
	return assigned
}

// Variables fills in what the compiler needs to know of each variable that a
// lowered tree binds. It is the last pass before the compiler, so that its counts
// are exact.
func Variables(lowered ast.Expr) {
	fixed := map[*ast.Var]bool{}
	ast.Walk(lowered, func(e ast.Expr) bool {
		switch e := e.(type) {
		case *ast.Ref:
			e.Var.References++
			if e.Box && !fixed[e.Var] {
				e.Var.Assigned = true // The debugger may assign it.
			}
		case *ast.Fix:
			for i, v := range e.Vars {
				fixed[v], v.Procedure = true, e.Lambdas[i]
			}
		case *ast.Set:
			e.Var.Assigned, e.Var.HasSet = true, true
		case *ast.Let:
			for i, init := range e.Inits {
				constant, isConstant := init.(*ast.Const)
				e.Vars[i].Checked = isConstant && constant.Value == value.Unassigned
				e.Vars[i].Procedure, _ = init.(*ast.Lambda)
			}
		}
		return true
	})
}
