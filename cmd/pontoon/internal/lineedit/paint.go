package lineedit

import (
	"slices"
	"strings"
	"unicode"

	"github.com/chzyer/readline"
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

// picture returns a character that is safe to draw in place of r.
func picture(r rune) rune {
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

// Paint returns what readline is to draw. A finished line ends in a newline.
func (s *session) Paint(line []rune, cursor int) []rune {
	if end := len(line) - 1; end >= 0 && line[end] == '\n' {
		return []rune(s.render(line[:end], -1) + "\n")
	}
	// Readline steps back to the cursor by one column for each character.
	after := line[cursor:]
	missing := readline.Runes{}.WidthAll(after) - len(after)
	return []rune(s.render(line, cursor) + strings.Repeat("\b", max(0, missing)))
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
		text.WriteRune(picture(r))
	}
	restyle("")
	return text.String()
}

// TextWidth returns the number of columns that text takes in the editor.
func TextWidth(text string) int { return readline.Runes{}.WidthAll([]rune(text)) }

// CanPrompt reports whether text, which may be coloured, can be redrawn as a prompt.
func (e *Editor) CanPrompt(text string) bool {
	plain, rest, styled := strings.Cut(text, "\x1b[")
	for styled {
		after, closed := strings.CutPrefix(strings.TrimLeft(rest, "0123456789;"), "m")
		if !closed {
			return false
		}
		after, rest, styled = strings.Cut(after, "\x1b[")
		plain += after
	}
	return !strings.ContainsFunc(plain, unicode.IsControl) && TextWidth(plain) < Width(e.screen)
}
