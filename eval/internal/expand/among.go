package expand

import (
	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// ExpandAmong is Expand for a form that also sees some local variables, as at the debugger's
// prompt. A later variable hides an earlier one of its name. Definitions are still top-level
// ones, and of those only (define name expression) sees the variables. They are refused inPast,
// since what expanding one does to the module cannot be undone.
func (e *Expander) ExpandAmong(f value.Form, m *Module, locals []*ast.Var, inPast bool) (expr ast.Expr, err error) {
	defer abort.Catch(&err)
	e.reset()
	s := m.top.child()
	for _, v := range locals {
		s.bind(nameOf(v.Name), binding{local: v})
	}
	use, special := e.resolve(e.wrap(f), s)
	switch {
	case special == nil || special.define == nil:
		return e.expr(use, s), nil
	case inPast:
		abort.On(syntaxError(use, "%s cannot be used at a step in the past", use.head().spelling()).
			Hint("go to the latest step first, or name the value with let"))
	case special.name == "define":
		if operands := e.operands(use, s, 1, -1); len(operands) == 2 && operands[0].isIdentifier() {
			return e.definition(use, operands[0], m.top, func() ast.Expr { return e.expr(operands[1], s) }).expand(), nil
		}
	}
	return e.topLevel(use, m.top), nil
}
