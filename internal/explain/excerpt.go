package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/source"
)

// How many characters of a long line are shown.
const (
	maxBefore  = 60
	maxMarked  = 60
	maxAfter   = 40
	maxInTrace = 50
)

// Excerpt returns the first line of span, with the span underlined and a label after that.
// If the span is nowhere, it returns the label alone.
func Excerpt(span source.Span, label string, colour bool) string {
	p := &page{colour: colour}
	p.excerpt(span, noteStyle)
	return strings.TrimSuffix(p.String(), "\n") + " " + p.styled(bold, label) + "\n"
}

// excerpt shows the first line of span, with the span underlined.
func (p *page) excerpt(span source.Span, s style) {
	if !span.Known() {
		return
	}
	number, _ := span.File.Position(int(span.Start))
	line := span.File.Line(number)
	start := int(span.Start) - span.File.LineStart(number)
	end := min(len(line), start+int(span.End-span.Start))
	before, marked, after := display.EscapeLines(display.Tail(line[:start], maxBefore)), display.EscapeLines(display.Head(line[start:end], maxMarked)), display.EscapeLines(display.Head(line[end:], maxAfter))
	gutter := fmt.Sprintf("%4s", strconv.Itoa(number))
	fmt.Fprintf(p, "%s %s\n", p.styled(faint, gutter+" |"), before+marked+after)
	fmt.Fprintf(p, "%s %s%s\n", p.styled(faint, strings.Repeat(" ", len(gutter))+" |"),
		strings.Repeat(" ", display.Width(before)), p.styled(s, strings.Repeat("^", max(1, display.Width(marked)))))
}

// FirstLine returns the start of the text at span, for one line of a list.
func FirstLine(span source.Span) string {
	line, _, more := strings.Cut(span.Text(), "\n")
	if more {
		line += " ..."
	}
	return display.EscapeLines(display.Head(line, maxInTrace))
}
