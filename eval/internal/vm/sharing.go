package vm

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// sharing is what a machine keeps in order to share its variables and code with others.
// A variable that may be shared is frozen, and each machine has a cell for it in its table.
type sharing struct {
	era *ast.Era
	// eraUsed says that something has been made in it.
	eraUsed bool
	// snapshot is the one that the machine came from, or nil, and copies has what it has taken from that.
	snapshot *Snapshot
	copies   *copier
}

// Era returns the era of what is made now.
func (m *Machine) Era() *ast.Era {
	m.eraUsed = true
	return m.era
}

// EndEra freezes the variables and the code so far, and returns an era that covers them all.
func (m *Machine) EndEra() *ast.Era {
	if m.eraUsed || m.era == m.era.First {
		m.era.Ended = true
		m.era, m.eraUsed = &ast.Era{Previous: m.era, First: m.era.First}, false
	}
	return m.era.Previous
}

// Made reports whether era is one of this machine's.
func (m *Machine) Made(era *ast.Era) bool { return era.First == m.era.First }

// Has reports whether a frozen variable is this machine's, or one of its snapshot's.
func (m *Machine) Has(g *ast.Global) bool { return m.era.Follows(g.Identity().Era) }

// keepsOwnCell reports whether g has this machine's cell in it.
func (m *Machine) keepsOwnCell(g *ast.Global) bool {
	return (!g.Frozen() || m.Made(g.Era)) && g.Cell != nil
}

// shareCell returns the cell of g, and moves it to the machine's table.
func (m *Machine) shareCell(g *ast.Global) *Cell {
	cell := m.Cell(g)
	if m.keepsOwnCell(g) {
		m.sharedCells[g], g.Cell = cell, nil
	}
	return cell
}

// Current returns this machine's latest version of a frozen variable.
func (m *Machine) Current(g *ast.Global) *ast.Global {
	if cell := m.sharedCells[g.Identity()]; cell != nil {
		return cell.global
	} else if saved := m.snapshot.cell(g); saved != nil {
		return saved.global
	}
	return g
}

// Changeable returns a version of a frozen variable that this machine may change.
func (m *Machine) Changeable(g *ast.Global) *ast.Global {
	cell := m.shareCell(g)
	if old := cell.global; old.Frozen() {
		cell.global = &ast.Global{Name: old.Name, Defined: old.Defined, DefinedAt: old.DefinedAt, SavesStandard: old.SavesStandard,
			Origin: old.Origin, Init: old.Init, Era: m.Era(), Renews: g.Identity()}
	}
	return cell.global
}

// isForeign reports whether a holder is a frozen part of another machine's code.
func (m *Machine) isForeign(holder value.Holder) bool {
	frozen, ok := holder.(interface{ FrozenIn() *ast.Era })
	return ok && !m.owns(frozen.FrozenIn())
}

// owns is Made, but is also true of the nil era.
func (m *Machine) owns(era *ast.Era) bool { return era == nil || m.Made(era) }
