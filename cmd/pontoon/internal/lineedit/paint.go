package lineedit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/chzyer/readline"

	"github.com/pontoon/pontoon/internal/display"
)

// Readline cannot draw a line that holds newlines or other controls. In its
// buffer they are moved up into the last page of private-use characters.
const maskBase = 0x10FF00

func mask(text string) []rune {
	masked := []rune(text)
	for i, r := range masked {
		if unicode.IsControl(r) && r != '\t' {
			masked[i] += maskBase
		}
	}
	return masked
}

func unmask(masked []rune) []rune {
	text := slices.Clone(masked)
	for i, r := range text {
		if r >= maskBase && unicode.IsControl(r-maskBase) {
			text[i] -= maskBase
		}
	}
	return text
}

// visibleRune returns a character that is safe to draw in place of r.
func visibleRune(r rune) rune {
	switch {
	case r == '\n':
		return '␤'
	case r == '\t' || !unicode.IsControl(r):
		return r
	case r < ' ':
		return '␀' + r
	}
	return unicode.ReplacementChar
}

// endOfPaint marks where Write stops drawing. After it readline adds backspaces to reach
// the cursor, which miscount wide characters and, in tmux, climb a row too far.
const endOfPaint = "\x00"

// Paint returns what readline is to draw. A finished line ends in a newline.
func (s *session) Paint(line []rune, cursor int) []rune {
	if end := len(line) - 1; end >= 0 && line[end] == '\n' {
		return []rune(s.render(line[:end], -1) + "\n" + endOfPaint)
	}
	text := s.render(line, cursor)
	lastRow, lastColumn := s.placeAfter(line)
	if lastRow > 0 && lastColumn == 0 {
		text += " \b" // a terminal wraps only when there is more to show
	}
	remark := s.remark(line, cursor, s.width()-1-lastColumn)
	if text += remark; cursor < len(line) || remark != "" {
		row, column := s.placeAfter(line[:cursor])
		text += "\r" + moveCursor(lastRow-row, 'A') + moveCursor(column, 'C')
	}
	return []rune(text + endOfPaint)
}

// placeAfter returns where text ends, as readline reckons it when it erases.
func (s *session) placeAfter(text []rune) (row, column int) {
	prompt, _ := withoutStyles(s.request.Prompt)
	rows := readline.SplitByLine(libraryWidth(prompt), s.width(), text)
	if row = len(rows) - 1; row > 0 {
		return row, libraryWidth(rows[row])
	}
	return 0, libraryWidth(prompt + rows[0])
}

func moveCursor(count int, direction rune) string {
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%d%c", count, direction)
}

// remark draws, faintly, as much of the request's remark as there is room for.
func (s *session) remark(line []rune, cursor, room int) string {
	if s.request.Remark == nil {
		return ""
	}
	remark := []rune(strings.Map(visibleRune, s.request.Remark(unmask(line), cursor)))
	for len(remark) > 0 && libraryWidth(string(remark)) > room {
		remark = remark[:len(remark)-1]
	}
	if len(remark) == 0 {
		return ""
	}
	return display.Styled("2", string(remark))
}

func (s *session) render(masked []rune, cursor int) string {
	line := unmask(masked)
	styles := make([]string, len(line))
	if s.request.Styles != nil {
		styles = s.request.Styles(line, cursor)
	}
	var text strings.Builder
	current := ""
	restyle := func(style string) {
		if style != current && current != "" {
			text.WriteString("\x1b[0m")
		}
		if style != current && style != "" {
			text.WriteString("\x1b[" + style + "m")
		}
		current = style
	}
	for i, r := range line {
		if r == '\n' && cursor < 0 {
			restyle("")
			text.WriteString("\n" + s.request.Continuation)
			continue
		}
		restyle(styles[i])
		text.WriteRune(visibleRune(r))
	}
	restyle("")
	return text.String()
}

// libraryWidth is the width of text as readline reckons it when it erases a line.
// The cursor has to be placed by the same reckoning, even where that is wrong.
func libraryWidth(text string) int { return readline.Runes{}.WidthAll([]rune(text)) }

// CanPrompt reports whether text, which may be coloured, can be redrawn as a prompt.
func (e *Editor) CanPrompt(text string) bool {
	plain, ok := withoutStyles(text)
	return ok && libraryWidth(plain) < Width(e.screen)
}

// withoutStyles removes SGR sequences, and reports whether no controls are left.
func withoutStyles(text string) (plain string, ok bool) {
	plain, rest, styled := strings.Cut(text, "\x1b[")
	for styled {
		after, closed := strings.CutPrefix(strings.TrimLeft(rest, "0123456789;"), "m")
		if !closed {
			return "", false
		}
		after, rest, styled = strings.Cut(after, "\x1b[")
		plain += after
	}
	return plain, !strings.ContainsFunc(plain, unicode.IsControl)
}
