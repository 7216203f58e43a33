package vm

import (
	"cmp"
	"maps"
	"slices"
	"weak"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A Cell holds a global's value in one interpreter.
type Cell struct {
	value value.Value
	// The entry point saves the loop from looking into the closure in the cell. The
	// slow path of a call fills it in.
	entryPoint
	// slowToSet sends a set! to the slow path, because the cell is unbound or
	// something relies on its value. With inlined, that is code that has to be linked again.
	slowToSet, inlined bool
	// unstable says that inlining had to be undone, so it is not tried again.
	unstable bool
	// assigned says that some code has a set! of it, so processes may race for it.
	assigned bool
	global   *ast.Global
	// saved is what a snapshot has for the cell, until the cell is first set or used.
	saved *savedCell
	// inliners has the code that has relied on the value. It is weak, since most such
	// code is a top-level form that has finished.
	inliners []codeRef
}

func cellIn(operand value.Value) *Cell { return (*Cell)(operand.Pointer()) }

func (c *Cell) holds(b *value.Builtin) bool { return c.value == b.Value() }
func (c *Cell) inlines(b *value.Builtin) bool {
	return c.holds(b) && (c.inlined || c.global.Home == ast.Standard)
}
func (c *Cell) bound() bool { return !c.value.Is(value.KindUnassigned) }

func (c *Cell) undefined() bool {
	return !c.bound() && c.global.Init == nil && c.global.Origin == nil && c.saved == nil
}

// Cell returns the cell of g, which is not a variable by name.
func (m *Machine) Cell(g *ast.Global) *Cell {
	if m.keepsOwnCell(g) {
		return g.Cell.(*Cell)
	}
	cell := m.sharedCells[g.Identity()]
	if cell == nil {
		cell = &Cell{value: value.Unassigned, entryPoint: noEntry, slowToSet: true, global: g}
		if saved := m.snapshot.cell(g); saved != nil {
			cell.restore(saved)
		} else if builtin := g.Root().Builtin; builtin != nil {
			cell.value = builtin.Value()
		}
		if g.Home == ast.Private && !g.Frozen() {
			g.Cell, m.privateCells = cell, appendWeak(m.privateCells, cell)
		} else {
			m.sharedCells[g.Identity()] = cell
		}
	}
	return cell
}

// Holds makes a cell a value.Holder.
func (c *Cell) Holds(visit func(value.Value)) int64 {
	visit(c.value)
	c.global.Origin.Visit(visit)
	return cellSize
}

// allCells returns the private cells and the shared ones.
func (m *Machine) allCells() []*Cell {
	cells := slices.Collect(maps.Values(m.sharedCells))
	for _, w := range m.privateCells {
		if cell := w.Value(); cell != nil && m.sharedCells[cell.global.Identity()] != cell {
			cells = append(cells, cell)
		}
	}
	return cells
}

// appendWeak adds p to list, first dropping what has been collected if list is full.
func appendWeak[T any](list []weak.Pointer[T], p *T) []weak.Pointer[T] {
	if len(list) == cap(list) {
		list = slices.DeleteFunc(list, func(w weak.Pointer[T]) bool { return w.Value() == nil })
		list = slices.Grow(list, len(list))
	}
	return append(list, weak.Make(p))
}

// Peek returns the value of g if it has one already.
func (m *Machine) Peek(g *ast.Global) (value.Value, bool) {
	cell := m.Cell(g)
	m.takeSavedValue(cell)
	return cell.value, cell.bound()
}

// Set gives a cell a value.
func (m *Machine) Set(cell *Cell, v value.Value) {
	if m.reportsChanges() {
		m.observer.Changing(changeOfCell(cell))
	}
	cell.set(v)
}

func (c *Cell) set(v value.Value) {
	inlined := c.inlined
	*c = Cell{value: v, entryPoint: noEntry, unstable: inlined || c.unstable, assigned: c.assigned, global: c.global, inliners: c.inliners}
	if inlined {
		uninline(c)
	}
}

// initialise gives an unbound cell its first value, if its global has one.
func (m *Machine) initialise(cell *Cell) error {
	switch g := cell.global; {
	case cell.bound():
	case cell.saved != nil && cell.saved.value != value.Unassigned:
		m.takeSavedValue(cell)
		return cmp.Or(m.checkMemory(0), m.Work(0))
	case g.Origin != nil:
		origin := m.Cell(g.Origin)
		if err := m.initialise(origin); err != nil || !origin.bound() {
			return err
		}
		cell.set(origin.value)
	case g.Init != nil:
		initialiser, err := m.initialiserOf(cell)
		if err != nil || !initialiser.IsProcedure() {
			return err
		} else if definition := codeOf(initialiser).proto; g.Home == ast.Standard && definition.OnlyDefinesProcedure() {
			cell.set(NewClosure(definition.Code[0].Child, m.linker.Course()))
			return nil
		}
		defer func(outer bool) { m.initialisingPrelude = outer }(m.initialisingPrelude)
		m.initialisingPrelude = g.Home == ast.Standard
		_, err = m.Run(initialiser)
		return err
	}
	return nil
}

// require initialises the cell of a reference, and fails if it stays unbound.
func (m *Machine) require(cell *Cell, ref ast.Expr) error {
	if err := m.initialise(cell); err != nil || cell.bound() {
		return err
	}
	// An operator is fetched after its arguments, but is written first. In
	// (defun f (x) x), the name to report is defun.
	code := m.code()
	for i := code.index(m.pc) + 1; i < len(code.proto.Code); i++ {
		call, isCall := code.proto.Code[i].Source.(*ast.Call)
		if isCall && code.proto.Code[i].Global() != nil && call.Span.Contains(ref.Place()) && cellIn(code.operands[i]).undefined() {
			cell, ref, m.pc = cellIn(code.operands[i]), call.Operator, &code.instrs[i]
		}
	}
	return &value.Error{Kind: value.UnboundError, Irritants: []value.Value{value.Sym(cell.global.Name)}, Span: ref.Place()}
}

// StandardValue returns the value of a standard variable.
func (m *Machine) StandardValue(name string) (value.Value, error) {
	return m.ValueOf(m.linker.StandardVariable(name))
}

// ValueOf returns the value of a variable that starts with one.
func (m *Machine) ValueOf(g *ast.Global) (value.Value, error) {
	cell := m.Cell(g)
	err := m.initialise(cell)
	return cell.value, err
}
