package inspect

import "github.com/pontoon/pontoon/internal/observe"

// A goal is asked about each step on the way, and says whether a move ends there.
type goal func(*observe.Step) bool

func anyStep(*observe.Step) bool { return true }
func noStep(*observe.Step) bool  { return false }

// A Direction is one of the two in time.
type Direction int64

const (
	Forwards  Direction = 1
	Backwards Direction = -1
)

// Into moves by count steps, whatever procedure they are in.
func (d *Debugger) Into(way Direction, count int64) Reason {
	return d.move(way, func(*observe.Step) bool {
		count--
		return count <= 0
	})
}

// Over moves to the other end of the expression that is next in that direction, or else by one
// step, without stopping in the procedures that it calls.
func (d *Debugger) Over(way Direction) Reason {
	from := d.Step()
	skips := from.Event == observe.Before && way == Forwards || from.Event == observe.After && way == Backwards
	return d.move(way, func(step *observe.Step) bool {
		if step.Call != from.Call {
			return isOutside(step, from.Call)
		}
		return !skips || !isInside(step.Site, from.Site)
	})
}

// Out moves to where the selected call has returned, or backwards to where it is about to
// be made. For a tail call that is in the call whose place it took.
func (d *Debugger) Out(way Direction) Reason {
	from, _ := d.Selected()
	isTailEntry := func(step observe.Step) bool {
		return way == Backwards && step.Call == from.Call && step.Event == observe.Entered && step.Call.TailCalled
	}
	passedEntry := isTailEntry(d.Step())
	return d.move(way, func(step *observe.Step) bool {
		arrived := passedEntry || isOutside(step, from.Call)
		passedEntry = isTailEntry(*step)
		return arrived
	})
}

// Continue moves to the nearest breakpoint.
func (d *Debugger) Continue(way Direction) Reason { return d.move(way, noStep) }

// GoTo moves to the step with a number, or as near to it as the history goes.
func (d *Debugger) GoTo(number int64) {
	d.selected = 0
	d.history.travel(max(d.history.first(), min(number, d.history.last())))
}

// move ends at the first step that is its goal, has a breakpoint, or failed.
func (d *Debugger) move(way Direction, isGoal goal) Reason {
	h := &d.history
	for number := h.at + int64(way); h.first() <= number && number <= h.last(); number += int64(way) {
		if step := h.step(number); d.breaksAt(number) {
			d.GoTo(number)
			return AtBreakpoint
		} else if isGoal(step) || number == d.failedAt && d.state == Ended {
			d.GoTo(number)
			return Arrived
		}
	}
	if way == Backwards {
		d.GoTo(h.first())
		return AtOldest
	}
	if d.GoTo(h.last()); d.state == Ended {
		return AtEnd
	}
	d.goal = isGoal
	return Running
}

// isInside reports whether site is a part of the expression at outer.
func isInside(site, outer *observe.Site) bool {
	for site = site.Within; site != nil; site = site.Within {
		if site == outer {
			return true
		}
	}
	return false
}

// isOutside reports whether a step is in one of the callers of call, or in another top-level
// form. A call that has taken its place is not outside it, and nor is another process.
func isOutside(step *observe.Step, call *observe.Call) bool {
	if step.Call.Depth == 0 {
		return step.Call != call
	}
	for call.Depth > step.Call.Depth {
		if call = call.Caller.Call; call == step.Call {
			return true
		}
	}
	return false
}
