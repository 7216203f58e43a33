package expand

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// An interpreter shares its modules with a snapshot, or with a program that is compiled
// against it, by freezing what they hold so far. Each interpreter then goes on in live
// modules of its own, which have the frozen ones as their base, and hold only what is new.

// Versions lets an interpreter change frozen variables, by giving it its own versions of them.
type Versions interface {
	// Era is that of a new variable.
	Era() *ast.Era
	// Made reports whether an era is one of this interpreter's.
	Made(era *ast.Era) bool
	// Current returns the latest version of g, and Changeable one that is not frozen.
	Current(g *ast.Global) *ast.Global
	Changeable(g *ast.Global) *ast.Global
}

// A lineage is what the frozen forms of one module have in common.
type lineage struct{ _ byte } // With no size, two might have one address.

// sharing links a module to its frozen forms.
type sharing struct {
	versions Versions // nil once it is frozen
	// base has the older bindings. It may have a base in turn.
	base *Module
	// lineage and era are set only in a base.
	lineage *lineage
	era     *ast.Era
}

// is reports whether other is m, or a frozen form of it.
func (m *Module) is(other *Module) bool {
	return other == m || m.base != nil && other.lineage == m.base.lineage
}

// isListed reports whether symbol has a place in the order of m or of a base. A unit lists
// all that it binds, since that is what it gives to the interpreter which runs it.
func (m *Module) isListed(symbol *value.Symbol) bool {
	_, listed := m.bindings[symbol]
	if !listed && m.home != ast.ByName {
		_, listed = m.inBases(symbol)
	}
	return listed
}

func (m *Module) inBases(symbol *value.Symbol) (b binding, ok bool) {
	for base := m.base; base != nil && !ok; base = base.base {
		b, ok = base.bindings[symbol]
	}
	return b, ok
}

// symbols returns the names that m binds, oldest first.
func (m *Module) symbols() []*value.Symbol {
	if m.base == nil {
		return m.order
	}
	return slices.Concat(m.base.symbols(), m.order)
}

// inherited returns a binding of m's base.
func (m *Module) inherited(symbol *value.Symbol) (binding, bool) {
	b, ok := m.inBases(symbol)
	if b = m.current(b); m.home != ast.ByName || b.global == nil {
		return b, ok
	} else if b.unasked && !b.global.Defined && b.global.Root().Home == ast.Standard {
		return binding{}, false // It is only a copy of a standard variable.
	}
	// A unit finds course code's variables by name, wherever it runs. They are not its own to declare.
	return binding{global: &ast.Global{Name: symbol.Name(), Home: ast.ByName, Defined: true}, imported: true}, true
}

func (m *Module) current(b binding) binding {
	if b.global != nil && b.global.Frozen() && m.versions != nil {
		// A unit must not refer to what its interpreter may still change.
		if g := m.versions.Current(b.global); m.home == ast.Private || g.Frozen() {
			b.global = g
		}
	}
	return b
}

func (m *Module) changeable(g *ast.Global) *ast.Global {
	if !g.Frozen() {
		return g
	} else if m.home != ast.Private {
		return &ast.Global{} // A unit must not change its interpreter, so the change goes to a dummy.
	}
	return m.versions.Changeable(g)
}

func (e *Expander) isForeign(m *Module) bool { return m.era != nil && !e.Versions.Made(m.era) }

// Live returns the module in which this interpreter goes on from m. That is m itself, unless
// m is a base.
func (e *Expander) Live(m *Module) *Module {
	if m.lineage == nil {
		return m
	} else if course := e.Loader.Course(); course.is(m) {
		return course
	} else if e.live[m.lineage] == nil {
		if e.inheritance != nil {
			m = cmp.Or(e.inheritance.bases[m.lineage], m)
		}
		live := e.NewModule(m.kind)
		if live.base, live.imports = m, slices.Clip(m.imports); e.ForUnit {
			live.home = ast.Shared // Only course code's own variables are found by name.
		}
		e.keepLive(live)
	}
	return e.live[m.lineage]
}

func (e *Expander) keepLive(m *Module) {
	if e.live == nil {
		e.live = map[*lineage]*Module{}
	}
	e.live[m.base.lineage] = m
}

// Counterpart returns the base of a live module, and the live module of a base.
func (e *Expander) Counterpart(m *Module) *Module {
	if m.base != nil && !m.frozen {
		return m.base
	}
	return e.Live(m)
}

// IsExpanding reports whether a form is half expanded, so that nothing can be shared now.
func (e *Expander) IsExpanding() bool { return e.suspended }

// An Inheritance is the modules and libraries that an interpreter has shared. It never changes.
type Inheritance struct {
	course    *Module
	bases     map[*lineage]*Module
	libraries map[string]*library
}

// Share freezes the libraries, and those of holders that are modules. They have to be all
// the modules that the libraries and course code lead to. The era is the one that ends.
func (e *Expander) Share(holders []value.Holder, era *ast.Era) *Inheritance {
	course := e.Loader.Course()
	for _, holder := range holders {
		if m, ok := holder.(*Module); ok && !m.frozen {
			if m.share(era); m != course {
				e.keepLive(m)
			}
		}
	}
	for _, lib := range e.libraries {
		if lib != nil && !lib.shared {
			*lib = library{exports: lib.exports, ready: lib.ready, size: lib.size, shared: true}
		}
	}
	shared := &Inheritance{course.base, map[*lineage]*Module{}, maps.Clone(e.libraries)}
	if e.inheritance != nil {
		maps.Copy(shared.bases, e.inheritance.bases)
	}
	for lineage, m := range e.live {
		shared.bases[lineage] = m.base
	}
	return shared
}

func (m *Module) share(era *ast.Era) {
	if m.base == nil || m.entries() > 0 {
		frozen := *m
		frozen.frozen, frozen.expected, frozen.sharing = true, nil, sharing{base: m.base, lineage: new(lineage), era: era}
		if m.base != nil {
			frozen.lineage = m.base.lineage
		}
		// Merging only bases of like size keeps both the chain and the copying small.
		for old := m.base; old != nil && old.entries() <= 2*frozen.entries(); old = old.base {
			frozen.base, frozen.order = old.base, slices.Concat(old.order, frozen.order)
			frozen.bindings = merged(old.bindings, frozen.bindings)
			frozen.unbound, frozen.fromDialects = merged(old.unbound, frozen.unbound), merged(old.fromDialects, frozen.fromDialects)
		}
		m.base = &frozen
	}
	m.top.home, m.top = m.base, &scope{region: &region{m}}
	m.bindings, m.order, m.unbound, m.fromDialects = map[*value.Symbol]binding{}, nil, nil, nil
}

func (m *Module) entries() int { return len(m.bindings) + len(m.unbound) + len(m.fromDialects) }

func merged[K comparable, V any](older, newer map[K]V) map[K]V {
	all := make(map[K]V, len(older)+len(newer))
	maps.Copy(all, older)
	maps.Copy(all, newer)
	return all
}

// Inherit makes an expander that has done nothing yet go on from what another has shared.
func (e *Expander) Inherit(from *Inheritance) {
	e.inheritance, e.libraries, e.Loader.Course().base = from, maps.Clone(from.libraries), from.course
}
