// Package lexical holds the facts about Scheme's notation that the reader and the
// printer must agree on.
package lexical

import (
	"fmt"
	"strings"
	"unicode"
)

// IsBlank reports whether r only separates tokens. That includes the invisible
// characters that come with pasted or concatenated text.
func IsBlank(r rune) bool {
	const ctrlZ, zeroWidthSpace, byteOrderMark = 0x1A, 0x200B, 0xFEFF
	return unicode.IsSpace(r) || r == ctrlZ || r == zeroWidthSpace || r == byteOrderMark
}

// IsDelimiter reports whether r ends a symbol or a number.
func IsDelimiter(r rune) bool {
	switch r {
	case '(', ')', '[', ']', '"', ';', '|':
		return true
	}
	return IsBlank(r)
}

// IsCurlyQuote reports whether r is what a word processor puts for ' or ".
func IsCurlyQuote(r rune) bool { return '‘' <= r && r <= '‟' }

// IsHashSymbol reports whether name is read as a symbol although it starts with #.
func IsHashSymbol(name string) bool {
	return name == "#!optional" || name == "#!rest" || strings.HasPrefix(name, "#%") || IsKeywordArgument(name)
}

// IsKeywordArgument reports whether a symbol's name is like Racket's #:width. Such a
// symbol is no variable, but evaluates to itself.
func IsKeywordArgument(name string) bool { return len(name) > 2 && name[:2] == "#:" }

// A backslash and one of EscapeLetters stand for the character at the same index
// in EscapedChars.
const (
	EscapeLetters = "abtnr"
	EscapedChars  = "\a\b\t\n\r"
)

// charNames starts with the names of R7RS, which are the ones that are written.
// The rest are MIT Scheme's.
var charNames = [...]struct {
	name string
	char rune
}{
	{"alarm", '\a'}, {"backspace", '\b'}, {"delete", 0x7F}, {"escape", 0x1B}, {"newline", '\n'},
	{"null", 0}, {"return", '\r'}, {"space", ' '}, {"tab", '\t'},
	{"altmode", 0x1B}, {"linefeed", '\n'}, {"nul", 0}, {"page", '\f'}, {"rubout", 0x7F},
}

const standardCharNames = 9

// CharName returns the standard name of r, if it has one.
func CharName(r rune) (string, bool) {
	for _, c := range charNames[:standardCharNames] {
		if c.char == r {
			return c.name, true
		}
	}
	return "", false
}

// NamedChar returns the character with a name, in any case.
func NamedChar(name string) (rune, bool) {
	for _, c := range charNames {
		if strings.EqualFold(c.name, name) {
			return c.char, true
		}
	}
	return 0, false
}

// AppendEscape appends the escape by which a string spells r.
func AppendEscape(text []byte, r rune) []byte {
	if i := strings.IndexRune(EscapedChars, r); i >= 0 {
		return append(text, '\\', EscapeLetters[i])
	}
	return fmt.Appendf(text, `\x%x;`, r)
}
