package expand

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// The methods here tell the memory limit what environments keep alive. A FrozenIn method gives
// the era that ended when its receiver was frozen, or nil. Only that era's interpreter is charged.

func (m *Module) FrozenIn() *ast.Era      { return m.era }
func (s *scope) FrozenIn() *ast.Era       { return s.module().era }
func (t *transformer) FrozenIn() *ast.Era { return t.scope.FrozenIn() }
func (a *alias) FrozenIn() *ast.Era {
	if a.definedIn == nil {
		return nil
	}
	return a.definedIn.module().era
}

// isOwnerless reports whether m is of the prelude or of a unit, for which no interpreter is charged.
func (m *Module) isOwnerless() bool { return m.frozen && m.era == nil }

// Estimates of memory, in bytes.
const (
	bindingSize = 256
	entrySize   = 64
	workSize    = value.SlotSize
)

// Holds visits the data in m's macros, and returns the size of m itself.
func (m *Module) Holds(visit func(value.Value)) int64 {
	if m.isOwnerless() {
		return 0
	} else if m.base != nil {
		visit(value.Held(m.base))
	}
	for symbol, b := range m.bindings {
		b.visit(name{symbol: symbol}, visit)
	}
	for _, g := range m.fromDialects {
		g.Visit(visit)
	}
	return bindingSize * int64(2+len(m.bindings))
}

// Holds is Module.Holds for a scope, which compiled code keeps for its hints.
func (s *scope) Holds(visit func(value.Value)) int64 {
	if s.isTop() || s.module().isOwnerless() {
		visit(value.Held(s.module()))
		return 0
	}
	visit(value.Held(s.parent))
	for _, entry := range s.few {
		entry.binding.visit(entry.name, visit)
	}
	for n, b := range s.many {
		b.visit(n, visit)
	}
	return entrySize * int64(1+cap(s.few)+2*len(s.many))
}

func (b binding) visit(n name, visit func(value.Value)) {
	visit(n.symbol.Value())
	b.global.Visit(visit)
	if b.macro != nil && !b.macro.isStandard() {
		t, _ := b.macro.transformer()
		visit(value.Held(t))
	}
}

// Holds is Module.Holds for a macro.
func (t *transformer) Holds(visit func(value.Value)) int64 {
	for _, a := range t.aliases {
		visit(value.Held(a))
	}
	t.procedure.Visit(visit)
	visit(t.source)
	visit(value.Held(t.scope))
	visit(value.Held(t.file))
	return t.size
}

// Holds is Module.Holds for an alias in a macro's template, which may name a hidden definition.
func (a *alias) Holds(visit func(value.Value)) int64 {
	if a.original.alias != nil {
		visit(value.Held(a.original.alias))
	}
	if visit(value.Held(a.scope)); a.definedIn == nil || a.definedIn.module().isOwnerless() {
		return entrySize
	}
	a.definition.visit(a.original, visit)
	return bindingSize
}
