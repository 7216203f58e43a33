package prompt

import (
	"errors"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/repl"
	"github.com/pontoon/pontoon/internal/value"
)

// whileStopped is the prompt of a program that waits in the debugger. Its error ends the program.
func (r *Loop) whileStopped() (err error) {
	r.Suspend(func() { err = r.converse() })
	if r.failed = r.failed || err != nil; errors.Is(err, repl.ErrEndOfInput) {
		return repl.ErrAbandoned
	}
	// The failure of an expression such as (exit) is its own, and only its cause is the program's.
	if exit, ok := errors.AsType[*value.Exit](err); ok {
		return exit
	}
	return err
}

// converse carries out entries until the debugger is left or the program goes on.
func (r *Loop) converse() error {
	r.meetPerson()
	for r.session.InDebugger() {
		err := r.step()
		if errors.Is(err, repl.ErrQuit) || errors.Is(err, repl.ErrAbandoned) || r.isFatal(err) {
			return err
		}
		r.report(err)
	}
	return nil
}

// End is Console.Finish for scripts that no REPL follows. Under --debug, it first lets the user look into their error.
func (r *Loop) End(err error) int {
	switch {
	case errors.Is(err, repl.ErrQuit), errors.Is(err, repl.ErrAbandoned):
		return max(r.Finish(nil), cli.StatusError)
	case r.debugger == nil || err == nil || r.isFatal(err):
		return r.Finish(err)
	}
	status := r.Finish(err)
	if r.session.DebugFailure(err); !r.session.InDebugger() {
		return status
	}
	r.DiscardInput()
	if err := r.converse(); r.isFatal(err) {
		return r.Finish(err)
	}
	return status
}
