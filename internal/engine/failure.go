package engine

import (
	"errors"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// The causes of a Failure that ran into a limit.
var (
	ErrSteps  = errors.New("step limit exceeded")
	ErrDepth  = errors.New("recursion too deep")
	ErrMemory = errors.New("memory limit exceeded")
)

// A Failure is why a call from the host gave no value. It unwraps to its cause:
// a limit, a context's error, a *value.Exit, or a builtin's Go error.
type Failure struct {
	Kind    value.ErrorKind
	Message string      // complete, with its values cut short
	Span    source.Span // the form that failed
	Culprit source.Span // the part of it to underline, if that is narrower
	Notes   []value.Note
	Frames  []Frame // the user's calls in progress, innermost first

	// Halted says that nothing was raised: a limit, the context or exit ended the run.
	Halted bool
	Raised value.Value
	Cause  error
}

// A Frame is a call in progress.
type Frame struct {
	Name string      // empty at top level
	Span source.Span // where it has got to
	// Cycle and Repeats fold recursion: the Cycle frames that end with this
	// one occur Repeats more times.
	Cycle, Repeats int
	// TailCalled says that frames between this one and the next were dropped.
	TailCalled bool
	// Omitted counts frames after this one that are left out for length.
	Omitted int
}

func (f *Failure) Error() string {
	if f.Span.Known() {
		return f.Span.String() + ": " + f.Message
	}
	return f.Message
}

func (f *Failure) Unwrap() error { return f.Cause }
