package substitution

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
)

// The short form is the book's picture of a process (SICP 1.2). It has a line for each call,
// and one for each operation that has had to wait for a call's value.

// followWaiting notes a rewriting, and reports whether the next redex has waited for a call.
func (s *Stepper) followWaiting(rewritten *redex) bool {
	if parent := len(rewritten.path) - 1; rewritten.isCall && parent >= 0 && !slices.Contains(s.waiting, parent) {
		s.waiting = append(s.waiting, parent)
	}
	// What lay below the point where the two paths part has been dealt with, and so has the redex itself.
	kept := min(len(rewritten.path.commonPrefix(s.next.path)), len(rewritten.path)-1)
	s.waiting = slices.DeleteFunc(s.waiting, func(depth int) bool { return depth > kept })
	_, isOperation := s.next.expr.(*ast.Call)
	return isOperation && slices.Contains(s.waiting, len(s.next.path))
}

// simplifyWaiting works out the plain arithmetic and list selection in the operands that
// wait along a path, from a depth on. So (+ (fib 4) (fib (- 5 2))) is shown as the book
// has it, (+ (fib 4) (fib 3)). The order cannot matter to these, and one that fails is
// left for its turn.
func (s *Stepper) simplifyWaiting(e ast.Expr, along path, from int) ast.Expr {
	if len(along) == 0 {
		return e
	}
	_, isCall := e.(*ast.Call)
	index := -1
	return mapParts(e, func(part ast.Expr) ast.Expr {
		if index++; index == along[0] {
			return s.simplifyWaiting(part, along[1:], from-1)
		} else if isCall && from <= 0 {
			return s.simplified(part)
		}
		return part
	})
}

func (s *Stepper) simplified(e ast.Expr) ast.Expr {
	original, isCall := e.(*ast.Call)
	if !isCall || s.isValue(e) {
		return e
	}
	call := mapParts(original, s.simplified).(*ast.Call)
	procedure, _ := s.knownValue(call.Operator)
	if _, unfinished := s.firstUnfinished(call.Args...); unfinished != nil || !isPlain(procedure.Signature().Name) || !s.isStandard(procedure) {
		return call
	} else if mentionOf(call, s.next.waitingFor) != nil {
		return call // An operand is a lambda or a delay that uses a definition still to come.
	}
	v, err := s.in.EvalTree(s.ctx, s.substitute(call, nil))
	if s.stopIfHalted(err); err != nil {
		return call
	}
	s.count(call)
	return constant(call.Span, v)
}

func isPlain(name string) bool {
	isSelector := strings.HasPrefix(name, "c") && strings.TrimLeft(name[1:], "ad") == "r"
	return isSelector || slices.Contains([]string{"+", "-", "*", "/", "1+", "-1+", "inc", "dec", "quotient", "remainder", "modulo", "cons", "list"}, name)
}
