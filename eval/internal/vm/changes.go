package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// An observer is told of each write before it is made, so that it can undo it. The loop knows
// nothing of this: in an observed run all code, the prelude's too, is linked so that each
// instruction that writes takes the slow path.

// writes reports whether an instruction may change a variable or data, other than by a call.
func writes(in *compile.Instr) bool {
	switch in.Op {
	case compile.SetGlobal, compile.DefineGlobal, compile.SetBox:
		return true
	case compile.Primitive:
		return observe.Mutates(in.Global().Root().Builtin)
	}
	return false
}

func (m *Machine) reportsChanges() bool { return m.observer != nil && !m.initialisingPrelude }

// write assigns to a variable that is not a global.
func (m *Machine) write(location *value.Value, v value.Value) {
	if m.reportsChanges() {
		m.observer.Changing(observe.OfLocation(location))
	}
	*location = v
}

// changeOfCell goes through set, since code may have come to rely on the value in the meantime.
func changeOfCell(cell *Cell) observe.Change {
	kept := cell.value
	return observe.BySwapping(func() {
		other := cell.value
		cell.set(kept)
		kept = other
	})
}
