// Package expand turns forms into the core language.
//
// Hygiene is by renaming: each use of a macro gives the identifiers of its
// template fresh aliases, which remember where the macro was defined. Macros
// are syntax-rules only, so expansion never runs Scheme code.
//
// Inside the package an error is a panic with an abort, which the exported
// methods turn back into an error.
package expand

import (
	"fmt"

	"github.com/pontoon/pontoon/eval/internal/core"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// The limits on one top-level form. They keep Go's stack from overflowing here
// and in the compiler, and stop a macro that never finishes.
const (
	maxNesting = 10_000
	// A chain, such as the clauses of a cond, nests in the core language but is
	// cheaper to go through.
	chainLinksPerLevel = 10
	maxWork            = 24_000_000
	// maxRepeats bounds what is done between two looks at the meter.
	maxRepeats     = 250_000
	macroUseCost   = 60
	expressionCost = 10
)

// An Expander expands the top-level forms of one interpreter.
type Expander struct {
	Standard *Standard
	Meter    value.Meter
	Loader   Loader
	// Warn, if not nil, is told the first time that folding merges two names.
	Warn func(*value.Error)

	libraries map[string]*library
	standIns  map[*core.Global]*core.Global
	warned    bool

	depth, work, searched int
	lastMacro             *form
	siblings              []letBinding             // of the let whose inits are being expanded
	spellings             map[*value.Symbol]string // of the current form's variables
}

type abort struct{ err error }

// Expand expands a top-level form in m.
func (e *Expander) Expand(f value.Form, m *Module) (expr core.Expr, err error) {
	defer e.begin(&err)()
	return e.topLevel([]*form{e.wrap(f)}, m.top), nil
}

// begin resets the limits. Its result, when deferred, catches an abort.
func (e *Expander) begin(err *error) func() {
	e.depth, e.work, e.searched, e.lastMacro, e.siblings, e.spellings = 0, 0, 0, nil, nil, nil
	return func() {
		switch thrown := recover().(type) {
		case nil:
		case abort:
			*err = thrown.err
		default:
			panic(thrown)
		}
	}
}

func check(err error) {
	if err != nil {
		panic(abort{err})
	}
}

func syntaxError(at *form, format string, args ...any) *value.Error {
	return &value.Error{Kind: value.SyntaxError, Message: fmt.Sprintf(format, args...), Span: at.span}
}

func fail(at *form, format string, args ...any) { check(syntaxError(at, format, args...)) }

// malformed rejects part of a use of a special form, and shows how it is used.
func (e *Expander) malformed(use, part *form, s *scope, problem string) {
	err := syntaxError(part, "%s", problem)
	if special := e.meaning(use.head(), s).special; special != nil {
		err.Who = use.head().spelling()
		err.Hint("write it as " + special.usage)
	}
	check(err)
}

// operands returns what follows the keyword of a use, checking how many there
// are. A negative most means any number.
func (e *Expander) operands(use *form, s *scope, least, most int) []*form {
	items, proper := use.list()
	switch count := len(items) - 1; {
	case !proper:
		e.malformed(use, use, s, "a dot is out of place here")
	case count < least:
		e.malformed(use, use, s, fmt.Sprintf("expected %s after the keyword, got %d", atLeast(least, most), count))
	case most >= 0 && count > most:
		e.malformed(use, items[most+1], s, fmt.Sprintf("expected at most %s after the keyword, got %d", display.Plural(most, "part"), count))
	}
	return items[1:]
}

func atLeast(least, most int) string {
	if least == most {
		return display.Plural(least, "part")
	}
	return "at least " + display.Plural(least, "part")
}

// enter counts a level of nesting, and returns what to pass to leave.
func (e *Expander) enter(f *form) int { return e.chain(f, chainLinksPerLevel) }

func (e *Expander) chain(f *form, links int) (outer int) {
	outer = e.depth
	if e.depth += links; e.depth > maxNesting*chainLinksPerLevel {
		e.runaway(syntaxError(f, "this code is nested too deeply; the limit is %d levels", maxNesting))
	}
	return outer
}

func (e *Expander) leave(outer int) { e.depth = outer }

// spend counts work, each unit of which allocates about a slot.
func (e *Expander) spend(f *form, units int) {
	if e.work += units; e.work > maxWork {
		e.runaway(syntaxError(f, "this form takes too long to expand"))
	}
	check(e.Meter.Alloc(int64(units) * value.SlotSize))
	check(e.Meter.Work(e.searched / 16))
	e.searched = 0
}

func (e *Expander) runaway(err *value.Error) {
	if e.lastMacro != nil {
		err.Hint(fmt.Sprintf("does the macro %s expand for ever?", e.lastMacro.spelling()))
	}
	check(err)
}

// resolve expands f until it is no use of a macro, and returns what its head means.
func (e *Expander) resolve(f *form, s *scope) (*form, *special) {
	for {
		b := e.meaning(f.head(), s)
		if b.macro == nil {
			return f, b.special
		}
		f = e.transcribe(b.macro, f, s)
	}
}

func (e *Expander) expr(f *form, s *scope) core.Expr {
	defer e.leave(e.enter(f))
	e.spend(f, expressionCost)
	f, special := e.resolve(f, s)
	switch {
	case special != nil:
		return e.specialForm(special, f, s)
	case f.isIdentifier():
		return e.reference(f, s)
	case f.head() != nil:
		return e.call(f, s)
	case f.shape == listShape && !s.module.Lenient():
		check(syntaxError(f, "() is not an expression").Hint("write '() for the empty list"))
	case f.shape == atomShape && f.datum.IsPair():
		fail(f, "a circular list is not an expression")
	}
	return &core.Const{Value: e.strip(f)}
}

func (e *Expander) exprs(forms []*form, s *scope) []core.Expr {
	exprs := make([]core.Expr, len(forms))
	for i, f := range forms {
		exprs[i] = e.expr(f, s)
	}
	return exprs
}

func (e *Expander) specialForm(special *special, f *form, s *scope) core.Expr {
	switch {
	case special.expand != nil:
		return special.expand(e, f, s)
	case special.splice != nil:
		return e.sequence(special.splice(e, f, s), f, s)
	case special.name == "else":
		check(syntaxError(f.head(), "else is out of place here").
			Hint("it starts the last clause of a cond or case; is a ) missing at the end of the clause before, or is this an if?"))
	case special.name == "unquote":
		check(syntaxError(f, "a comma is out of place here").Hint("arguments are separated by spaces alone; a comma belongs in a quasiquote"))
	case special.define == nil:
		fail(f.head(), "%s is out of place here", f.head().spelling())
	case !s.isTop() || !s.module.Lenient():
		check(syntaxError(f, "%s is out of place where a value is needed", f.head().spelling()).
			Hint("a definition stands at top level, or in the body of a lambda, define or let"))
	}
	return e.topLevel([]*form{f}, s)
}

func (e *Expander) reference(id *form, s *scope) core.Expr {
	b, home := e.lookup(id, s)
	switch {
	case b.local != nil:
		return core.NewRef(b.local, id.span)
	case b.isSyntax():
		err := syntaxError(id, "%s is syntax, not a value", id.spelling())
		if b.special != nil && b.special.usage != b.special.name {
			err.Hint("write it as " + b.special.usage)
		}
		check(err)
	case b.global == nil:
		b.global = home.newVariable(name{symbol: id.datum.Symbol()}, nil)
	}
	ref := &core.GlobalRef{Global: b.global, Span: id.span, Scope: s}
	for _, sibling := range e.siblings {
		if sibling.id.name() == id.name() {
			span := sibling.id.span
			ref.Sibling = &span
		}
	}
	return ref
}

func (e *Expander) call(f *form, s *scope) core.Expr {
	items, proper := f.list()
	if !proper {
		check(syntaxError(f, "a call cannot have a dot in it").Hint("to make a pair, quote it or use cons"))
	}
	call := &core.Call{Span: f.span, Parts: make([]source.Span, len(items))}
	for i, item := range items {
		call.Parts[i] = item.span
	}
	exprs := e.exprs(items, s)
	call.Operator, call.Args = exprs[0], exprs[1:]
	if lambda, ok := call.Operator.(*core.Lambda); ok && lambda.Required == len(call.Args) && len(lambda.Vars) == len(call.Args) {
		return &core.Let{Vars: lambda.Vars, Inits: call.Args, Body: lambda.Body}
	}
	return call
}

// standardCall calls a standard procedure, whatever the user has redefined.
func (e *Expander) standardCall(at *form, procedure string, args ...core.Expr) core.Expr {
	operator := &core.GlobalRef{Global: e.Standard.Variable(procedure), Span: at.span}
	return &core.Call{Operator: operator, Args: args, Span: at.span}
}

func constant(v value.Value) core.Expr { return &core.Const{Value: v} }
