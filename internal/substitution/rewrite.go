package substitution

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// rewrite returns what a redex becomes.
func (s *Stepper) rewrite(r *redex) ast.Expr {
	if mention := mentionOf(r.expr, r.waitingFor); mention != nil {
		if _, assigns := mention.(*ast.Set); !assigns {
			dependency.stopAt(mention.Place(), ast.Mentioned(mention).Name+" is needed before its definition is complete")
		}
		stopAtAssignment(mention)
	}
	switch e := r.expr.(type) {
	case *ast.GlobalRef:
		return constant(e.Span, s.evaluate(e))
	case *ast.GlobalSet:
		if e.Define {
			definition.stopAt(e.Span, "a definition has no value to work out")
		}
		stopAtAssignment(e)
	case *ast.If:
		if s.isTrue(e.Test) {
			return e.Then
		}
		return e.Else
	case *ast.And:
		return s.rewriteTests(e.Span, e.Tests, false, func(rest []ast.Expr) ast.Expr { return &ast.And{Span: e.Span, Tests: rest} })
	case *ast.Or:
		return s.rewriteTests(e.Span, e.Tests, true, func(rest []ast.Expr) ast.Expr { return &ast.Or{Span: e.Span, Tests: rest} })
	case *ast.Cond:
		return s.rewriteCond(e)
	case *ast.Seq:
		return ast.Sequence(e.Span, e.Exprs[min(1, len(e.Exprs)-1):]...)
	case *ast.Let:
		return s.rewriteLet(e)
	case *ast.NamedLet:
		loop := &ast.Define{Span: e.Span, Var: e.Var, Value: e.Lambda}
		return s.nameProcedures([]*ast.Define{loop}, call(e.Span, &ast.Ref{Span: e.Span, Var: e.Var}, e.Inits...))
	case *ast.Body:
		return s.rewriteBody(e)
	case *ast.Call:
		return s.apply(e)
	}
	// What is left is a variable of a closure that was made before the variable's definition had run.
	dependency.stopAt(r.expr.Place(), "this variable is used before its definition is complete")
	return nil
}

func (w *world) isTrue(test ast.Expr) bool {
	v, known := w.knownValue(test)
	return !known || !v.IsFalse()
}

// rewriteTests rewrites an and or an or, which ends at a test whose truth is decisive.
func (w *world) rewriteTests(at source.Span, tests []ast.Expr, decisive bool, with func(rest []ast.Expr) ast.Expr) ast.Expr {
	switch {
	case len(tests) == 0:
		return constant(at, value.Bool(!decisive))
	case len(tests) == 1 || w.isTrue(tests[0]) == decisive:
		return tests[0]
	case len(tests) == 2:
		return tests[1]
	}
	return with(tests[1:])
}

func (w *world) rewriteCond(e *ast.Cond) ast.Expr {
	if len(e.Clauses) == 0 {
		return ast.Unspecified(e.Span)
	}
	clause, rest := e.Clauses[0], &ast.Cond{Span: e.Span, Clauses: e.Clauses[1:]}
	switch {
	case clause.Test == nil:
		return clause.Body
	case !w.isTrue(clause.Test) && len(rest.Clauses) > 0 && rest.Clauses[0].Test != nil:
		return rest
	case !w.isTrue(clause.Test):
		return w.rewriteCond(rest)
	case clause.Body == nil:
		return clause.Test
	case clause.Receives:
		return call(clause.Body.Place(), clause.Body, clause.Test)
	}
	return clause.Body
}

func (s *Stepper) rewriteLet(e *ast.Let) ast.Expr {
	switch {
	case e.Kind == ast.Parallel || e.Kind == ast.Sequential && len(e.Vars) <= 1:
		return s.bind(e.Vars, e.Inits, e.Body)
	case e.Kind == ast.Sequential:
		return s.bind(e.Vars[:1], e.Inits[:1], &ast.Let{Span: e.Span, Kind: e.Kind, Vars: e.Vars[1:], Inits: e.Inits[1:], Body: e.Body})
	}
	// A letrec is a body that starts with definitions.
	body := &ast.Body{Span: e.Span}
	for i, v := range e.Vars {
		body.Forms = append(body.Forms, &ast.Define{Span: v.Span, Var: v, Value: e.Inits[i]})
	}
	body.Forms = append(body.Forms, e.Body)
	return body
}

// bind substitutes operands for variables in a body.
func (w *world) bind(vars []*ast.Var, operands []ast.Expr, body ast.Expr) ast.Expr {
	stopAtAssignment(assignmentTo(body, vars))
	with := bindings{}
	for i, v := range vars {
		// A lambda or a delay makes its object now, so that every copy stands for the same one.
		if _, known := w.knownValue(operands[i]); !known && w.isValue(operands[i]) {
			with[v] = constant(operands[i].Place(), w.valueOf(operands[i]))
		} else {
			with[v] = operands[i]
		}
	}
	return w.substitute(body, with)
}

// assignmentTo returns a set! in e of one of some variables, or nil.
func assignmentTo(e ast.Expr, vars []*ast.Var) ast.Expr {
	return first(e, func(e ast.Expr) bool {
		set, ok := e.(*ast.Set)
		return ok && slices.Contains(vars, set.Var)
	})
}

// stopAtAssignment stops if e is a set!.
func stopAtAssignment(e ast.Expr) {
	switch e := e.(type) {
	case *ast.Set:
		assignment.stopAt(e.Span, "set! changes "+e.Var.Name+", so no one value can be substituted for it")
	case *ast.GlobalSet:
		assignment.stopAt(e.Span, "set! changes "+e.Target.Global.Name)
	}
}
