package steps

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/substitution"
)

const keysHelp = "Right or Enter: next   Left: back   Home, End   q: leave"

// A page is the room for a drawing. Its rows are broken here, and not by the terminal, so
// that their number is known.
type page struct {
	columns, height int
	colour          bool
}

// page returns the rows to draw: earlier steps, the current one, and what follows it.
func (b *browser) page(p page, withStatus bool) []string {
	below := p.plainRows(b.ending())
	if withStatus {
		for _, row := range p.plainRows(b.status() + "\n" + keysHelp) {
			below = append(below, display.Styled(faintStyle, row))
		}
	}
	below = below[:min(len(below), p.height-1)]
	room := p.height - len(below)
	rows, markedRow := p.stepRows(b.current)
	// Of a step that is taller than the screen, the rows around the changing part are kept.
	rows = rows[max(0, min(markedRow-room/2, len(rows)-room)):]
	rows = rows[:min(len(rows), room)]
	for step := range b.history.Before(b.current.Number) {
		// Only the latest rewriting is marked in what is behind.
		if step.Result = (substitution.Range{}); step.Number < b.current.Number-1 {
			step.Changing = substitution.Range{}
		}
		earlier, _ := p.stepRows(step)
		if len(earlier)+len(rows) > room {
			break
		}
		rows = slices.Concat(earlier, rows)
	}
	return append(rows, below...)
}

func (b *browser) status() string {
	rule := b.current.Rule
	if rule == "" {
		return fmt.Sprintf("Step %d: this is the value.", b.current.Number)
	} else if b.isPastEnd {
		return fmt.Sprintf("Step %d is the last.", b.current.Number)
	}
	return fmt.Sprintf("Step %d. Next: %s.", b.current.Number, rule)
}

// ending returns what is said after the last step, if that is the current one.
func (b *browser) ending() (text string) {
	if b.isPastEnd && b.history.End != io.EOF {
		text = printed(b.history.LastOutput) + explain.Render(withAdvice(b.history.End), false)
	}
	if b.stepper.Count && (b.isPastEnd || b.current.Rule == "") {
		text += b.stepper.CountLines()
	}
	return text
}

// stepRows returns the rows of a step, and the index of the one where its changing part starts.
func (p page) stepRows(step substitution.Step) (rows []string, markedRow int) {
	rows = p.plainRows(printed(step.Output))
	markedRow = len(rows)
	for _, part := range p.split(step.Text) {
		if part.Start <= step.Changing.Start {
			markedRow = len(rows)
		}
		rows = append(rows, marked(step, part, p.colour))
	}
	return rows, markedRow
}

func (p page) plainRows(text string) (rows []string) {
	for _, part := range p.split(text) {
		rows = append(rows, text[part.Start:part.End])
	}
	return rows
}

// split returns the part of a text that goes in each row. It breaks after a space where it can.
func (p page) split(text string) (parts []substitution.Range) {
	start, used := 0, 0
	for offset, r := range text {
		width := display.Width(string(r))
		if r == '\n' {
			parts, start, used = append(parts, substitution.Range{Start: start, End: offset}), offset+1, 0
		} else if used += width; used > p.columns {
			end := offset
			if space := strings.LastIndexByte(text[start:offset], ' '); space > (offset-start)/2 {
				end = start + space + 1
			}
			parts, start, used = append(parts, substitution.Range{Start: start, End: end}), end, display.Width(text[end:offset])+width
		}
	}
	if start < len(text) {
		parts = append(parts, substitution.Range{Start: start, End: len(text)})
	}
	return parts
}
