package vm

import (
	"github.com/pontoon/pontoon/eval/internal/instrument"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// Aside does work, which may run code, as if from a position at a step. The machine may be idle or
// inside its observer. A limit that the work meets does not stop the program that is waiting.
func (m *Machine) Aside(step observe.Step, at observe.Position, work func()) {
	dynamic, fuel, headroom, granted, deepest, halted := m.dynamic, m.fuel, m.headroom, m.granted, m.deepest, m.halted
	defer func() {
		m.dynamic, m.fuel, m.headroom, m.granted, m.deepest, m.halted = dynamic, fuel, headroom, granted, deepest, halted
		m.futureFrames, m.setAside = [2]int{}, false
	}()
	m.fuel, m.headroom, m.granted, m.deepest = 0, 0, 0, 0
	m.position, m.parameters, m.traceDepth = at, m.withoutPorts(at.Call.Parameters), 0
	m.futureFrames, m.setAside = [2]int{step.FramesMade, m.framesMade}, true
	work()
}

// withoutPorts leaves the current ports out of a list of parameterize bindings, so that
// what is printed aside reaches the user, and not the string that the program is building.
func (m *Machine) withoutPorts(bindings value.Value) value.Value {
	var others value.ListBuilder
	for binding := range bindings.Elements() {
		if p := binding.Car().Parameter(); p != m.host.Input && p != m.host.Output && p != m.host.Error {
			others.Add(binding)
		}
	}
	return others.List()
}

// Local returns the hooks by which new code uses variable i of a frame that exists already.
func Local(frame *value.Frame, i int) instrument.Local {
	name := value.Sym(frame.Variables[i].Name)
	return instrument.Local{
		Read: hook("", func(*Machine, []value.Value) (value.Value, error) {
			if location, _ := frame.Location(i); *location != value.Unassigned {
				return *location, nil
			}
			return value.Value{}, value.NewError("this variable has no value yet:", name)
		}),
		Assign: hook("obj", func(m *Machine, args []value.Value) (value.Value, error) {
			location, assignable := frame.Location(i)
			if *location == value.Unassigned {
				return value.Value{}, value.NewError("this variable has no value yet:", name)
			} else if !assignable {
				return value.Value{}, value.NewError("the debugger cannot assign an internal procedure:", name)
			}
			m.write(location, args[0])
			return value.Unspecified, nil
		}),
	}
}
