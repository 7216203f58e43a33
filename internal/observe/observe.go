// Package observe is what an observed run reports: where it is, and each step that it takes.
// Nothing here changes once it is made, so a position stays true after the run has moved on.
package observe

import (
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
	// Hidden says that the user did not write it, so it is no step.
	Hidden bool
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
)

// A Step is one moment of a run.
type Step struct {
	Position
	Event Event
	Value value.Value // of an After
}

// An Observer follows a run.
type Observer interface {
	// Step may take as long as it likes, and may evaluate code. Its error must be a *value.Halt.
	Step(Step) error
}
