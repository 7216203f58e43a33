package substitution

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A compound is a procedure whose calls are rewritten to its body. The rest are
// primitives, whose calls the interpreter makes in one step.
type compound struct {
	lambda *ast.Lambda
	// free has the values of the variables that the lambda uses and does not bind.
	free map[*ast.Var]value.Value
}

// compoundOf looks into a closure of the user's, or one that a procedure such as compose
// has made, if its body can be written with the names that the user has.
func (w *world) compoundOf(procedure value.Value) (compound, bool) {
	if !procedure.Is(value.KindClosure) {
		return compound{}, false
	}
	written := eval.WrittenOf(procedure)
	if written.Lambda == nil || written.InPrelude && written.Lambda.Name != "" || w.usesPrivateNames(written.Lambda) {
		return compound{}, false
	}
	return compound{written.Lambda, written.Free}, true
}

// spelledForms are the private procedures whose calls spell writes as the forms that they came from.
var spelledForms = []string{"%make-promise", "%case-lambda", "%bind-values", "%apply-values"}

// usesPrivateNames reports whether e has what a macro such as guard or match expands into,
// which the user could neither read nor type.
func (w *world) usesPrivateNames(e ast.Expr) bool {
	return first(e, func(e ast.Expr) bool {
		ref, ok := e.(*ast.GlobalRef)
		return ok && value.IsPrivate(ref.Global.Name) && ref.Global.Root().Home == ast.Standard &&
			!slices.Contains(spelledForms, ref.Global.Name) && w.nameOf(w.global(ref.Global)) == ""
	}) != nil
}

// state returns a set! by which the procedure changes a variable that outlives its calls, or nil.
func (c compound) state() ast.Expr {
	return assignmentTo(c.lambda, slices.Collect(maps.Keys(c.free)))
}

// closed returns the lambda with the values of its free variables in their places.
func (w *world) closed(c compound) *ast.Lambda {
	with := bindings{}
	for v, held := range c.free {
		with[v] = constant(c.lambda.Span, held)
	}
	return w.substitute(c.lambda, with).(*ast.Lambda)
}

// callee returns the compound procedure that a call calls, if it takes that many operands.
func (w *world) callee(e *ast.Call) (compound, bool) {
	if lambda, ok := e.Operator.(*ast.Lambda); ok {
		return compound{lambda: lambda}, lambda.Accepts(len(e.Args))
	}
	procedure, _ := w.knownValue(e.Operator)
	clauses := []value.Value{procedure}
	if procedure.Is(value.KindCaseLambda) {
		clauses = procedure.Clauses()
	}
	for _, clause := range clauses {
		if clause.Signature().Accepts(len(e.Args)) {
			return w.compoundOf(clause)
		}
	}
	return compound{}, false
}

func (w *world) isCompound(e *ast.Call) bool {
	_, ok := w.callee(e)
	return ok
}

// apply rewrites a call.
func (s *Stepper) apply(e *ast.Call) ast.Expr {
	if c, ok := s.callee(e); ok {
		stopAtAssignment(c.state())
		lambda := s.closed(c)
		s.lastCalled = cmp.Or(lambda.Name, s.lastCalled)
		return s.bind(lambda.Vars, s.operandsFor(lambda, e), lambda.Body)
	} else if unfolded := s.unfold(e); unfolded != nil {
		return unfolded
	}
	// The interpreter also makes the calls that fail, so that their errors are the usual ones.
	procedure, args := s.valueOf(e.Operator), make([]value.Value, len(e.Args))
	for i, arg := range e.Args {
		args[i] = s.valueOf(arg)
	}
	if procedure.IsProcedure() && procedure.Signature().Accepts(len(args)) || procedure.Is(value.KindCaseLambda) {
		s.stopAtObstacle(e, procedure, args)
	}
	result := s.evaluate(e)
	s.stopAtSameness(e, procedure, result)
	return constant(e.Span, result)
}

// operandsFor returns one operand for each parameter: #!default for an optional one that
// is left out, and a list for the rest.
func (s *Stepper) operandsFor(lambda *ast.Lambda, e *ast.Call) []ast.Expr {
	named := lambda.Required + lambda.Optional
	operands := slices.Clone(e.Args[:min(named, len(e.Args))])
	rest := e.Args[len(operands):]
	for len(operands) < named {
		operands = append(operands, constant(e.Span, value.Default))
	}
	if !lambda.Rest {
		return operands
	}
	list := s.standardCall(e.Span, "list", rest...)
	if _, unfinished := s.firstUnfinished(rest...); unfinished == nil {
		list = constant(e.Span, s.evaluate(list))
	}
	return append(operands, list)
}
