package lower

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A step is one binding of a letrec*. With no variable it is run for its effect.
type step struct {
	variable *ast.Var
	init     ast.Expr
	// early says that the variable is bound at the start, with no value, and that
	// the step assigns it.
	early bool

	waiting bool // It is a procedure whose turn has come, but which is not yet placed.
	done    bool
	// These are Tarjan's numbers, for finding the procedures that call each other.
	index, low int
}

// letrec returns the letrec* of steps around body, as nested Let and Fix.
//
// Steps that do something keep their order. Procedures are bound as late as
// possible, in the smallest groups that call each other, which lets the compiler
// see loops. One that nothing mentions is dropped. A variable that may be reached
// before its turn is bound early.
func (l *lowerer) letrec(at source.Span, steps []step, body ast.Expr) ast.Expr {
	s := sorter{lowerer: l, stepOf: map[*ast.Var]*step{}}
	for i := range steps {
		if v := steps[i].variable; v != nil {
			s.stepOf[v] = &steps[i]
		}
	}
	for i := range steps {
		next := &steps[i]
		if _, isLambda := next.init.(*ast.Lambda); isLambda && next.variable != nil && !l.assigned[next.variable] {
			next.waiting = true
			continue
		}
		s.placeProceduresOf(next.init, nil)
		s.groups, next.done = append(s.groups, []*step{next}), true
	}
	s.placeProceduresOf(body, nil)
	return nest(at, s.groups, body)
}

// A sorter puts steps in the order in which they will be bound.
type sorter struct {
	*lowerer
	stepOf map[*ast.Var]*step
	// Each group is either procedures that call each other, or one other step.
	groups  [][]*step
	stack   []*step
	visited int
}

// mentions returns each use in e of a variable that is wanted.
func (l *lowerer) mentions(e ast.Expr, wanted func(*ast.Var) bool) (found []*ast.Var) {
	ast.Walk(e, func(e ast.Expr) bool {
		abort.On(l.meter.Work(1))
		if v := ast.Mentioned(e); v != nil && wanted(v) {
			found = append(found, v)
		}
		return true
	})
	return found
}

// placeProceduresOf places every waiting procedure that e mentions. If e is itself
// a procedure that is being placed, from is its step.
func (s *sorter) placeProceduresOf(e ast.Expr, from *step) {
	for _, v := range s.mentions(e, func(v *ast.Var) bool { return s.stepOf[v] != nil }) {
		needed := s.stepOf[v]
		switch {
		case needed.done:
		case !needed.waiting:
			needed.early, s.assigned[v] = true, true
		case needed.index == 0:
			s.place(needed)
		}
		if from != nil && needed.waiting && !needed.done {
			from.low = min(from.low, needed.low)
		}
	}
}

func (s *sorter) place(procedure *step) {
	s.visited++
	procedure.index, procedure.low = s.visited, s.visited
	bottom := len(s.stack)
	s.stack = append(s.stack, procedure)
	if s.placeProceduresOf(procedure.init, procedure); procedure.low < procedure.index {
		return
	}
	group := slices.Clone(s.stack[bottom:])
	for _, member := range group {
		member.done = true
	}
	s.stack, s.groups = s.stack[:bottom], append(s.groups, group)
}

func nest(at source.Span, groups [][]*step, body ast.Expr) ast.Expr {
	var early []*ast.Var
	for _, group := range slices.Backward(groups) {
		switch s := group[0]; {
		case s.waiting:
			fix := &ast.Fix{Span: at, Body: body}
			for _, s := range group {
				fix.Vars, fix.Lambdas = append(fix.Vars, s.variable), append(fix.Lambdas, s.init.(*ast.Lambda))
			}
			body = fix
		case s.variable == nil:
			body = ast.Sequence(at, s.init, body)
		case s.early:
			early = append(early, s.variable)
			body = ast.Sequence(at, &ast.Set{Span: at, Var: s.variable, Value: s.init}, body)
		default:
			body = let(at, []*ast.Var{s.variable}, []ast.Expr{s.init}, body)
		}
	}
	if early == nil {
		return body
	}
	return let(at, early, slices.Repeat([]ast.Expr{&ast.Const{Span: at, Value: value.Unassigned}}, len(early)), body)
}
