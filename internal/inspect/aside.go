package inspect

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// An aside is work that the user asks for while the program stands still.
type aside struct {
	// changes has what it has changed in the past, and weight is what they count for.
	changes []observe.Change
	weight  int64
	stop    context.CancelCauseFunc
	// called says that it has run a procedure of the user's, and passed that it has gone by a breakpoint.
	called, passed bool
}

var errTooManyChanges = errors.New("this changes too much to be undone, so it cannot run in the past")

func (a *aside) note(change observe.Change, allowance int64) {
	a.changes = append(a.changes, change)
	if a.weight += changeWeight * change.Size; a.weight > allowance {
		a.stop(errTooManyChanges)
	}
}

func newAsideRandom(seed *uint64) *rand.Rand {
	if seed == nil {
		return value.NewRandom(rand.Uint64())
	}
	return value.NewRandom(^*seed)
}

// Aside does work that uses the interpreter, as if from the selected call. Its code takes no
// steps and meets no breakpoints. In the past the interpreter may be used in no other way, and what
// work changes in variables and data is undone when it returns, so it must print or draw what it wants to keep.
func (d *Debugger) Aside(ctx context.Context, work func(context.Context) error) (err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	random := d.in.Host().Random
	programsRandom, allocated := *random, d.subject.Allocated()
	d.aside, *random = &aside{stop: stop}, *d.asideRandom
	defer func() {
		for i := range slices.Backward(d.aside.changes) {
			d.aside.changes[i].Swap()
		}
		d.aside, *random = nil, programsRandom
		d.history.excused += d.subject.Allocated() - allocated
	}()
	at, _ := d.Selected()
	d.subject.Aside(d.Step(), at, func() { err = work(ctx) })
	return err
}

// WillUndo reports, within Aside, whether the work so far has made changes that will not last.
func (d *Debugger) WillUndo() bool { return len(d.aside.changes) > 0 }

// WentUnwatched reports, within Aside, whether the work so far has called a procedure of the
// user's, and whether it has gone by a place where the program would have stopped.
func (d *Debugger) WentUnwatched() (called, passedBreakpoint bool) {
	return d.aside.called, d.aside.passed
}

// Eval evaluates a form among the variables of the selected call. It must be called within Aside.
func (d *Debugger) Eval(ctx context.Context, form value.Form) (value.Value, error) {
	at, _ := d.Selected()
	return d.subject.EvalIn(ctx, at.Frame, form, d.InPast())
}
