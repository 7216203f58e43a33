package expand

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/core"
)

func (e *Expander) lambda(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, -1)
	return e.procedure(operands[0], use, s, e.bodyOf(use, operands[1:]))
}

func (e *Expander) namedLambda(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, -1)
	header := operands[0]
	if !header.head().isIdentifier() {
		e.malformed(use, header, s, "expected a name and parameters in parentheses")
	}
	return named(e.procedure(header.drop(1), use, s, e.bodyOf(use, operands[1:])), header.head())
}

func (e *Expander) bodyOf(use *form, forms []*form) func(*scope) core.Expr {
	return func(s *scope) core.Expr { return e.body(forms, use, s) }
}

func (e *Expander) procedure(formals, use *form, outer *scope, body func(*scope) core.Expr) *core.Lambda {
	lambda := &core.Lambda{}
	lambda.Span = use.span
	s := outer.child()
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

func (e *Expander) letBindings(use, list *form, s *scope, mostParts int) []letBinding {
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
		case !proper || len(parts) < 2 || len(parts) > mostParts:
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

func (e *Expander) inits(bindings []letBinding, s *scope) []core.Expr {
	inits := make([]core.Expr, len(bindings))
	for i, b := range bindings {
		inits[i] = named(e.expr(b.init, s), b.id)
	}
	return inits
}

func (e *Expander) bindAll(bindings []letBinding, s *scope) []*core.Var {
	vars := make([]*core.Var, len(bindings))
	for i, b := range bindings {
		vars[i] = e.bindLocal(b.id, s)
	}
	return vars
}

// mostSiblings bounds the search for a name that needed let* or letrec.
const mostSiblings = 32

func (e *Expander) let(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, -1)
	if operands[0].isIdentifier() {
		operands = e.operands(use, s, 3, -1)
		inner := s.child()
		loop := e.bindLocal(operands[0], inner)
		return e.loop(use, loop, e.letBindings(use, operands[1], s, 2), s, inner, e.bodyOf(use, operands[2:]))
	}
	bindings := e.letBindings(use, operands[0], s, 2)
	outerSiblings := e.siblings
	e.siblings = bindings[:min(len(bindings), mostSiblings)]
	let, inner := &core.Let{Inits: e.inits(bindings, s)}, s.child()
	e.siblings = outerSiblings
	let.Vars = e.bindAll(bindings, inner)
	let.Body = e.body(operands[1:], use, inner)
	return let
}

// loop binds a procedure to v and calls it, for named let and do.
func (e *Expander) loop(use *form, v *core.Var, bindings []letBinding, outer, inner *scope, body func(*scope) core.Expr) core.Expr {
	start := &core.Call{Operator: core.NewRef(v, use.span), Args: e.inits(bindings, outer), Span: use.span}
	ids := make([]*form, len(bindings))
	for i, b := range bindings {
		ids[i] = b.id
	}
	lambda := e.procedure(buildList(ids, nil, use.span), use, inner, body)
	lambda.Name = v.Name
	if v.Assigned {
		return e.letrec([]core.Binding{{Var: v, Init: lambda}}, start)
	}
	return &core.Fix{Vars: []*core.Var{v}, Lambdas: []*core.Lambda{lambda}, Body: start}
}

func (e *Expander) do(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, -1)
	bindings := e.letBindings(use, operands[0], s, 3)
	exit, proper := operands[1].list()
	if !proper || len(exit) == 0 {
		e.malformed(use, operands[1], s, "expected a test and the results, in parentheses")
	}
	loop := &core.Var{}
	return e.loop(use, loop, bindings, s, s, func(s *scope) core.Expr {
		test, result := e.expr(exit[0], s), e.sequence(exit[1:], use, s)
		commands := e.sequence(operands[2:], use, s)
		again := &core.Call{Operator: core.NewRef(loop, use.span), Span: use.span}
		for _, b := range bindings {
			again.Args = append(again.Args, e.expr(b.step, s))
		}
		return &core.If{Test: test, Then: result, Else: core.Sequence(commands, again)}
	})
}

func (e *Expander) letStar(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, -1)
	bindings := e.letBindings(use, operands[0], s, 2)
	defer e.leave(e.chain(use, 2*len(bindings)))
	lets := make([]*core.Let, len(bindings))
	for i := range bindings {
		lets[i] = &core.Let{Inits: e.inits(bindings[i:i+1], s)}
		s = s.child()
		lets[i].Vars = e.bindAll(bindings[i:i+1], s)
	}
	body := e.body(operands[1:], use, s)
	for _, let := range slices.Backward(lets) {
		let.Body, body = body, let
	}
	return body
}

func (e *Expander) letrecStar(use *form, s *scope) core.Expr {
	return e.letrec(e.recursiveBindings(use, s))
}

// letrecForm differs from letrec* in assigning no variable until every init has
// run, which shows when an init's continuation is re-entered.
func (e *Expander) letrecForm(use *form, s *scope) core.Expr {
	bindings, body := e.recursiveBindings(use, s)
	var procedures, computed, assignments []core.Binding
	for _, b := range bindings {
		if _, isLambda := b.Init.(*core.Lambda); isLambda || !b.Var.Assigned {
			procedures = append(procedures, b)
			continue
		}
		result := &core.Var{Name: b.Var.Name}
		b.Var.Checked = true
		computed = append(computed, core.Binding{Var: result, Init: b.Init})
		assignments = append(assignments, core.Binding{Var: b.Var, Init: core.NewRef(result, use.span)})
	}
	if len(computed) < 2 {
		return e.letrec(bindings, body)
	}
	return e.letrec(slices.Concat(procedures, computed, assignments), body)
}

func (e *Expander) recursiveBindings(use *form, outer *scope) ([]core.Binding, core.Expr) {
	operands := e.operands(use, outer, 2, -1)
	written := e.letBindings(use, operands[0], outer, 2)
	defer e.leave(e.chain(use, 2*len(written)))
	s := outer.child()
	vars := e.bindAll(written, s)
	bindings := make([]core.Binding, len(written))
	for i, init := range e.inits(written, s) {
		bindings[i] = core.Binding{Var: vars[i], Init: init}
	}
	e.giveLocations(bindings)
	return bindings, e.body(operands[1:], use, s)
}

// giveLocations makes each computed init an assignment, so that re-entering its
// continuation changes the variable that earlier closures hold. Inits that use the
// variables are left alone: code written for Racket counts on their order.
func (e *Expander) giveLocations(bindings []core.Binding) {
	own := make(map[*core.Var]bool, len(bindings))
	for _, b := range bindings {
		own[b.Var] = true
	}
	var computed []*core.Var
	independent, work := true, 0
	for _, b := range bindings {
		switch b.Init.(type) {
		case *core.Lambda, *core.Const:
			continue
		}
		computed = append(computed, b.Var)
		core.Walk(b.Init, func(part core.Expr) bool {
			work++
			independent = independent && !own[core.Mentioned(part)]
			return independent
		})
	}
	if check(e.Meter.Work(work)); independent {
		for _, v := range computed {
			v.Assigned, v.Checked = true, true
		}
	}
}

func (e *Expander) set(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, 2)
	id := operands[0]
	if !id.isIdentifier() {
		e.malformed(use, id, s, "expected the name of a variable")
	}
	target := e.reference(id, s)
	if local, ok := target.(*core.Ref); ok {
		local.Var.Assigned = true
		return &core.Set{Var: local.Var, Value: e.expr(operands[1], s)}
	}
	global := target.(*core.GlobalRef)
	switch _, home := e.lookup(id, s); {
	case home.frozen:
	case home.owned[global.Global]:
		global.Global.Defined = global.Global.Defined || global.Global.Origin != nil
	case global.Global.Standard || !home.Lenient():
		fail(id, "%s is imported, so it cannot be assigned here", id.spelling())
	}
	return &core.GlobalSet{GlobalRef: *global, Value: e.expr(operands[1], s)}
}
