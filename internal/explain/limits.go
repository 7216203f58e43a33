package explain

import (
	"errors"
	"fmt"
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
	// AtOnce says that a single request was over the limit.
	AtOnce bool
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
