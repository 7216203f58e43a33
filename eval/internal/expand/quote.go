package expand

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

func (e *Expander) quote(use *form, s *scope) ast.Expr {
	return constant(use, e.strip(e.operands(use, s, 1, 1)[0]))
}

func (e *Expander) quasiquote(use *form, s *scope) ast.Expr {
	return e.quasi(e.operands(use, s, 1, 1)[0], 1, s)
}

// quasiKeyword returns the keyword if items is (unquote x), (unquote-splicing x)
// or (quasiquote x).
func (e *Expander) quasiKeyword(items []*form, s *scope) string {
	if len(items) == 2 {
		if special := e.meaning(items[0], s).special; special != nil {
			switch special.name {
			case "unquote", "unquote-splicing", "quasiquote":
				return special.name
			}
		}
	}
	return ""
}

func (e *Expander) quasi(f *form, level int, s *scope) ast.Expr {
	if f.shape != listShape && f.shape != vectorShape {
		return constant(f, e.strip(f))
	}
	defer e.leave(e.enter(f))
	items := f.open()
	e.spend(f, expressionCost*len(items))
	if f.shape == vectorShape {
		list, literal := e.quasiList(f, items, constant(f, value.Null), level, s)
		if literal {
			return constant(f, e.strip(f))
		}
		return e.standardCall(f, "list->vector", list)
	}
	tail := constant(f, value.Null)
	if f.tail != nil {
		tail = e.quasi(f.tail, level, s)
	} else if last := len(items) - 2; last > 0 && e.quasiKeyword(items[last:], s) != "" {
		// (a . ,b) is the same list as (a unquote b).
		items, tail = items[:last], e.quasi(f.drop(last), level, s)
	} else if keyword := e.quasiKeyword(items, s); keyword == "quasiquote" {
		level++
	} else if keyword != "" && level > 1 {
		level--
	} else if keyword == "unquote" {
		unquoted := e.expr(items[1], s)
		if _, isConstant := unquoted.(*ast.Const); isConstant {
			// The template around it must not be taken for a literal, comma and all.
			return &ast.Seq{Span: f.span, Exprs: []ast.Expr{unquoted}}
		}
		return unquoted
	} else if keyword != "" {
		fail(f, ",@ has no list to splice into here")
	}
	list, literal := e.quasiList(f, items, tail, level, s)
	if literal {
		return constant(f, e.strip(f))
	}
	return list
}

// quasiList returns code for items followed by tail, or reports that nothing in
// them is evaluated.
func (e *Expander) quasiList(f *form, items []*form, tail ast.Expr, level int, s *scope) (list ast.Expr, literal bool) {
	end, literal := tail.(*ast.Const)
	var segments, run []ast.Expr
	for _, item := range items {
		if parts, proper := item.list(); proper && level == 1 && e.quasiKeyword(parts, s) == "unquote-splicing" {
			if run != nil {
				segments = append(segments, e.standardCall(f, "list", run...))
			}
			segments, run, literal = append(segments, e.expr(parts[1], s)), nil, false
			continue
		}
		expr := e.quasi(item, level, s)
		_, isConstant := expr.(*ast.Const)
		run, literal = append(run, expr), literal && isConstant
	}
	if run != nil {
		segments = append(segments, e.standardCall(f, "list", run...))
	}
	if end == nil || !end.Value.IsNull() {
		segments = append(segments, tail)
	}
	if len(segments) == 1 {
		return segments[0], literal
	}
	return e.standardCall(f, "append", segments...), literal
}
