package substitution

import (
	"context"
	"io"
	"iter"
	"slices"
)

// A History keeps a stepper's steps, for a front end that goes back and forth. It keeps the
// latest of them that fit in 64 MiB.
type History struct {
	stepper *Stepper
	steps   []Step
	bytes   int
	// End is nil while there may be more steps. Then it is io.EOF, or the error that Next gave.
	End error
	// LastOutput is what the program printed after the last step, before that error.
	LastOutput string
}

const maxHistoryBytes = 64 << 20

// NewHistory returns the history of a stepper that has made no step.
func NewHistory(stepper *Stepper) *History { return &History{stepper: stepper} }

// At returns the step of a number, making steps as needed. If there is no such step it
// returns the nearest, and it reports false only if there is none at all.
func (h *History) At(ctx context.Context, number int) (Step, bool) {
	for h.End == nil && (len(h.steps) == 0 || h.steps[len(h.steps)-1].Number < number) {
		h.extend(ctx)
	}
	if len(h.steps) == 0 {
		return Step{}, false
	}
	oldest := h.steps[0].Number
	return h.steps[min(max(number, oldest)-oldest, len(h.steps)-1)], true
}

// Before yields the steps that are kept from before a number, latest first.
func (h *History) Before(number int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for _, step := range slices.Backward(h.steps) {
			if step.Number < number && !yield(step) {
				return
			}
		}
	}
}

func (h *History) extend(ctx context.Context) {
	step, err := h.stepper.Next(ctx)
	if err != nil {
		h.End, h.LastOutput = err, step.Output
		return
	}
	if h.stepper.ended == io.EOF {
		h.End = io.EOF
	}
	h.steps, h.bytes = append(h.steps, step), h.bytes+step.size()
	for h.bytes > maxHistoryBytes && len(h.steps) > 1 {
		h.bytes -= h.steps[0].size()
		h.steps[0], h.steps = Step{}, h.steps[1:]
	}
}

func (s Step) size() int {
	const fixedBytes = 128
	return fixedBytes + len(s.Text) + len(s.Output)
}
