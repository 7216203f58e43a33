package pontoon

import (
	"errors"
	"fmt"

	"github.com/pontoon/pontoon/internal/bridge"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Errors to test for with [errors.Is].
var (
	ErrSteps  = explain.ErrSteps  // a call ran into Limits.Steps
	ErrDepth  = explain.ErrDepth  // a call ran into Limits.Depth, or Go and Scheme nested too deeply
	ErrMemory = explain.ErrMemory // a call ran into Limits.Memory

	ErrBusy      = bridge.ErrBusy            // another goroutine is running the interpreter
	ErrUndefined = errors.New("not defined") // Lookup found no such variable
)

// An Error is why a script gave no value. It unwraps to its cause, if it has one:
// a limit, the context's error, a host function's error, or an [*ExitError].
type Error struct {
	Message string
	// Raised is what the script raised. It is the zero Value if the script was stopped.
	Raised   Value
	Position Position
	// Frames are the script's calls in progress, innermost first. Recursion is
	// folded, and a tail call leaves no frame.
	Frames []Frame

	failure *explain.Failure
	owner   *bridge.Bridge
}

// A Frame is a call in progress.
type Frame struct {
	Procedure string // empty at top level
	Position  Position
}

// A Position is a place in source text. Line and Column count from 1, the latter
// in characters. The zero Position is unknown.
type Position struct {
	File         string
	Line, Column int
}

// String returns "file:line:column", or "" if p is unknown.
func (p Position) String() string {
	if p.Line == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

func positionOf(span source.Span) Position {
	if !span.Known() {
		return Position{}
	}
	line, column := span.File.Position(int(span.Start))
	return Position{span.File.Name, line, column}
}

// Error returns the position and the message.
func (e *Error) Error() string {
	if e.Position.Line == 0 {
		return e.Message
	}
	return e.Position.String() + ": " + e.Message
}

// Unwrap returns the cause of e, or nil.
func (e *Error) Unwrap() error {
	if e.failure == nil {
		return nil
	}
	if exit, ok := e.failure.Cause.(*value.Exit); ok {
		return &ExitError{exit.Status}
	}
	return e.failure.Cause
}

// Report returns what the pontoon command would print, without colour: the
// message, the source line with the culprit underlined, hints and the backtrace.
func (e *Error) Report() string {
	if e.failure == nil {
		return explain.Render(e, false)
	}
	return explain.Render(e.failure, false)
}

// An ExitError is the cause of an [Error] when a script has called exit.
type ExitError struct {
	Status int
}

func (e *ExitError) Error() string { return (&value.Exit{Status: e.Status}).Error() }

// facade gives package bridge the types of this one.
type facade struct{}

func (facade) Value(ref bridge.Ref) any { return Value(ref) }

func (facade) Error(owner *bridge.Bridge, failure *explain.Failure) error {
	e := &Error{Message: failure.Message, Position: positionOf(failure.Span), failure: failure, owner: owner}
	if !failure.Halted {
		e.Raised = Value(owner.Ref(failure.Raised))
	}
	for _, frame := range failure.Frames {
		e.Frames = append(e.Frames, Frame{frame.Name, positionOf(frame.Span)})
	}
	return e
}

func (facade) Failure(owner *bridge.Bridge, err error) *explain.Failure {
	if e, ok := err.(*Error); ok && e != nil && e.owner == owner {
		return e.failure
	}
	return nil
}

// unreadable returns the failure for content that is no source text.
func unreadable(err error) error {
	return explain.AsFailure(&value.Error{Kind: value.ReadError, Message: err.Error(), Cause: err})
}
