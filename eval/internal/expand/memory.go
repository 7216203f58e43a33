package expand

import "github.com/pontoon/pontoon/internal/value"

// The methods here tell the memory limit what environments keep alive.

// Estimates of memory, in bytes.
const (
	bindingSize = 256
	entrySize   = 64
	workSize    = value.SlotSize
)

// Holds visits the data in m's macros, and returns the size of m itself.
func (m *Module) Holds(visit func(value.Value)) int64 {
	if m.frozen {
		return 0 // it is shared
	}
	size := bindingSize * int64(2+len(m.bindings))
	for symbol, b := range m.bindings {
		size += b.holds(name{symbol: symbol}, visit)
	}
	for _, g := range m.fromDialects {
		g.Visit(visit)
	}
	return size
}

// Holds is Module.Holds for a scope, which compiled code keeps for its hints.
func (s *scope) Holds(visit func(value.Value)) int64 {
	if s.isTop() || s.module().frozen {
		visit(value.Held(s.module()))
		return 0
	}
	visit(value.Held(s.parent))
	size := entrySize * int64(1+cap(s.few)+2*len(s.many))
	for _, entry := range s.few {
		size += entry.binding.holds(entry.name, visit)
	}
	for n, b := range s.many {
		size += b.holds(n, visit)
	}
	return size
}

func (b binding) holds(n name, visit func(value.Value)) int64 {
	visit(n.symbol.Value())
	if b.global.Visit(visit); b.macro == nil || b.macro.isStandard() {
		return 0
	}
	t, _ := b.macro.transformer()
	if t.scope.module().lineage != nil {
		return 0 // It is shared.
	}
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
	if visit(value.Held(a.scope)); a.definedIn == nil || a.definedIn.module().frozen {
		return entrySize
	}
	return bindingSize + a.definition.holds(a.original, visit)
}
