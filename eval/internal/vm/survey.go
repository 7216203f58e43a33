package vm

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A survey finds the modules, scopes and variables that code leads to.
type survey struct {
	machine *Machine
	seen    map[any]bool
	holders []value.Holder
	globals []*ast.Global
}

// survey starts with all that has a name.
func (m *Machine) survey() *survey {
	s := &survey{machine: m, seen: map[any]bool{}}
	s.add(m.linker)
	return s
}

// NamedHolders returns the modules and scopes that names lead to.
func (m *Machine) NamedHolders() []value.Holder { return m.survey().holders }

// add takes in what a holder or a variable leads to, without looking at any variable's value.
func (s *survey) add(content any) {
	for pending := []any{content}; len(pending) > 0; {
		last := len(pending) - 1
		content, pending = pending[last], pending[:last]
		visit := func(v value.Value) {
			if v.Is(value.KindOpaque) {
				pending = append(pending, v.Opaque().Content)
			}
		}
		switch content := content.(type) {
		case *ast.Global:
			if g := content.Identity(); !s.seen[g] {
				s.seen[g], s.globals = true, append(s.globals, g)
				s.machine.Current(g).Origin.Visit(visit)
			}
		case value.Holder:
			if !s.seen[content] && !s.machine.isForeign(content) {
				s.seen[content], s.holders = true, append(s.holders, content)
				content.Holds(visit)
			}
		}
	}
}
