package inspect

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Maker is observe.Maker, escaped for a terminal.
func Maker(frame *value.Frame) string { return display.Escape(observe.Maker(frame)) }

// operator stands for the procedure in a call. One with no name is shown by its heading.
func operator(frame *value.Frame) string {
	const longestHeading = 40
	if text := heading(frame.Span).Text(); frame.Procedure.Name == "" && text != frame.Span.Text() {
		return display.Escape(display.Head(strings.Join(strings.Fields(text), " "), longestHeading)) + " ...)"
	}
	return Maker(frame)
}

// heading returns the first two parts of a form such as (define (f x) ...), or else all of it.
func heading(span source.Span) source.Span {
	for _, form := range reader.Around(span) {
		if parts := form.Parts(); form.Span == span && len(parts) > 2 {
			return source.Span{File: form.File, Start: form.Start, End: parts[1].End}
		}
	}
	return span
}

// CallText returns a call with what its parameters hold now, such as "(fact 3)". A hidden procedure
// is named by its form and the call around that, as in "(guard ...) of (f 1)". For a top-level form it is "".
func CallText(call *observe.Call) string {
	if call.Frame == nil {
		return ""
	} else if observe.IsByUser(call.Frame) {
		return withArguments(call.Frame)
	}
	form := "(" + Maker(call.Frame) + " ...)"
	for frame := call.Frame.Parent; frame != nil; frame = frame.Parent {
		if observe.IsByUser(frame) {
			return form + " of " + withArguments(frame)
		}
	}
	return form
}

func withArguments(frame *value.Frame) string {
	const longestArgument, longestCall = 30, 100
	words := []string{operator(frame)}
	for i, variable := range frame.Variables {
		location, _ := frame.Location(i)
		if !variable.IsParameter || *location == value.Default {
			continue
		}
		text := printer.BriefWithStreams(*location)
		if signature := frame.Procedure; signature.Rest && i == len(signature.Params)-1 && (location.IsPair() || location.IsNull()) {
			text = strings.TrimSuffix(strings.TrimPrefix(text, "("), ")")
		}
		if text != "" {
			words = append(words, display.Head(text, longestArgument))
		}
	}
	return "(" + display.Head(strings.Join(words, " "), longestCall) + ")"
}

// Place returns the code to mark for a step: the expression, the heading of the procedure
// that was entered, or what an error points at.
func Place(step observe.Step) source.Span {
	switch step.Event {
	case observe.Failed:
		if failure := explain.AsFailure(step.Failure); step.Site.Contains(failure.Span) || step.Frame != nil && step.Frame.Span.Contains(failure.Span) {
			return failure.Span
		}
	case observe.Entered:
		if observe.IsByUser(step.Frame) {
			return heading(step.Site.Span)
		}
	}
	return step.Site.Span
}

// Outcome says in a few words what happens to the Place of a step.
func Outcome(step observe.Step) string {
	switch step.Event {
	case observe.Entered:
		if observe.IsByUser(step.Frame) {
			return "has been called"
		} else if slices.Contains([]string{"delay", "delay-force", "cons-stream", "stream-cons"}, strings.ToLower(Maker(step.Frame))) {
			return "is being forced"
		}
		return "goes on inside"
	case observe.Before:
		if step.Site.IsPart {
			return "has a part that is next"
		}
		return "is next"
	case observe.Paused:
		if step.Value.IsNull() {
			return "stops here"
		}
		return "stops here: " + strings.TrimSuffix(strings.TrimPrefix(printer.BriefWithStreams(step.Value), "("), ")")
	case observe.Failed:
		if explain.AsFailure(step.Failure).Halted {
			return "was stopped"
		}
		return "failed"
	}
	outcome := "is done"
	if step.Value != value.Unspecified {
		outcome = "gave " + printer.BriefWithStreams(step.Value)
	}
	// The value of a part in tail position is that of the whole.
	if step.Site.IsPart && !step.Site.Tail {
		return "has a part that " + outcome
	}
	return outcome
}
