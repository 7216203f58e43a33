// Package inspect is the debugger without its front end: the history of an observed run,
// its breakpoints, the ways to move through it, and evaluation in any frame at any step.
//
// A front end gives New a function to call whenever the program stops. While that function
// runs, the program waits, and the front end looks and moves as it likes. A move beyond the
// latest step needs the program to run, so then the function must return. After a run has
// ended, Review opens its history for the same looking and moving.
package inspect

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// A Debugger follows one interpreter. Only Interrupt may be called from another goroutine.
type Debugger struct {
	in      *eval.Interpreter
	subject observe.Subject
	stopped func(Reason) error
	history history
	state   State
	// selected counts the calls from the innermost to the one that is being looked at.
	selected int

	breakpoints []*Breakpoint
	numbered    int // breakpoints
	// goal, if not nil, says at which step the running program is to stop.
	goal        goal
	interrupted atomic.Bool

	// failure is the latest error that ended a run, and failedAt the number of its step.
	failure  error
	failedAt int64

	// aside is not nil while the code that runs is the user's own question, not the program.
	aside *aside
	// asideRandom serves such code, so that asking does not change what the program will draw.
	asideRandom *rand.Rand
}

// A State says what the program is doing.
type State uint8

const (
	Detached State = iota // Nobody is looking. The program runs, or there is none.
	Waiting               // The program has stopped, and can go on.
	Ended                 // The program is over, and its history is open.
)

// A Reason is why a move has ended, or the program has stopped.
type Reason uint8

const (
	Arrived      Reason = iota // It is where it was asked to go.
	AtBreakpoint               // That includes (bkpt).
	Interrupted
	AtOldest // The history goes back no further.
	AtEnd    // The program ended at this step.
	Running  // The move goes on once the program does.
)

// New attaches a debugger to an interpreter whose options say Observed. If stopped returns
// an error, the run ends with that as its cause, and no handler sees it.
func New(in *eval.Interpreter, stopped func(Reason) error) *Debugger {
	d := &Debugger{in: in, stopped: stopped, asideRandom: newAsideRandom(in.Host().Seed)}
	d.subject = in.Observe((*observer)(d))
	d.history = history{allocated: d.subject.Allocated, allowance: maxBytes}
	if limit := in.Host().Limits.Memory; limit > 0 {
		d.history.allowance = min(maxBytes, limit)
	}
	return d
}

// An observer is a debugger as its interpreter sees it.
type observer Debugger

func (o *observer) Step(step observe.Step) error {
	d := (*Debugger)(o)
	if a := d.aside; a != nil {
		a.called = a.called || step.Event == observe.Entered
		a.passed = a.passed || step.Event == observe.Paused || d.breakpointOf(&step, nil) != nil
		return nil
	}
	d.history.addStep(step)
	switch {
	case d.interrupted.Load():
		return d.stop(Interrupted)
	case (step.Event == observe.Paused || len(d.breakpoints) > 0) && d.breaksAt(d.history.at):
		return d.stop(AtBreakpoint)
	case d.goal != nil && d.goal(d.history.step(d.history.at)):
		return d.stop(Arrived)
	}
	return nil
}

func (o *observer) Changing(change observe.Change) {
	if o.history.inPast() {
		o.aside.note(change, o.history.allowance)
	} else {
		o.history.addChange(change)
	}
}

func (o *observer) Failed(step observe.Step) {
	// One failure passes through each run that is nested in another.
	if o.aside == nil && step.Failure != o.failure {
		o.history.addStep(step)
		o.failure, o.failedAt = step.Failure, o.history.last()
	}
}

func (d *Debugger) stop(reason Reason) error {
	d.Cancel()
	if ctx := d.in.Context(); ctx.Err() != nil {
		return value.Cancelled(ctx) // A program that could not go on must not wait.
	}
	d.state, d.selected = Waiting, 0
	err := d.stopped(reason)
	if d.Leave(); err != nil {
		d.Cancel()
		return &value.Halt{Cause: err}
	}
	return nil
}

// Interrupt has the program stop at its next step.
func (d *Debugger) Interrupt() { d.interrupted.Store(true) }

// StopAtNextStep is for before a run, to step it from its start.
func (d *Debugger) StopAtNextStep() { d.goal = anyStep }

// Cancel withdraws any request to stop. It is for when a run has ended.
func (d *Debugger) Cancel() {
	d.goal = nil
	d.interrupted.Store(false)
}

// State returns what the program is doing.
func (d *Debugger) State() State { return d.state }

// Review opens the history of runs that have ended, at its last step. It reports false if there is none.
func (d *Debugger) Review() bool {
	if d.history.isEmpty() {
		return false
	}
	d.state, d.selected = Ended, 0
	return true
}

// ReviewFailure is Review at the step that failed with err. It reports false if no step did,
// as with a syntax error.
func (d *Debugger) ReviewFailure(err error) bool {
	if d.failure == nil || !errors.Is(err, d.failure) || d.failedAt < d.history.first() {
		return false
	}
	d.state = Ended
	d.GoTo(d.failedAt)
	return true
}

// Leave returns to the present, and ends the looking.
func (d *Debugger) Leave() {
	if !d.history.isEmpty() {
		d.history.travel(d.history.last())
	}
	// The steps of a runaway program keep alive all the memory that it took.
	if d.state == Ended && (errors.Is(d.failure, explain.ErrMemory) || errors.Is(d.failure, explain.ErrDepth)) {
		d.history.forget()
		d.failure = nil
	}
	d.state = Detached
}

// The methods from here on are for a debugger that is not Detached.

// Step returns the step that is being looked at.
func (d *Debugger) Step() observe.Step { return *d.history.step(d.history.at) }

// Numbers returns the number of that step, and those of the oldest and the latest that are kept.
func (d *Debugger) Numbers() (current, oldest, latest int64) {
	return d.history.at, d.history.first(), d.history.last()
}

// InPast reports whether the step is not the latest.
func (d *Debugger) InPast() bool { return d.history.inPast() }

// Selected returns the call that is being looked at, and how many calls lie inside it.
func (d *Debugger) Selected() (at observe.Position, level int) {
	at = d.Step().Position
	for range d.selected {
		at = at.Call.Caller
	}
	return at, d.selected
}

// Select looks at the call with level calls inside it, or else at the nearest that there is.
func (d *Debugger) Select(level int) { d.selected = max(0, min(level, int(d.Step().Call.Depth))) }
