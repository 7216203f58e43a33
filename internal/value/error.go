package value

import (
	"context"
	"fmt"
	"strings"
	"unsafe"

	"github.com/pontoon/pontoon/internal/display"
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
	ArityError
	UnboundError
	UnassignedError
	NotProcedureError
	SyntaxError
	ReadError
	FileError
)

// An Error is a Scheme error object. It reads as "Who: Message Irritants", with
// the irritants written and cut short, so Message must not print values itself.
type Error struct {
	Kind      ErrorKind
	Who       string // the VM fills in the name of a builtin
	Message   string
	Irritants []Value
	Argument  int         // the culprit, counted from 1; 0 if there is none
	Span      source.Span // the VM fills in the call
	Notes     []Note
	Cause     error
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
	return &Error{Kind: TypeError, Message: "expected " + expected + ", got", Irritants: []Value{got}, Argument: index + 1}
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
	s := procedure.Signature()
	e := &Error{Kind: ArityError, Who: s.Label(), Message: fmt.Sprintf("expected %s, got %d", s.arity("argument"), count)}
	if s.Name == "" && (strings.HasSuffix(e.Who, "-values") || e.Who == "receive") {
		e.Message = fmt.Sprintf("expected %s, got %d", s.arity("value"), count)
		return e
	}
	clauses := []Value{procedure}
	if procedure.Is(KindCaseLambda) {
		clauses = procedure.Clauses()
		e.Message = "no clause takes " + display.Plural(count, "argument")
	}
	for _, clause := range clauses {
		if s := clause.Signature(); s.Span.InUserCode() {
			e.Notes = append(e.Notes, Note{s.String() + " is defined here", s.Span})
		} else if s.Name != "" {
			e.Hint("call it as " + s.String())
		}
	}
	return e
}

func (s *Signature) arity(noun string) string {
	switch {
	case s.Rest:
		return "at least " + display.Plural(s.Required, noun)
	case s.Optional > 0:
		return fmt.Sprintf("%d to %s", s.Required, display.Plural(s.Required+s.Optional, noun))
	}
	return display.Plural(s.Required, noun)
}

// A Halt ends a run at once: no handler sees it and no dynamic-wind thunk runs.
// Limits, cancellation and exit are halts. Any other error from a builtin is
// raised in Scheme.
type Halt struct {
	Cause error
}

func (h *Halt) Error() string { return h.Cause.Error() }
func (h *Halt) Unwrap() error { return h.Cause }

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
