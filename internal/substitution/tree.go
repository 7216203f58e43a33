package substitution

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A path leads from a tree to one of its nodes, by the index of a part at each level.
// The path to the root is empty, and a nil path leads nowhere.
type path []int

func (p path) commonPrefix(other path) path {
	shared := 0
	for shared < min(len(p), len(other)) && p[shared] == other[shared] {
		shared++
	}
	return p[:shared]
}

// mapParts returns a copy of a node, with what change gives for each of its parts. It goes
// through them as they are written, which is the order that paths count in. Trees are
// shared with the interpreter and between steps, so no node is ever changed.
func mapParts(e ast.Expr, change func(ast.Expr) ast.Expr) ast.Expr {
	each := func(parts []ast.Expr) []ast.Expr {
		changed := make([]ast.Expr, len(parts))
		for i, part := range parts {
			changed[i] = change(part)
		}
		return changed
	}
	switch e := e.(type) {
	case *ast.Set:
		return &ast.Set{Span: e.Span, Var: e.Var, Value: change(e.Value)}
	case *ast.GlobalSet:
		return &ast.GlobalSet{Span: e.Span, Target: e.Target, Value: change(e.Value), Define: e.Define}
	case *ast.Define:
		return &ast.Define{Span: e.Span, Var: e.Var, Value: change(e.Value)}
	case *ast.If:
		return &ast.If{Span: e.Span, Test: change(e.Test), Then: change(e.Then), Else: change(e.Else)}
	case *ast.Or:
		return &ast.Or{Span: e.Span, Tests: each(e.Tests)}
	case *ast.And:
		return &ast.And{Span: e.Span, Tests: each(e.Tests)}
	case *ast.Cond:
		clauses := slices.Clone(e.Clauses)
		for i, clause := range clauses {
			if clause.Test != nil {
				clauses[i].Test = change(clause.Test)
			}
			if clause.Body != nil {
				clauses[i].Body = change(clause.Body)
			}
		}
		return &ast.Cond{Span: e.Span, Clauses: clauses}
	case *ast.Seq:
		return &ast.Seq{Span: e.Span, Exprs: each(e.Exprs)}
	case *ast.Body:
		return &ast.Body{Span: e.Span, Forms: each(e.Forms)}
	case *ast.Let:
		return &ast.Let{Span: e.Span, Kind: e.Kind, Vars: e.Vars, Inits: each(e.Inits), Body: change(e.Body)}
	case *ast.NamedLet:
		return &ast.NamedLet{Span: e.Span, Var: e.Var, Inits: each(e.Inits), Lambda: change(e.Lambda).(*ast.Lambda)}
	case *ast.Lambda:
		return &ast.Lambda{Signature: e.Signature, Vars: e.Vars, Body: change(e.Body)}
	case *ast.Call:
		return &ast.Call{Span: e.Span, Operator: change(e.Operator), Args: each(e.Args), Parts: e.Parts}
	}
	return e
}

// replace returns a tree with another node at the end of a path.
func replace(e ast.Expr, at path, with ast.Expr) ast.Expr {
	if len(at) == 0 {
		return with
	}
	index := -1
	return mapParts(e, func(part ast.Expr) ast.Expr {
		if index++; index == at[0] {
			return replace(part, at[1:], with)
		}
		return part
	})
}

// bindings say what to substitute for variables.
type bindings map[*ast.Var]ast.Expr

// substitute returns a copy of e, with the bindings' expressions in place of their
// variables. The variables that the copy binds are new, so none can capture another, and
// the compiler, which wants each to be bound once, can take the copy.
func (w *world) substitute(e ast.Expr, with bindings) ast.Expr {
	s := substituter{with: with, renamed: map[*ast.Var]*ast.Var{}, size: w.newGauge()}
	return s.copy(e)
}

type substituter struct {
	with    bindings
	renamed map[*ast.Var]*ast.Var
	size    *gauge
}

func (s substituter) copy(e ast.Expr) ast.Expr {
	s.size.enter()
	defer s.size.leave()
	for _, v := range boundBy(e) {
		defer func(outer *ast.Var) { s.renamed[v] = outer }(s.renamed[v])
		s.renamed[v] = &ast.Var{Name: v.Name, Span: v.Span}
	}
	switch e := mapParts(e, s.copy).(type) {
	case *ast.Ref:
		if replacement := s.with[e.Var]; replacement != nil && s.renamed[e.Var] == nil {
			return s.copy(placed(replacement, e.Span))
		}
		return &ast.Ref{Span: e.Span, Var: s.rename(e.Var)}
	case *ast.Set:
		e.Var = s.rename(e.Var)
		return e
	case *ast.Define:
		e.Var = s.rename(e.Var)
		return e
	case *ast.Let:
		e.Vars = s.renameAll(e.Vars)
		return e
	case *ast.NamedLet:
		e.Var = s.rename(e.Var)
		return e
	case *ast.Lambda:
		e.Vars = s.renameAll(e.Vars)
		return e
	default:
		return e
	}
}

func (s substituter) rename(v *ast.Var) *ast.Var {
	if renamed := s.renamed[v]; renamed != nil {
		return renamed
	}
	return v
}

func (s substituter) renameAll(vars []*ast.Var) []*ast.Var {
	renamed := make([]*ast.Var, len(vars))
	for i, v := range vars {
		renamed[i] = s.rename(v)
	}
	return renamed
}

// placed moves a constant to where the variable that it replaces was written, so that an
// error about it points there.
func placed(e ast.Expr, at source.Span) ast.Expr {
	if c, ok := e.(*ast.Const); ok {
		return &ast.Const{Span: at, Value: c.Value}
	}
	return e
}

// boundBy returns the variables that a node itself binds.
func boundBy(e ast.Expr) []*ast.Var {
	switch e := e.(type) {
	case *ast.Let:
		return e.Vars
	case *ast.NamedLet:
		return []*ast.Var{e.Var}
	case *ast.Lambda:
		return e.Vars
	case *ast.Body:
		return e.Defined()
	}
	return nil
}

// first returns the first node of a tree that matches, or nil.
func first(e ast.Expr, matches func(ast.Expr) bool) (found ast.Expr) {
	ast.Walk(e, func(e ast.Expr) bool {
		if found == nil && matches(e) {
			found = e
		}
		return found == nil
	})
	return found
}

// mentionOf returns a node of e that reads or assigns one of some variables, or nil.
func mentionOf(e ast.Expr, vars []*ast.Var) ast.Expr {
	if len(vars) == 0 {
		return nil
	}
	return first(e, func(e ast.Expr) bool { return slices.Contains(vars, ast.Mentioned(e)) })
}

func constant(at source.Span, v value.Value) ast.Expr { return &ast.Const{Span: at, Value: v} }

func call(at source.Span, operator ast.Expr, args ...ast.Expr) ast.Expr {
	return &ast.Call{Span: at, Operator: operator, Args: args}
}

func thunk(at source.Span, body ast.Expr) *ast.Lambda {
	return &ast.Lambda{Signature: value.Signature{Span: at}, Body: body}
}

// privateCall returns e if it is a call that a macro has made of a private procedure of the prelude.
func privateCall(e ast.Expr, name string) (*ast.Call, bool) {
	if call, ok := e.(*ast.Call); ok {
		operator, ok := call.Operator.(*ast.GlobalRef)
		return call, ok && operator.Global.Home == ast.Standard && operator.Global.Name == name
	}
	return nil, false
}
