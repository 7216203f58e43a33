package gamecmd

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A board is a row of Button squares.
type board struct {
	// squares has math.MaxInt for any larger number, which plays the same.
	squares []int
	first   string // the first square, exactly
}

// parseBoard reads numbers as people list them.
func parseBoard(text string) (board, error) {
	var b board
	var previous string
	var commas commaUse
	for {
		start := strings.IndexFunc(text, func(r rune) bool { return !isSeparator(r) })
		if start < 0 {
			break
		}
		gap, word := text[:start], text[start:]
		if end := strings.IndexFunc(word, isSeparator); end >= 0 {
			word = word[:end]
		}
		text = text[start+len(word):]

		if previous == "" {
			b.first = strings.TrimLeft(word, "0")
		} else if isEmptyField(gap) {
			return b, fmt.Errorf("square %d: expected a positive integer, got nothing after %s", len(b.squares)+1, quote(previous))
		} else {
			commas.add(previous, gap, word)
		}
		number, _ := strconv.Atoi(word) // out of range, it gives the largest int
		if !isDigits(word) || number == 0 {
			return b, errors.Join(fmt.Errorf("square %d: expected a positive integer, got %s", len(b.squares)+1, quote(word)), commas.check())
		}
		b.squares, previous = append(b.squares, number), word
	}
	if previous == "" {
		return b, errors.New("the board is empty; give its numbers, as in: pontoon button 3 1 4 1 5")
	}
	return b, commas.check()
}

// isSeparator also lets through the marks of Scheme's '(1 2) and #(1 2), and CSV's quotes.
func isSeparator(r rune) bool {
	return (r < '0' || r > '9') && (unicode.IsSpace(r) || strings.ContainsRune(`,;()[]{}"'#`, r))
}

// isEmptyField reports whether the gap between two numbers is as in "1,,2".
func isEmptyField(gap string) bool {
	return len(gap) > 1 && !strings.Contains(gap, "\n") && strings.Count(gap, ",")+strings.Count(gap, ";") > 1
}

// A commaUse notices when a comma may lie inside a number, as in "1,234 5": the
// squares are split some other way, and every bare comma could group thousands.
type commaUse struct {
	grouped           string // the first such number
	splits, otherGaps bool
}

func (u *commaUse) add(before, gap, after string) {
	switch {
	case gap != ",":
		u.otherGaps = true
	case len(before) > 3 || len(after) != 3:
		u.splits = true
	case u.grouped == "":
		u.grouped = before + gap + after
	}
}

func (u *commaUse) check() error {
	if u.grouped == "" || u.splits || !u.otherGaps {
		return nil
	}
	return fmt.Errorf("%s could be one square or two; drop the comma, or put a space after it", quote(u.grouped))
}
