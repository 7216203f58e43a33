package display

import (
	"io"
	"strings"
)

// A Progress is a line on a terminal that says how far some work has got.
type Progress struct {
	Screen io.Writer
	shown  int // the columns that the line takes now
}

// Show replaces the line with text, and so erases it if text is empty. It moves
// by backspaces, which unlike a carriage return spare what is on the row already.
func (p *Progress) Show(text string) {
	columns := max(p.shown, Width(text))
	if p.shown = Width(text); columns > 0 {
		io.WriteString(p.Screen, text+strings.Repeat(" ", columns-p.shown)+strings.Repeat("\b", columns))
	}
}
