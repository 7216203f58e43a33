package value

import (
	"context"
	"errors"
	"fmt"
	"unsafe"

	"github.com/pontoon/pontoon/internal/source"
)

// An ErrorKind says what went wrong, for predicates such as file-error? and
// for the choice of a hint.
type ErrorKind uint8

const (
	GeneralError ErrorKind = iota
	UserError              // made by the procedure error
	TypeError
	RangeError
	SizeError // an exact number that has outgrown its limit
	ArityError
	ValueCountError // as when let-values gets too few values
	UnboundError
	UnassignedError
	NotProcedureError
	ContinuationError // a jump across a call from Go
	SyntaxError
	ReadError
	FileError
)

// An Error is a Scheme error object. It reads as "Who: Message Irritants", with
// the irritants written and cut short, so Message must not print values itself.
//
// The common kinds are made of facts alone. Package explain gives them their Who
// and Message when they are raised.
type Error struct {
	Kind         ErrorKind
	Who, Message string
	Irritants    []Value
	Span         source.Span // the VM fills in the call
	Notes        []Note
	Cause        error

	// For a wrong type or range: what was expected, such as "a pair", and of which
	// argument, counted from 1. That is 0 if no argument is to blame.
	Expected              string
	Argument              int
	OtherArgumentIsNumber bool
	// For a wrong number of arguments or values: the procedure, and how many it got.
	Procedure Value
	Count     int
}

// A Note adds a hint to an error. With a Span, it shows that place too.
type Note struct {
	Text string
	Span source.Span
}

// Error returns the text without the irritants, which need the printer.
func (e *Error) Error() string {
	if e.Who == "" {
		return e.Message
	}
	return e.Who + ": " + e.Message
}

func (e *Error) Unwrap() error      { return e.Cause }
func (e *Error) Value() Value       { return Tagged(KindError, unsafe.Pointer(e)) }
func (v Value) ErrorObject() *Error { return (*Error)(v.object(KindError)) }

// Hint adds a note and returns e.
func (e *Error) Hint(text string) *Error {
	e.Notes = append(e.Notes, Note{Text: text})
	return e
}

// NewError returns a general error.
func NewError(message string, irritants ...Value) *Error {
	return &Error{Message: message, Irritants: irritants}
}

// WrongType says that args[index] is not what was expected, such as "a pair".
func WrongType(index int, expected string, got Value) *Error {
	return &Error{Kind: TypeError, Expected: expected, Irritants: []Value{got}, Argument: index + 1}
}

// OutOfRange is WrongType for a value of the right type, where expected is,
// say, "an index from 0 to 2".
func OutOfRange(index int, expected string, got Value) *Error {
	e := WrongType(index, expected, got)
	e.Kind = RangeError
	return e
}

// WrongCount says that procedure cannot take count arguments.
func WrongCount(procedure Value, count int) *Error {
	return &Error{Kind: ArityError, Procedure: procedure, Count: count}
}

// A Halt ends a run at once: no handler sees it and no dynamic-wind thunk runs.
// Limits, cancellation and exit are halts. Any other error from a builtin is
// raised in Scheme.
type Halt struct {
	Cause error
}

func (h *Halt) Error() string { return h.Cause.Error() }
func (h *Halt) Unwrap() error { return h.Cause }

// ErrInputEnded is the cause of the Halt of a program that keeps reading at the end of its input.
var ErrInputEnded = errors.New("the input has ended, but the program keeps reading it")

// Cancelled returns the halt for a context that has ended.
func Cancelled(ctx context.Context) *Halt {
	return &Halt{Cause: contextEnded{context.Cause(ctx), ctx.Err()}}
}

// A contextEnded reads as a context's cause, and also matches the context's error.
type contextEnded struct {
	error
	contextError error
}

func (e contextEnded) Unwrap() []error { return []error{e.error, e.contextError} }

// An Exit is the cause of the Halt by which a program ends itself.
type Exit struct {
	Status int
}

func (e *Exit) Error() string { return fmt.Sprintf("the program exited with status %d", e.Status) }
