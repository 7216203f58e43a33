// Package explain puts errors into words.
//
// The VM records only facts: the kind of error, the procedure, the operand, what
// was expected, and the calls in progress. This package makes the message from them,
// decides whom to blame, adds hints, and lays the report out. The reader, the
// expander and a builtin state their own refusals, which are taken as they are.
package explain

import (
	"iter"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Scene is what is known while an error's stack still stands.
type Scene struct {
	World
	// Stack yields the calls in progress, innermost first.
	Stack iter.Seq[Activation]
}

// A World is what an interpreter knows of the names that a program could have meant.
type World interface {
	IsStandardVariable(name string) bool
	// LibraryOf returns a standard library that exports name, or "", and the name of
	// the #lang that it is, if it is one.
	LibraryOf(name string) (library, lang string)
	// Dialect names the library of the #lang line in force, such as "racket", or is "".
	Dialect() string
	Bundles() []value.Bundle
}

// An Activation is a call in progress, as the VM knows it.
type Activation struct {
	Procedure *value.Signature // nil for a top-level form
	// At is the node that it has got to, and Span is where that is. Both may be unknown.
	At   ast.Expr
	Span source.Span
	// Assigning says that At is the variable of a set!.
	Assigning             bool
	InPrelude, TailCalled bool
	Locals                Locals
}

// UserSite returns the place in the user's code that is being evaluated.
func (s Scene) UserSite() source.Span {
	_, user, _ := s.callers()
	return user.Span
}

// callers returns the innermost call, and the innermost that is in the user's
// code. With direct, the two are the same.
func (s Scene) callers() (innermost, user Activation, direct bool) {
	direct = true
	for call := range s.Stack {
		if direct {
			innermost = call
		}
		if call.Span.InUserCode() {
			return innermost, call, direct
		}
		direct = false
	}
	return innermost, Activation{}, direct
}
