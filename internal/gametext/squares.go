// Package gametext reads and writes the positions of the games as people do, for any front end.
package gametext

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/pontoon/pontoon/internal/display"
)

// A Board is a row of Button squares.
type Board struct {
	// Squares has math.MaxInt for any larger number, which plays the same.
	Squares []int
	first   string // the first square, exactly
}

// Move returns the digits of one of the first player's two distances, however large it is.
func (b Board) Move(distance int) string {
	if distance == 1 {
		return "1"
	}
	return b.first
}

// ErrEmptyBoard is the error of a text with no number in it.
var ErrEmptyBoard = errors.New("the board is empty")

// ParseBoard reads numbers as people list them.
func ParseBoard(text string) (Board, error) {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "'(") || strings.HasPrefix(text, "#(") {
		text = text[1:]
	}
	var b Board
	var gaps gapCensus
	for previous := ""; ; {
		start := strings.IndexFunc(text, func(r rune) bool { return !IsSeparator(r) })
		if start < 0 {
			break
		}
		gap, word := text[:start], text[start:]
		if end := strings.IndexFunc(word, IsSeparator); end >= 0 {
			word = word[:end]
		}
		text = text[start+len(word):]
		gaps.add(previous, gap, word)

		if hasEmptyField(gap, previous == "") {
			return b, fmt.Errorf("square %d: expected a positive integer, got an empty field before %s", len(b.Squares)+1, display.Quote(word))
		}
		number, _ := strconv.Atoi(word) // out of range, it gives the largest int
		if !IsDigits(word) || number == 0 {
			return b, cmp.Or(gaps.check(), fmt.Errorf("square %d: expected a positive integer, got %s", len(b.Squares)+1, display.Quote(word)))
		}
		if previous == "" {
			b.first = strings.TrimLeft(word, "0")
		}
		b.Squares, previous = append(b.Squares, number), word
	}
	if len(b.Squares) == 0 {
		return b, ErrEmptyBoard
	}
	return b, gaps.check()
}

// IsSeparator reports whether r may stand between the numbers of a list.
func IsSeparator(r rune) bool {
	return (r < '0' || r > '9') && (unicode.IsSpace(r) || strings.ContainsRune(`,;()[]{}"`, r))
}

// hasEmptyField reports whether the gap before a number is as in "1,,2" or ",2".
func hasEmptyField(gap string, startsLine bool) bool {
	if i := strings.LastIndexByte(gap, '\n'); i >= 0 {
		gap, startsLine = gap[i+1:], true
	}
	marks := strings.Count(gap, ",") + strings.Count(gap, ";")
	return marks > 1 || marks == 1 && startsLine
}

// The kinds of gap between two runs of digits. Those before oneSpace may also
// group thousands, and so may oneSpace if the squares are split by punctuation.
const (
	oneComma = iota
	oneCommaInQuotes
	oneSpace
	otherPunctuation
	otherGap
	gapKinds
)

// A gapCensus notices when a gap may lie inside a number, as the comma does in "1,234 5".
// That is so if every gap of its kind could group thousands, and a gap of another kind is
// there to split the squares.
type gapCensus struct {
	inQuotes bool
	kinds    [gapKinds]struct {
		count   int
		splits  bool   // some gap of this kind cannot be inside a number
		example string // one that can
	}
}

func (c *gapCensus) add(before, gap, after string) {
	if strings.Count(gap, `"`)%2 == 1 {
		c.inQuotes = !c.inQuotes
	}
	if before == "" {
		return
	}
	kind := &c.kinds[c.kindOf(gap)]
	kind.count++
	if len(before) > 3 || len(after) != 3 || !IsDigits(after) {
		kind.splits = true
	} else if kind.example == "" {
		kind.example = before + gap + after
	}
}

func (c *gapCensus) kindOf(gap string) int {
	switch {
	case gap == "," && c.inQuotes:
		return oneCommaInQuotes
	case gap == ",":
		return oneComma
	case gap == " " || gap == "\u00a0" || gap == "\u202f":
		return oneSpace
	case strings.ContainsAny(gap, ",;"):
		return otherPunctuation
	}
	return otherGap
}

func (c *gapCensus) check() error {
	for suspect, kind := range c.kinds[:oneSpace+1] {
		for rival, other := range c.kinds {
			if kind.count > 0 && !kind.splits && rival != suspect && other.count > 0 && (suspect != oneSpace || rival != otherGap) {
				return fmt.Errorf("%s could be one square or two; join its digits, or split them with a semicolon", display.Quote(kind.example))
			}
		}
	}
	return nil
}

// IsDigits reports whether text is one or more of the digits 0 to 9.
func IsDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
