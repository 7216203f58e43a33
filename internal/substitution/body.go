package substitution

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
)

// A body is worked through from the top. A definition of a plain value is substituted, as
// a let's would be. A procedure may call itself, so it keeps its name, and spell shows its
// definition around the whole expression for as long as that uses it.

// A bodyAction is the next thing to do with a body.
type bodyAction uint8

const (
	evaluateForm bodyAction = iota
	dropForm
	substituteDefinition
	nameProcedures
	leaveBody
)

// A bodyPlan is an action, and the form or the definitions that it is for.
type bodyPlan struct {
	action      bodyAction
	index       int
	definitions []*ast.Define
}

func (s *Stepper) planFor(body *ast.Body) bodyPlan {
	defined := body.Defined()
	if len(defined) == 0 {
		return bodyPlan{action: leaveBody}
	}
	// These have had their turn, and need no evaluation but may use each other.
	var finished []*ast.Define
	index := 0
	for ; index < len(body.Forms); index++ {
		definition, ok := body.Forms[index].(*ast.Define)
		if !ok {
			break
		}
		_, isLambda := definition.Value.(*ast.Lambda)
		isClosed := mentionOf(definition.Value, defined) == nil
		if !isLambda && isClosed && (s.NormalOrder || s.isValue(definition.Value)) {
			return bodyPlan{action: substituteDefinition, index: index}
		} else if !isLambda && (isClosed || !s.onlyBuilds(definition.Value)) {
			break
		}
		finished = append(finished, definition)
	}
	if ready := selfContained(finished, defined); len(ready) > 0 {
		return bodyPlan{action: nameProcedures, definitions: ready}
	} else if index == len(body.Forms) {
		// Every form is a definition, so one can be waiting only for a second one of its name.
		return bodyPlan{action: nameProcedures, definitions: finished}
	} else if s.isValue(body.Forms[index]) {
		return bodyPlan{action: dropForm, index: index}
	}
	return bodyPlan{action: evaluateForm, index: index}
}

// onlyBuilds reports whether e just puts values together, as (cons-stream 1 ones) does.
func (w *world) onlyBuilds(e ast.Expr) bool {
	if call, ok := e.(*ast.Call); ok && w.constructs(call) {
		return !slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return !w.onlyBuilds(arg) })
	}
	return w.isValue(e)
}

// selfContained returns the most definitions that use none of the defined variables but their own.
func selfContained(definitions []*ast.Define, defined []*ast.Var) []*ast.Define {
	for definitions = slices.Clone(definitions); ; {
		others := slices.DeleteFunc(slices.Clone(defined), func(v *ast.Var) bool {
			return slices.ContainsFunc(definitions, func(d *ast.Define) bool { return d.Var == v })
		})
		count := len(definitions)
		definitions = slices.DeleteFunc(definitions, func(d *ast.Define) bool { return mentionOf(d.Value, others) != nil })
		if len(definitions) == count {
			return definitions
		}
	}
}

func (s *Stepper) rewriteBody(body *ast.Body) ast.Expr {
	seen := map[*ast.Var]bool{}
	for _, form := range body.Forms {
		if again, ok := form.(*ast.Define); ok && seen[again.Var] {
			assignment.stopAt(again.Span, again.Var.Name+" is defined a second time, which assigns to it")
		} else if ok {
			seen[again.Var] = true
		}
	}
	plan := s.planFor(body)
	switch plan.action {
	case dropForm:
		return without(body, func(i int) bool { return i == plan.index })
	case substituteDefinition:
		definition := body.Forms[plan.index].(*ast.Define)
		return s.bind([]*ast.Var{definition.Var}, []ast.Expr{definition.Value}, without(body, func(i int) bool { return i == plan.index }))
	case nameProcedures:
		return s.nameProcedures(plan.definitions, without(body, func(i int) bool {
			definition, _ := body.Forms[i].(*ast.Define)
			return slices.Contains(plan.definitions, definition)
		}))
	}
	return ast.Sequence(body.Span, body.Forms...)
}

// without returns what is left of a body when the forms at some indexes are taken out.
func without(body *ast.Body, isTaken func(index int) bool) ast.Expr {
	rest := &ast.Body{Span: body.Span}
	for i, form := range body.Forms {
		if !isTaken(i) {
			rest.Forms = append(rest.Forms, form)
		}
	}
	if _, endsInDefinition := body.Forms[len(body.Forms)-1].(*ast.Define); endsInDefinition {
		rest.Forms = append(rest.Forms, ast.Unspecified(body.Span))
	}
	if len(rest.Defined()) == 0 {
		return ast.Sequence(rest.Span, rest.Forms...)
	}
	return rest
}

// nameProcedures has the interpreter make the values of some definitions, which may use
// each other, and substitutes them in rest.
func (w *world) nameProcedures(definitions []*ast.Define, rest ast.Expr) ast.Expr {
	at := rest.Place()
	var vars []*ast.Var
	var forms, refs []ast.Expr
	for _, d := range definitions {
		vars, forms, refs = append(vars, d.Var), append(forms, d), append(refs, &ast.Ref{Span: d.Span, Var: d.Var})
	}
	group := &ast.Body{Span: at, Forms: append(forms, w.standardCall(at, "vector", refs...))}
	stopAtAssignment(assignmentTo(group, vars))
	var values []ast.Expr
	for i, v := range w.evaluate(group).Items() {
		w.locals[v] = local{cmp.Or(vars[i].Name, "loop"), len(w.locals) + 1}
		values = append(values, constant(vars[i].Span, v))
	}
	return w.bind(vars, values, rest)
}
