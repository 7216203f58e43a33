package explain

import (
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/source"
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
	return render(withLaterCause(AsFailure(err)), "error", errorStyle, colour)
}

// Warning is Render for something that did not stop the program.
func Warning(err error, colour bool) string {
	return render(AsFailure(err), "warning", warningStyle, colour)
}

func render(failure *Failure, severity string, s style, colour bool) string {
	p := &page{colour: colour}
	if failure.Span.Known() {
		p.WriteString(p.styled(bold, display.EscapeLines(failure.Span.String())+":") + " ")
	}
	fmt.Fprintf(p, "%s %s\n", p.styled(s, severity+":"), p.styled(bold, message(failure.Message)))
	if failure.Culprit.Known() {
		p.excerpt(failure.Culprit, s)
	} else {
		p.excerpt(failure.Span, s)
	}
	for _, note := range failure.Notes {
		if note.Span.Known() {
			fmt.Fprintf(p, "%s: %s %s\n", display.EscapeLines(note.Span.String()), p.styled(noteStyle, "note:"), message(note.Text))
			p.excerpt(note.Span, noteStyle)
		} else {
			fmt.Fprintf(p, "%s %s\n", p.styled(noteStyle, "hint:"), message(note.Text))
		}
	}
	p.backtrace(failure.Frames, failure.Span)
	return p.String()
}

// message makes text safe and short enough for a terminal.
func message(text string) string {
	return display.EscapeLines(strings.TrimRight(display.Head(text, 2000), "\n"))
}

func (p *page) backtrace(frames []Frame, shown source.Span) {
	if len(frames) == 0 || len(frames) == 1 && frames[0].Name == "" && frames[0].Span.Contains(shown) {
		return
	}
	p.WriteString("calls in progress, innermost first:\n")
	for _, frame := range frames {
		name := "in " + display.EscapeLines(frame.Name)
		if frame.Name == "" {
			name = "at top level"
		}
		fmt.Fprintf(p, "  %s, %s  %s\n", name, display.EscapeLines(frame.Span.String()), p.styled(faint, FirstLine(frame.Span)))
		if len(frame.Arguments) > 0 {
			p.WriteString("    " + strings.Join(listed("with", frame.Arguments), "\n    ") + "\n")
		}
		switch {
		case frame.Cycle == 1:
			p.repeats("the same call", frame)
		case frame.Cycle > 1:
			p.repeats(fmt.Sprintf("the last %d calls", frame.Cycle), frame)
		case frame.TailCalled:
			p.aside("reached by a tail call, which leaves no trace of its caller")
		}
		if frame.Omitted > 0 {
			p.aside("%s left out", display.Plural(frame.Omitted, "call"))
		}
	}
}

func (p *page) repeats(calls string, frame Frame) {
	lead := calls + " " + display.Plural(frame.Repeats, "more time")
	if len(frame.OutermostArguments) > 0 {
		lead += ", the outermost with"
	}
	p.aside("%s", strings.Join(listed(lead, frame.OutermostArguments), "\n    "))
}

func (p *page) aside(format string, args ...any) {
	p.WriteString("  " + p.styled(faint, "... "+fmt.Sprintf(format, args...)) + "\n")
}
