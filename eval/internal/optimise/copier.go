package optimise

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A copier makes the copy for one call. It goes in the order of evaluation, gives the copy
// variables of its own, and folds what constant arguments decide.
type copier struct {
	*compile.Inlined
	program Program
	caller  *compile.Proto
	assumed []*ast.GlobalRef

	nodes, nesting int
	// wrote says that the copy may have changed something by now, so it is too late to fall back.
	wrote   bool
	refused bool
}

// A scope is the inside of one callee. The nil scope is the caller.
type scope struct {
	procedure *compile.Proto
	closure   *ast.Var // holds the callee, unless that is a global
	// values has a constant, or a variable of the copy, for each of the callee's own variables.
	values map[*ast.Var]ast.Expr
}

func (c *copier) refuse() ast.Expr {
	c.refused = true
	return compile.GiveUp
}

// mayFail notes that e can go to the fallback.
func (c *copier) mayFail(e ast.Expr) ast.Expr {
	if c.wrote {
		return c.refuse()
	}
	return e
}

func (c *copier) exprs(exprs []ast.Expr, s *scope) []ast.Expr {
	copies := make([]ast.Expr, len(exprs))
	for i, e := range exprs {
		copies[i] = c.expr(e, s)
	}
	return copies
}

func (c *copier) expr(e ast.Expr, s *scope) ast.Expr {
	if c.nodes++; c.refused || c.nodes > maxNodesPerCall {
		return c.refuse()
	}
	switch e := e.(type) {
	case *ast.Const:
		return e
	case *ast.GlobalRef:
		if c.program.IsBound(e) {
			return e
		}
		return c.mayFail(e)
	case *ast.Ref:
		if known := s.values[e.Var]; known != nil {
			return known
		}
		ref := &ast.Ref{Span: e.Span, Var: c.free(e.Var, s)}
		if e.Var.Checked {
			return c.mayFail(ref)
		}
		return ref
	case *ast.Set:
		set := &ast.Set{Span: e.Span, Var: c.free(e.Var, s), Value: c.expr(e.Value, s)}
		c.wrote = true
		return set
	case *ast.GlobalSet:
		set := c.mayFail(&ast.GlobalSet{Span: e.Span, Target: e.Target, Value: c.expr(e.Value, s), Define: e.Define})
		c.wrote = true
		return set
	case *ast.If:
		return c.conditional(e, s)
	case *ast.Or:
		return &ast.Or{Span: e.Span, Tests: c.exprs(e.Tests, s)}
	case *ast.Seq:
		return &ast.Seq{Span: e.Span, Exprs: c.exprs(e.Exprs, s)}
	case *ast.Let:
		return c.bind(e.Vars, c.exprs(e.Inits, s), e.Body, s)
	case *ast.Call:
		if raises(e) {
			return c.mayFail(compile.GiveUp)
		}
		return c.call(e, c.exprs(e.Args, s), s)
	}
	return c.refuse()
}

// raises reports whether a call is likely to be one that never returns, and so is rare.
func raises(call *ast.Call) bool {
	ref, ok := call.Operator.(*ast.GlobalRef)
	return ok && (ref.Global.Name == "error" || ref.Global.Name == "%wrong-type")
}

func (c *copier) conditional(e *ast.If, s *scope) ast.Expr {
	test := c.expr(e.Test, s)
	if known, ok := constant(test); ok && known.IsFalse() {
		return c.expr(e.Else, s)
	} else if ok {
		return c.expr(e.Then, s)
	}
	wroteBefore := c.wrote
	then := c.expr(e.Then, s)
	wroteThen := c.wrote
	c.wrote = wroteBefore
	otherwise := c.expr(e.Else, s)
	c.wrote = c.wrote || wroteThen
	return &ast.If{Span: e.Span, Test: test, Then: then, Else: otherwise}
}

func constant(e ast.Expr) (value.Value, bool) {
	if k, ok := e.(*ast.Const); ok && k != compile.GiveUp {
		return k.Value, true
	}
	return value.Value{}, false
}

// bind copies body, with vars bound to inits that have been copied already.
func (c *copier) bind(vars []*ast.Var, inits []ast.Expr, body ast.Expr, s *scope) ast.Expr {
	let := &ast.Let{Kind: ast.Parallel}
	for i, v := range vars {
		if v.Assigned {
			return c.refuse()
		}
		if s.values[v] = inits[i]; !isFixed(inits[i]) {
			own := &ast.Var{Name: v.Name}
			s.values[v], let.Vars, let.Inits = &ast.Ref{Var: own}, append(let.Vars, own), append(let.Inits, inits[i])
		}
	}
	if let.Body = c.expr(body, s); let.Vars == nil {
		return let.Body
	}
	return let
}

// isFixed reports whether e has the same value wherever it is put, and does nothing else.
func isFixed(e ast.Expr) bool {
	ref, isRef := e.(*ast.Ref)
	_, isConstant := constant(e)
	return isConstant || isRef && !ref.Var.Assigned
}

// free returns the copy's variable for a free variable of the callee.
func (c *copier) free(v *ast.Var, s *scope) *ast.Var {
	if s == nil || slices.Contains(c.caller.Free(), v) {
		return v
	}
	index := slices.Index(s.procedure.Free(), v)
	if index < 0 {
		c.refuse() // It is the callee itself.
	}
	borrowed := &ast.Var{Name: v.Name, Assigned: v.Assigned, HasSet: v.HasSet, Checked: v.Checked}
	c.Borrowed[borrowed] = compile.Slot{Closure: s.closure, Index: index}
	return borrowed
}

// call copies a call whose arguments have been copied already.
func (c *copier) call(call *ast.Call, args []ast.Expr, s *scope) ast.Expr {
	if global, ok := call.Operator.(*ast.GlobalRef); ok {
		c.assumed = append(c.assumed, global)
	}
	if operator, writes := c.program.Instruction(call); operator != nil {
		if result, known := fold(operator.Global, args); known {
			return &ast.Const{Span: call.Span, Value: result}
		}
		instruction := c.mayFail(&ast.Call{Span: call.Span, Operator: operator, Args: args})
		c.wrote = c.wrote || writes
		return instruction
	}
	callee := c.program.Procedure(call)
	if callee == nil || c.nesting == MaxNesting {
		return c.refuse()
	}
	lambda := callee.Lambda
	if len(args) < lambda.Required || len(args) > lambda.Required+lambda.Optional {
		return c.refuse()
	}
	inside := &scope{procedure: callee, values: map[*ast.Var]ast.Expr{}}
	if ref, isLocal := call.Operator.(*ast.Ref); isLocal {
		inside.closure = c.free(ref.Var, s)
	} else if len(callee.Free()) > 0 {
		return c.refuse()
	}
	for len(args) < lambda.Required+lambda.Optional {
		args = append(args, &ast.Const{Value: value.Default})
	}
	if lambda.Rest {
		args = append(args, &ast.Const{Value: value.Null})
	}
	c.nesting++
	defer func() { c.nesting-- }()
	return c.bind(lambda.Vars, args, lambda.Body, inside)
}

// fold answers the tests by which a procedure asks whether an argument was given.
func fold(operator *ast.Global, args []ast.Expr) (result value.Value, known bool) {
	if operator.Builtin == nil || len(args) != 1 {
		return result, false
	}
	arg, isConstant := constant(args[0])
	switch operator.Builtin.Name {
	case "null?":
		return value.Bool(arg == value.Null), isConstant
	case "default-object?":
		return value.Bool(arg == value.Default), isConstant
	}
	return result, false
}
