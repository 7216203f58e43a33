// Package instrument is the pass of an observed run. It adds calls of a few hooks to a
// written tree, so that each call and let gets a frame on the heap and each step is reported.
//
// The program's variables, calls and tail calls stay as they are, and so do its errors. A
// frame only points to the boxes of its variables. With the sites and scopes left out,
//
//	(lambda (n) (f (g n)))
//
// becomes
//
//	(lambda (n)
//	  (let* ((frame (new-frame parent <box of n>))
//	         (call (enter frame)))
//	    (before call frame)
//	    (f (after call frame (begin (before call frame) (g n))))))
package instrument

import (
	"strings"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Hooks are the builtins that instrumented code calls. A site is a *observe.Site and a
// scope a *value.Scope, each in an opaque value. The global frame is #f.
type Hooks struct {
	NewFrame *value.Builtin // (scope parent box ...) returns a frame
	Bind     *value.Builtin // (frame index box) adds a variable that has just been defined
	Enter    *value.Builtin // (site frame) returns a call
	Before   *value.Builtin // (site call frame)
	After    *value.Builtin // (site call frame value) returns the value
	Move     *value.Builtin // (site call frame value) is After with no step, on entering or leaving a let
	Returns  *value.Builtin // (procedure) says whether it is a builtin that makes no tail call
}

// TopLevel returns a new tree for a top-level form, and leaves written as it is.
// With keepFrame, the form will be compiled to make no tail call.
func TopLevel(m value.Meter, written ast.Expr, keepFrame bool, hooks *Hooks) (observed ast.Expr, err error) {
	defer abort.Catch(&err)
	return newPass(m, hooks).topLevel(written, keepFrame, context{}), nil
}

// A Local is a variable of a frame that exists already.
type Local struct{ Read, Assign *value.Builtin }

// InFrame is TopLevel for a form that is evaluated in a frame, and has locals as its free variables.
func InFrame(m value.Meter, written ast.Expr, frame *value.Frame, locals map[*ast.Var]Local, hooks *Hooks) (observed ast.Expr, err error) {
	defer abort.Catch(&err)
	p, c := newPass(m, hooks), context{frame: &ast.Var{Name: "frame"}}
	if p.locals = locals; frame == nil {
		return p.topLevel(written, true, context{}), nil
	}
	return with(c.frame, &ast.Const{Value: frame.Value()}, p.topLevel(written, true, c)), nil
}

func newPass(m value.Meter, hooks *Hooks) *pass {
	return &pass{Hooks: hooks, meter: m, loops: map[*ast.Var]bool{}}
}

func (p *pass) topLevel(written ast.Expr, keepFrame bool, c context) ast.Expr {
	return p.enter(&observe.Site{Span: written.Place(), Tail: true, Hidden: true}, c, func(c context) ast.Expr {
		c.tail = !keepFrame
		return p.expr(written, c)
	})
}

type pass struct {
	*Hooks
	meter  value.Meter
	locals map[*ast.Var]Local
	// loops has the variables of the do loops, whose calls are only jumps.
	loops map[*ast.Var]bool
	// from is the first code that has been met since the last site was made.
	from source.Span
}

// A context is what surrounds an expression.
type context struct {
	// These hold the current call and frame. The frame is nil at top level.
	call, frame *ast.Var
	site        *observe.Site
	tail        bool
	// around is the span of the nearest expression around this one that is no step, such as a let.
	around source.Span
}

// operand returns the context of a part that is not in tail position.
func (c context) operand() context {
	c.tail = false
	return c
}

func (p *pass) exprs(exprs []ast.Expr, c context) []ast.Expr {
	observed := make([]ast.Expr, len(exprs))
	for i, e := range exprs {
		observed[i] = p.expr(e, c.operand())
	}
	return observed
}

// sequence is exprs for a row whose last expression gives the value.
func (p *pass) sequence(exprs []ast.Expr, c context) []ast.Expr {
	if len(exprs) == 0 {
		return nil
	}
	last := len(exprs) - 1
	return append(p.exprs(exprs[:last], c), p.expr(exprs[last], c))
}

// tests is sequence for the operands of and or or.
func (p *pass) tests(exprs []ast.Expr, c context) (observed []ast.Expr) {
	for i, e := range exprs {
		if i < len(exprs)-1 {
			observed = append(observed, p.test(e, c))
		} else {
			observed = append(observed, p.expr(e, c))
		}
	}
	return observed
}

// test makes a step even of a variable, since its value decides what comes next.
func (p *pass) test(e ast.Expr, c context) ast.Expr {
	observed, name := p.expr(e, c.operand()), ""
	switch e := e.(type) {
	case *ast.Ref:
		name = e.Var.Name
	case *ast.GlobalRef:
		name = e.Global.Name
	}
	if name == "" || !strings.EqualFold(e.Place().Text(), name) {
		return observed
	}
	return p.simpleStep(observed, c.operand())
}

func (p *pass) expr(e ast.Expr, c context) ast.Expr {
	abort.On(p.meter.Work(1))
	if e.Place() != c.site.Span {
		p.meet(e.Place())
	}
	switch e.(type) {
	case *ast.If, *ast.And, *ast.Or, *ast.Seq, *ast.Cond, *ast.Body, *ast.Let, *ast.NamedLet:
		c.around = e.Place()
	}
	switch e := e.(type) {
	case *ast.If:
		return &ast.If{Span: e.Span, Test: p.test(e.Test, c), Then: p.expr(e.Then, c), Else: p.expr(e.Else, c)}
	case *ast.And:
		return &ast.And{Span: e.Span, Tests: p.tests(e.Tests, c)}
	case *ast.Or:
		return &ast.Or{Span: e.Span, Tests: p.tests(e.Tests, c)}
	case *ast.Seq:
		return &ast.Seq{Span: e.Span, Exprs: p.sequence(e.Exprs, c)}
	case *ast.Cond:
		return p.cond(e, c)
	case *ast.Body:
		return p.framed(e.Span, nil, e, c)
	case *ast.Let:
		return p.let(e, c)
	case *ast.NamedLet:
		return p.namedLet(e, c)
	case *ast.Call:
		return p.call(e, c)
	case *ast.Ref:
		if local, ok := p.locals[e.Var]; ok {
			return p.result(hook(local.Read, e.Span), c)
		}
	case *ast.Set:
		if local, ok := p.locals[e.Var]; ok {
			return p.result(hook(local.Assign, e.Span, p.expr(e.Value, c.operand())), c)
		}
		return p.step(e.Span, c, func(c context) ast.Expr {
			return &ast.Set{Span: e.Span, Var: e.Var, Value: p.expr(e.Value, c)}
		})
	case *ast.GlobalSet:
		if lambda, ok := e.Value.(*ast.Lambda); ok && e.Define && !c.tail {
			// Stepping through the definitions of a file's procedures would show nothing.
			return &ast.GlobalSet{Span: e.Span, Target: e.Target, Value: p.lambda(lambda, c), Define: true}
		}
		return p.step(e.Span, c, func(c context) ast.Expr {
			return &ast.GlobalSet{Span: e.Span, Target: e.Target, Value: p.expr(e.Value, c), Define: e.Define}
		})
	case *ast.Lambda:
		return p.result(p.lambda(e, c), c)
	}
	return p.result(e, c)
}

// result makes a step of a variable, constant or lambda, if its value is the procedure's.
func (p *pass) result(e ast.Expr, c context) ast.Expr {
	if !c.tail {
		return e
	}
	return p.simpleStep(e, c)
}

func (p *pass) simpleStep(e ast.Expr, c context) ast.Expr {
	site := p.newSite(e.Place(), c)
	site.Simple = true
	return p.after(site, c, e)
}

// after reports the value of e. In tail position the hook's operands take the place of the
// procedure's arguments, so e comes first: if it fails, the backtrace can still show them.
func (p *pass) after(site *observe.Site, c context, e ast.Expr) ast.Expr {
	if !c.tail {
		return report(p.After, site, c, e)
	}
	result := &ast.Var{Name: "result"}
	return with(result, e, report(p.After, site, c, reference(result)))
}

// step reports before and after the expression that build makes.
func (p *pass) step(at source.Span, c context, build func(context) ast.Expr) ast.Expr {
	c.site = p.newSite(at, c)
	return p.after(c.site, c, ast.Sequence(at, report(p.Before, c.site, c), build(c.operand())))
}

func (p *pass) call(e *ast.Call, c context) ast.Expr {
	if p.loops[ast.Mentioned(e.Operator)] {
		return &ast.Call{Span: e.Span, Operator: e.Operator, Args: p.exprs(e.Args, c)}
	}
	c.site = p.newSite(e.Span, c)
	c.site.Hidden = c.site.Hidden || e.Parts == nil
	call := &ast.Call{Span: e.Span, Operator: p.expr(e.Operator, c.operand()), Args: p.exprs(e.Args, c), Parts: e.Parts}
	before := report(p.Before, c.site, c)
	if !c.tail {
		return p.after(c.site, c, ast.Sequence(e.Span, before, call))
	}
	if ref, ok := e.Operator.(*ast.GlobalRef); ok && ref.Global.Root().Builtin != nil && !ref.Global.Defined {
		return ast.Sequence(e.Span, before, p.tailCallOfBuiltin(call, c))
	}
	return ast.Sequence(e.Span, before, call)
}

// tailCallOfBuiltin reports the value of a call such as (* n (fact (- n 1))), which takes
// no space to wait for. If the name has been redefined by then, it stays a tail call.
func (p *pass) tailCallOfBuiltin(call *ast.Call, c context) ast.Expr {
	operands, call := withOperandsApart(call)
	operands.Body = &ast.If{Span: call.Span, Test: hook(p.Returns, call.Span, call.Operator), Then: p.after(c.site, c, call), Else: call}
	return operands
}

// withOperandsApart returns a let, still without its body, that evaluates the operands of
// a call, and a call that takes them from the let's variables.
func withOperandsApart(call *ast.Call) (*ast.Let, *ast.Call) {
	let := &ast.Let{Span: call.Span, Kind: ast.Parallel, Inits: call.Args}
	rest := &ast.Call{Span: call.Span, Operator: call.Operator, Parts: call.Parts}
	for _, operand := range call.Args {
		v := &ast.Var{Name: "operand"}
		let.Vars, rest.Args = append(let.Vars, v), append(rest.Args, &ast.Ref{Span: operand.Place(), Var: v})
	}
	return let, rest
}

func (p *pass) cond(e *ast.Cond, c context) ast.Expr {
	cond := &ast.Cond{Span: e.Span}
	for i, clause := range e.Clauses {
		if clause.Receives {
			// The call of the receiver is spelt out, so that it is seen like any other.
			result := &ast.Ref{Span: clause.Span, Var: &ast.Var{Name: "test"}}
			receive := &ast.Call{Span: clause.Body.Place(), Operator: clause.Body, Args: []ast.Expr{result}}
			choice := &ast.If{Span: clause.Span, Test: result, Then: receive, Else: &ast.Cond{Span: e.Span, Clauses: e.Clauses[i+1:]}}
			cond.Clauses = append(cond.Clauses, ast.Clause{Span: clause.Span, Body: with(result.Var, p.expr(clause.Test, c.operand()), p.expr(choice, c))})
			break
		}
		if p.meet(clause.Span); clause.Test != nil {
			clause.Test = p.test(clause.Test, c)
		}
		if clause.Body != nil {
			clause.Body = p.expr(clause.Body, c)
		}
		cond.Clauses = append(cond.Clauses, clause)
	}
	return cond
}

func (p *pass) meet(code source.Span) {
	if !p.from.Known() {
		p.from = code
	}
}

// newSite hides what a macro of the prelude has made, beyond one site for its use.
func (p *pass) newSite(at source.Span, c context) *observe.Site {
	repeats := at == c.site.Span && (c.site.Within != nil || c.frame != nil)
	site := &observe.Site{Span: at, Within: c.site, Tail: c.tail, Hidden: repeats || !at.InUserCode(), From: at.Start}
	site.IsPart = at == c.around
	if p.from.Contains(at) {
		site.From = p.from.Start
	}
	p.from = source.Span{}
	return site
}

// report calls one of the hooks that take a position.
func report(b *value.Builtin, site *observe.Site, c context, more ...ast.Expr) ast.Expr {
	return hook(b, site.Span, append([]ast.Expr{opaque(site), reference(c.call), reference(c.frame)}, more...)...)
}

func hook(b *value.Builtin, at source.Span, args ...ast.Expr) ast.Expr {
	return &ast.Call{Span: at, Operator: &ast.Const{Value: b.Value()}, Args: args}
}

func opaque[T observe.Site | value.Scope](content *T) ast.Expr {
	return &ast.Const{Value: (&value.Opaque{Content: content}).Value()}
}

// reference reads v, or is #f if there is no v.
func reference(v *ast.Var) ast.Expr {
	if v == nil {
		return &ast.Const{Value: value.False}
	}
	return &ast.Ref{Var: v}
}

func with(v *ast.Var, init, body ast.Expr) ast.Expr {
	return &ast.Let{Span: body.Place(), Kind: ast.Parallel, Vars: []*ast.Var{v}, Inits: []ast.Expr{init}, Body: body}
}
