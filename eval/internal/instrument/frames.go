package instrument

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A layout is a scope while its code is being instrumented.
type layout struct {
	*value.Scope
	frame *ast.Var
	// boxes has the variables that have their values when the frame is made.
	boxes []ast.Expr
	// later has the index of each of the others, until the code that adds it is made.
	later map[*ast.Var]int
}

// newLayout lays out a frame for some variables and for the definitions of their body.
func newLayout(at source.Span, procedure *value.Signature, vars []*ast.Var, body ast.Expr) *layout {
	l := &layout{Scope: &value.Scope{Span: at, Procedure: procedure}, frame: &ast.Var{Name: "frame"}, later: map[*ast.Var]int{}}
	for _, v := range vars {
		if l.add(v, procedure != nil) {
			l.boxes = append(l.boxes, &ast.Ref{Var: v, Box: true})
		}
	}
	if body, ok := body.(*ast.Body); ok {
		for _, form := range body.Forms {
			if definition, ok := form.(*ast.Define); ok {
				l.expect(definition.Var)
			}
		}
	}
	return l
}

// add gives v a slot, unless a special form or a macro of the prelude made v for its own use.
func (l *layout) add(v *ast.Var, isParameter bool) bool {
	if !v.IsUsers(l.Span) {
		return false
	}
	l.Variables = append(l.Variables, value.Variable{Name: v.Name, Span: v.Span, IsParameter: isParameter, ByMacro: v.Renamed})
	return true
}

func (l *layout) expect(v *ast.Var) {
	if _, again := l.later[v]; !again && l.add(v, false) {
		l.later[v] = len(l.Variables) - 1
	}
}

// bind returns the code that adds variables to the frame, once they have been defined.
func (p *pass) bind(l *layout, vars ...*ast.Var) (code []ast.Expr) {
	for _, v := range vars {
		if index, ok := l.later[v]; ok {
			delete(l.later, v)
			code = append(code, hook(p.Bind, l.Span, reference(l.frame), &ast.Const{Value: value.Int(index)}, &ast.Ref{Var: v, Box: true}))
		}
	}
	return code
}

// inFrame makes the frame of l, for the code that build makes.
func (p *pass) inFrame(l *layout, c context, build func(context) ast.Expr) ast.Expr {
	frame := hook(p.NewFrame, l.Span, append([]ast.Expr{opaque(l.Scope), reference(c.frame)}, l.boxes...)...)
	c.frame = l.frame
	return with(l.frame, frame, build(c))
}

// enter starts a call, for the code that build makes.
func (p *pass) enter(start *observe.Site, c context, build func(context) ast.Expr) ast.Expr {
	c.call, c.site, c.tail = &ast.Var{Name: "call"}, start, true
	return with(c.call, hook(p.Enter, start.Span, opaque(start), reference(c.frame)), build(c))
}

func (p *pass) lambda(e *ast.Lambda, c context) *ast.Lambda {
	l := newLayout(e.Span, &e.Signature, e.Vars, e.Body)
	start := &observe.Site{Span: e.Span, Tail: true, Hidden: !e.Span.InUserCode(), From: e.Span.Start}
	p.from = source.Span{}
	return &ast.Lambda{Signature: e.Signature, Vars: e.Vars, Written: e, IsObserved: true, Body: p.inFrame(l, c, func(c context) ast.Expr {
		return p.enter(start, c, func(c context) ast.Expr { return p.body(l, e.Body, c) })
	})}
}

// body instruments the body of a lambda or let, whose definitions go in the frame of l.
func (p *pass) body(l *layout, e ast.Expr, c context) ast.Expr {
	written, ok := e.(*ast.Body)
	if !ok {
		return p.expr(e, c)
	}
	body := &ast.Body{Span: written.Span}
	// A row of procedures is added to the frame at its end, so that they may still call each other directly.
	var procedures []*ast.Var
	for i, form := range written.Forms {
		definition, isDefinition := form.(*ast.Define)
		if isDefinition {
			if lambda, ok := definition.Value.(*ast.Lambda); ok {
				body.Forms = append(body.Forms, &ast.Define{Span: definition.Span, Var: definition.Var, Value: p.lambda(lambda, c)})
				procedures = append(procedures, definition.Var)
				continue
			}
		}
		body.Forms, procedures = append(body.Forms, p.bind(l, procedures...)...), nil
		switch {
		case isDefinition:
			body.Forms = append(body.Forms, p.definition(l, definition, c.operand())...)
		case i < len(written.Forms)-1:
			body.Forms = append(body.Forms, p.expr(form, c.operand()))
		default:
			body.Forms = append(body.Forms, p.expr(form, c))
		}
	}
	body.Forms = append(body.Forms, p.bind(l, procedures...)...)
	return body
}

func (p *pass) definition(l *layout, e *ast.Define, c context) []ast.Expr {
	c.site = p.newSite(e.Span, c)
	forms := []ast.Expr{report(p.Before, c.site, c), &ast.Define{Span: e.Span, Var: e.Var, Value: p.expr(e.Value, c)}}
	return append(append(forms, p.bind(l, e.Var)...), report(p.After, c.site, c, ast.Unspecified(e.Span)))
}

// inLet is inFrame for a frame that is no call's, and that is left out if it would be empty.
func (p *pass) inLet(l *layout, c context, build func(context) ast.Expr) ast.Expr {
	if len(l.Variables) == 0 {
		return build(c)
	}
	return p.inFrame(l, c, func(c context) ast.Expr {
		return ast.Sequence(l.Span, report(p.Move, c.site, c, ast.Unspecified(l.Span)), build(c))
	})
}

// leaving returns to the frame of c after e, which has made frames of its own.
func (p *pass) leaving(e ast.Expr, c context) ast.Expr {
	if c.tail {
		return e
	}
	result := &ast.Var{Name: "result"}
	return with(result, e, report(p.Move, c.site, c, reference(result)))
}

// framed instruments the body of a let, whose variables have their values.
func (p *pass) framed(at source.Span, vars []*ast.Var, body ast.Expr, c context) ast.Expr {
	l := newLayout(at, nil, vars, body)
	return p.leaving(p.inLet(l, c, func(c context) ast.Expr { return p.body(l, body, c) }), c)
}

func (p *pass) let(e *ast.Let, c context) ast.Expr {
	switch {
	case e.Kind == ast.Recursive || e.Kind == ast.SequentialRecursive:
		return p.letrec(e, c)
	case e.Kind == ast.Sequential && len(e.Vars) > 1:
		// As in the book, each variable of a let* has a frame of its own.
		body := e.Body
		for i := range slices.Backward(e.Vars) {
			body = &ast.Let{Span: e.Span, Kind: ast.Parallel, Vars: e.Vars[i : i+1], Inits: e.Inits[i : i+1], Body: body}
		}
		return p.expr(body, c)
	}
	return &ast.Let{Span: e.Span, Kind: e.Kind, Vars: e.Vars, Inits: p.exprs(e.Inits, c), Body: p.framed(e.Span, e.Vars, e.Body, c)}
}

func (p *pass) letrec(e *ast.Let, c context) ast.Expr {
	l := newLayout(e.Span, nil, nil, nil)
	for _, v := range e.Vars {
		l.expect(v)
	}
	return p.leaving(p.inLet(l, c, func(c context) ast.Expr {
		inits := p.exprs(e.Inits, c)
		body := ast.Sequence(e.Span, append(p.bind(l, e.Vars...), p.expr(e.Body, c))...)
		return &ast.Let{Span: e.Span, Kind: e.Kind, Vars: e.Vars, Inits: inits, Body: body}
	}), c)
}

func (p *pass) namedLet(e *ast.NamedLet, c context) ast.Expr {
	if e.Var.Name == "" {
		return p.do(e, c)
	}
	inits, start := withOperandsApart(&ast.Call{Span: e.Span, Operator: &ast.Ref{Span: e.Span, Var: e.Var}, Args: p.exprs(e.Inits, c)})
	inits.Body = p.framed(e.Span, nil, &ast.Body{Span: e.Span, Forms: []ast.Expr{&ast.Define{Span: e.Span, Var: e.Var, Value: e.Lambda}, start}}, c)
	return inits
}

// do gives each turn of the loop a frame, all within the call around it.
func (p *pass) do(e *ast.NamedLet, c context) ast.Expr {
	p.loops[e.Var] = true
	l := newLayout(e.Span, nil, e.Lambda.Vars, nil)
	turn := &ast.Lambda{Signature: e.Lambda.Signature, Vars: e.Lambda.Vars, Body: p.inLet(l, c, func(c context) ast.Expr {
		return p.expr(e.Lambda.Body, c)
	})}
	return p.leaving(&ast.NamedLet{Span: e.Span, Var: e.Var, Lambda: turn, Inits: p.exprs(e.Inits, c)}, c)
}
