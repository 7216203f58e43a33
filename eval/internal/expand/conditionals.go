package expand

import "github.com/pontoon/pontoon/internal/ast"

func (e *Expander) ifForm(use *form, s *scope) ast.Expr {
	parts := append(e.exprs(e.operands(use, s, 2, 3), s), ast.Unspecified(use.span))
	return &ast.If{Span: use.span, Test: parts[0], Then: parts[1], Else: parts[2]}
}

func (e *Expander) when(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 2, -1)
	return &ast.If{Span: use.span, Test: e.expr(operands[0], s), Then: e.sequence(operands[1:], use, s), Else: ast.Unspecified(use.span)}
}

func (e *Expander) unless(use *form, s *scope) ast.Expr {
	when := e.when(use, s).(*ast.If)
	when.Then, when.Else = when.Else, when.Then
	return when
}

func (e *Expander) and(use *form, s *scope) ast.Expr {
	return &ast.And{Span: use.span, Tests: e.tests(use, s)}
}

func (e *Expander) or(use *form, s *scope) ast.Expr {
	return &ast.Or{Span: use.span, Tests: e.tests(use, s)}
}

func (e *Expander) tests(use *form, s *scope) []ast.Expr {
	operands := e.operands(use, s, 0, -1)
	defer e.leave(e.chain(use, len(operands)))
	return e.exprs(operands, s)
}

// clauses checks the clauses of a cond or a case, and has fill complete each.
func (e *Expander) clauses(use *form, forms []*form, s *scope, fill func(c *ast.Clause, parts []*form, isElse bool)) ast.Expr {
	defer e.leave(e.chain(use, 2*len(forms)))
	cond := &ast.Cond{Span: use.span, Clauses: make([]ast.Clause, len(forms))}
	for i, f := range forms {
		parts, proper := f.list()
		if !proper || len(parts) == 0 {
			e.malformed(use, f, s, "expected a clause in parentheses")
		}
		isElse := e.isKeyword(parts[0], s, "else")
		if isElse && i < len(forms)-1 {
			e.malformed(use, forms[i+1], s, "no clause may follow the else clause")
		}
		cond.Clauses[i].Span = f.span
		fill(&cond.Clauses[i], parts, isElse)
	}
	return cond
}

// consequent expands what follows a clause's test: a sequence, or "=> receiver".
func (e *Expander) consequent(use *form, forms []*form, s *scope) (body ast.Expr, receives bool) {
	if len(forms) == 0 || !e.isKeyword(forms[0], s, "=>") {
		return e.sequence(forms, use, s), false
	}
	if len(forms) != 2 {
		e.malformed(use, forms[0], s, "expected one procedure after =>")
	}
	return e.expr(forms[1], s), true
}

func (e *Expander) cond(use *form, s *scope) ast.Expr {
	return e.clauses(use, e.operands(use, s, 0, -1), s, func(c *ast.Clause, parts []*form, isElse bool) {
		if isElse {
			c.Body = e.sequence(parts[1:], use, s)
		} else if c.Test = e.expr(parts[0], s); len(parts) > 1 {
			c.Body, c.Receives = e.consequent(use, parts[1:], s)
		}
	})
}

// caseForm makes a cond inside a let, as the report defines it.
func (e *Expander) caseForm(use *form, s *scope) ast.Expr {
	operands := e.operands(use, s, 1, -1)
	key := &ast.Ref{Span: operands[0].span, Var: &ast.Var{Name: "key"}}
	let := &ast.Let{Span: use.span, Kind: ast.Parallel, Vars: []*ast.Var{key.Var}, Inits: e.exprs(operands[:1], s)}
	let.Body = e.clauses(use, operands[1:], s, func(c *ast.Clause, parts []*form, isElse bool) {
		if !isElse {
			c.Test = e.isAmong(use, key, parts[0], s)
		}
		body, receives := e.consequent(use, parts[1:], s)
		if c.Body = body; receives {
			c.Body = &ast.Call{Span: body.Place(), Operator: body, Args: []ast.Expr{key}}
		}
	})
	return let
}

func (e *Expander) isAmong(use *form, key ast.Expr, data *form, s *scope) ast.Expr {
	const maxComparedInline = 8
	items, proper := data.list()
	if !proper {
		e.malformed(use, data, s, "expected a list of the values that this clause matches")
	}
	if len(items) > maxComparedInline {
		return e.standardCall(data, "memv", key, constant(data, e.strip(data)))
	}
	or := &ast.Or{Span: data.span}
	for _, datum := range items {
		or.Tests = append(or.Tests, e.standardCall(data, "eqv?", key, constant(datum, e.strip(datum))))
	}
	return or
}
