package expand

import (
	"github.com/pontoon/pontoon/internal/ast"
)

// A binding is what an identifier means. The zero binding is "unbound".
type binding struct {
	local   *ast.Var
	global  *ast.Global
	macro   *macro
	special *special
	// imported says that global belongs to another module.
	imported bool
	// unasked says that global is course code's copy of a standard variable.
	unasked bool
	// phase is that of a local variable's scope.
	phase uint16
}

func (b binding) isOwnVariable() bool { return b.global != nil && !b.imported }
func (b binding) isSyntax() bool      { return b.macro != nil || b.special != nil }

// givesWay reports whether b is a keyword that a file may use as the name of its own
// variable, even above the definition. Every keyword does unless it is declared as
// reserved, so that adding one breaks no program that has taken the name.
func (b binding) givesWay() bool {
	return b.macro != nil && !b.macro.reserved || b.special != nil && !b.special.reserved
}

// A scope is a region of code. The outermost has no parent, and keeps its
// bindings in its module.
type scope struct {
	parent *scope
	// region is shared by all the scopes in one module.
	*region
	few  []entry
	many map[name]binding // instead of few, once a search would be slow
	// phase counts the macros' procedures that the region is inside. Those run during
	// expansion, when the local variables of another phase do not exist.
	phase       uint16
	inProcedure bool
}

// A region leads to a module. When the module is shared, the scopes that exist are all
// turned to its frozen form at once, by changing their region.
type region struct{ home *Module }

func (r *region) module() *Module { return r.home }

type entry struct {
	name    name
	binding binding
}

const fewBindings = 8

func (s *scope) child() *scope {
	return &scope{parent: s, region: s.region, phase: s.phase, inProcedure: s.inProcedure}
}
func (s *scope) isTop() bool { return s.parent == nil }

// own returns the binding of n in s itself.
func (s *scope) own(n name) (binding, bool) {
	if s.isTop() {
		return s.module().find(n)
	}
	if s.many != nil {
		b, ok := s.many[n]
		return b, ok
	}
	for i := len(s.few) - 1; i >= 0; i-- {
		if s.few[i].name == n {
			return s.few[i].binding, true
		}
	}
	return binding{}, false
}

func (s *scope) bind(n name, b binding) {
	switch {
	case s.isTop():
		s.module().bind(n, b)
	case s.many != nil:
		s.many[n] = b
	case len(s.few) < fewBindings:
		s.few = append(s.few, entry{n, b})
	default:
		s.many = map[name]binding{}
		for _, entry := range append(s.few, entry{n, b}) {
			s.many[entry.name] = entry.binding
		}
		s.few = nil
	}
}

// Names lists the local variables that s can see, and the top-level names that are
// worth suggesting. Leaving out all but the latest keeps an error quick in a huge program.
func (s *scope) Names() (locals, topLevel []string) {
	const maxSuggested = 1000
	add := func(n name) {
		if n.alias == nil {
			locals = append(locals, n.symbol.Name())
		}
	}
	for ; !s.isTop(); s = s.parent {
		for _, entry := range s.few {
			add(entry.name)
		}
		for n := range s.many {
			add(n)
		}
	}
	return locals, s.module().latestNames(maxSuggested)
}

// lookup returns the binding of an identifier. If there is none, it returns
// the module in which a definition would give it one.
func (e *Expander) lookup(id *form, s *scope) (binding, *Module) {
	isInside := !s.isTop() // A template's name goes by where the macro is used.
	for n := id.name(); ; n, s = n.alias.original, n.alias.scope {
		home := e.Live(s.module())
		for in := s; in != nil; in = in.parent {
			if e.searched++; in.isTop() {
				in = home.top
			}
			if b, ok := in.own(n); ok {
				if expected := home.expected[n]; expected != nil && in.isTop() && isInside {
					return binding{global: expected}, home
				}
				return b, home
			}
		}
		if n.alias == nil {
			return binding{}, home
		}
	}
}

// meaning returns the binding of f, if it is an identifier that has one.
func (e *Expander) meaning(f *form, s *scope) binding {
	if !f.isIdentifier() {
		return binding{}
	}
	b, _ := e.lookup(f, s)
	return b
}

// isKeyword reports whether f means the special form or auxiliary keyword.
func (e *Expander) isKeyword(f *form, s *scope, keyword string) bool {
	special := e.meaning(f, s).special
	return special != nil && special.name == keyword
}

// sameMeaning is the test by which a macro's literals match.
func (e *Expander) sameMeaning(a *form, aScope *scope, b *form, bScope *scope) bool {
	x, y := e.meaning(a, aScope), e.meaning(b, bScope)
	if x.local != nil || y.local != nil || x.isSyntax() || y.isSyntax() {
		return x == y
	}
	// Top-level variables come into being when first mentioned, so bound or
	// not, they match by name.
	return a.datum == b.datum || x.global != nil && y.global != nil && x.global.Root().Identity() == y.global.Root().Identity()
}
