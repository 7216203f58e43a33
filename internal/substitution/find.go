package substitution

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A redex is the part of a term that is rewritten next.
type redex struct {
	expr ast.Expr
	path path
	rule string
	// waitingFor has the variables around it whose definitions have not been substituted yet.
	waitingFor []*ast.Var
	// isCall says that it calls a procedure whose work is shown.
	isCall bool
	// mayNotShow says that its rewriting has no effect, and that the result may be written as it is.
	mayNotShow bool
}

// dropsNoValue reports whether r only moves on from an expression, such as a call of
// display, that has left no value to show.
func (r *redex) dropsNoValue() bool {
	sequence, ok := r.expr.(*ast.Seq)
	if !ok {
		return false
	}
	done, ok := sequence.Exprs[0].(*ast.Const)
	return ok && done.Value == value.Unspecified
}

// isValue reports whether there is nothing to rewrite in e. As in the book, a procedure's
// name stands for itself. So does the name of other data that cannot be quoted, such as a stream.
func (w *world) isValue(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Const:
		return e.Value != value.Unassigned
	case *ast.Lambda:
		return true
	case *ast.GlobalRef:
		v := w.global(e.Global)
		return v != value.Unassigned && !w.isQuotable(v, nil)
	}
	expression, _ := delayed(e)
	return expression != nil
}

// find returns the redex of a term, or nil if the term is a value.
func (s *Stepper) find(term ast.Expr) *redex {
	if s.isValue(term) {
		return nil
	}
	r, size := &redex{expr: term, path: path{}}, s.newGauge()
	for {
		size.enter()
		index, part := s.unfinishedPart(r.expr)
		if part == nil {
			s.describe(r)
			return r
		}
		if body, ok := r.expr.(*ast.Body); ok {
			r.waitingFor = append(r.waitingFor, body.Defined()...)
		}
		r.expr, r.path = part, append(r.path, index)
	}
}

// unfinishedPart returns the part that must get its value before e can be rewritten, with
// its index, or nil if there is none.
func (s *Stepper) unfinishedPart(e ast.Expr) (int, ast.Expr) {
	switch e := e.(type) {
	case *ast.If:
		return s.firstUnfinished(e.Test)
	case *ast.And:
		return s.firstUnfinished(e.Tests[:min(1, len(e.Tests))]...)
	case *ast.Or:
		return s.firstUnfinished(e.Tests[:min(1, len(e.Tests))]...)
	case *ast.Cond:
		if len(e.Clauses) > 0 && e.Clauses[0].Test != nil {
			return s.firstUnfinished(e.Clauses[0].Test)
		}
	case *ast.Seq:
		return s.firstUnfinished(e.Exprs[0])
	case *ast.Set:
		return s.firstUnfinished(e.Value)
	case *ast.GlobalSet:
		if !e.Define {
			return s.firstUnfinished(e.Value)
		}
	case *ast.Define:
		return 0, e.Value
	case *ast.Body:
		if plan := s.planFor(e); plan.action == evaluateForm {
			return plan.index, e.Forms[plan.index]
		}
	case *ast.Let:
		if e.Kind == ast.Parallel && !s.NormalOrder {
			return s.unfinishedOperand(e.Inits...)
		} else if e.Kind == ast.Sequential && !s.NormalOrder {
			return s.firstUnfinished(e.Inits[:min(1, len(e.Inits))]...)
		}
	case *ast.Call:
		if !s.NormalOrder {
			return s.unfinishedOperand(append([]ast.Expr{e.Operator}, e.Args...)...)
		} else if !s.isValue(e.Operator) {
			return 0, e.Operator
		} else if !s.isCompound(e) {
			return s.unfinishedOperand(append([]ast.Expr{e.Operator}, e.Args...)...)
		}
	}
	return 0, nil
}

func (s *Stepper) firstUnfinished(parts ...ast.Expr) (int, ast.Expr) {
	for i, part := range parts {
		if !s.isValue(part) {
			return i, part
		}
	}
	return 0, nil
}

// unfinishedOperand is firstUnfinished in the order in which the interpreter takes operands.
func (s *Stepper) unfinishedOperand(parts ...ast.Expr) (int, ast.Expr) {
	if !s.in.Host().RightToLeft {
		return s.firstUnfinished(parts...)
	}
	for i, part := range slices.Backward(parts) {
		if !s.isValue(part) {
			return i, part
		}
	}
	return 0, nil
}

// constructors are the builtins that spell uses to write values.
var constructors = []string{"list", "cons", "vector", "values", "void", "eof-object", "%case-lambda"}

// describe fills in what is known of a redex before it is rewritten.
func (s *Stepper) describe(r *redex) {
	switch e := r.expr.(type) {
	case *ast.Const, *ast.Ref, *ast.GlobalRef:
		r.rule = "replace the name by its value"
	case *ast.Set, *ast.GlobalSet:
		r.rule = "change a variable"
	case *ast.If:
		r.rule = "choose a branch"
	case *ast.Cond:
		r.rule = "take the first clause, or drop it"
	case *ast.And, *ast.Or:
		r.rule = "stop at the first value, or drop it"
	case *ast.Seq:
		r.rule = "go on to the next expression"
	case *ast.Let:
		r.rule = "substitute for the variables"
	case *ast.NamedLet:
		r.rule = "define the loop's procedure, and call it"
	case *ast.Body:
		r.rule, r.mayNotShow = "take up the definitions", s.planFor(e).action == nameProcedures
	case *ast.Call:
		if r.isCall = s.isCompound(e); r.isCall {
			r.rule = "substitute the operands in the procedure's body"
		} else if r.isCall = len(r.waitingFor) == 0 && s.unfold(e) != nil; r.isCall {
			r.rule = "do one round of the standard procedure"
		} else {
			r.rule, r.mayNotShow = "apply the procedure in one step", s.constructs(e)
			if procedure, _ := s.knownValue(e.Operator); procedure.Is(value.KindBuiltin) {
				r.rule = "apply the primitive procedure"
			}
		}
	}
}

// constructs reports whether e calls a procedure that only builds a value of its operands.
func (w *world) constructs(e *ast.Call) bool {
	procedure, ok := w.knownValue(e.Operator)
	if !ok || !procedure.Is(value.KindBuiltin) {
		return false
	} else if record := procedure.Builtin().Record; record != nil {
		return record.Role == value.RecordConstructor
	}
	return slices.Contains(constructors, procedure.Builtin().Name) && w.isStandard(procedure)
}

// knownValue is valueOf for the terms whose value takes no evaluation.
func (w *world) knownValue(e ast.Expr) (value.Value, bool) {
	switch e.(type) {
	case *ast.Const, *ast.GlobalRef:
		return w.valueOf(e), true
	}
	return value.Value{}, false
}
