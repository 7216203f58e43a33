// Package prompt runs a REPL session on the console: with prompts and editing on a
// terminal, and plainly in a pipe.
package prompt

import (
	"context"
	"errors"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/repl"
	"github.com/pontoon/pontoon/internal/substitution"
	"github.com/pontoon/pontoon/internal/value"
)

const banner = `Pontoon Scheme. Type ,help for help, and Ctrl-D to leave.
In a shell, pontoon handout DIR writes the assignment, and pontoon grade . in DIR
checks your answers. To load the model answers here, type (import (assignment)).
`

// A Loop reads entries and carries them out.
type Loop struct {
	*console.Console
	session  *repl.Session
	terminal *terminal             // nil in a pipe, and until there is a first prompt
	debugger *inspect.Debugger     // nil without --debug
	stepper  *substitution.Stepper // waits for browseSteps
	// failed says that there has been an error, or that a program was left unfinished.
	failed bool
}

// New comes before any script runs, since under --debug one may stop at a prompt.
// Loaded holds the files that ,reload runs again, and withREPL says that Run will follow.
func New(c *console.Console, loaded []eval.Script, withREPL bool) *Loop {
	r := &Loop{Console: c, session: repl.New(c.Interpreter, repl.Setting{Files: c.Host().Files, Loaded: loaded, Width: c.Width})}
	r.session.ShowSteps = r.showSteps
	if c.Host().InputIsTerminal {
		r.session.Say = c.Say
	}
	// Otherwise stdin is the program's data, which must not be taken for commands.
	if withREPL || c.Host().InputIsTerminal && c.Host().OutputIsTerminal {
		r.debugger = r.session.Debug(r.whileStopped)
	}
	if r.debugger != nil && c.Host().InputIsTerminal {
		c.Pause = r.debugger.Interrupt
	}
	return r
}

// meetPerson sets the terminal up for prompts, if there is one.
func (r *Loop) meetPerson() {
	if r.Host().InputIsTerminal && r.terminal == nil {
		r.WaitsForStoppedWork = true
		r.terminal = newTerminal(r.Console, r.session)
	}
}

// Run is the REPL, to the end of the input. It returns the exit status. Earlier is
// the error of the files that were run before it, if any.
func (r *Loop) Run(earlier error) int {
	if r.Host().InputIsTerminal && !r.Ends(earlier) && !errors.Is(earlier, repl.ErrQuit) {
		r.Say(banner)
		r.meetPerson()
	}
	for err := earlier; ; err = r.step() {
		if errors.Is(err, repl.ErrEndOfInput) && r.session.InDebugger() && r.terminal != nil {
			r.debugger.Leave()
		} else if errors.Is(err, repl.ErrQuit) {
			break
		} else if r.isFatal(err) {
			return r.Finish(err)
		} else if !errors.Is(err, repl.ErrAbandoned) {
			r.report(err)
		}
	}
	status := r.Finish(nil)
	if status == 0 && r.failed && r.terminal == nil {
		return cli.StatusError
	}
	return status
}

// isFatal reports whether the process must end after an entry that returned err.
func (r *Loop) isFatal(err error) bool {
	return r.Ends(err) || errors.As(err, new(brokenInput)) || errors.Is(err, console.ErrInterrupted) && !r.Host().InputIsTerminal
}

// report shows the error of an entry, if it had one, and under --debug stops where it arose.
func (r *Loop) report(err error) {
	if err == nil {
		return
	}
	r.Report(err)
	if r.failed = true; errors.Is(err, console.ErrInterrupted) {
		r.DiscardInput()
	}
	r.session.DebugFailure(err)
}

// brokenInput is an error after which nothing more can be read.
type brokenInput struct{ error }

func (b brokenInput) Unwrap() error { return b.error }

// step reads one form or command and carries it out.
func (r *Loop) step() error {
	var action repl.Action
	err := r.Wait(func(ctx context.Context) (err error) {
		if r.terminal != nil {
			defer r.ReadWith(r.terminal.entries())()
		}
		action, err = r.session.Read(ctx)
		return err
	})
	if err == nil {
		return r.browseSteps(r.Do(action))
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
