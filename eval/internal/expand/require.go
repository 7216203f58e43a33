package expand

import "github.com/pontoon/pontoon/internal/value"

// The methods here let the prelude build a module system, such as Racket's, in Scheme.

// A Precedence says what an imported name may replace.
type Precedence uint8

const (
	OverAll      Precedence = iota
	OverImported            // what the module has not defined itself
	OverUnbound             // nothing
)

// Module returns the environment of the index's own code.
func (index *Index) Module() *Module { return index.module }

// Offered returns the names that m has to offer: a library's exports, all that an R7RS
// environment has, and what course code has defined itself.
func (m *Module) Offered() (names []*value.Symbol) {
	if m.kind == standardKind {
		for _, name := range m.index.PublicNames() {
			names = append(names, value.Intern(name))
		}
	}
	for _, symbol := range m.symbols() {
		if b, _ := m.bound(symbol); !m.Lenient() || m.defines(b) {
			names = append(names, symbol)
		}
	}
	return names
}

func (m *Module) defines(b binding) bool {
	if b.macro != nil && !b.macro.isStandard() {
		t, _ := b.macro.transformer()
		return m.is(t.scope.module())
	}
	return b.isOwnVariable() && b.global.Defined
}

// Import makes outer mean in m what inner means in from, and reports whether that is
// anything. A name that the file in progress is about to define is left alone.
func (m *Module) Import(outer *value.Symbol, from *Module, inner *value.Symbol, precedence Precedence) bool {
	b, found := from.index.own(inner.Name()), from.index.has(inner.Name())
	if !found || from.kind != standardKind {
		b, found = from.find(name{symbol: inner})
	}
	if b.isOwnVariable() && !b.global.Defined {
		b.global = b.global.Root()
		found = b.global.Init != nil || b.global.Builtin != nil
	}
	n := name{symbol: outer}
	switch own, _ := m.own(n); {
	case !found, m == from, m.expected[n] != nil:
	case precedence == OverImported && m.defines(own):
	case precedence == OverUnbound && m.isBound(n):
	default:
		m.accept(n, b)
	}
	return found
}

func (m *Module) isBound(n name) bool {
	b, found := m.find(n)
	return found && (!b.isOwnVariable() || b.global.Defined || b.global.Origin != nil)
}
