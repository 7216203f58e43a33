package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// watchBuiltins let a student see a process: its calls, and how deep it goes.
func watchBuiltins() []*value.Builtin {
	return []*value.Builtin{
		Control("trace procedure...", "Shows each call of the procedures, and of those defined inside them, with its result.", trace),
		Control("untrace procedure...", "Stops tracing the procedures, or with none, every top-level one.", untrace),
		Control("%start-depth-gauge", "", func(m *Machine, _ []value.Value) (value.Value, error) {
			earlier := m.deepest
			m.deepest, m.headroom = m.depth(), 0
			return value.Int(earlier), nil
		}),
		Control("%read-depth-gauge earlier:index", "", func(m *Machine, args []value.Value) (value.Value, error) {
			depth, reached := m.depth(), m.deepest
			m.deepest = max(reached, args[0].Int())
			m.setDepth(depth)
			return value.Int(max(0, reached-depth)), nil
		}),
	}
}

func closuresIn(procedure value.Value) []value.Value {
	switch procedure.Kind() {
	case value.KindClosure:
		return []value.Value{procedure}
	case value.KindCaseLambda:
		return procedure.Clauses()
	}
	return nil
}

func trace(m *Machine, args []value.Value) (value.Value, error) {
	for i, procedure := range args {
		closures := closuresIn(procedure)
		if len(closures) == 0 || codeOf(closures[0]).proto.Options.Prelude {
			return value.Value{}, value.WrongType(i, "a procedure of your own", procedure).
				Hint("to see the calls of a built-in procedure, define one that calls it, and trace that")
		}
		for _, closure := range closures {
			if code := codeOf(closure); !code.proto.Options.Traced {
				if code.twin == nil {
					traced, err := compile.Retrace(m, code.proto)
					if err != nil {
						return value.Value{}, err
					}
					code.twin = newCode(traced, code.environment)
					code.twin.twin, code.twin.tracing = code, new(bool)
				}
				m.recode(closure, code.twin)
			}
			codeOf(closure).switchTracing(true)
		}
	}
	return value.Unspecified, nil
}

func untrace(m *Machine, args []value.Value) (value.Value, error) {
	if len(args) == 0 {
		for _, cell := range m.allCells() {
			args = append(slices.Clip(args), closuresIn(cell.value)...)
		}
	}
	for _, procedure := range args {
		for _, closure := range closuresIn(procedure) {
			if code := codeOf(closure); code.proto.Options.Traced {
				if code.switchTracing(false); code.twin != nil {
					m.recode(closure, code.twin)
				}
			}
		}
	}
	return value.Unspecified, nil
}

// switchTracing on code that was defined inside a traced procedure leaves that one alone.
func (c *Code) switchTracing(on bool) {
	if c.twin == nil {
		c.tracing = new(bool)
	}
	*c.tracing = on
}

// recode changes the code that later calls of a closure run.
func (m *Machine) recode(closure value.Value, code *Code) {
	*boxOf(closure) = hidden(code)
	for _, cell := range m.allCells() {
		if cell.value == closure {
			m.Set(cell, closure)
		}
	}
}

// startTrace shows a call. Unless a traced procedure made it as a tail call, it
// puts a frame beneath that will show the result.
func (m *Machine) startTrace(code *Code) error {
	if !*code.tracing {
		m.pc = m.pc.next()
		return nil
	}
	s := code.signature
	closure, body := *at(m.fp, closureSlot), m.pc.next()
	parameters := slices.Clone(slots(m.fp, compile.FirstArgument, len(s.Params)))
	address := *at(m.fp, 0)
	if address == underflowAddress() {
		address = m.under.resume
	}
	if resumesAt(address) != &finishTraceCode[1] {
		m.pc, *at(m.fp, closureSlot) = nil, value.Value{}
		if err := m.interpose(&finishTraceCode); err != nil {
			return err
		}
		if err := m.deepen(); err != nil {
			return err
		}
		if err := m.makeRoom(code.proto.FrameSize); err != nil {
			return err
		}
		copy(slots(m.fp, compile.FirstArgument, len(parameters)), parameters)
		m.pc, *at(m.fp, closureSlot) = body.skip(-1), closure
		m.traceDepth++
	}
	call := value.List(parameters...)
	if s.Rest {
		call = value.ListOnto(parameters[:len(parameters)-1], parameters[len(parameters)-1])
	}
	name := s.Name
	if name == "" {
		name = "lambda"
	}
	if err := m.traceLine(">", value.Cons(value.Sym(name), call)); err != nil {
		return err
	}
	m.pc = body
	return nil
}

func (m *Machine) finishTrace() error {
	result := *m.register(compile.FirstArgument)
	m.pc = nil
	if err := m.traceLine("<", result); err != nil {
		return err
	}
	m.traceDepth--
	m.leave(result)
	return nil
}

func (m *Machine) traceLine(arrow string, v value.Value) error {
	const mostIndented = 20
	out := m.Parameter(m.host.Output).Port()
	line := strings.Repeat("| ", min(max(m.traceDepth-1, 0), mostIndented))
	if m.traceDepth-1 > mostIndented {
		line += fmt.Sprintf("[%d] ", m.traceDepth)
	}
	if out.Column() > 0 {
		line = "\n" + line
	}
	return printer.Emit(m, out, []byte(line+arrow+" "+printer.Brief(v)+"\n"))
}
