package vm

import (
	"errors"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// A Trap ends a run: something was raised and not handled, or the run was halted.
type Trap struct {
	Raised value.Value
	Halt   *value.Halt
}

func (*Trap) Error() string { return "uncaught" }

// Fail turns an error into a failure, with the stack as it stands now.
func (m *Machine) Fail(err error) *explain.Failure {
	if failure, ok := err.(*explain.Failure); ok {
		return failure
	}
	trap := m.trap(err)
	if trap.Halt != nil {
		return m.Scene().Halted(trap.Halt)
	}
	return m.Scene().Uncaught(trap.Raised)
}

func (m *Machine) trap(err error) *Trap {
	var halt *value.Halt
	if errors.As(err, &halt) || m.halted != nil {
		if m.halted == nil {
			m.halt(halt.Cause)
		}
		return &Trap{Halt: m.halted}
	}
	switch err := err.(type) {
	case *Trap:
		return err
	case *explain.Failure:
		return &Trap{Raised: err.Raised}
	case *value.Error:
		if m.Scene().GiveMessage(err); !err.Span.Known() {
			err.Span = m.Scene().UserSite()
		}
		return &Trap{Raised: err.Value()}
	}
	return m.trap(&value.Error{Message: err.Error(), Cause: err})
}

// raise passes an error to the current handler, or returns what ends the run.
func (m *Machine) raise(err error) error {
	m.detach()
	m.args = nil
	trap := m.trap(err)
	if failure, ok := err.(*explain.Failure); ok && (failure.Halted || m.handlers.IsNull()) {
		return failure // it has the better backtrace
	}
	if trap.Halt != nil || m.handlers.IsNull() {
		return trap
	}
	m.args = []value.Value{trap.Raised}
	if m.callee, err = m.StandardValue("raise"); err != nil {
		return err
	}
	return errTransfer
}

// blame completes the error of a builtin, unless it only passed that on.
func (m *Machine) blame(b *value.Builtin, err error) error {
	switch err.(type) {
	case *signal, *Trap, *explain.Failure:
		return err
	}
	var halt *value.Halt
	if errors.As(err, &halt) {
		return err
	}
	e, ok := err.(*value.Error)
	if !ok {
		e = &value.Error{Message: err.Error(), Cause: err}
	}
	if m.Scene().Blame(e, b); m.pc == nil {
		e.Argument = 0 // It was reached through apply, so the call has other arguments.
	}
	return e
}
