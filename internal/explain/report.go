package explain

import (
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
)

// A style is the parameters of a terminal's graphic rendition.
type style string

const (
	bold         style = "1"
	errorStyle   style = "1;31"
	warningStyle style = "1;33"
	noteStyle    style = "1;36"
	faint        style = "2"
)

type page struct {
	strings.Builder
	colour bool
}

func (p *page) styled(s style, text string) string {
	if !p.colour {
		return text
	}
	return display.Styled(string(s), text)
}

// Render returns the report of an error: the place, the source line with the
// culprit underlined, hints, and the calls in progress. It ends in a newline.
func Render(err error, colour bool) string {
	return render(Reported(err), "error", errorStyle, colour)
}

// Reported returns the failure that Render lays out, for a front end with a layout of its own.
func Reported(err error) *Failure { return withLaterCause(AsFailure(err)) }

// Warning is Render for something that did not stop the program.
func Warning(err error, colour bool) string {
	return render(AsFailure(err), "warning", warningStyle, colour)
}

func render(failure *Failure, severity string, s style, colour bool) string {
	p := &page{colour: colour}
	if failure.Span.Known() {
		p.WriteString(p.styled(bold, display.EscapeLines(failure.Span.String())+":") + " ")
	}
	fmt.Fprintf(p, "%s %s\n", p.styled(s, severity+":"), p.styled(bold, Showable(failure.Message)))
	if failure.Culprit.Known() {
		p.excerpt(failure.Culprit, s)
	} else {
		p.excerpt(failure.Span, s)
	}
	for _, note := range failure.Notes {
		if note.Span.Known() {
			fmt.Fprintf(p, "%s: %s %s\n", display.EscapeLines(note.Span.String()), p.styled(noteStyle, "note:"), Showable(note.Text))
			p.excerpt(note.Span, noteStyle)
		} else {
			fmt.Fprintf(p, "%s %s\n", p.styled(noteStyle, "hint:"), Showable(note.Text))
		}
	}
	p.backtrace(failure.Calls())
	return p.String()
}

// Showable makes a message or a note safe and short enough for a report.
func Showable(text string) string {
	return display.EscapeLines(strings.TrimRight(display.Head(text, 2000), "\n"))
}

func (p *page) backtrace(frames []Frame) {
	if len(frames) > 0 {
		p.WriteString("calls in progress, innermost first:\n")
	}
	for _, frame := range frames {
		fmt.Fprintf(p, "  %s, %s  %s\n", frame.Title(), display.EscapeLines(frame.Span.String()), p.styled(faint, FirstLine(frame.Span)))
		if len(frame.Arguments) > 0 {
			p.WriteString("    " + strings.Join(listed("with", frame.Arguments), "\n    ") + "\n")
		}
		for _, loop := range frame.Loops {
			p.WriteString("    " + loop + "\n")
		}
		for _, aside := range frame.Asides() {
			p.WriteString("  " + p.styled(faint, "... "+aside) + "\n")
		}
	}
}

// Calls returns the frames to list, which is none if they would only repeat the failure's place.
func (f *Failure) Calls() []Frame {
	if len(f.Frames) == 1 && f.Frames[0].Name == "" && f.Frames[0].Loops == nil && f.Frames[0].Span.Contains(f.Span) {
		return nil
	}
	return f.Frames
}

// Title says whose call a frame is.
func (f Frame) Title() string {
	if f.Name == "" {
		return "at top level"
	}
	return "in " + display.EscapeLines(f.Name)
}

// Asides tell of the calls that are not listed after a frame.
func (f Frame) Asides() (asides []string) {
	switch {
	case f.Cycle == 1:
		asides = append(asides, f.repeats("the same call"))
	case f.Cycle > 1:
		asides = append(asides, f.repeats(fmt.Sprintf("the last %d calls", f.Cycle)))
	case f.TailCalled:
		asides = append(asides, "reached by a tail call, which leaves no trace of its caller")
	}
	if f.Omitted > 0 {
		asides = append(asides, display.Plural(f.Omitted, "call")+" left out")
	}
	return asides
}

func (f Frame) repeats(calls string) string {
	lead := calls + " " + display.Plural(f.Repeats, "more time")
	if len(f.OutermostArguments) > 0 {
		lead += ", the outermost with"
	}
	return strings.Join(listed(lead, f.OutermostArguments), "\n    ")
}
