// Package display fits users' text for a screen or a message: it makes the text
// harmless, measures it and cuts it short.
package display

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/pontoon/pontoon/internal/lexical"
)

// Escape spells out, as a Scheme string would, line ends and whatever else a
// terminal would obey or hide.
func Escape(text string) string {
	// Persian and other scripts need the two joiners inside ordinary words.
	const nonJoiner, joiner = '\u200c', '\u200d'
	var escaped []byte
	for _, r := range text {
		if unicode.IsGraphic(r) || r == nonJoiner || r == joiner {
			escaped = utf8.AppendRune(escaped, r)
		} else {
			escaped = lexical.AppendEscape(escaped, r)
		}
	}
	return string(escaped)
}

// EscapeLines is Escape for text whose layout is to stay. Tabs become spaces.
func EscapeLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = Escape(line)
	}
	return strings.Join(lines, "\n")
}

// Width returns how many columns of a terminal text takes.
func Width(text string) (columns int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// Head returns the first count characters of text, and dots if there were more.
func Head(text string, count int) string {
	for offset := range text {
		if count--; count < 0 {
			return text[:offset] + "..."
		}
	}
	return text
}

// Tail returns the last count characters of text, after dots if there were more.
func Tail(text string, count int) string {
	if letters := []rune(text); len(letters) > count {
		return "..." + string(letters[len(letters)-count:])
	}
	return text
}

// Quote returns text in quotes, cut to fit a message.
func Quote(text string) string { return strconv.Quote(Head(text, 40)) }

// Plural returns "1 noun" or "2 nouns".
func Plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// Styled returns text in a terminal's style, which is given by its SGR parameters.
func Styled(style, text string) string { return "\x1b[" + style + "m" + text + "\x1b[0m" }

// Columns lays names out in as many columns as fit in width.
func Columns(names []string, width int) string {
	const gap = 2
	widest := 0
	for _, name := range names {
		widest = max(widest, Width(name))
	}
	columns := max(1, width/(widest+gap))
	rows := (len(names) + columns - 1) / columns
	var text strings.Builder
	for row := range rows {
		for i := row; i < len(names); i += rows {
			text.WriteString(names[i])
			if i+rows < len(names) {
				text.WriteString(strings.Repeat(" ", widest+gap-Width(names[i])))
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}
