package gamecmd

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/pontoon/pontoon/internal/display"
)

// A board is a row of Button squares.
type board struct {
	// squares has math.MaxInt for any larger number, which plays the same.
	squares []int
	first   string // the first square, exactly
}

// parseBoard reads numbers as people list them.
func parseBoard(text string) (board, error) {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "'(") || strings.HasPrefix(text, "#(") {
		text = text[1:]
	}
	var b board
	var gaps gapCensus
	for previous := ""; ; {
		start := strings.IndexFunc(text, func(r rune) bool { return !isSeparator(r) })
		if start < 0 {
			break
		}
		gap, word := text[:start], text[start:]
		if end := strings.IndexFunc(word, isSeparator); end >= 0 {
			word = word[:end]
		}
		text = text[start+len(word):]
		gaps.add(previous, gap, word)

		if hasEmptyField(gap, previous == "") {
			return b, fmt.Errorf("square %d: expected a positive integer, got an empty field before %s", len(b.squares)+1, display.Quote(word))
		}
		number, _ := strconv.Atoi(word) // out of range, it gives the largest int
		if !isDigits(word) || number == 0 {
			return b, cmp.Or(gaps.check(), fmt.Errorf("square %d: expected a positive integer, got %s", len(b.squares)+1, display.Quote(word)))
		}
		if previous == "" {
			b.first = strings.TrimLeft(word, "0")
		}
		b.squares, previous = append(b.squares, number), word
	}
	if len(b.squares) == 0 {
		return b, errors.New("the board is empty; give its numbers, as in: pontoon button 3 1 4 1 5")
	}
	return b, gaps.check()
}

func isSeparator(r rune) bool {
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
	if len(before) > 3 || len(after) != 3 || !isDigits(after) {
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
