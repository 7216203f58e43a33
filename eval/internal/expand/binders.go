package expand

import (
	"github.com/pontoon/pontoon/internal/ast"
)

func (e *Expander) lambda(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, -1)
	return e.procedure(operands[0], use, s, e.bodyOf(use, operands[1:]))
}

func (e *Expander) namedLambda(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, -1)
	header := operands[0]
	if !header.head().isIdentifier() {
		e.malformed(use, header, s, "expected a name and parameters in parentheses")
	}
	return named(e.procedure(header.drop(1), use, s, e.bodyOf(use, operands[1:])), header.head())
}

func (e *Expander) bodyOf(use *form, forms []*form) func(*scope) ast.Expr {
	return func(s *scope) ast.Expr { return e.valueBody(forms, use, s) }
}

func (e *Expander) procedure(formals, use *form, outer *scope, body func(*scope) ast.Expr) *ast.Lambda {
	lambda := &ast.Lambda{}
	lambda.Span, lambda.Template = use.span, use.written
	s := outer.child()
	s.inProcedure = true
	add := func(id *form) {
		if !id.isIdentifier() {
			e.malformed(use, id, outer, "expected a name for a parameter")
		}
		v := e.bindLocal(id, s)
		lambda.Vars, lambda.Params = append(lambda.Vars, v), append(lambda.Params, v.Name)
	}
	rest, count := formals, &lambda.Required
	if formals.shape == listShape {
		items := formals.open()
		rest = formals.tail
		if last := len(items) - 1; rest == nil && last > 0 && items[last-1].is("#!rest") {
			items, rest = items[:last-1], items[last]
		}
		for _, id := range items {
			if id.is("#!optional") {
				count = &lambda.Optional
				continue
			}
			add(id)
			*count++
		}
	}
	if rest != nil {
		add(rest)
		lambda.Rest = true
	}
	lambda.Body = body(s)
	return lambda
}

// A letBinding is (name init), or (name init step) in a do.
type letBinding struct{ id, init, step *form }

func (e *Expander) letBindings(use, list *form, s *scope, maxParts int) []letBinding {
	items, proper := list.list()
	if !proper {
		e.malformed(use, list, s, "expected a list of bindings")
	}
	bindings := make([]letBinding, len(items))
	for i, item := range items {
		parts, proper := item.list()
		switch {
		case item.isIdentifier():
			example := "(" + item.spelling() + " 1)"
			if i+1 < len(items) && len(items[i+1].span.Text()) < 30 && list.span.Contains(items[i+1].span) {
				example = "(" + item.spelling() + " " + items[i+1].span.Text() + ")"
			}
			if i == 0 {
				item, example = list, "("+example+")"
			}
			e.malformed(use, item, s, "each binding needs its own parentheses, as in "+example)
		case !proper || len(parts) < 2 || len(parts) > maxParts:
			e.malformed(use, item, s, "expected a name and one expression in this binding")
		case !parts[0].isIdentifier():
			e.malformed(use, parts[0], s, "expected a name to bind")
		}
		bindings[i] = letBinding{parts[0], parts[1], parts[0]}
		if len(parts) == 3 {
			bindings[i].step = parts[2]
		}
	}
	return bindings
}

func (e *Expander) inits(bindings []letBinding, s *scope) []ast.Expr {
	inits := make([]ast.Expr, len(bindings))
	for i, b := range bindings {
		inits[i] = named(e.expr(b.init, s), b.id)
	}
	return inits
}

func (e *Expander) bindAll(bindings []letBinding, s *scope) []*ast.Var {
	vars := make([]*ast.Var, len(bindings))
	for i, b := range bindings {
		vars[i] = e.bindLocal(b.id, s)
	}
	return vars
}

// maxSiblings bounds the search for a name that needed let* or letrec.
const maxSiblings = 32

func (e *Expander) let(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, -1)
	if operands[0].isIdentifier() {
		operands = e.operands(use, s, 3, -1)
		inner := s.child()
		v := e.bindLocal(operands[0], inner)
		return e.namedLet(use, v, e.letBindings(use, operands[1], s, 2), s, inner, e.bodyOf(use, operands[2:]))
	}
	bindings := e.letBindings(use, operands[0], s, 2)
	outerSiblings := e.siblings
	e.siblings = bindings[:min(len(bindings), maxSiblings)]
	inits, inner := e.inits(bindings, s), s.child()
	e.siblings = outerSiblings
	return &ast.Let{Span: use.span, Kind: ast.Parallel, Inits: inits, Vars: e.bindAll(bindings, inner), Body: e.valueBody(operands[1:], use, inner)}
}

func (e *Expander) letStar(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, -1)
	bindings := e.letBindings(use, operands[0], s, 2)
	defer e.leave(e.chain(use, 2*len(bindings)))
	let := &ast.Let{Span: use.span, Kind: ast.Sequential}
	// One scope will do, since each init is expanded before the next variable is bound.
	s = s.child()
	for _, b := range bindings {
		let.Inits = append(let.Inits, named(e.expr(b.init, s), b.id))
		let.Vars = append(let.Vars, e.rebindLocal(b.id, s))
	}
	let.Body = e.valueBody(operands[1:], use, s)
	return let
}

// letrec returns the special form for one of the two recursive kinds of let.
func letrec(kind ast.LetKind) func(*Expander, *form, *scope) ast.Expr {
	return func(e *Expander, use *form, outer *scope) ast.Expr {
		operands, s := e.operands(use, outer, 2, -1), outer.child()
		bindings := e.letBindings(use, operands[0], outer, 2)
		defer e.leave(e.chain(use, 2*len(bindings)))
		return &ast.Let{Span: use.span, Kind: kind, Vars: e.bindAll(bindings, s), Inits: e.inits(bindings, s), Body: e.valueBody(operands[1:], use, s)}
	}
}

// namedLet has its inits in the outer scope, and its procedure in the inner one.
func (e *Expander) namedLet(use *form, v *ast.Var, bindings []letBinding, outer, inner *scope, body func(*scope) ast.Expr) ast.Expr {
	ids := make([]*form, len(bindings))
	for i, b := range bindings {
		ids[i] = b.id
	}
	let := &ast.NamedLet{Span: use.span, Var: v, Inits: e.inits(bindings, outer), Lambda: e.procedure(buildList(ids, nil, use.span), use, inner, body)}
	let.Lambda.Name = v.Name
	return let
}

func (e *Expander) do(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, -1)
	bindings := e.letBindings(use, operands[0], s, 3)
	exit, proper := operands[1].list()
	if !proper || len(exit) == 0 {
		e.malformed(use, operands[1], s, "expected a test and the results, in parentheses")
	}
	loop := &ast.Var{}
	return e.namedLet(use, loop, bindings, s, s, func(s *scope) ast.Expr {
		test, result := e.expr(exit[0], s), e.sequence(exit[1:], use, s)
		var commands []ast.Expr
		if len(operands) > 2 {
			commands = append(commands, e.sequence(operands[2:], use, s))
		}
		again := &ast.Call{Operator: &ast.Ref{Span: use.span, Var: loop}, Span: use.span}
		for _, b := range bindings {
			again.Args = append(again.Args, e.expr(b.step, s))
		}
		return &ast.If{Span: use.span, Test: test, Then: result, Else: ast.Sequence(use.span, append(commands, again)...)}
	})
}

func (e *Expander) set(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, 2)
	id := operands[0]
	if !id.isIdentifier() {
		e.malformed(use, id, s, "expected the name of a variable")
	}
	target := e.reference(id, s)
	if local, ok := target.(*ast.Ref); ok {
		return &ast.Set{Span: use.span, Var: local.Var, Value: e.expr(operands[1], s)}
	}
	global := target.(*ast.GlobalRef)
	switch b, home := e.lookup(id, s); {
	case home.frozen:
	case b.isOwnVariable():
		if g := global.Global; !g.Defined && g.Origin != nil {
			home.changeable(g).Defined = true
		}
	case global.Global.Home == ast.Standard || !home.Lenient():
		fail(id, "%s is imported, so it cannot be assigned here", id.spelling())
	}
	return &ast.GlobalSet{Span: use.span, Target: global, Value: e.expr(operands[1], s)}
}
