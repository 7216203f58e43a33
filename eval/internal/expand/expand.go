// Package expand turns forms into a tree that keeps the program as it was written.
// It expands the macros, checks the special forms and resolves every name.
//
// Hygiene is by renaming: each use of a macro gives the identifiers of its
// template fresh aliases, which remember where the macro was defined. Only a
// macro that is a procedure runs Scheme code during expansion.
//
// An error aborts the expansion, and the exported methods return it.
package expand

import (
	"fmt"
	"runtime"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// These limits on one top-level form, with value.MaxNesting, keep the stack from
// overflowing here and in the later passes, and stop a macro that never finishes.
const (
	maxWork = 24_000_000
	// maxRepeats bounds what is done between two looks at the meter.
	maxRepeats     = 250_000
	macroUseCost   = 60
	expressionCost = 10
)

// An Expander expands the top-level forms of one interpreter.
type Expander struct {
	Index  *Index
	Meter  value.Meter
	Loader Loader
	// Versions is nil for the prelude.
	Versions Versions
	// ForUnit says that the code is compiled once, to be run in many interpreters.
	ForUnit bool
	// Warn, if not nil, is told the first time that folding merges two names.
	Warn func(*value.Error)

	libraries map[string]*library
	// replacements has what an import of a standard variable gives instead; see Replace.
	replacements map[*ast.Global]*ast.Global
	// replaced has the user's variables that the import in progress has replaced.
	replaced []ast.Global
	warned   bool
	// live has the modules that go on from shared ones, and inheritance is the snapshot's, or nil.
	live        map[*lineage]*Module
	inheritance *Inheritance

	progress
}

// progress is the state of one top-level form's expansion.
type progress struct {
	// suspended says that a macro's procedure is running, which may call eval.
	suspended             bool
	depth, work, searched int
	renamings             *renamings
	lastMacro             *form
	siblings              []letBinding             // of the let whose inits are being expanded
	spellings             map[*value.Symbol]string // of the current form's variables
}

// Expand expands a top-level form in m.
func (e *Expander) Expand(f value.Form, m *Module) (expr ast.Expr, err error) {
	defer abort.Catch(&err)
	e.reset()
	return e.topLevel(e.wrap(f), m.top), nil
}

// reset starts the limits afresh for a top-level form.
func (e *Expander) reset() {
	if e.suspended {
		e.progress = progress{suspended: true, depth: e.depth} // Both forms share Go's stack.
	} else {
		e.progress = progress{}
	}
}

func syntaxError(at *form, format string, args ...any) *value.Error {
	return &value.Error{Kind: value.SyntaxError, Message: fmt.Sprintf(format, args...), Span: at.span}
}

func fail(at *form, format string, args ...any) { abort.On(syntaxError(at, format, args...)) }

// malformed rejects part of a use of a special form, and shows how it is used.
func (e *Expander) malformed(use, part *form, s *scope, problem string) {
	err := syntaxError(part, "%s", problem)
	if special := e.meaning(use.head(), s).special; special != nil {
		err.Who = use.head().spelling()
		err.Hint("write it as " + special.usage)
	}
	abort.On(err)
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

// linksPerLevel says how many links of a chain, such as the operands of an and, count
// as one level of nesting. A chain nests once it is lowered, but takes less stack.
func linksPerLevel() int {
	if runtime.GOARCH == "wasm" {
		return 4
	}
	return 10
}

// enter counts a level of nesting, and returns what to pass to leave.
func (e *Expander) enter(f *form) int { return e.chain(f, linksPerLevel()) }

func (e *Expander) chain(f *form, links int) (outer int) {
	outer = e.depth
	if e.depth += links; e.depth > value.MaxNesting()*linksPerLevel() {
		e.runaway(syntaxError(f, "this code is nested too deeply; the limit is %d levels", value.MaxNesting()))
	}
	return outer
}

func (e *Expander) leave(outer int) { e.depth = outer }

// spend counts work, each unit of which allocates about a slot.
func (e *Expander) spend(f *form, units int) {
	if e.work += units; e.work > maxWork {
		e.runaway(syntaxError(f, "this form takes too long to expand"))
	}
	abort.On(e.Meter.Alloc(int64(units) * value.SlotSize))
	abort.On(e.Meter.Work(e.searched / 16))
	e.searched = 0
}

func (e *Expander) runaway(err *value.Error) {
	if e.lastMacro != nil {
		err.Hint(fmt.Sprintf("does the macro %s expand for ever?", e.lastMacro.spelling()))
	}
	abort.On(err)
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

func (e *Expander) expr(f *form, s *scope) ast.Expr {
	defer e.leave(e.enter(f))
	e.spend(f, expressionCost)
	f, special := e.resolve(f, s)
	switch {
	case special != nil:
		return e.specialForm(special, f, s)
	case f.isIdentifier():
		ref := e.reference(f, s)
		if global, ok := ref.(*ast.GlobalRef); ok {
			global.Global = e.asOnFirstLoad(global.Global, f, s)
		}
		return ref
	case f.head() != nil:
		return e.call(f, s)
	case f.shape == listShape && !s.module().Lenient():
		abort.On(syntaxError(f, "() is not an expression").Hint("write '() for the empty list"))
	case f.shape == atomShape && f.datum.IsPair():
		fail(f, "a circular list is not an expression")
	}
	return constant(f, e.strip(f))
}

func (e *Expander) exprs(forms []*form, s *scope) []ast.Expr {
	exprs := make([]ast.Expr, len(forms))
	for i, f := range forms {
		exprs[i] = e.expr(f, s)
	}
	return exprs
}

func (e *Expander) specialForm(special *special, f *form, s *scope) ast.Expr {
	switch {
	case special.expand != nil:
		return special.expand(e, f, s)
	case special.splice != nil:
		return e.sequence(special.splice(e, f, s), f, s)
	case special.name == "else":
		abort.On(syntaxError(f.head(), "else is out of place here").
			Hint("it starts the last clause of a cond or case; is a ) missing at the end of the clause before, or is this an if?"))
	case special.name == "unquote":
		abort.On(syntaxError(f, "a comma is out of place here").Hint("arguments are separated by spaces alone; a comma belongs in a quasiquote"))
	case special.define == nil:
		fail(f.head(), "%s is out of place here", f.head().spelling())
	case !s.isTop() || !s.module().Lenient():
		abort.On(syntaxError(f, "%s is out of place where a value is needed", f.head().spelling()).
			Hint("a definition stands at top level, or in the body of a lambda, define or let"))
	}
	return e.topLevel(f, s)
}

func (e *Expander) reference(id *form, s *scope) ast.Expr {
	b, home := e.lookup(id, s)
	switch {
	case b.local != nil && b.phase != s.phase:
		abort.On(syntaxError(id, "%s does not exist yet when the macro's procedure runs", id.spelling()).
			Hint("a macro's procedure can use top-level definitions, and its own variables"))
	case b.local != nil:
		return &ast.Ref{Span: id.span, Var: b.local}
	case b.macro != nil && b.macro.asValue != nil:
		return &ast.GlobalRef{Global: b.macro.asValue(), Span: id.span, Scope: s}
	case b.isSyntax():
		err := syntaxError(id, "%s is syntax, not a value", id.spelling())
		if b.special != nil && b.special.usage != b.special.name {
			err.Hint("write it as " + b.special.usage)
		}
		abort.On(err)
	case b.global == nil:
		b.global = home.mention(id.datum.Symbol())
	}
	ref := &ast.GlobalRef{Global: b.global, Span: id.span, Scope: s}
	for _, sibling := range e.siblings {
		if sibling.id.name() == id.name() {
			span := sibling.id.span
			ref.Sibling = &span
		}
	}
	return ref
}

func (e *Expander) call(f *form, s *scope) ast.Expr {
	items, proper := f.list()
	if !proper {
		abort.On(syntaxError(f, "a call cannot have a dot in it").Hint("to make a pair, quote it or use cons"))
	}
	call := &ast.Call{Span: f.span, Parts: make([]source.Span, len(items))}
	for i, item := range items {
		call.Parts[i] = item.span
	}
	exprs := e.exprs(items, s)
	call.Operator, call.Args = exprs[0], exprs[1:]
	return call
}

// standardCall calls a standard procedure, whatever the user has redefined.
func (e *Expander) standardCall(at *form, procedure string, args ...ast.Expr) ast.Expr {
	operator := &ast.GlobalRef{Global: e.Index.Variable(procedure), Span: at.span}
	return &ast.Call{Operator: operator, Args: args, Span: at.span}
}

func constant(at *form, v value.Value) ast.Expr { return &ast.Const{Span: at.span, Value: v} }
