package eval

import (
	"errors"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Explain makes the failure for a trap, from the stack as it stands.
func (in *interpreter) Explain(trap *vm.Trap) *engine.Failure {
	if trap.Halt != nil {
		return in.explainHalt(trap.Halt)
	}
	innermost, user := in.machine.Callers()
	failure := &engine.Failure{Message: describeRaised(trap.Raised), Span: user.Span(), Raised: trap.Raised, Frames: in.backtrace(allFrames)}
	if !trap.Raised.Is(value.KindError) {
		return failure
	}
	err := trap.Raised.ErrorObject()
	failure.Kind, failure.Notes, failure.Cause = err.Kind, slices.Clone(err.Notes), err.Cause
	if err.Span.InUserCode() {
		failure.Span = err.Span
	}
	if err.Kind == value.TypeError && slices.Equal(err.Irritants, []value.Value{value.Unspecified}) {
		hint(failure, "that is the value of display and set!, and of an if or cond in which no branch was taken")
	}
	// After a handler has passed an error on, the prelude's frames lie on top.
	for _, frame := range []vm.Frame{innermost, user} {
		if frame.Instr != nil && in.addHints(failure, err, frame.Instr) {
			break
		}
	}
	leaveAssignment(failure)
	return failure
}

// leaveAssignment moves an error in the embedded solutions to the user's call of them.
func leaveAssignment(failure *engine.Failure) {
	outside := slices.IndexFunc(failure.Frames, func(frame engine.Frame) bool { return !inAssignment(frame.Span) })
	if inAssignment(failure.Span) && outside >= 0 {
		if failure.Kind != value.UserError {
			failure.Notes = append(failure.Notes, value.Note{Text: "the model solution makes this call", Span: failure.Span})
		}
		failure.Span, failure.Culprit, failure.Frames = failure.Frames[outside].Span, source.Span{}, failure.Frames[outside:]
	}
}

// addHints reports whether site is where err arose.
func (in *interpreter) addHints(failure *engine.Failure, err *value.Error, at *compile.Instr) bool {
	site := at.Source
	call, isCall := site.(*ast.Call)
	if err.Kind == value.UnboundError {
		if isCall {
			site = call.Operator
		}
		ref, ok := site.(*ast.GlobalRef)
		if !ok || ref.Span != err.Span {
			return false
		}
		in.explainUnbound(failure, ref, at.Op == compile.SetGlobal)
	} else if !isCall || call.Span != err.Span {
		return false
	}
	if isCall && call.Parts != nil {
		explainCall(failure, err, call)
	}
	return true
}

func (in *interpreter) explainHalt(halt *value.Halt) *engine.Failure {
	failure := &engine.Failure{Message: halt.Error(), Span: in.machine.UserSite(), Halted: true, Cause: halt.Cause}
	if !errors.Is(halt, engine.ErrDepth) && !errors.Is(halt, engine.ErrMemory) {
		failure.Frames = in.backtrace(framesWhenHurried)
		return failure
	}
	failure.Frames = in.backtrace(allFrames)
	const suspiciousRepeats = 1000
	for _, frame := range failure.Frames {
		if frame.Repeats > suspiciousRepeats || frame.Repeats > 0 && errors.Is(halt, engine.ErrDepth) {
			failure.Message, failure.Span = frame.Name+": "+failure.Message, frame.Span
			failure.Notes = []value.Note{{Text: "does " + frame.Name + " have a base case, and does every call get closer to it?"}}
			return failure
		}
	}
	if len(failure.Frames) > 0 && failure.Frames[0].Name != "" && failure.Frames[0].Name != "lambda" {
		failure.Message = failure.Frames[0].Name + ": " + failure.Message
	}
	return failure
}
