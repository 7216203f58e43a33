package queenboard

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// maxRuledSize is the largest board that fits 80 columns with its grid.
const maxRuledSize = 18

// Bold white on red and on blue, from the 256 colours that themes leave alone.
const (
	onRed  = "\x1b[1;38;5;231;48;5;167m"
	onBlue = "\x1b[1;38;5;231;48;5;25m"
	plain  = "\x1b[0m"
)

// The marks on squares.
const (
	redMark   = "·"
	blueMark  = "●"
	moveMark  = "*"
	queenMark = "Q"
)

// Text returns the board and its legend for a terminal, with ANSI colours if asked.
func (b *Board) Text(colour bool) string {
	t := textBoard{Board: b, colour: colour}
	if b.size <= maxRuledSize {
		t.ruled()
	} else {
		t.compact()
	}
	t.legend()
	return t.String()
}

type textBoard struct {
	*Board
	strings.Builder
	colour bool
}

func (t *textBoard) ruled() {
	rule := func(left, middle, right string) {
		t.WriteString("   " + left + strings.Repeat("───"+middle, t.size-1) + "───" + right + "\n")
	}
	t.WriteString("  ")
	for column := range t.size {
		fmt.Fprintf(t, "%4d", column)
	}
	t.WriteString("\n")
	rule("┌", "┬", "┐")
	for row := range t.size {
		if row > 0 {
			rule("├", "┼", "┤")
		}
		t.row(row, " ", "│")
	}
	rule("└", "┴", "┘")
}

// compact draws squares two columns wide, with no lines between them.
func (t *textBoard) compact() {
	step := t.labelStep(maxRuledSize)
	t.WriteString("    0")
	for column := step; column < t.size; column += step {
		fmt.Fprintf(t, "%*d", 2*step, column)
	}
	edge := strings.Repeat("──", t.size)
	t.WriteString("\n   ┌" + edge + "┐\n")
	for row := range t.size {
		t.row(row, "", "")
	}
	t.WriteString("   └" + edge + "┘\n")
}

func (t *textBoard) row(row int, padding, separator string) {
	squares := make([]string, t.size)
	for column := range squares {
		squares[column] = t.square(image.Pt(column, row), padding)
	}
	fmt.Fprintf(t, "%2d │%s│\n", row, strings.Join(squares, separator))
}

func (t *textBoard) square(at image.Point, padding string) string {
	mark, style := redMark, onRed
	if slices.Contains(t.blue, at) {
		mark, style = blueMark, onBlue
	}
	if at == t.queen {
		mark = queenMark
	} else if slices.Contains(t.moves, at) {
		mark = moveMark
	}
	return t.paint(style, padding+mark+" ")
}

func (t *textBoard) paint(style, text string) string {
	if !t.colour {
		return text
	}
	return style + text + plain
}

func (t *textBoard) legend() {
	entry := func(style, mark, meaning string) {
		t.WriteString("    " + t.paint(style, " "+mark+" ") + " " + meaning + "\n")
	}
	entry(onRed, redMark, "red: the player to move wins")
	entry(onBlue, blueMark, "blue: the player to move loses")
	if len(t.moves) == 0 {
		entry(onBlue, queenMark, "the queen, on blue")
		return
	}
	entry(onRed, queenMark, "the queen, on red")
	entry(onBlue, moveMark, "blue, and a winning move for the queen")
}
