package lower

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
)

func (l *lowerer) let(e *ast.Let) ast.Expr {
	vars, inits, body := each(e.Vars, l.variable), each(e.Inits, l.expr), l.expr(e.Body)
	switch e.Kind {
	case ast.Parallel:
		return l.parallelLet(e.Span, vars, inits, body)
	case ast.Sequential:
		for i := range slices.Backward(vars) {
			body = let(e.Span, vars[i:i+1], inits[i:i+1], body)
		}
		return body
	}
	steps := make([]step, len(vars))
	for i := range steps {
		steps[i] = step{variable: vars[i], init: inits[i]}
	}
	if independent := l.assignIndependentInits(steps); e.Kind == ast.Recursive {
		if independent && l.order == RightToLeft {
			slices.Reverse(steps)
		}
		steps = l.assignTogether(e.Span, steps)
	}
	return l.letrec(e.Span, steps, body)
}

// assignIndependentInits makes each computed init of a letrec a set!, so
// that re-entering its continuation changes the variable that earlier closures
// hold. If any init uses the variables, all are left alone: code written for Racket
// counts on their order.
func (l *lowerer) assignIndependentInits(steps []step) (independent bool) {
	own := make(map[*ast.Var]bool, len(steps))
	for _, s := range steps {
		own[s.variable] = true
	}
	var computed []*step
	for i, s := range steps {
		switch s.init.(type) {
		case *ast.Lambda, *ast.Const:
		default:
			if len(l.mentions(s.init, func(v *ast.Var) bool { return own[v] })) > 0 {
				return false
			}
			computed = append(computed, &steps[i])
		}
	}
	for _, s := range computed {
		s.early, l.assigned[s.variable] = true, true
	}
	return true
}

// assignTogether is how letrec differs from letrec*: it assigns no variable until
// every init has run, which shows when an init's continuation is re-entered.
func (l *lowerer) assignTogether(at source.Span, steps []step) []step {
	var others, computations, sets []step
	for _, s := range steps {
		if _, isLambda := s.init.(*ast.Lambda); isLambda || !l.assigned[s.variable] {
			others = append(others, s)
			continue
		}
		result := &ast.Var{Name: s.variable.Name}
		computations = append(computations, step{variable: result, init: s.init})
		sets = append(sets, step{variable: s.variable, init: &ast.Ref{Span: at, Var: result}, early: true})
	}
	if len(computations) < 2 {
		return steps
	}
	return slices.Concat(others, computations, sets)
}

func (l *lowerer) namedLet(e *ast.NamedLet) ast.Expr {
	v, lambda := l.variable(e.Var), l.expr(e.Lambda).(*ast.Lambda)
	start := l.inOrder(&ast.Call{Span: e.Span, Operator: &ast.Ref{Span: e.Span, Var: v}, Args: each(e.Inits, l.expr)})
	if l.assigned[v] {
		return l.letrec(e.Span, []step{{variable: v, init: lambda}}, start)
	}
	return &ast.Fix{Span: e.Span, Vars: []*ast.Var{v}, Lambdas: []*ast.Lambda{lambda}, Body: start}
}

// body makes a letrec* of the forms up to the last definition, around the rest.
func (l *lowerer) body(e *ast.Body) ast.Expr {
	var steps []step
	var rest []ast.Expr
	defined := map[*ast.Var]bool{}
	for _, form := range e.Forms {
		switch definition, isDefinition := form.(*ast.Define); {
		case !isDefinition:
			rest = append(rest, l.expr(form))
		case defined[definition.Var]:
			rest = append(rest, l.expr(&ast.Set{Span: definition.Span, Var: definition.Var, Value: definition.Value}))
		default:
			for _, effect := range rest {
				steps = append(steps, step{init: effect})
			}
			steps = append(steps, step{variable: l.variable(definition.Var), init: l.expr(definition.Value)})
			rest, defined[definition.Var] = nil, true
		}
	}
	return l.letrec(e.Span, steps, ast.Sequence(e.Span, rest...))
}
