package value

import (
	"unsafe"

	"github.com/pontoon/pontoon/internal/source"
)

// Environments is what an observed run shows of the environment model of SICP 3.2.
// Throughout, a nil *Frame is the global frame.
type Environments interface {
	// Current returns the frame in which the user's code is being evaluated.
	Current() *Frame
	// Calls returns the frame that each call in progress has got to, innermost first.
	Calls() []*Frame
	// Recent returns the frames that were made last, oldest first, whether or not anything reaches them.
	Recent() []*Frame
	// Globals returns the top-level variables that the user has defined, oldest first.
	Globals() []Binding
	// Procedure describes a closure of the user's code. It reports false of any other value.
	Procedure(v Value) (Procedure, bool)
}

// A Procedure is the two circles of the book's diagrams.
type Procedure struct {
	// Frame is the one in which it was made.
	Frame *Frame
	// Parameters is as in a lambda, and Body is a list of forms with their macros expanded.
	Parameters, Body Value
	// Span is the lambda or the definition, if it was written in a file.
	Span source.Span
}

// A Binding is a variable with its present value.
type Binding struct {
	Name  string
	Value Value
	Span  source.Span // where it is bound
}

// A Scope is what all the frames of one lambda or let have in common.
type Scope struct {
	// Procedure is the one whose calls make the frames. It is nil for a let and its kin.
	Procedure *Signature
	Span      source.Span
	// Variables has the parameters or the let's variables, and then the internal definitions.
	Variables []Variable
}

// A Variable is a name in a Scope.
type Variable struct {
	Name                 string
	Span                 source.Span
	IsParameter, ByMacro bool
}

// A Frame holds the variables of one call or let.
type Frame struct {
	// Number counts the frames of a run from 1, in order of creation: the n of "En".
	Number int
	Parent *Frame
	*Scope
	// Slots has an entry for each of Variables. That is the VM's box for it, or else the
	// value of a procedure that cannot be assigned, or Unassigned before its definition.
	Slots []Value

	handle Opaque
}

// Value returns f in a form that compiled code can hold.
func (f *Frame) Value() Value {
	f.handle.Content = f
	return f.handle.Value()
}

// FrameIn returns the frame that v holds, or nil.
func FrameIn(v Value) *Frame {
	if !v.Is(KindOpaque) {
		return nil
	}
	f, _ := v.Opaque().Content.(*Frame)
	return f
}

// Location returns where variable i keeps its value, and whether assigning to that changes the variable.
func (f *Frame) Location(i int) (location *Value, assignable bool) {
	if f.Slots[i].Is(KindBox) {
		return (*Value)(f.Slots[i].pointer), true
	}
	return &f.Slots[i], false
}

// Bindings returns the variables of f that have a value by now.
func (f *Frame) Bindings() []Binding {
	var bindings []Binding
	for i, variable := range f.Variables {
		if location, _ := f.Location(i); *location != Unassigned {
			bindings = append(bindings, Binding{variable.Name, *location, variable.Span})
		}
	}
	return bindings
}

// Holds makes a frame a Holder.
func (f *Frame) Holds(visit func(Value)) int64 {
	for _, slot := range f.Slots {
		visit(slot)
	}
	if f.Parent != nil {
		visit(f.Parent.Value())
	}
	return int64(unsafe.Sizeof(*f)) + int64(len(f.Slots))*SlotSize
}
