package console

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// ErrInterrupted is the cause of the error that Ctrl-C gives.
var ErrInterrupted = errors.New("interrupted")

// grace is how long stopped work may take to end, unless WaitsForStoppedWork is set.
const grace = 3 * time.Second

// Do does work under the time limit. Ctrl-C ends its context too.
func (c *Console) Do(work func(context.Context) error) error {
	return c.within(c.timeout, c.Pause != nil && !c.suspended, work)
}

// Wait is Do without the time limit, for work that waits for the user.
func (c *Console) Wait(work func(context.Context) error) error {
	return c.within(0, false, work)
}

// Suspend is for the work of Do to wait at a prompt. Meanwhile its clock stands still, what
// was typed for it is kept, and Ctrl-C belongs to the calls of Do and Wait that the prompt makes.
func (c *Console) Suspend(prompt func()) {
	work, wasSuspended := c.activity, c.suspended
	if work.endWatch() {
		c.afterSignal()
	}
	timeLeft, isTimed := time.Until(work.deadline), work.timer != nil && work.timer.Stop()
	if c.Host().InputIsTerminal {
		defer c.setInputAside()()
	}
	c.suspended = true
	prompt()
	if isTimed {
		work.deadline = time.Now().Add(timeLeft)
		work.timer.Reset(timeLeft)
	}
	c.activity, c.suspended, c.input.refused = work, wasSuspended, false
	c.startWatch()
}

func (c *Console) startWatch() {
	work, finished, signalled := c.activity, make(chan struct{}), make(chan bool)
	go func() { signalled <- c.watch(work, finished) }()
	c.activity.endWatch = func() bool {
		close(finished)
		c.exitIfEnding()
		return <-signalled
	}
}

func (c *Console) within(timeout time.Duration, mayPause bool, work func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(c.life)
	defer stop(nil)
	c.activity, c.input.refused = activity{ctx: ctx, stop: stop, mayPause: mayPause}, false
	if timeout > 0 {
		c.activity.deadline = time.Now().Add(timeout)
		c.activity.timer = time.AfterFunc(timeout, func() { stop(fmt.Errorf("time limit exceeded (--timeout %v)", timeout)) })
		defer c.activity.timer.Stop()
	}
	c.startWatch()
	err := work(ctx)
	c.flush()
	if c.activity.endWatch() {
		c.afterSignal()
		if err == nil { // the work ended first, but what follows must stop
			return ErrInterrupted
		}
	}
	if cause := context.Cause(ctx); err != nil && cause != nil && !errors.Is(err, cause) {
		return stoppedError{err, cause}
	}
	return err
}

// afterSignal follows what the terminal did for Ctrl-C: it echoed the key, and
// dropped what was typed ahead.
func (c *Console) afterSignal() {
	if c.Host().InputIsTerminal && c.screen().terminal != nil {
		c.stdout.row.follow([]byte("^C"))
	}
	if c.editor != nil {
		c.editor.Discard()
	}
}

// A stoppedError is an error that came about because its work was stopped.
type stoppedError struct {
	error
	cause error
}

func (e stoppedError) Unwrap() []error { return []error{e.error, e.cause} }

// watch stops the work on Ctrl-C, and reports whether it did.
func (c *Console) watch(work activity, finished <-chan struct{}) (signalled bool) {
	ctx := work.ctx
	select {
	case <-finished:
		return false
	case <-c.interrupts:
		if work.mayPause && c.pauses(finished) {
			return true
		}
		work.stop(ErrInterrupted)
		signalled = true
	case <-ctx.Done():
	}
	if !c.WaitsForStoppedWork {
		select {
		case <-finished:
		case <-time.After(grace):
			c.end(context.Cause(ctx))
		}
	}
	return signalled
}

// pauses asks the work to suspend itself, and reports whether it soon did so, or ended. It
// cannot while it waits for input, or is inside one long call of a builtin.
func (c *Console) pauses(finished <-chan struct{}) bool {
	const patience = 500 * time.Millisecond
	c.Pause()
	select {
	case <-finished:
		return true
	case <-time.After(patience):
		return false
	}
}

// Report shows an error on stderr.
func (c *Console) Report(err error) {
	if stopped, ok := err.(stoppedError); ok {
		err = stopped.error
	}
	// Someone who leaves a game at its question has no use for a backtrace.
	var failure *explain.Failure
	if c.input.refused && errors.As(err, &failure) && failure.Kind == value.GeneralError {
		err = &explain.Failure{Message: failure.Message}
	}
	c.Tell(explain.Render(withFlagAdvice(err), c.stderr.colour))
}

// withFlagAdvice names the flag that bears on a program that has run away.
func withFlagAdvice(err error) error {
	failure := *explain.AsFailure(err)
	switch {
	case errors.Is(err, explain.ErrMemory):
		failure.Notes = append(slices.Clip(failure.Notes), value.Note{Text: "--max-memory sets the limit; raise it if the program really needs more"})
	case errors.Is(err, explain.ErrDepth), failure.Endless:
		failure.Notes = append(slices.Clip(failure.Notes), value.Note{Text: "--timeout stops such a program sooner"})
	}
	return &failure
}

// Ends reports whether the process must end after work that returned err: the
// program has called exit, or its output goes nowhere.
func (c *Console) Ends(err error) bool {
	var exit *value.Exit
	return errors.As(err, &exit) || c.stdout.err != nil
}

// Finish reports how the work ended, and returns the exit status.
func (c *Console) Finish(err error) int {
	c.FreshRow()
	c.exitIfEnding()
	var exit *value.Exit
	switch failed := c.stdout.err; {
	case failed != nil:
		if path, ok := failed.(*fs.PathError); ok {
			failed = path.Err
		}
		return c.command.Complain(fmt.Errorf("cannot write to stdout: %w", failed), cli.StatusError)
	case errors.As(err, &exit):
		return exit.Status
	case err != nil:
		c.Report(err)
		return statusOf(err)
	case c.Host().TestFailed:
		return cli.StatusError
	}
	return 0
}

func statusOf(err error) int {
	if errors.Is(err, ErrInterrupted) {
		return cli.StatusInterrupted
	}
	return cli.StatusError
}
