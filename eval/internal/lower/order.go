package lower

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
)

// An Order is that in which the operands of a call and the inits of a let are evaluated.
// The core language always goes from left to right, so the other order is spelt out in it.
type Order bool

const (
	LeftToRight Order = false
	// RightToLeft is the order of MIT Scheme's interpreter, in which the operator comes last.
	RightToLeft Order = true
)

// A sensitivity says how much it matters when an expression is evaluated.
type sensitivity uint8

const (
	// inert expressions have the same value at any time, and cannot fail.
	inert sensitivity = iota
	// reading ones fetch a variable, which an active one may assign.
	reading
	// active ones may have an effect, or fail.
	active
)

func (l *lowerer) sensitivityOf(e ast.Expr) sensitivity {
	switch e := e.(type) {
	case *ast.Const, *ast.Lambda:
		return inert
	case *ast.Ref:
		if l.assigned[e.Var] {
			return reading
		}
		return inert
	case *ast.GlobalRef:
		if e.Global.Defined || e.Global.Root().Home == ast.Standard {
			return reading
		}
	}
	return active
}

// inOrder returns call as it is if that evaluates its parts in the right order.
// Otherwise it returns a let that evaluates the later operands first, around the call.
func (l *lowerer) inOrder(call *ast.Call) ast.Expr {
	if l.order == LeftToRight {
		return call
	}
	// A global operator is fetched after the operands anyway.
	earlier := inert
	if _, isGlobal := call.Operator.(*ast.GlobalRef); !isGlobal {
		earlier = l.sensitivityOf(call.Operator)
	}
	// The operands stay in the call up to the first that cannot change places with one before it.
	staying := 0
	for ; staying < len(call.Args); staying++ {
		next := l.sensitivityOf(call.Args[staying])
		if min(earlier, next) != inert && max(earlier, next) == active {
			break
		}
		earlier = max(earlier, next)
	}
	var vars []*ast.Var
	var inits []ast.Expr
	for i := len(call.Args) - 1; i >= staying; i-- {
		if operand := call.Args[i]; l.sensitivityOf(operand) != inert {
			result := &ast.Var{Name: "operand"}
			vars, inits = append(vars, result), append(inits, operand)
			call.Args[i] = &ast.Ref{Span: operand.Place(), Var: result}
		}
	}
	if vars == nil {
		return call
	}
	return let(call.Span, vars, inits, call)
}

// parallelLet is let, for inits that the program wrote side by side.
func (l *lowerer) parallelLet(at source.Span, vars []*ast.Var, inits []ast.Expr, body ast.Expr) ast.Expr {
	if l.order == RightToLeft {
		slices.Reverse(vars)
		slices.Reverse(inits)
	}
	return let(at, vars, inits, body)
}
