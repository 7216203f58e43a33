package vm

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A Snapshot is a copy of a machine's values that nothing changes. A machine that comes from
// it shares its bytecode, and copies each variable's value when it first uses that.
type Snapshot struct {
	era *ast.Era
	// host stands for the interpreter, so that its standard ports are found again in a copy.
	host  *value.Host
	cells map[*ast.Global]*savedCell
	// literals has the constants of the user's code, for when that is compiled again to be traced.
	literals map[*ast.Const]value.Value
}

type savedCell struct {
	global *ast.Global
	// initialiser is the procedure that gives the cell a value, if it has none yet.
	value, initialiser value.Value
	unstable, assigned bool
}

func (s *Snapshot) cell(g *ast.Global) *savedCell {
	if s == nil {
		return nil
	}
	return s.cells[g.Identity()]
}

// Snapshot copies the machine's values. Once it knows which modules they lead to, it calls
// freeze with them, and with the era that has ended.
func (m *Machine) Snapshot(freeze func(holders []value.Holder, era *ast.Era)) (*Snapshot, error) {
	if m.snapshot != nil {
		for _, saved := range m.snapshot.cells {
			m.Cell(saved.global)
		}
	}
	// Linking code may add to a module, and a copy must refer to frozen modules. So a first
	// copy is made only to link all the code and to find the modules.
	trial := m.survey()
	if _, err := m.save(trial); err != nil {
		return nil, err
	}
	era := m.EndEra()
	freeze(trial.holders, era)
	s, err := m.save(m.survey())
	if err == nil {
		s.era = era
	}
	return s, err
}

// A saving is the work of copying into a snapshot.
type saving struct {
	*Snapshot
	*survey
	lambdas map[*ast.Lambda]bool
}

func (m *Machine) save(found *survey) (*Snapshot, error) {
	s := &Snapshot{host: value.NewHost(value.Options{}), cells: map[*ast.Global]*savedCell{}, literals: map[*ast.Const]value.Value{}}
	c := m.newCopier(m.host, s.host)
	c.saving = &saving{s, found, map[*ast.Lambda]bool{}}
	// In order of their names, the same variable is blamed each time.
	for _, g := range slices.SortedFunc(maps.Keys(m.sharedCells), func(a, b *ast.Global) int { return strings.Compare(a.Name, b.Name) }) {
		found.add(g)
	}
	for i := 0; i < len(found.globals); i++ {
		cell := m.shareCell(found.globals[i])
		m.takeSavedValue(cell)
		saved := &savedCell{global: cell.global, value: c.Copy(cell.value), unstable: cell.unstable, assigned: cell.assigned}
		if !cell.bound() && cell.global.Home == ast.Private && cell.global.Init != nil {
			initialiser, err := m.initialiserOf(cell)
			if err != nil {
				return nil, err
			}
			saved.initialiser = c.Copy(initialiser)
		}
		if c.finish(); c.refusal != nil {
			return nil, fmt.Errorf("a snapshot cannot hold the variable %s: %w", cell.global.Name, c.refusal)
		}
		s.cells[cell.global.Identity()] = saved
	}
	return s, nil
}

// saveCode fills in the snapshot's copy of some code.
func (c *copier) saveCode(code, saved *Code) {
	if code.entry == nil {
		if err := c.machine.link(code); err != nil {
			c.refusal = err
			return
		}
	}
	saved.operands = make([]value.Value, len(code.operands))
	for i, operand := range code.operands {
		if in := &code.proto.Code[i]; in.Global() != nil {
			c.saving.add(cellIn(operand).global)
		} else if in.Child != nil || in.Op == compile.Const {
			saved.operands[i] = c.Copy(operand)
		}
	}
	if !code.proto.Options.Shared {
		ast.Walk(code.proto.Lambda, c.saveNode)
	}
}

func (c *copier) saveNode(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Lambda:
		seen := c.saving.lambdas[e]
		c.saving.lambdas[e] = true
		return !seen
	case *ast.Const:
		if needsCopy(e.Value) {
			c.saving.literals[e] = c.Copy(c.machine.literal(e))
		}
	case *ast.GlobalRef:
		if c.saving.add(e.Scope); e.Global.Home == ast.Private {
			c.saving.add(e.Global)
		}
	case *ast.GlobalSet:
		c.saveNode(e.Target)
	}
	return true
}

// Inherit makes a machine that has done nothing yet start from a snapshot.
func (m *Machine) Inherit(s *Snapshot) {
	m.snapshot, m.era.Previous = s, s.era
	m.sharedCells = make(map[*ast.Global]*Cell, min(len(s.cells), usualUse))
}

// usualUse is a guess at how many of a snapshot's variables one machine uses. Its tables
// start with room for those, since growing them would cost more than filling them.
const usualUse = 48

// inherit returns the machine's own copy of a value in its snapshot. The limits are
// checked only afterwards, since a copy that is half made could not be used or undone.
func (m *Machine) inherit(v value.Value) value.Value {
	if !needsCopy(v) {
		return v
	} else if m.copies == nil {
		m.copies = m.newCopier(m.snapshot.host, m.host)
	}
	before := m.allocated
	copied := m.copies.Copy(v)
	m.copies.finish()
	m.fuel -= int((m.allocated - before) / bytesPerStep)
	return copied
}

// restore starts a new cell as a snapshot has it, but leaves the copying until it is needed.
func (c *Cell) restore(saved *savedCell) {
	c.global, c.unstable, c.assigned = saved.global, saved.unstable, saved.assigned
	if needsCopy(saved.value) || saved.initialiser.IsProcedure() {
		c.saved = saved
	} else {
		c.value = saved.value
	}
}

func (m *Machine) takeSavedValue(cell *Cell) {
	if cell.saved != nil && cell.saved.value != value.Unassigned {
		cell.set(m.inherit(cell.saved.value))
	}
}

// initialiserOf returns the procedure that runs the Init of a cell's variable. It is no
// procedure if the variable is of an interpreter that this one has nothing to do with.
func (m *Machine) initialiserOf(cell *Cell) (value.Value, error) {
	if cell.saved != nil {
		return m.inherit(cell.saved.initialiser), nil
	} else if g := cell.global.Identity(); g.Frozen() && !m.Made(g.Era) {
		return value.False, nil
	}
	proto, err := m.linker.Initialiser(cell.global)
	if err != nil {
		return value.Value{}, err
	}
	return NewClosure(proto, m.linker.Course()), nil
}

// literal returns the machine's own object for a constant in the user's code.
func (m *Machine) literal(constant *ast.Const) value.Value {
	if m.snapshot != nil {
		if saved, ok := m.snapshot.literals[constant]; ok {
			return m.inherit(saved)
		}
	}
	return constant.Value
}
