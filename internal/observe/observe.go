// Package observe is what an observed run reports: where it is, and each step that it takes.
// A position never changes once it is made, so it stays true after the run has moved on.
package observe

import (
	"context"
	"unsafe"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Site is a place in the code at which a run reports: an expression, or the start of a
// procedure or a top-level form.
type Site struct {
	source.Span
	// Within is the nearest site around this one in the same procedure. It is nil at a start.
	Within *Site
	// Tail says that nothing is left for the procedure to do afterwards.
	Tail bool
	// Hidden says that it is no step, as when the user did not write it.
	Hidden bool
	// Simple marks a variable, a constant or a lambda, which has no step before it.
	Simple bool
	// IsPart marks one of several expressions that a macro has made, which all have its use as their span.
	IsPart bool
	// From is where the code starts that leads to it with no step between, such as the keyword
	// of a let. That lets a line with no site of its own have a breakpoint.
	From int32
}

// A Position is how far one call has got. The zero Position is outside all the user's code.
type Position struct {
	Call *Call
	Site *Site
	// Frame is the call's own frame, or that of a let inside it.
	Frame *value.Frame
}

// A Call is one call of a procedure of the user's, or one evaluation of a top-level form.
// It is apart from its frame so that a closure does not keep the callers alive.
type Call struct {
	// Frame has the arguments. It is nil for a top-level form.
	Frame *value.Frame
	// Caller waits for the result, perhaps through procedures of the prelude.
	Caller Position
	// Depth counts the callers, and StackDepth the VM's frames.
	Depth, StackDepth int32
	// TailCalled says that it took the place of another call.
	TailCalled bool
	// Parameters is the VM's list of the parameterize bindings in force.
	Parameters value.Value

	handle value.Opaque
}

// Value returns c in a form that compiled code can hold.
func (c *Call) Value() value.Value {
	c.handle.Content = c
	return c.handle.Value()
}

// Holds makes a call a value.Holder.
func (c *Call) Holds(visit func(value.Value)) int64 {
	Position{Frame: c.Frame}.Visit(visit)
	c.Caller.Visit(visit)
	visit(c.Parameters)
	return int64(unsafe.Sizeof(*c))
}

// Visit shows the memory limit what p keeps alive.
func (p Position) Visit(visit func(value.Value)) {
	if p.Call != nil {
		visit(p.Call.Value())
	}
	if p.Frame != nil {
		visit(p.Frame.Value())
	}
}

// Stack yields p, and then the position of each of its callers.
func (p Position) Stack(yield func(Position) bool) {
	for p.Call != nil && yield(p) {
		p = p.Call.Caller
	}
}

// An Event is what happens at a step.
type Event uint8

const (
	Entered Event = iota // A procedure has been called, and has its frame.
	Before               // An expression is about to be evaluated.
	After                // An expression has given a value.
	Paused               // The program has called bkpt.
	Failed               // The run has ended in an error, or has been stopped.
)

// A Step is one moment of a run.
type Step struct {
	Position
	Event Event
	// Value is that of an After, or the list of bkpt's arguments.
	Value value.Value
	// Failure is the error of a Failed.
	Failure error
	// FramesMade is the number of the latest frame.
	FramesMade int
}

// An Observer follows a run.
type Observer interface {
	// Step may take as long as it likes, and may evaluate code. Its error must be a *value.Halt.
	Step(Step) error
	// Changing is told of each write to a variable or to data, by any code, before it is made.
	Changing(Change)
	// Failed is Step for an error that nothing handles. It comes before any dynamic-wind is left.
	Failed(Step)
}

// A Subject is what an observer may ask of the interpreter that it follows.
type Subject interface {
	// Allocated returns about how many bytes the interpreter's code has ever allocated.
	Allocated() int64
	// Aside does work as if from a position in the stack of a step. A limit that
	// the work meets does not stop a program that is waiting.
	Aside(step Step, at Position, work func())
	// EvalIn evaluates a form among the variables of a frame and of the main environment.
	// If inPast, it refuses a definition or an import, which could not be undone.
	EvalIn(ctx context.Context, frame *value.Frame, form value.Form, inPast bool) (value.Value, error)
}
