package inspect

import "github.com/pontoon/pontoon/internal/observe"

const (
	// MaxSteps is how many of its latest steps a run keeps.
	MaxSteps = 1 << 17
	// maxBytes bounds what the program may allocate during those steps, since they may keep
	// all of it alive. The memory limit does not count the history, so that a program which
	// fits without the debugger is not stopped on account of it.
	maxBytes = 256 << 20
	// changeWeight counts a change as larger than it is, which bounds the time of a journey too.
	changeWeight = 4
)

// A history has the latest steps of a run, and the changes to variables and data between
// them. It travels by undoing and redoing those changes in place, so no code runs twice, and
// whatever prints, draws or evaluates sees the past with no help.
type history struct {
	steps   queue[entry]
	changes queue[observe.Change]
	// at is the number of the step that is being looked at, or of the last.
	at int64
	// applied is the number of the first change that has been undone.
	applied int64

	// allocated returns how much all code has allocated, of which the user's questions took
	// excused. Changed is the weight of all changes.
	allocated        func() int64
	excused, changed int64
	allowance        int64
}

type entry struct {
	observe.Step
	// These are the number of the next change, and the bytes spent, when the step was taken.
	nextChange, spent int64
}

func (h *history) first() int64  { return h.steps.start + 1 }
func (h *history) last() int64   { return h.steps.end }
func (h *history) isEmpty() bool { return h.steps.length() == 0 }
func (h *history) inPast() bool  { return h.at < h.last() }

// step returns the step with a number, counted from 1.
func (h *history) step(number int64) *observe.Step { return &h.steps.at(number - 1).Step }

func (h *history) spent() int64 { return h.allocated() - h.excused + h.changed }

func (h *history) addStep(step observe.Step) {
	if h.steps.length() == MaxSteps {
		h.dropOldest()
	}
	spent := h.spent()
	h.steps.push(entry{step, h.changes.end, spent})
	h.at = h.last()
	h.trim(spent)
}

func (h *history) addChange(change observe.Change) {
	// No journey undoes a change that came before the oldest step.
	if !h.isEmpty() {
		h.changes.push(change)
		h.applied, h.changed = h.changes.end, h.changed+changeWeight*change.Size
		h.trim(h.spent())
	}
}

// trim keeps the history within its allowance. The latest step always stays, since it needs no changes.
func (h *history) trim(spent int64) {
	for h.steps.length() > 1 && spent-h.steps.at(h.steps.start).spent > h.allowance {
		h.dropOldest()
	}
	if spent-h.steps.at(h.steps.start).spent > h.allowance {
		h.changes.dropBefore(h.changes.end)
	}
}

func (h *history) dropOldest() {
	h.steps.dropBefore(h.steps.start + 1)
	h.changes.dropBefore(h.steps.at(h.steps.start).nextChange)
}

// forget lets go of every step.
func (h *history) forget() {
	h.steps.dropBefore(h.steps.end)
	h.changes.dropBefore(h.changes.end)
}

// travel makes variables and data as they were at a step. The last step is the present,
// which includes what has been changed since it was taken.
func (h *history) travel(number int64) {
	target := h.changes.end
	if h.at = number; h.inPast() {
		target = h.steps.at(number - 1).nextChange
	}
	for ; h.applied > target; h.applied-- {
		h.changes.at(h.applied - 1).Swap()
	}
	for ; h.applied < target; h.applied++ {
		h.changes.at(h.applied).Swap()
	}
}

// A queue numbers its items from 0 as they come, and keeps those from start up to end.
type queue[T any] struct {
	ring       []T // Its length is a power of two.
	start, end int64
}

func (q *queue[T]) length() int64      { return q.end - q.start }
func (q *queue[T]) at(number int64) *T { return &q.ring[number&int64(len(q.ring)-1)] }

func (q *queue[T]) push(item T) {
	if q.length() == int64(len(q.ring)) {
		grown := queue[T]{ring: make([]T, max(64, 2*len(q.ring)))}
		for number := q.start; number < q.end; number++ {
			*grown.at(number) = *q.at(number)
		}
		q.ring = grown.ring
	}
	*q.at(q.end) = item
	q.end++
}

func (q *queue[T]) dropBefore(number int64) {
	var none T
	for ; q.start < number; q.start++ {
		*q.at(q.start) = none
	}
}
