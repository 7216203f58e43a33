package core

import (
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// A Binding is one step of a letrec*. With no Var it is run for its effect.
type Binding struct {
	Var  *Var
	Init Expr
}

// Letrec returns the letrec* of bindings around body, as nested Let and Fix.
// It also returns how many nodes it had to visit.
//
// Steps that do something keep their order. Procedures are bound as late as
// possible, in the smallest groups that call each other, which lets the compiler
// see loops. A variable that may be reached before its turn is made Checked.
func Letrec(bindings []Binding, body Expr) (result Expr, work int) {
	l := letrec{steps: make([]step, len(bindings)), of: map[*Var]*step{}}
	for i, b := range bindings {
		l.steps[i].Binding = b
		if b.Var != nil {
			l.of[b.Var] = &l.steps[i]
		}
	}
	for i := range l.steps {
		s := &l.steps[i]
		if _, isLambda := s.Init.(*Lambda); isLambda && s.Var != nil && !s.Var.Assigned {
			s.waiting = true
			continue
		}
		l.require(s.Init, nil)
		l.order = append(l.order, group{steps: []*step{s}})
		s.done = true
	}
	l.require(body, nil)
	return l.build(body), l.work
}

type step struct {
	Binding
	waiting bool // a procedure whose turn has come, but which is not yet placed
	done    bool
	// Tarjan's numbers, for finding the procedures that call each other.
	index, low int
}

type group struct {
	steps      []*step
	procedures bool
}

type letrec struct {
	steps []step
	of    map[*Var]*step
	order []group
	stack []*step
	count int
	work  int
}

// require places every waiting procedure that e mentions.
func (l *letrec) require(e Expr, from *step) {
	var needed []*step
	Walk(e, func(e Expr) bool {
		l.work++
		if s := l.of[Mentioned(e)]; s != nil && !s.done {
			needed = append(needed, s)
		}
		return true
	})
	for _, s := range needed {
		switch {
		case s.done:
		case !s.waiting:
			s.Var.Assigned, s.Var.Checked = true, true
		case s.index == 0:
			l.place(s)
		}
		if from != nil && s.waiting && !s.done {
			from.low = min(from.low, s.low)
		}
	}
}

func (l *letrec) place(s *step) {
	l.count++
	s.index, s.low = l.count, l.count
	bottom := len(l.stack)
	l.stack = append(l.stack, s)
	l.require(s.Init, s)
	if s.low < s.index {
		return
	}
	members := slices.Clone(l.stack[bottom:])
	l.stack = l.stack[:bottom]
	for _, member := range members {
		member.done = true
	}
	l.order = append(l.order, group{members, true})
}

func (l *letrec) build(body Expr) Expr {
	early := &Let{}
	for _, g := range slices.Backward(l.order) {
		switch s := g.steps[0]; {
		case g.procedures:
			fix := &Fix{Body: body}
			for _, s := range g.steps {
				fix.Vars = append(fix.Vars, s.Var)
				fix.Lambdas = append(fix.Lambdas, s.Init.(*Lambda))
			}
			body = fix
		case s.Var == nil:
			body = Sequence(s.Init, body)
		case s.Var.Checked:
			early.Vars = append(early.Vars, s.Var)
			early.Inits = append(early.Inits, &Const{value.Unassigned})
			body = Sequence(&Set{s.Var, s.Init}, body)
		default:
			body = &Let{[]*Var{s.Var}, []Expr{s.Init}, body}
		}
	}
	if early.Vars == nil {
		return body
	}
	early.Body = body
	return early
}
