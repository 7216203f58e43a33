package vm

import (
	"errors"

	"github.com/pontoon/pontoon/internal/value"
)

// A Coroutine is a run that can stop midway, and go on in a later call from the host.
// While it is suspended it is only a continuation, and has no stack of its own.
type Coroutine struct {
	// next is the procedure until the coroutine starts, and then what yield captured.
	next value.Value
	// thread is the id of all its runs, so that its continuations work in each. It is 0 at first.
	thread        int
	running, done bool
}

// NewCoroutine returns a coroutine that will call procedure.
func NewCoroutine(procedure value.Value) *Coroutine { return &Coroutine{next: procedure} }

// Done reports whether the procedure has returned or failed.
func (co *Coroutine) Done() bool { return co.done }

// CanResume returns why the coroutine cannot be resumed now, or nil.
func (co *Coroutine) CanResume() error {
	if co.done {
		return errors.New("the coroutine has ended")
	} else if co.running {
		return errors.New("the coroutine is running, so it cannot be resumed")
	}
	return nil
}

// Resume runs co until it yields or ends. The arguments go to its procedure, or are the
// values of the yield that it waits in.
func (m *Machine) Resume(co *Coroutine, args []value.Value) (value.Value, error) {
	// A coroutine is the same whoever resumes it, so it does not get the caller's parameters.
	start := thread{coroutine: co, id: co.thread, dynamic: dynamic{winders: value.Null, handlers: value.Null, parameters: value.Null}}
	if co.thread == 0 {
		start.id = m.newThreadID()
	} else {
		// It never left its dynamic-winds, so it does not enter them again.
		if start.winders = continuationOf(co.next).winders; len(args) == 0 {
			args = []value.Value{value.Unspecified}
		}
	}
	next := co.next
	*co = Coroutine{thread: start.id, running: true}
	defer func() { co.running, co.done = false, !co.next.Is(value.KindContinuation) }()
	result, err := m.runAs(&start, next, args)
	if err != nil {
		co.next = value.Value{}
	}
	return result, err
}

// Yield ends a builtin by suspending the coroutine, whose Resume returns v. The builtin
// must return the result as its error.
func (m *Machine) Yield(v value.Value) error {
	if m.hasScheduler() {
		return value.NewError("a process of parallel-execute cannot yield")
	} else if m.coroutine == nil {
		for _, outer := range m.suspended {
			if outer.coroutine != nil {
				return value.NewError("cannot yield across a call from Go")
			}
		}
		return value.NewError("cannot yield, because no coroutine is running")
	}
	m.detach()
	m.args = nil
	m.coroutine.next = m.capture()
	m.emptyStack()
	*at(m.fp, 0) = v
	return errFinished
}

func coroutineYield(m *Machine, args []value.Value) (value.Value, error) {
	if len(args) == 0 {
		return value.Value{}, m.Yield(value.Unspecified)
	}
	return value.Value{}, m.Yield(args[0])
}
