package explain

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// A Waiter is a process of parallel-execute that can never go on.
type Waiter struct {
	Name  string // such as "2", or "2.1" for a process that process 2 started
	Thunk *value.Signature
	// Stack yields its own calls in progress, innermost first.
	Stack iter.Seq[Activation]
}

// Deadlock returns the error that says who waits where.
func Deadlock(waiters []Waiter) *value.Error {
	const maxWaiters, maxCallers = 8, 6
	err := &value.Error{Message: "deadlock: "}
	var phrases []string
	for _, waiter := range waiters[:min(len(waiters), maxWaiters)] {
		phrase, note := "process "+waiter.Name+" waits", "process "+waiter.Name
		if waiter.Thunk.Span.InUserCode() {
			note += ", " + describeThunk(waiter.Thunk) + ","
		}
		frames := Scene{Stack: waiter.Stack}.backtrace(framesWhenHurried)
		if len(frames) > 0 {
			phrase += fmt.Sprintf(" in %s (%s)", frameName(frames[0]), frames[0].Span)
			for _, caller := range slices.Backward(frames[1:min(len(frames), 1+maxCallers)]) {
				note += fmt.Sprintf("\n  is in %s, %s  %s", frameName(caller), caller.Span, FirstLine(caller.Span))
			}
			if len(frames) > 1 {
				note += "\n  and"
			}
			err.Notes = append(err.Notes, value.Note{Text: note + " waits here", Span: frames[0].Span})
		}
		phrases = append(phrases, phrase)
	}
	if more := len(waiters) - maxWaiters; more > 0 {
		phrases = append(phrases, "and "+display.Plural(more, "other"))
	}
	err.Message += strings.Join(phrases, "; ")
	return err.Hint("whichever runs next, nothing new can happen; a mutex that they hold stays held")
}

func describeThunk(thunk *value.Signature) string {
	if thunk.Name != "" {
		return thunk.Name
	}
	return FirstLine(thunk.Span)
}

func frameName(frame Frame) string {
	if frame.Name == "" {
		return "a top-level form"
	}
	return frame.Name
}
