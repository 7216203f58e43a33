package expand

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A statement is a part of a body whose expansion waits until all the body's
// definitions are known.
type statement struct {
	isDefinition bool
	expand       func() ast.Expr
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
			if endsInValue && !s.isTop() && !s.module().Lenient() {
				abort.On(syntaxError(f, "a definition cannot follow an expression in a body").
					Hint("move it to the start of the body, or use let"))
			}
			statements, endsInValue = append(statements, special.define(e, f, s)...), false
		default:
			statements, endsInValue = append(statements, statement{expand: func() ast.Expr { return e.expr(f, s) }}), true
		}
	}
	return statements, endsInValue
}

func (e *Expander) topLevel(f *form, s *scope) ast.Expr {
	statements, endsInValue := e.scan([]*form{f}, s)
	exprs, at := expandAll(statements), f.span
	// A definition has no value by itself, but an import may end in its library's.
	if last := len(exprs) - 1; !endsInValue && last >= 0 && !statements[last].isDefinition {
		exprs = append(exprs, ast.Unspecified(at))
	}
	return ast.Sequence(at, exprs...)
}

func expandAll(statements []statement) []ast.Expr {
	exprs := make([]ast.Expr, len(statements))
	for i, statement := range statements {
		exprs[i] = statement.expand()
	}
	return exprs
}

// body expands the body of use, a lambda or let, in a new scope inside outer.
func (e *Expander) body(forms []*form, use *form, outer *scope) ast.Expr {
	s := outer.child()
	statements, endsInValue := e.scan(forms, s)
	if !endsInValue && !s.module().Lenient() {
		failure := syntaxError(use, "a body must end in an expression")
		if exprs := expandAll(statements); len(exprs) > 0 {
			if last, ok := exprs[len(exprs)-1].(*ast.Define); ok {
				failure.Notes = explain.BodyEndsInDefinition(last).Notes
			}
		}
		abort.On(failure)
	}
	definitions := len(statements)
	for definitions > 0 && !statements[definitions-1].isDefinition {
		definitions--
	}
	defer e.leave(e.chain(use, definitions))
	if definitions == 0 {
		return ast.Sequence(use.span, expandAll(statements)...)
	}
	return &ast.Body{Span: use.span, Forms: expandAll(statements)}
}

// valueBody is body for a procedure or a let, which is there to give a value. One that
// a macro makes may be there for its effects alone.
func (e *Expander) valueBody(forms []*form, use *form, outer *scope) ast.Expr {
	expr := e.body(forms, use, outer)
	if body, ok := expr.(*ast.Body); ok && e.Warn != nil && strings.EqualFold(reader.FirstWord(use.span), use.head().spelling()) {
		if last, ok := body.Forms[len(body.Forms)-1].(*ast.Define); ok && last.Span.InUserCode() && last.Span != use.span {
			e.Warn(explain.BodyEndsInDefinition(last))
		}
	}
	return expr
}

// sequence expands the forms of a begin or a clause. Course code may have
// definitions among them.
func (e *Expander) sequence(forms []*form, use *form, s *scope) ast.Expr {
	if s.module().Lenient() && !s.isTop() {
		return e.body(forms, use, s)
	}
	return ast.Sequence(use.span, e.exprs(forms, s)...)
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
	var curried func(level int, s *scope) ast.Expr
	curried = func(level int, s *scope) ast.Expr {
		if level < 0 {
			return e.valueBody(rest, use, s)
		}
		return e.procedure(levels[level], use, s, func(s *scope) ast.Expr { return curried(level-1, s) })
	}
	return []statement{e.definition(use, target, s, func() ast.Expr {
		if levels == nil {
			return ast.Sequence(use.span, e.exprs(rest, s)...)
		}
		return curried(len(levels)-1, s)
	})}
}

// definition binds id in s, and returns the statement that gives it its value.
func (e *Expander) definition(use, id *form, s *scope, init func() ast.Expr) statement {
	if s.isTop() {
		target := &ast.GlobalRef{Span: id.span, Global: s.module().declare(id.name())}
		g := target.Global
		isReload := id.span.File.IsRereadingOf(g.DefinedAt.File)
		if !s.module().frozen {
			if id.span.Bundle() != "" {
				e.noteReplaced(g)
			} else if g.DefinedAt.Known() {
				e.noteSpelling(id, g.DefinedAt.Spelling(g.Name))
			}
			g.DefinedAt = id.span
		}
		return statement{true, func() ast.Expr {
			definition := &ast.GlobalSet{Span: use.span, Target: target, Value: named(init(), id), Define: true}
			if !s.module().frozen {
				e.noteSaving(definition, isReload)
			}
			return definition
		}}
	}
	b, _ := s.own(id.name())
	if b.local != nil && s.module().Lenient() {
		e.noteSpelling(id, b.local.Name)
	} else {
		b.local = e.bindLocal(id, s)
	}
	return statement{true, func() ast.Expr { return &ast.Define{Span: use.span, Var: b.local, Value: named(init(), id)} }}
}

// named names the procedure that expr makes, if it makes one without a name.
func named(expr ast.Expr, id *form) ast.Expr {
	for _, lambda := range proceduresMadeBy(expr) {
		lambda.Name = cmp.Or(lambda.Name, id.spelling())
	}
	return expr
}

// proceduresMadeBy returns expr if it is a lambda, or the clauses of a case-lambda.
func proceduresMadeBy(expr ast.Expr) (procedures []*ast.Lambda) {
	parts := []ast.Expr{expr}
	if call, ok := expr.(*ast.Call); ok {
		if operator, ok := call.Operator.(*ast.GlobalRef); ok && operator.Global.Name == "%case-lambda" {
			parts = call.Args
		}
	}
	for _, part := range parts {
		if lambda, ok := part.(*ast.Lambda); ok {
			procedures = append(procedures, lambda)
		}
	}
	return procedures
}

func (e *Expander) bindLocal(id *form, s *scope) *ast.Var {
	if first, twice := s.own(id.name()); twice {
		err := syntaxError(id, "%s is bound twice here", id.spelling())
		if first.local != nil && first.local.Name != id.spelling() {
			err.Hint(foldingMerges(first.local.Name, id.spelling())).Hint(keepCase)
		}
		abort.On(err)
	}
	return e.rebindLocal(id, s)
}

// rebindLocal binds id to a new variable, in place of any that it has in s.
func (e *Expander) rebindLocal(id *form, s *scope) *ast.Var {
	v := &ast.Var{Name: id.spelling(), Span: id.span, Renamed: id.alias != nil || !id.datum.Symbol().Interned()}
	s.bind(id.name(), binding{local: v, phase: s.phase})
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
