// Package lower turns a program as it was written into the core language.
package lower

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/eval/internal/analyse"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Expr returns a new tree, with variables of its own, and leaves written as it is.
func Expr(m value.Meter, written ast.Expr, order Order) (lowered ast.Expr, err error) {
	defer abort.Catch(&err)
	l := lowerer{meter: m, order: order, copies: map[*ast.Var]*ast.Var{}, assigned: map[*ast.Var]bool{}}
	for v := range analyse.Assigned(written) {
		l.assigned[l.variable(v)] = true
	}
	return l.expr(written), nil
}

type lowerer struct {
	meter value.Meter
	order Order
	nodes int // lowered so far
	// copies has the lowered tree's variable for each of the written tree's.
	copies   map[*ast.Var]*ast.Var
	assigned map[*ast.Var]bool
}

func (l *lowerer) variable(v *ast.Var) *ast.Var {
	if l.copies[v] == nil {
		l.copies[v] = &ast.Var{Name: v.Name, Span: v.Span, Renamed: v.Renamed, Written: v}
	}
	return l.copies[v]
}

func each[T any](items []T, lower func(T) T) []T {
	lowered := make([]T, len(items))
	for i, item := range items {
		lowered[i] = lower(item)
	}
	return lowered
}

func (l *lowerer) expr(e ast.Expr) ast.Expr {
	const nodesPerStep = 8
	if l.nodes++; l.nodes%nodesPerStep == 0 {
		abort.On(l.meter.Work(1))
	}
	switch e := e.(type) {
	case *ast.Ref:
		return &ast.Ref{Span: e.Span, Var: l.variable(e.Var), Box: e.Box}
	case *ast.Set:
		return &ast.Set{Span: e.Span, Var: l.variable(e.Var), Value: l.expr(e.Value)}
	case *ast.GlobalSet:
		return &ast.GlobalSet{Span: e.Span, Target: e.Target, Value: l.expr(e.Value), Define: e.Define}
	case *ast.If:
		return &ast.If{Span: e.Span, Test: l.expr(e.Test), Then: l.expr(e.Then), Else: l.expr(e.Else)}
	case *ast.And:
		return l.chain(e.Span, e.Tests, value.True, both)
	case *ast.Or:
		return l.chain(e.Span, e.Tests, value.False, either)
	case *ast.Cond:
		return l.cond(e)
	case *ast.Seq:
		return ast.Sequence(e.Span, each(e.Exprs, l.expr)...)
	case *ast.Body:
		return l.body(e)
	case *ast.Let:
		return l.let(e)
	case *ast.NamedLet:
		return l.namedLet(e)
	case *ast.Lambda:
		return &ast.Lambda{Signature: e.Signature, Vars: each(e.Vars, l.variable), Body: l.expr(e.Body), Written: cmp.Or(e.Written, e), IsObserved: e.IsObserved}
	case *ast.Call:
		operator, args := l.expr(e.Operator), each(e.Args, l.expr)
		if lambda, ok := operator.(*ast.Lambda); ok && lambda.Required == len(args) && len(lambda.Vars) == len(args) {
			return l.parallelLet(e.Span, lambda.Vars, args, lambda.Body)
		}
		return l.inOrder(&ast.Call{Span: e.Span, Operator: operator, Args: args, Parts: e.Parts})
	}
	return e // Constants and references to globals are shared with the written tree.
}

func let(at source.Span, vars []*ast.Var, inits []ast.Expr, body ast.Expr) ast.Expr {
	return &ast.Let{Span: at, Kind: ast.Parallel, Vars: vars, Inits: inits, Body: body}
}

func both(at source.Span, first, second ast.Expr) ast.Expr {
	return &ast.If{Span: at, Test: first, Then: second, Else: &ast.Const{Span: at, Value: value.False}}
}

func either(at source.Span, first, second ast.Expr) ast.Expr {
	return &ast.Or{Span: at, Tests: []ast.Expr{first, second}}
}

// chain joins the tests of an and or an or, two at a time from the right.
func (l *lowerer) chain(at source.Span, tests []ast.Expr, empty value.Value, join func(source.Span, ast.Expr, ast.Expr) ast.Expr) ast.Expr {
	if len(tests) == 0 {
		return &ast.Const{Span: at, Value: empty}
	}
	rest := l.expr(tests[len(tests)-1])
	for _, test := range slices.Backward(tests[:len(tests)-1]) {
		rest = join(at, l.expr(test), rest)
	}
	return rest
}

func (l *lowerer) cond(e *ast.Cond) ast.Expr {
	rest := ast.Unspecified(e.Span)
	for _, c := range slices.Backward(e.Clauses) {
		switch {
		case c.Test == nil:
			rest = l.expr(c.Body)
		case c.Body == nil:
			rest = either(c.Span, l.expr(c.Test), rest)
		case c.Receives:
			result := &ast.Ref{Span: c.Span, Var: &ast.Var{Name: "test"}}
			receive := &ast.Call{Span: c.Body.Place(), Operator: l.expr(c.Body), Args: []ast.Expr{result}}
			rest = let(c.Span, []*ast.Var{result.Var}, []ast.Expr{l.expr(c.Test)}, &ast.If{Span: c.Span, Test: result, Then: receive, Else: rest})
		default:
			rest = &ast.If{Span: c.Span, Test: l.expr(c.Test), Then: l.expr(c.Body), Else: rest}
		}
	}
	return rest
}
