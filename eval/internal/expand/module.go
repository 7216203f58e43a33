package expand

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A ModuleKind is the set of rules for a top-level environment.
type ModuleKind uint8

const (
	// Course has every standard name, any of which may be redefined.
	Course ModuleKind = iota
	// Detached is Course for code that is compiled once and run in many
	// interpreters: its variables stand for theirs.
	Detached
	// Program has what it imports, and may redefine that too.
	Program
	libraryKind
	standardKind
)

// A Module is a top-level environment.
type Module struct {
	// Transient marks an environment that a program made and may drop.
	Transient bool

	kind     ModuleKind
	standard *Standard
	top      *scope
	bindings map[name]binding
	// owned holds the variables that belong here, as opposed to imported ones.
	owned map[*ast.Global]bool
	// spellings holds how each definition was written.
	spellings map[name]string
	// upcoming holds the variables that are about to replace keywords.
	upcoming map[name]*ast.Global
	// frozen modules are shared between interpreters, and never change.
	frozen bool
}

// NewModule returns an environment with no definitions.
func (std *Standard) NewModule(kind ModuleKind) *Module {
	m := &Module{kind: kind, standard: std, bindings: map[name]binding{}, owned: map[*ast.Global]bool{}, spellings: map[name]string{}}
	m.top = &scope{module: m}
	return m
}

// Lenient reports whether m takes what course code expects and R7RS forbids.
func (m *Module) Lenient() bool { return m.kind == Course || m.kind == Detached }

func (m *Module) find(n name) (binding, bool) {
	if b, ok := m.bindings[n]; ok {
		return b, true
	}
	if n.alias != nil || !n.symbol.Interned() {
		return binding{}, false
	}
	text := n.symbol.Name()
	b, ok := m.standard.bindings[text]
	switch {
	case m.kind == standardKind:
		if late := m.standard.late[text]; late != nil {
			b.global = late
		}
		return b, ok
	case !ok || value.IsPrivate(text) || !m.Lenient() && !importsAnywhere(text):
		return binding{}, false
	case b.global != nil:
		return binding{global: m.newVariable(n, b.global)}, true
	}
	return b, true
}

// importsAnywhere reports whether a keyword is visible without being imported.
func importsAnywhere(text string) bool { return text == "import" || text == "define-library" }

func (m *Module) bind(n name, b binding) {
	if !m.frozen {
		m.bindings[n] = b
	}
}

func (m *Module) newVariable(n name, origin *ast.Global) *ast.Global {
	g := &ast.Global{Name: n.symbol.Name(), Origin: origin, Late: m.kind == Detached && n.alias == nil, Transient: m.Transient}
	if !m.frozen {
		m.bindings[n], m.owned[g] = binding{global: g}, true
	}
	return g
}

// declare returns the variable that a definition of n sets.
func (m *Module) declare(n name) *ast.Global {
	if m.kind == standardKind {
		return m.standard.bindings[n.symbol.Name()].global
	}
	if g := m.upcoming[n]; g != nil {
		delete(m.upcoming, n)
		m.bindings[n], m.owned[g] = binding{global: g}, true
	}
	b, _ := m.find(n)
	if !m.owned[b.global] {
		b.global = m.newVariable(n, nil)
	}
	b.global.Defined = true
	return b.global
}

// Expect says that the file in progress defines text as a variable. If that is a
// keyword that is not reserved, procedures refer to the variable from now on. At top
// level it stays the keyword until the definition.
func (m *Module) Expect(text string) {
	if !m.Lenient() || !m.standard.bindings[text].givesWay() {
		return
	}
	n := name{symbol: value.Intern(text)}
	if _, bound := m.bindings[n]; bound || m.upcoming[n] != nil {
		return
	}
	if m.upcoming == nil {
		m.upcoming = map[name]*ast.Global{}
	}
	m.upcoming[n] = &ast.Global{Name: text, Late: m.kind == Detached}
}

// Declare returns the variable that a definition of text sets.
func (m *Module) Declare(text string) *ast.Global {
	return m.declare(name{symbol: value.Intern(text)})
}

// Variable returns the variable that a reference to text reads.
func (m *Module) Variable(text string) *ast.Global {
	n := name{symbol: value.Intern(text)}
	switch b, bound := m.find(n); {
	case b.global != nil:
		return b.global
	case bound:
		return &ast.Global{Name: text} // a keyword has no value
	}
	return m.newVariable(n, nil)
}

// Find returns the variable called text, or reports that it is a keyword, which
// the user or the standard environment may have defined.
func (m *Module) Find(text string) (variable *ast.Global, keyword, standard bool) {
	b, _ := m.find(name{symbol: value.Intern(text)})
	return b.global, b.isSyntax(), b.special != nil || b.macro != nil && b.macro.scope.module.kind == standardKind
}

// Names returns, sorted, the names that m binds.
func (m *Module) Names() []string {
	var names []string
	for n, b := range m.bindings {
		if g := b.global; n.alias == nil && (g == nil || g.Defined || g.Origin != nil || !m.owned[g]) {
			names = append(names, n.symbol.Name())
		}
	}
	if m.Lenient() {
		names = append(names, m.standard.PublicNames()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Freeze makes m safe to share.
func (m *Module) Freeze() { m.frozen = true }

// Adopt gives m the macros of a frozen module, and declares its variables.
func (m *Module) Adopt(from *Module) {
	for n, b := range from.bindings {
		switch {
		case n.alias != nil:
		case b.isSyntax():
			m.bind(n, b)
		case b.global.Defined:
			m.declare(n)
		}
	}
}

// accept binds an imported name.
func (m *Module) accept(n name, b binding) {
	old := m.bindings[n].global
	untouched := m.owned[old] && !old.Defined
	if untouched && b.global != nil && old.Origin == nil {
		old.Origin = b.global // code that mentioned it early sees it too
	}
	switch {
	case b.global == nil || !b.global.Standard || m.kind == libraryKind:
		m.bind(n, b)
	case !untouched || old.Origin != b.global:
		// A copy can be redefined without touching the standard environment.
		m.newVariable(n, b.global).Late = m.kind == Detached && n.symbol.Name() == b.global.Name
	}
}
