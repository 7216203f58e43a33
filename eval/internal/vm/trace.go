package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// traceBuiltins let a student see a process: its calls, and how deep it goes.
func traceBuiltins() []*value.Builtin {
	return []*value.Builtin{
		Control("trace procedure...", "Shows each call of the procedures, and of those defined inside them, with its result.", trace),
		Control("untrace procedure...", "Stops tracing the procedures, or with none, every top-level one.", untrace),
		Control("%call-depth", "", func(m *Machine, _ []value.Value) (value.Value, error) { return value.Int(m.depth()), nil }),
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
				if code.otherMode == nil {
					traced, err := compile.Retrace(m, code.proto)
					if err != nil {
						return value.Value{}, err
					}
					code.otherMode = newCode(traced, code.environment)
					code.otherMode.otherMode, code.otherMode.tracing = code, new(bool)
				}
				m.recode(closure, code.otherMode)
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
				if code.switchTracing(false); code.otherMode != nil {
					m.recode(closure, code.otherMode)
				}
			}
		}
	}
	return value.Unspecified, nil
}

// switchTracing turns c's reports on or off. Code that was defined inside a traced
// procedure shares that one's switch, so it first gets a switch of its own.
func (c *Code) switchTracing(on bool) {
	if c.otherMode == nil {
		c.tracing = new(bool)
	}
	*c.tracing = on
}

// recode changes the code that later calls of a closure run.
func (m *Machine) recode(closure value.Value, code *Code) {
	m.retireAll() // Any of them may have inlined the closure.
	*boxOf(closure) = wrap(code)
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
	const maxIndented = 20
	out := m.Parameter(m.host.Output).Port()
	line := strings.Repeat("| ", min(max(m.traceDepth-1, 0), maxIndented))
	if m.traceDepth-1 > maxIndented {
		line += fmt.Sprintf("[%d] ", m.traceDepth)
	}
	if out.Column() > 0 {
		line = "\n" + line
	}
	return printer.Emit(m, out, []byte(line+arrow+" "+printer.Brief(v)+"\n"))
}
