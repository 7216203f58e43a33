package vm

import (
	"errors"

	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/value"
)

// A Trap ends a run: something was raised and not handled, or the run was halted.
type Trap struct {
	Raised value.Value
	Halt   *value.Halt
}

func (*Trap) Error() string { return "uncaught" }

// Fail turns an error from outside a run, such as the expander's, into a failure.
func (m *Machine) Fail(err error) *engine.Failure {
	if failure, ok := err.(*engine.Failure); ok {
		return failure
	}
	return m.linker.Explain(m.trap(err))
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
	case *engine.Failure:
		return &Trap{Raised: err.Raised}
	case *value.Error:
		if !err.Span.Known() {
			err.Span = m.UserSite()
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
	if failure, ok := err.(*engine.Failure); ok && (failure.Halted || m.handlers.IsNull()) {
		return failure // it has the better backtrace
	}
	if trap.Halt != nil || m.handlers.IsNull() {
		return trap
	}
	m.args = []value.Value{trap.Raised}
	if m.callee, err = m.Standard("raise"); err != nil {
		return err
	}
	return errTransfer
}

// blame names the procedure in a builtin's error as the user knows it: the
// builtin, or the prelude procedure that called it by name.
func (m *Machine) blame(b *value.Builtin, err error) error {
	switch err.(type) {
	case *Trap, *engine.Failure:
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
	if e.Kind == value.SyntaxError || e.Span.Known() || e.Who != "" && e.Who != b.Name {
		return e
	}
	e.Who = b.Name
	caller, user := m.Callers()
	switch name := m.entryName(); {
	case caller.Instr == nil || name == "":
	case caller == user:
		if g := user.Instr.Global; g != nil && g.Root().Builtin == b && !g.Defined && (!g.Standard || value.IsPrivate(b.Name)) {
			e.Who = name
		}
	case !caller.Proto.Options.Standard:
	case caller.Instr.Global != nil:
		e.Who = name
	default:
		e.Hint(b.Name + " was called by " + name)
	}
	if value.IsPrivate(e.Who) {
		e.Who = ""
	}
	if caller != user || m.pc == nil {
		e.Argument = 0 // the user's call has other arguments
	}
	return e
}
