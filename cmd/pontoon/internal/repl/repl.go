// Package repl reads forms from the console, evaluates them and shows their
// values: with prompts and editing on a terminal, and plainly in a pipe.
package repl

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

const banner = `Pontoon Scheme. Type ,help for help, and Ctrl-D to leave.
To load the assignment's solutions, type (import (assignment)).
`

type repl struct {
	*console.Console
	typist  *typist         // nil in a pipe
	loaded  []engine.Script // for ,reload
	results int
}

// Run is the REPL, to the end of the input. It returns the exit status. Loaded
// holds the files that were run before it, and earlier is their error, if any.
func Run(c *console.Console, loaded []engine.Script, earlier error) int {
	r := &repl{Console: c, loaded: loaded}
	if c.Host().InputIsTerminal && !c.Ends(earlier) {
		c.Patient = true
		c.Say(banner)
		r.typist = newTypist(c)
	}
	failed := false
	for err := earlier; !errors.Is(err, errQuit); err = r.step() {
		var broken brokenInput
		interrupted := errors.Is(err, console.ErrInterrupted)
		if c.Ends(err) || errors.As(err, &broken) || interrupted && r.typist == nil {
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
	if status == 0 && failed && r.typist == nil {
		return cli.StatusError
	}
	return status
}

// errQuit ends the loop in the ordinary way.
var errQuit = errors.New("quit")

// brokenInput is an error after which nothing more can be read.
type brokenInput struct{ error }

func (b brokenInput) Unwrap() error { return b.error }

// step reads one form or command and carries it out.
func (r *repl) step() error {
	var action func(context.Context) error
	err := r.Wait(func(ctx context.Context) (err error) {
		if r.typist != nil {
			defer r.ReadWith(r.typist.entries())()
		}
		action, err = r.read(r.Meter(ctx))
		return err
	})
	if err == nil {
		return r.Do(action)
	}
	var mistake *value.Error
	switch {
	case errors.Is(err, console.ErrInterrupted) && r.typist != nil:
		r.DiscardInput()
		return nil
	case errors.As(err, &mistake) && mistake.Kind == value.ReadError:
		if r.typist != nil {
			r.DiscardInput()
		}
	case errors.Is(err, errQuit), errors.As(err, new(usageError)):
	default:
		return brokenInput{err}
	}
	return err
}

func (r *repl) read(m value.Meter) (func(context.Context) error, error) {
	form, err := reader.ReadForm(m, r.In())
	switch {
	case err != nil:
		return nil, err
	case form.IsEnd():
		return nil, errQuit
	case isCommand(form):
		return r.readCommand(m, form)
	}
	return func(ctx context.Context) error { return r.evaluate(ctx, form) }, nil
}

func (r *repl) evaluate(ctx context.Context, form value.Form) error {
	result, err := r.Eval(ctx, form)
	if err != nil {
		r.hintAtCommand(form, err)
		return err
	}
	defer r.hintAtExit(form, result)
	return r.show(ctx, result)
}

// show writes each value of result, and keeps it under the next number.
func (r *repl) show(ctx context.Context, result value.Value) error {
	for _, v := range result.Values() {
		if v == value.Unspecified {
			continue
		}
		r.results++
		name := "$" + strconv.Itoa(r.results)
		r.Define(name, v)
		r.freshLine()
		var err error
		if r.typist == nil {
			err = printer.Write(r.Meter(ctx), r.Out, v)
		} else {
			r.printf("%s = ", name)
			err = printer.Pretty(r.Meter(ctx), r.Out, v, r.Width())
		}
		r.printf("\n")
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *repl) freshLine() {
	if r.Out.Column() > 0 {
		r.printf("\n")
	}
}

// printf leaves a failed write for the console to notice.
func (r *repl) printf(format string, args ...any) { r.Out.WriteString(fmt.Sprintf(format, args...)) }
