package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/pontoon/pontoon/internal/source"
)

// How many characters of a long line are shown.
const (
	mostBefore  = 60
	mostMarked  = 60
	mostAfter   = 40
	mostInTrace = 50
)

// excerpt shows the first line of span, with the span underlined.
func (p *page) excerpt(span source.Span, s style) {
	if !span.Known() {
		return
	}
	number, _ := span.File.Position(int(span.Start))
	line := span.File.Line(number)
	start := int(span.Start) - span.File.LineStart(number)
	end := min(len(line), start+int(span.End-span.Start))
	before, marked, after := visible(tail(line[:start], mostBefore)), visible(head(line[start:end], mostMarked)), visible(head(line[end:], mostAfter))
	gutter := fmt.Sprintf("%4s", strconv.Itoa(number))
	fmt.Fprintf(p, "%s %s\n", p.styled(faint, gutter+" |"), before+marked+after)
	fmt.Fprintf(p, "%s %s%s\n", p.styled(faint, strings.Repeat(" ", len(gutter))+" |"),
		strings.Repeat(" ", columns(before)), p.styled(s, strings.Repeat("^", max(1, columns(marked)))))
}

func firstLine(span source.Span) string {
	line, _, more := strings.Cut(span.Text(), "\n")
	if more {
		line += " ..."
	}
	return visible(head(line, mostInTrace))
}

func head(text string, most int) string {
	for offset := range text {
		if most--; most < 0 {
			return text[:offset] + "..."
		}
	}
	return text
}

func tail(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return "..." + string(letters[len(letters)-most:])
	}
	return text
}

// visible spells out what a terminal would obey instead of showing.
func visible(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			out.WriteString("    ")
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&out, `\x%x;`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// columns is how wide a terminal shows text.
func columns(text string) (count int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			count += 2
		default:
			count++
		}
	}
	return count
}
