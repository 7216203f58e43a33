package explain

import (
	"errors"
	"fmt"

	"github.com/pontoon/pontoon/internal/value"
)

// The causes of a Failure that ran into a limit.
var (
	ErrSteps  = errors.New("step limit exceeded")
	ErrDepth  = errors.New("recursion too deep")
	ErrMemory = errors.New("memory limit exceeded")
)

// A Resource is something of which a run has a limited amount.
type Resource uint8

// The resources.
const (
	Steps Resource = iota
	MemoryBytes
	Calls
	StackBytes
	NestedRuns // calls from Go into Scheme, inside each other
)

// Exhausted is the fact that a run wanted more than its Limit of a Resource.
type Exhausted struct {
	Resource Resource
	Limit    int64
}

func (e Exhausted) Unwrap() error {
	return [...]error{Steps: ErrSteps, MemoryBytes: ErrMemory, Calls: ErrDepth, StackBytes: ErrDepth, NestedRuns: ErrDepth}[e.Resource]
}

func (e Exhausted) Error() string {
	size := fmt.Sprintf("%d bytes", e.Limit)
	if e.Limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", e.Limit>>20)
	}
	return e.Unwrap().Error() + ": " + [...]string{
		Steps:       fmt.Sprintf("the limit is %d", e.Limit),
		MemoryBytes: "the limit is " + size,
		Calls:       fmt.Sprintf("more than %d calls are in progress", e.Limit),
		StackBytes:  "the calls in progress fill " + size,
		NestedRuns:  fmt.Sprintf("Go and Scheme have called each other %d deep", e.Limit),
	}[e.Resource]
}

// Halted returns the failure for a run that was stopped.
func (s Scene) Halted(halt *value.Halt) *Failure {
	failure := &Failure{Message: halt.Error(), Span: s.UserSite(), Halted: true, Cause: halt.Cause}
	if !errors.Is(halt, ErrDepth) && !errors.Is(halt, ErrMemory) {
		failure.Frames = s.backtrace(framesWhenHurried)
		return failure
	}
	failure.Frames = s.backtrace(allFrames)
	const suspiciousRepeats = 1000
	for _, frame := range failure.Frames {
		if frame.Repeats > suspiciousRepeats || frame.Repeats > 0 && errors.Is(halt, ErrDepth) {
			failure.Message, failure.Span = frame.Name+": "+failure.Message, frame.Span
			failure.hint("does %s have a base case, and does every call get closer to it?", frame.Name)
			return failure
		}
	}
	if len(failure.Frames) > 0 && failure.Frames[0].Name != "" && failure.Frames[0].Name != "lambda" {
		failure.Message = failure.Frames[0].Name + ": " + failure.Message
	}
	return failure
}
