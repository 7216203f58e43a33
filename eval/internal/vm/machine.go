// Package vm links bytecode and runs it.
//
// Scheme calls never recurse in Go: frames are rows of values on the machine's
// own stack. The loop does the common case of every instruction. Anything else
// leaves it for the slow path, which interprets the bytecode at the same index.
// Go recurses only when Go code, such as a host's function, calls back into
// Scheme; each such run has a thread of its own.
package vm

import (
	"context"
	"fmt"
	"hash/maphash"
	"weak"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// A Linker is what a machine needs from the interpreter around it.
type Linker interface {
	// Course is the environment of all code but a unit's, which is given its own.
	Course() Environment
	StandardVariable(name string) *ast.Global
	// Initialiser compiles g.Init.
	Initialiser(g *ast.Global) (*compile.Proto, error)
	// Counterpart turns a live environment into its frozen form, and a frozen one into this interpreter's live one.
	Counterpart(environment Environment) Environment
	explain.World
	// Holder gives the values that the interpreter holds outside the machine.
	value.Holder
}

// An Environment finds the variables that code refers to by name.
type Environment interface {
	Variable(name string) *ast.Global
	value.Holder
}

// A Machine runs one interpreter's code. It is the value.Machine that builtins get.
type Machine struct {
	// fuel is the steps left until the next poll, and headroom the calls that
	// may still nest before the stack is deeper than it has been.
	fuel, headroom int
	allocated      int64 // bytes, since memory was last measured

	observation
	budget
	// The loop is up to a tenth slower when its dispatch straddles two cache lines. On amd64, having
	// the thread this far in lengthens the loop's first instructions just enough to rule that out.
	thread
	watch
	sharing
	suspended []thread
	spare     []value.Value // a stack to reuse
	scratch   []value.Value // for arguments that are not on the stack

	host   *value.Host
	linker Linker
	// sharedCells has the cells of the variables that other interpreters have too.
	sharedCells map[*ast.Global]*Cell
	// privateCells is weak, so that it keeps nothing alive.
	privateCells []weak.Pointer[Cell]
	// optimised has the optimised versions of procedures, among which some may be retired.
	optimised []codeRef
}

// A thread is the state of one run.
type thread struct {
	// With pc nil, fp is what the comments call a fresh frame: it has only a return
	// address so far, and callee is about to be applied to args in it.
	pc    *instr
	fp    frame
	limit uintptr // the last address at which a frame may start
	stack []value.Value
	under chunk

	callee value.Value
	args   []value.Value
	dynamic
	// id is 0 for a run from the host, so that continuations outlive those.
	id int
	// baseDepth counts the calls in progress in the runs around this one.
	baseDepth int
	coroutine *Coroutine // nil in any other run
	// scheduler is what the prelude is given before each use of shared state. It is the
	// zero Value unless a simulated process is running.
	scheduler value.Value
	// setAside says that it waits in the debugger, and has no part in the errors of what runs meanwhile.
	setAside bool
}

// dynamic is the state that a continuation restores besides the stack.
type dynamic struct {
	winders, handlers, parameters value.Value
	traceDepth                    int
	// position is where the user's code has got to, in an observed run.
	position observe.Position
}

// maxNestedRuns is how deeply Go and Scheme may call each other.
const maxNestedRuns = 200

// New returns an idle machine.
func New(host *value.Host, linker Linker) *Machine {
	m := &Machine{host: host, linker: linker, sharedCells: map[*ast.Global]*Cell{}}
	m.era = new(ast.Era)
	m.era.First = m.era
	m.seed = maphash.MakeSeed()
	m.dynamic = dynamic{winders: value.Null, handlers: value.Null, parameters: value.Null}
	return m
}

// Host returns the interpreter's view of the world.
func (m *Machine) Host() *value.Host { return m.host }

// Linker returns what New was given.
func (m *Machine) Linker() Linker { return m.linker }

// Parameter returns the current value of p.
func (m *Machine) Parameter(p *value.Parameter) value.Value {
	for bindings := m.parameters; bindings.IsPair(); bindings = bindings.Cdr() {
		if bindings.Car().Car() == p.Value() {
			return bindings.Car().Cdr()
		}
		m.fuel--
	}
	return p.Initial
}

// Run applies a procedure, between Begin and End. Its error is a *explain.Failure.
func (m *Machine) Run(procedure value.Value, args ...value.Value) (value.Value, error) {
	// Handlers and winders stay behind, since control cannot cross Go's frames.
	start := thread{dynamic: dynamic{value.Null, value.Null, m.parameters, m.traceDepth, m.position}}
	if len(m.suspended) > 0 {
		start.id = m.newThreadID()
	}
	return m.runAs(&start, procedure, args)
}

func (m *Machine) newThreadID() int {
	m.threads++
	return m.threads
}

// runAs is Run, in a thread that starts as given.
func (m *Machine) runAs(start *thread, procedure value.Value, args []value.Value) (value.Value, error) {
	if len(m.suspended) > maxNestedRuns {
		return value.Value{}, m.Fail(m.exhaust(explain.NestedRuns, maxNestedRuns))
	}
	depth := m.depth()
	m.suspended = append(m.suspended, m.thread)
	defer func() {
		m.recycle(m.stack)
		last := len(m.suspended) - 1
		m.thread, m.suspended[last], m.suspended = m.suspended[last], thread{}, m.suspended[:last]
		m.setDepth(depth)
	}()
	m.thread, m.baseDepth = *start, depth
	result, failure := m.runThread(procedure, args, depth)
	if failure != nil && m.observer != nil && m.position.Call != nil {
		last := m.stepHere(observe.Failed, value.Unspecified)
		last.Failure = failure
		m.observer.Failed(last)
	}
	m.scheduler, m.coroutine = value.Value{}, nil // Nothing else may run while an uncaught error unwinds.
	// An uncaught error leaves its dynamic-winds. The first error is the one reported.
	for cause := failure; cause != nil && !cause.Halted && !m.winders.IsNull(); {
		unwind, err := m.StandardValue("%rewind")
		if err != nil {
			break
		}
		_, cause = m.runThread(unwind, []value.Value{value.Null}, depth)
	}
	m.pc, m.fp = nil, nil // the thread has no frames left
	if m.halted != nil && (failure == nil || !failure.Halted) {
		failure = m.Fail(m.halted)
	}
	if failure != nil {
		return value.Value{}, failure
	}
	return result, nil
}

// A signal is an error that only steers the machine.
type signal struct{ meaning string }

func (s *signal) Error() string { return s.meaning }

var (
	errFinished = &signal{"the run is over"}
	// errTransfer is how a builtin says that it has set callee and args.
	errTransfer = &signal{"control is transferred"}
)

func (m *Machine) runThread(procedure value.Value, args []value.Value, depth int) (value.Value, *explain.Failure) {
	m.emptyStack()
	m.setDepth(depth + 1)
	for err := m.transfer(procedure, args...); ; {
		switch err = m.drive(err); err := err.(type) {
		case *explain.Failure:
			return value.Value{}, err
		case *Trap:
			return value.Value{}, m.Fail(err)
		}
		if err == errFinished {
			return *at(m.fp, 0), nil
		}
	}
}

// drive deals with err and runs on, until the thread ends or Go code panics.
func (m *Machine) drive(err error) (ended error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			m.pc, m.fp = nil, nil // they may be stale
			ended = m.Fail(m.halt(fmt.Errorf("internal error, please report it: %v", thrown)))
		}
	}()
	for {
		if err == nil {
			err = m.run()
		}
		if err == errFinished {
			return err
		}
		if err != errTransfer {
			if err = m.raise(err); err != errTransfer {
				return err
			}
		}
		err = m.apply()
	}
}

// IsRunning reports whether a call from the host is in progress.
func (m *Machine) IsRunning() bool { return len(m.contexts) > 0 }

// Context returns the context of the innermost call from the host.
func (m *Machine) Context() context.Context {
	if len(m.contexts) == 0 {
		return context.Background()
	}
	return m.contexts[len(m.contexts)-1]
}
