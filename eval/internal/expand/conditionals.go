package expand

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/core"
	"github.com/pontoon/pontoon/internal/value"
)

func (e *Expander) ifForm(use *form, s *scope) core.Expr {
	parts := append(e.exprs(e.operands(use, s, 2, 3), s), core.Unspecified())
	return &core.If{Test: parts[0], Then: parts[1], Else: parts[2]}
}

func (e *Expander) when(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 2, -1)
	return &core.If{Test: e.expr(operands[0], s), Then: e.sequence(operands[1:], use, s), Else: core.Unspecified()}
}

func (e *Expander) unless(use *form, s *scope) core.Expr {
	when := e.when(use, s).(*core.If)
	return &core.If{Test: when.Test, Then: when.Else, Else: when.Then}
}

func (e *Expander) and(use *form, s *scope) core.Expr {
	return e.connective(use, s, value.True, func(first, rest core.Expr) core.Expr {
		return &core.If{Test: first, Then: rest, Else: constant(value.False)}
	})
}

func (e *Expander) or(use *form, s *scope) core.Expr {
	return e.connective(use, s, value.False, either)
}

func either(first, second core.Expr) core.Expr { return &core.Or{First: first, Second: second} }

func (e *Expander) connective(use *form, s *scope, empty value.Value, join func(first, rest core.Expr) core.Expr) core.Expr {
	operands := e.operands(use, s, 0, -1)
	defer e.leave(e.chain(use, len(operands)))
	return foldRight(e.exprs(operands, s), empty, join)
}

func foldRight(exprs []core.Expr, empty value.Value, join func(first, rest core.Expr) core.Expr) core.Expr {
	if len(exprs) == 0 {
		return constant(empty)
	}
	result := exprs[len(exprs)-1]
	for _, expr := range slices.Backward(exprs[:len(exprs)-1]) {
		result = join(expr, result)
	}
	return result
}

// A clause is the code of a cond or case clause, given the code of those after it.
type clause func(otherwise core.Expr) core.Expr

func (e *Expander) clauses(use *form, forms []*form, s *scope, expand func(parts []*form, isElse bool) clause) core.Expr {
	defer e.leave(e.chain(use, 2*len(forms)))
	clauses := make([]clause, len(forms))
	for i, f := range forms {
		parts, proper := f.list()
		if !proper || len(parts) == 0 {
			e.malformed(use, f, s, "expected a clause in parentheses")
		}
		isElse := e.isKeyword(parts[0], s, "else")
		if isElse && i < len(forms)-1 {
			e.malformed(use, forms[i+1], s, "no clause may follow the else clause")
		}
		clauses[i] = expand(parts, isElse)
	}
	result := core.Unspecified()
	for _, clause := range slices.Backward(clauses) {
		result = clause(result)
	}
	return result
}

func guarded(test, then core.Expr) clause {
	return func(otherwise core.Expr) core.Expr { return &core.If{Test: test, Then: then, Else: otherwise} }
}

func always(then core.Expr) clause { return func(core.Expr) core.Expr { return then } }

// consequent expands what follows a clause's test: a sequence, or "=> receiver",
// which is called with v.
func (e *Expander) consequent(use *form, forms []*form, v *core.Var, s *scope) core.Expr {
	if len(forms) == 0 || !e.isKeyword(forms[0], s, "=>") {
		return e.sequence(forms, use, s)
	}
	if len(forms) != 2 {
		e.malformed(use, forms[0], s, "expected one procedure after =>")
	}
	return &core.Call{Operator: e.expr(forms[1], s), Args: []core.Expr{core.NewRef(v, use.span)}, Span: forms[1].span}
}

func (e *Expander) cond(use *form, s *scope) core.Expr {
	return e.clauses(use, e.operands(use, s, 0, -1), s, func(parts []*form, isElse bool) clause {
		if isElse {
			return always(e.sequence(parts[1:], use, s))
		}
		test := e.expr(parts[0], s)
		if len(parts) == 1 {
			return func(otherwise core.Expr) core.Expr { return either(test, otherwise) }
		}
		result := &core.Var{Name: "test"}
		then := e.consequent(use, parts[1:], result, s)
		if result.Refs == 0 {
			return guarded(test, then)
		}
		return func(otherwise core.Expr) core.Expr {
			return &core.Let{Vars: []*core.Var{result}, Inits: []core.Expr{test}, Body: guarded(core.NewRef(result, use.span), then)(otherwise)}
		}
	})
}

func (e *Expander) caseForm(use *form, s *scope) core.Expr {
	operands := e.operands(use, s, 1, -1)
	key := &core.Var{Name: "key"}
	let := &core.Let{Vars: []*core.Var{key}, Inits: e.exprs(operands[:1], s)}
	let.Body = e.clauses(use, operands[1:], s, func(parts []*form, isElse bool) clause {
		if isElse {
			return always(e.consequent(use, parts[1:], key, s))
		}
		if _, proper := parts[0].list(); !proper {
			e.malformed(use, parts[0], s, "expected a list of the values that this clause matches")
		}
		return guarded(e.isAmong(key, parts[0]), e.consequent(use, parts[1:], key, s))
	})
	return let
}

func (e *Expander) isAmong(key *core.Var, data *form) core.Expr {
	const mostComparedInline = 8
	if len(data.items) > mostComparedInline {
		return e.standardCall(data, "memv", core.NewRef(key, data.span), constant(e.strip(data)))
	}
	tests := make([]core.Expr, len(data.items))
	for i, datum := range data.items {
		tests[i] = e.standardCall(data, "eqv?", core.NewRef(key, data.span), constant(e.strip(datum)))
	}
	return foldRight(tests, value.False, either)
}
