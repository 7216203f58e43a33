// Package prompt runs a REPL session on the console: with prompts and editing on a
// terminal, and plainly in a pipe.
package prompt

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/repl"
	"github.com/pontoon/pontoon/internal/value"
)

const banner = `Pontoon Scheme. Type ,help for help, and Ctrl-D to leave.
To load the assignment's solutions, type (import (assignment)).
`

type loop struct {
	*console.Console
	session  *repl.Session
	terminal *terminal // nil in a pipe
}

// Run is the REPL, to the end of the input. It returns the exit status. Loaded
// holds the files that were run before it, and earlier is their error, if any.
func Run(c *console.Console, loaded []eval.Script, earlier error) int {
	r := &loop{Console: c, session: repl.New(c.Interpreter, repl.Setting{Files: c.Host().Files, Loaded: loaded, Width: c.Width})}
	if c.Host().InputIsTerminal && !c.Ends(earlier) {
		c.WaitsForStoppedWork = true
		c.Say(banner)
		r.terminal, r.session.Say = newTerminal(c, r.session), c.Say
	}
	failed := false
	for err := earlier; !errors.Is(err, repl.ErrQuit); err = r.step() {
		var broken brokenInput
		interrupted := errors.Is(err, console.ErrInterrupted)
		if c.Ends(err) || errors.As(err, &broken) || interrupted && r.terminal == nil {
			return c.Finish(err)
		}
		if err != nil {
			c.Report(err)
			failed = true
		}
		if interrupted {
			c.DiscardInput()
		}
	}
	status := c.Finish(nil)
	if status == 0 && failed && r.terminal == nil {
		return cli.StatusError
	}
	return status
}

// brokenInput is an error after which nothing more can be read.
type brokenInput struct{ error }

func (b brokenInput) Unwrap() error { return b.error }

// step reads one form or command and carries it out.
func (r *loop) step() error {
	var action repl.Action
	err := r.Wait(func(ctx context.Context) (err error) {
		if r.terminal != nil {
			defer r.ReadWith(r.terminal.entries())()
		}
		action, err = r.session.Read(ctx)
		return err
	})
	if err == nil {
		return r.Do(action)
	}
	var mistake *value.Error
	switch {
	case errors.Is(err, console.ErrInterrupted) && r.terminal != nil:
		r.DiscardInput()
		return nil
	case errors.As(err, &mistake) && mistake.Kind == value.ReadError:
		if r.terminal != nil {
			r.DiscardInput()
		}
	case errors.Is(err, repl.ErrQuit), errors.As(err, new(repl.UsageError)):
	default:
		return brokenInput{err}
	}
	return err
}
