// Package report gives errors and places in the form that the page lays out.
package report

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
)

// A Report is an error or a warning.
type Report struct {
	Message string `json:"message"`
	Place   *Place `json:"place,omitempty"`
	Notes   []Note `json:"notes,omitempty"`
	Calls   []Call `json:"calls,omitempty"`
}

// A Note is a hint, perhaps about another place.
type Note struct {
	Text  string `json:"text"`
	Place *Place `json:"place,omitempty"`
}

// A Call is one in progress.
type Call struct {
	Title     string   `json:"title"`
	Place     *Place   `json:"place,omitempty"`
	Arguments []string `json:"arguments,omitempty"`
	Asides    []string `json:"asides,omitempty"`
}

// A Place is a range of a file, with its first line for showing away from the editor.
type Place struct {
	// File is empty for what was typed at the prompt or into a field.
	File string `json:"file"`
	Line int    `json:"line"`
	// From and To count as JavaScript's strings do.
	From   int    `json:"from"`
	To     int    `json:"to"`
	Before string `json:"before"`
	Marked string `json:"marked"`
	After  string `json:"after"`
}

// Of returns the report of an error.
func Of(err error) *Report {
	failure := explain.Reported(err)
	r := &Report{Message: forWorkbench(failure.Message), Place: PlaceOf(failure.Span)}
	if failure.Culprit.Known() {
		r.Place = PlaceOf(failure.Culprit)
	}
	for _, note := range failure.Notes {
		r.Notes = append(r.Notes, Note{forWorkbench(note.Text), PlaceOf(note.Span)})
	}
	for _, frame := range failure.Calls() {
		r.Calls = append(r.Calls, Call{frame.Title(), PlaceOf(frame.Span), frame.Arguments, slices.Concat(frame.Loops, frame.Asides())})
	}
	return r
}

// terminalAdvice has, for each piece of advice about the command's --debug, what to do here.
var terminalAdvice = strings.NewReplacer(
	"run pontoon --debug, and call (draw-environment) for the diagram", "choose Environment in Step",
	"run pontoon with --debug to see", "Run a program that mentions draw-environment, or use Step, to see",
	"start pontoon with --debug, as in: pontoon --debug -i FILE", "frames are kept if the program that you Run mentions draw-environment; Step also draws them",
	"start pontoon with --debug, as in: pontoon --debug FILE", "it stops in Step, under the environment model",
	"start Pontoon as pontoon --debug", "use Step",
)

func forWorkbench(text string) string { return terminalAdvice.Replace(explain.Showable(text)) }

// PlaceOf returns the place of a span, or nil if it is not in text that the user can look at.
func PlaceOf(span source.Span) *Place {
	if !span.InUserCode() {
		return nil
	}
	const reach = 80
	number, _ := span.File.Position(int(span.Start))
	line, start := span.File.Line(number), int(span.Start)-span.File.LineStart(number)
	end := min(len(line), start+len(span.Text()))
	from := Length(span.File.Text()[:span.Start])
	place := &Place{
		File: span.File.Name, Line: number, From: from, To: from + Length(span.Text()),
		Before: display.Tail(strings.TrimLeft(line[:start], " \t"), reach), Marked: display.Head(line[start:end], reach), After: display.Head(line[end:], reach),
	}
	if span.File.Streamed {
		place.File = ""
	}
	return place
}

// Length returns the length of text as a string of JavaScript.
func Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}
