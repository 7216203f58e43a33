package expand

import (
	"fmt"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/core"
	"github.com/pontoon/pontoon/internal/value"
)

// A statement is a part of a body whose expansion waits until all the body's
// definitions are known.
type statement struct {
	defines *core.Var
	expand  func() core.Expr
}

// scan finds the definitions among forms and binds them in s.
func (e *Expander) scan(forms []*form, s *scope) (statements []statement, endsInValue bool) {
	pending := slices.Clone(forms)
	slices.Reverse(pending)
	for len(pending) > 0 {
		f, special := e.resolve(pending[len(pending)-1], s)
		pending = pending[:len(pending)-1]
		switch {
		case special != nil && special.splice != nil:
			spliced := special.splice(e, f, s)
			e.spend(f, expressionCost+len(spliced))
			for _, f := range slices.Backward(spliced) {
				pending = append(pending, f)
			}
		case special != nil && special.define != nil:
			if endsInValue && !s.isTop() && !s.module.Lenient() {
				check(syntaxError(f, "a definition cannot follow an expression in a body").
					Hint("move it to the start of the body, or use let"))
			}
			statements, endsInValue = append(statements, special.define(e, f, s)...), false
		default:
			statements, endsInValue = append(statements, statement{expand: func() core.Expr { return e.expr(f, s) }}), true
		}
	}
	return statements, endsInValue
}

func (e *Expander) topLevel(forms []*form, s *scope) core.Expr {
	statements, endsInValue := e.scan(forms, s)
	exprs := expandAll(statements)
	if !endsInValue {
		exprs = append(exprs, core.Unspecified())
	}
	return core.Sequence(exprs...)
}

func expandAll(statements []statement) []core.Expr {
	exprs := make([]core.Expr, len(statements))
	for i, statement := range statements {
		exprs[i] = statement.expand()
	}
	return exprs
}

// body expands the body of use, a lambda or let, in a new scope inside outer.
func (e *Expander) body(forms []*form, use *form, outer *scope) core.Expr {
	s := outer.child()
	statements, endsInValue := e.scan(forms, s)
	if !endsInValue && !s.module.Lenient() {
		fail(use, "a body must end in an expression")
	}
	definitions := len(statements)
	for definitions > 0 && statements[definitions-1].defines == nil {
		definitions--
	}
	defer e.leave(e.chain(use, definitions))
	exprs := expandAll(statements)
	bindings := make([]core.Binding, definitions)
	for i := range bindings {
		bindings[i] = core.Binding{Var: statements[i].defines, Init: exprs[i]}
	}
	return e.letrec(bindings, core.Sequence(exprs[definitions:]...))
}

func (e *Expander) letrec(bindings []core.Binding, body core.Expr) core.Expr {
	if len(bindings) == 0 {
		return body
	}
	expr, work := core.Letrec(bindings, body)
	check(e.Meter.Work(work))
	return expr
}

// sequence expands the forms of a begin or a clause. Course code may have
// definitions among them.
func (e *Expander) sequence(forms []*form, use *form, s *scope) core.Expr {
	if s.module.Lenient() && !s.isTop() {
		return e.body(forms, use, s)
	}
	return core.Sequence(e.exprs(forms, s)...)
}

func (e *Expander) define(use *form, s *scope) []statement {
	operands := e.operands(use, s, 1, -1)
	target, rest := operands[0], operands[1:]
	// Each level of (define ((curried a) b) ...) is a lambda, innermost first.
	var levels []*form
	for target.head() != nil {
		defer e.leave(e.enter(target))
		levels, target = append(levels, target.drop(1)), target.head()
	}
	switch {
	case !target.isIdentifier():
		e.malformed(use, target, s, "expected a name to define")
	case levels != nil && len(rest) == 0:
		e.malformed(use, use, s, "the procedure "+target.spelling()+" has no body")
	case levels == nil && len(rest) > 1 && rest[0].shape == listShape && rest[0].span.Start == target.span.End:
		e.malformed(use, target, s, "the parenthesis comes before the name, as in (define ("+target.spelling()+" x) ...)")
	case levels == nil && len(rest) > 1:
		e.malformed(use, rest[1], s, "expected one expression after the name, got more")
	}
	var curried func(level int, s *scope) core.Expr
	curried = func(level int, s *scope) core.Expr {
		if level < 0 {
			return e.body(rest, use, s)
		}
		return e.procedure(levels[level], use, s, func(s *scope) core.Expr { return curried(level-1, s) })
	}
	return []statement{e.definition(target, s, func() core.Expr {
		if levels == nil {
			return core.Sequence(e.exprs(rest, s)...)
		}
		return curried(len(levels)-1, s)
	})}
}

// definition binds id in s, and returns the statement that gives it its value.
func (e *Expander) definition(id *form, s *scope, init func() core.Expr) statement {
	if s.isTop() {
		target := core.GlobalRef{Global: s.module.declare(id.name()), Span: id.span}
		if !s.module.frozen {
			e.noteSpelling(id, s.module.spellings[id.name()])
			s.module.spellings[id.name()] = id.spelling()
		}
		return statement{expand: func() core.Expr {
			return &core.GlobalSet{GlobalRef: target, Value: named(init(), id), Define: true}
		}}
	}
	if again, _ := s.own(id.name()); again.local != nil && s.module.Lenient() {
		e.noteSpelling(id, again.local.Name)
		again.local.Assigned = true
		return statement{expand: func() core.Expr { return &core.Set{Var: again.local, Value: named(init(), id)} }}
	}
	return statement{e.bindLocal(id, s), func() core.Expr { return named(init(), id) }}
}

// named names the procedure that expr makes, if it makes one without a name.
func named(expr core.Expr, id *form) core.Expr {
	procedures := []core.Expr{expr}
	if call, ok := expr.(*core.Call); ok {
		if operator, ok := call.Operator.(*core.GlobalRef); ok && operator.Global.Name == "%case-lambda" {
			procedures = call.Args
		}
	}
	for _, procedure := range procedures {
		if lambda, ok := procedure.(*core.Lambda); ok && lambda.Name == "" {
			lambda.Name = id.spelling()
		}
	}
	return expr
}

func (e *Expander) bindLocal(id *form, s *scope) *core.Var {
	if first, twice := s.own(id.name()); twice {
		err := syntaxError(id, "%s is bound twice here", id.spelling())
		if first.local != nil && first.local.Name != id.spelling() {
			err.Hint(foldingMerges(first.local.Name, id.spelling())).Hint(keepCase)
		}
		check(err)
	}
	v := &core.Var{Name: id.spelling(), Span: id.span}
	s.bind(id.name(), binding{local: v})
	if id.alias == nil {
		if e.spellings == nil {
			e.spellings = map[*value.Symbol]string{}
		}
		e.noteSpelling(id, e.spellings[id.datum.Symbol()])
		e.spellings[id.datum.Symbol()] = v.Name
	}
	return v
}

const keepCase = "to keep them apart, start the file with #!no-fold-case"

func foldingMerges(a, b string) string {
	return fmt.Sprintf("%s and %s are the same name, because course code ignores case", a, b)
}

// noteSpelling warns if id was bound before under another spelling.
func (e *Expander) noteSpelling(id *form, earlier string) {
	if earlier != "" && earlier != id.spelling() && !e.warned && e.Warn != nil {
		e.warned = true
		e.Warn(syntaxError(id, "%s", foldingMerges(earlier, id.spelling())).Hint(keepCase))
	}
}
