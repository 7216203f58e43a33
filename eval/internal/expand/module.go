package expand

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"weak"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A ModuleKind is the set of rules for a top-level environment.
type ModuleKind uint8

const (
	// Course has every standard name, any of which may be redefined.
	Course ModuleKind = iota
	// Program has what it imports, and may redefine that too.
	Program
	libraryKind
	standardKind
)

// A Module is a top-level environment while code is expanded: it says what each
// name means. A variable comes into being when it is first mentioned, so that code
// can refer to what is defined later.
type Module struct {
	kind ModuleKind
	// home is that of the variables that the module makes.
	home     ast.Home
	index    *Index
	top      *scope
	bindings map[*value.Symbol]binding
	// order has the keys of bindings, oldest first.
	order []*value.Symbol
	// unbound has the variables that have been mentioned and not defined. It is weak,
	// since once no code refers to one, a new one would do as well.
	unbound map[*value.Symbol]weak.Pointer[ast.Global]
	// sweepAt is the size of unbound at which to drop what has been collected.
	sweepAt int
	// expected holds the variables that are about to replace keywords; see Expect.
	expected map[name]*ast.Global
	// Dialect is the library whose names come before the standard ones in the code that
	// is being expanded, or nil. Files of several dialects may be loaded into one module,
	// so its copies of their variables are kept apart from the bindings, by origin.
	Dialect      *Index
	fromDialects map[*ast.Global]*ast.Global
	// imports has the variables that run the libraries which a library imports.
	imports []*ast.Global
	// Guarded says that other modules' macros are made hygienic here; see guestHome.
	Guarded bool
	// frozen modules are shared between interpreters, and never change.
	frozen bool
	sharing
}

func newModule(index *Index, kind ModuleKind, home ast.Home) *Module {
	m := &Module{kind: kind, home: home, index: index, bindings: map[*value.Symbol]binding{}}
	m.top = &scope{region: &region{m}}
	return m
}

// NewModule returns an environment with no definitions.
func (e *Expander) NewModule(kind ModuleKind) *Module {
	home := ast.Private
	if e.ForUnit && kind == Course {
		home = ast.ByName
	} else if e.ForUnit {
		home = ast.Shared
	}
	m := newModule(e.Index, kind, home)
	m.versions = e.Versions
	return m
}

// Lenient reports whether m takes what course code expects and R7RS forbids.
func (m *Module) Lenient() bool { return m.kind == Course }

// own returns what n has been bound to in m, or mentioned as.
func (m *Module) own(n name) (binding, bool) {
	if n.alias != nil {
		if n.alias.definedIn == nil || !m.is(n.alias.definedIn.module()) {
			return binding{}, false
		}
		return m.current(n.alias.definition), true
	} else if b, ok := m.bound(n.symbol); ok {
		return b, true
	}
	g := m.unbound[n.symbol].Value()
	for base := m.base; g == nil && base != nil && m.home == ast.Private; base = base.base {
		g = base.unbound[n.symbol].Value()
	}
	return m.current(binding{global: g}), g != nil
}

// bound returns what symbol has been bound to in m.
func (m *Module) bound(symbol *value.Symbol) (binding, bool) {
	b, ok := m.bindings[symbol]
	if !ok && m.base != nil {
		return m.inherited(symbol)
	}
	return m.current(b), ok
}

// newGlobal returns a variable that no name is bound to yet.
func (m *Module) newGlobal(name string, origin *ast.Global) *ast.Global {
	g := &ast.Global{Name: name, Home: m.home, Origin: origin}
	if g.Home == ast.Private {
		g.Era = m.versions.Era()
	}
	return g
}

// find is own, and then the standard names that m has without importing them.
func (m *Module) find(n name) (binding, bool) {
	b, ok := m.own(n)
	if n.alias != nil || !n.symbol.Interned() {
		return b, ok
	}
	text := n.symbol.Name()
	isUsers := ok && (!b.isOwnVariable() || b.global.Defined || !b.unasked && b.global.Origin != nil)
	switch {
	case !isUsers && m.Dialect != nil && m.Dialect.Exports(text):
		return m.fromDialect(m.Dialect.own(text)), true
	case ok:
		return b, true
	case m.kind == standardKind:
		b, ok = m.index.find(text)
		b.global = cmp.Or(m.index.replaceable[text], b.global)
		return b, ok
	}
	switch b, ok = m.index.own(text), m.index.has(text); {
	case !ok || value.IsPrivate(text) || !m.Lenient() && text != "import" && text != "define-library":
		return binding{}, false
	case b.global != nil:
		// A copy can be redefined without touching the standard environment.
		b = binding{global: m.newVariable(n, b.global), unasked: true}
		m.bind(n, b)
	}
	return b, true
}

// fromDialect returns a keyword as it is, and m's copy of a variable.
func (m *Module) fromDialect(b binding) binding {
	g := m.fromDialects[b.global]
	for base := m.base; g == nil && base != nil && m.home == ast.Private; base = base.base {
		g = base.fromDialects[b.global]
	}
	if g != nil {
		return m.current(binding{global: g})
	} else if b.global == nil || m.frozen {
		return b
	}
	g = m.newGlobal(b.global.Name, b.global)
	if g.Home == ast.ByName {
		g.Home = ast.Shared // The environment's variable of this name would be another one.
	}
	if m.fromDialects == nil {
		m.fromDialects = map[*ast.Global]*ast.Global{}
	}
	m.fromDialects[b.global] = g
	return binding{global: g}
}

func (m *Module) bind(n name, b binding) {
	switch {
	case m.frozen:
	case n.alias != nil:
		if n.alias.definedIn, n.alias.definition = m.top.region, b; n.alias.definesOriginal {
			m.bind(n.alias.original, b)
		}
	case m.isListed(n.symbol):
		m.bindings[n.symbol] = b
	default:
		m.bindings[n.symbol], m.order = b, append(m.order, n.symbol)
		delete(m.unbound, n.symbol)
	}
}

// mention returns a variable for a name that has no binding.
func (m *Module) mention(symbol *value.Symbol) *ast.Global {
	g := m.newGlobal(symbol.Name(), nil)
	if m.frozen {
		return g
	}
	if m.unbound == nil {
		m.unbound = map[*value.Symbol]weak.Pointer[ast.Global]{}
	} else if len(m.unbound) > m.sweepAt {
		maps.DeleteFunc(m.unbound, func(_ *value.Symbol, w weak.Pointer[ast.Global]) bool { return w.Value() == nil })
		m.sweepAt = 2 * len(m.unbound)
	}
	m.unbound[symbol] = weak.Make(g)
	return g
}

func (m *Module) newVariable(n name, origin *ast.Global) *ast.Global {
	g := m.newGlobal(n.symbol.Name(), origin)
	if g.Home == ast.ByName && n.alias != nil {
		g.Home = ast.Shared // A macro made the name up, so no environment has it.
	}
	m.bind(n, binding{global: g})
	return g
}

// declare returns the variable that a definition of n sets.
func (m *Module) declare(n name) *ast.Global {
	if m.kind == standardKind {
		return m.index.own(strings.TrimPrefix(n.symbol.Name(), m.index.prefix)).global
	}
	if n.alias != nil && n.alias.definesOriginal {
		m.bind(n, binding{global: m.declare(n.alias.original)})
	}
	if g := m.expected[n]; g != nil {
		delete(m.expected, n)
		g = m.changeable(g)
		g.Defined = true
		m.bind(n, binding{global: g})
	}
	b, _ := m.find(n)
	if !b.isOwnVariable() {
		b.global = m.newVariable(n, nil)
	}
	g := m.changeable(b.global)
	m.bind(n, binding{global: g})
	g.Defined = true
	return g
}

// Expect says that the file in progress defines text as a variable. If that is a
// keyword that gives way, procedures refer to the variable from now on. At top level
// it stays the keyword until the definition. In a dialect every keyword gives way,
// and so does whatever the file requires. In an R7RS program only newcomers do.
func (m *Module) Expect(text string) {
	if !m.Lenient() && !m.IsNewKeyword(text) || m.Dialect == nil && !m.index.own(text).givesWay() {
		return
	}
	n := nameOf(text)
	if _, bound := m.own(n); bound && m.Dialect == nil || m.expected[n] != nil {
		return
	}
	if m.expected == nil {
		m.expected = map[name]*ast.Global{}
	}
	if m.expected[n] = m.Variable(text); m.expected[n].Home != m.home || !m.isOwnVariable(n) {
		m.expected[n] = m.newGlobal(text, nil)
	}
}

func (m *Module) isOwnVariable(n name) bool {
	b, _ := m.find(n)
	return b.isOwnVariable()
}

func nameOf(text string) name { return name{symbol: value.Intern(text)} }

// Declare returns the variable that a definition of text sets.
func (m *Module) Declare(text string) *ast.Global { return m.declare(nameOf(text)) }

// Variable returns the variable that a reference to text reads.
func (m *Module) Variable(text string) *ast.Global {
	switch b, bound := m.find(nameOf(text)); {
	case b.global != nil:
		return b.global
	case bound:
		return &ast.Global{Name: text} // A keyword has no value.
	}
	return m.mention(value.Intern(text))
}

// Find returns the variable called text, or reports that it is a macro of the user's.
func (m *Module) Find(text string) (variable *ast.Global, usersMacro bool) {
	b, _ := m.find(nameOf(text))
	return b.global, b.macro != nil && !b.macro.isStandard()
}

// Mentions reports whether m's code has referred to text, or defined it.
func (m *Module) Mentions(text string) bool {
	_, mentioned := m.own(nameOf(text))
	return mentioned
}

// Names returns, sorted, the names that m binds.
func (m *Module) Names() []string {
	names := m.latestNames(math.MaxInt)
	slices.Sort(names)
	return slices.Compact(names)
}

// latestNames returns the last count names that m has bound, and any standard ones that it has.
func (m *Module) latestNames(count int) (names []string) {
	if m.Lenient() {
		names = m.index.PublicNames()
	}
	if m.Dialect != nil {
		names = append(names, m.Dialect.PublicNames()...)
	}
	order := m.symbols()
	for _, symbol := range order[max(0, len(order)-count):] {
		names = append(names, symbol.Name())
	}
	return names
}

// Definitions returns the variables that m's code defines, oldest first.
func (m *Module) Definitions() (defined []*ast.Global) {
	for _, symbol := range m.symbols() {
		if b, _ := m.bound(symbol); b.isOwnVariable() && b.global.Defined {
			defined = append(defined, b.global)
		}
	}
	return defined
}

// Freeze makes m safe to share.
func (m *Module) Freeze() { m.frozen, m.versions = true, nil }

// Adopt gives m the macros of a unit's module, and declares its variables.
func (m *Module) Adopt(unit *Module) {
	for _, symbol := range unit.order {
		switch n, b := (name{symbol: symbol}), unit.bindings[symbol]; {
		case b.isSyntax():
			m.bind(n, b)
		case b.isOwnVariable() && b.global.Defined:
			m.declare(n)
		}
	}
}

// accept binds an imported name.
func (m *Module) accept(n name, b binding) {
	old, _ := m.own(n)
	onlyMentioned := old.isOwnVariable() && !old.global.Defined
	if onlyMentioned && (old.global.Origin == nil || m.followsImport(old, b)) {
		old.global = m.changeable(old.global)
		old.global.Origin = b.global // Code that mentioned the name early sees the import too.
	}
	switch {
	case b.global == nil:
		m.bind(n, b)
	case old.global.Identity() == b.global.Identity():
		// A bundle's variables are course code's own.
	case b.global.Home != ast.Standard || m.kind == libraryKind:
		m.bind(n, binding{global: b.global, imported: true})
	case onlyMentioned && old.global.Origin == b.global:
		m.bind(n, binding{global: old.global}) // The module has its copy already.
	case m.home == ast.ByName && (old.global != nil || n.symbol.Name() != b.global.Name):
		// The environment's variable of this name would be another one.
		m.bind(n, binding{global: &ast.Global{Name: n.symbol.Name(), Home: ast.Shared, Origin: b.global}, imported: true})
	default:
		m.newVariable(n, b.global)
	}
}
