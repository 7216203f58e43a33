package explain

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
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
	// Endless says that the likely cause is a recursion that never ends.
	Endless bool
	Raised  value.Value
	Cause   error
}

func (f *Failure) Error() string {
	if f.Span.Known() {
		return f.Span.String() + ": " + f.Message
	}
	return f.Message
}

func (f *Failure) Unwrap() error { return f.Cause }

func (f *Failure) hint(format string, args ...any) {
	f.note(source.Span{}, fmt.Sprintf(format, args...))
}

func (f *Failure) note(at source.Span, text string) {
	f.Notes = append(f.Notes, value.Note{Text: text, Span: at})
}

// AsFailure returns the failure in err, or makes one of an error that no run raised.
func AsFailure(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	} else if e, ok := errors.AsType[*value.Error](err); ok {
		return failureOf(e)
	}
	return &Failure{Message: err.Error()}
}

func failureOf(e *value.Error) *Failure {
	return &Failure{Kind: e.Kind, Message: Message(e.Value()), Span: e.Span, Notes: slices.Clone(e.Notes), Raised: e.Value(), Cause: e.Cause}
}

// Uncaught returns the failure for something that was raised and not handled.
func (s Scene) Uncaught(raised value.Value) *Failure {
	innermost, user, _ := s.callers()
	if !raised.Is(value.KindError) {
		return &Failure{Message: Message(raised), Span: user.Span, Raised: raised, Frames: s.backtrace(allFrames)}
	}
	err := raised.ErrorObject()
	failure := failureOf(err)
	if failure.Frames = s.backtrace(allFrames); !failure.Span.InUserCode() {
		failure.Span = user.Span
	}
	if err.Kind == value.TypeError && slices.Equal(err.Irritants, []value.Value{value.Unspecified}) {
		failure.hint("that is the value of display and set!, and of an if or cond in which no branch was taken")
	}
	if slices.Contains(err.Irritants, value.EOF) {
		failure.hint("#<eof> is what read gives when the input has ended; eof-object? tests for it")
	}
	if err.Kind == value.SizeError {
		explainHugeNumber(failure)
	}
	// After a handler has passed an error on, the prelude's frames lie on top.
	if !s.addHints(failure, err, innermost) {
		s.addHints(failure, err, user)
	}
	s.leaveBundle(failure)
	return failure
}

// addHints reports whether err arose in a call, and if so adds the hints for it.
func (s Scene) addHints(failure *Failure, err *value.Error, in Activation) bool {
	call, isCall := in.At.(*ast.Call)
	if err.Kind == value.UnboundError {
		ref := in.global()
		if ref == nil || ref.Span != err.Span {
			return false
		}
		s.explainUnbound(failure, ref, in.Assigning)
	} else if !isCall || call.Span != err.Span {
		return false
	}
	if isCall && call.Parts != nil {
		s.explainCall(failure, err, call)
	}
	return true
}

// leaveBundle moves an error in a bundle's files to the user's call that led there.
func (s Scene) leaveBundle(failure *Failure) {
	outside := slices.IndexFunc(failure.Frames, func(frame Frame) bool { return frame.Span.Bundle() == "" })
	for _, bundle := range s.Bundles() {
		if bundle.Name == failure.Span.Bundle() && outside >= 0 {
			if failure.Kind != value.UserError {
				failure.note(failure.Span, bundle.Hints.FailedCall)
			}
			failure.Span, failure.Culprit, failure.Frames = failure.Frames[outside].Span, source.Span{}, failure.Frames[outside:]
		}
	}
}
