package explain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Halted returns the failure for a run that was stopped.
func (s Scene) Halted(halt *value.Halt) *Failure {
	failure := &Failure{Message: halt.Error(), Span: s.UserSite(), Halted: true, Cause: halt.Cause}
	if !errors.Is(halt, ErrDepth) && !errors.Is(halt, ErrMemory) {
		failure.Frames = s.backtrace(framesWhenHurried)
		if errors.Is(halt, value.ErrInputEnded) {
			failure.hint("a loop that reads should stop when eof-object? is true of what it gets")
		}
		return failure
	}
	failure.Frames = s.backtrace(allFrames)
	const suspiciousRepeats = 1000
	name := ""
	if frame, found := recursion(failure.Frames); found && (frame.Repeats > suspiciousRepeats || errors.Is(halt, ErrDepth)) {
		name, failure.Span = ownerOf(frame), frame.Span
		hintAtBaseCase(failure, frame)
	} else if walker, at := s.streamWalker(); walker != "" && !isOneRequest(halt) {
		name, failure.Span = walker, at
		failure.hint("is the stream endless? Every element that %s passes is kept while something holds the stream's start; stream-head takes a part", walker)
	} else if len(failure.Frames) > 0 {
		if name = ownerOf(failure.Frames[0]); !isOneRequest(halt) {
			failure.hint("does %s ever stop? It keeps more and more data", cmp.Or(name, "this loop"))
		}
	}
	if name != "" {
		failure.Message = name + ": " + failure.Message
	}
	return failure
}

func isOneRequest(halt *value.Halt) bool {
	exhausted, known := errors.AsType[Exhausted](halt)
	return !known || exhausted.Resource != MemoryBytes || exhausted.AtOnce
}

// explainHugeNumber adds the likely cause of an exact number that outgrew its limit in a procedure.
func explainHugeNumber(failure *Failure) {
	if frame, found := recursion(failure.Frames); found {
		hintAtBaseCase(failure, frame)
	} else if at := slices.IndexFunc(failure.Frames, callsItself); at >= 0 {
		hintAtBaseCase(failure, failure.Frames[at]) // Its tail calls have left no frames to count.
	}
	failure.hint("exact numbers are never rounded; write 1.0 for 1 to compute with inexact ones")
}

// callsItself reports whether the text of a frame's procedure has a call of its own name.
func callsItself(frame Frame) bool {
	if around := reader.Around(frame.Span); len(around) > 0 && frame.Name != "" {
		mentions := 0
		for node := range around[0].All() {
			if node.Kind == reader.Word && node.Text() == frame.Name {
				mentions++
			}
		}
		return mentions > 1 // One is its definition.
	}
	return false
}

// recursion returns the call that is repeated most. Of a cycle of calls it prefers one
// in a procedure that has a name.
func recursion(frames []Frame) (most Frame, found bool) {
	for i, frame := range frames {
		if frame.Repeats > most.Repeats {
			cycle := frames[max(0, i+1-frame.Cycle) : i+1]
			most, found = frame, true
			if named := slices.IndexFunc(cycle, func(f Frame) bool { return !f.anonymous }); frame.anonymous && named >= 0 {
				most.Name, most.Span, most.anonymous = cycle[named].Name, cycle[named].Span, false
			}
		}
	}
	return most, found
}

// ownerOf returns the name of a frame's procedure. For an anonymous one, such as the body
// of a guard, it is that of the top-level definition around it. It may be "".
func ownerOf(frame Frame) string {
	if !frame.anonymous {
		return frame.Name
	}
	if around := reader.Around(frame.Span); len(around) > 0 {
		if names := around[0].DefinedNames(); len(names) == 1 {
			return names[0].Text()
		}
	}
	return ""
}

func hintAtBaseCase(failure *Failure, frame Frame) {
	failure.Endless = true
	name := cmp.Or(ownerOf(frame), "this procedure")
	for _, form := range slices.Backward(reader.Around(frame.Span)) {
		if isNewIfAround(form, frame.Span) {
			failure.hint("if %s is a procedure, all its operands are evaluated before it is called, so %s calls itself even in its base case", form.Head(), name)
			return
		}
	}
	failure.hint("does %s have a base case, and does every call get closer to it?", name)
}

// isNewIfAround reports whether form looks like a use of SICP's new-if, under whatever
// name, that has call in one of its two branches.
func isNewIfAround(form reader.Node, call source.Span) bool {
	words, parts := strings.Split(strings.ToLower(form.Head()), "-"), form.Parts()
	return len(words) > 1 && (slices.Contains(words, "if") || slices.Contains(words, "unless")) &&
		len(parts) == 4 && (parts[2].Contains(call) || parts[3].Contains(call))
}

// streamWalker returns the procedure that is going along a stream, or "". That is the
// outermost of the latest calls that is of a standard procedure on whole streams, or of
// the user's own that is forcing a promise.
func (s Scene) streamWalker() (name string, at source.Span) {
	const latest = 50
	count := 0
	for call := range s.Stack {
		ref := call.global()
		if count++; count > latest {
			break
		} else if !call.Span.InUserCode() || ref == nil || ref.Global.Defined {
			continue
		}
		switch callee := ref.Global.Name; {
		case callee == "force" || callee == "stream-cdr" || callee == "stream-rest":
			if call.Procedure != nil {
				name, at = call.Procedure.Name, call.Span
			}
		case strings.HasPrefix(callee, "stream-") && callee != "stream-car" && !strings.HasSuffix(callee, "?"):
			name, at = callee, call.Span
		}
	}
	return name, at
}
