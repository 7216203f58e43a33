package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// foreignName returns what to write for a name from another language, or "".
func foreignName(name string) string {
	switch {
	case name == "==":
		return "compare numbers with =, and other values with equal?"
	case name == "!=" || name == "/=":
		return "write (not (= a b))"
	case name == "return":
		return "a procedure returns the value of its last expression"
	case name == "defun" || name == "def":
		return "a procedure is defined with (define (name parameter ...) body ...)"
	case name == "null" || name == "empty":
		return "the empty list is '()"
	case strings.HasPrefix(name, "//") || strings.HasPrefix(name, "/*"):
		return "a comment starts with a semicolon"
	case strings.Contains(name, ","):
		return "arguments are separated by spaces, not commas"
	case strings.ContainsAny(name, "{}"):
		return "code is grouped with parentheses, not braces"
	}
	return ""
}

// asArithmetic returns (- n 1) for n-1, or "" if name is nothing like that.
func asArithmetic(name string, visible []string) string {
	operands := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("+-*/", r) })
	if len(operands) != 2 || len(name) != len(operands[0])+1+len(operands[1]) || slices.ContainsFunc(operands, func(operand string) bool {
		return strings.Trim(operand, "0123456789.") != "" && (len(operand) > 2 || !slices.Contains(visible, operand))
	}) {
		return ""
	}
	return fmt.Sprintf("(%c %s %s)", name[len(operands[0])], operands[0], operands[1])
}

// nearestName returns the candidate that is fewest edits away, if one is near enough. Of
// several it prefers those of an earlier group, and then the first in the alphabet.
func nearestName(name string, groups ...[]string) (nearest string) {
	letters := []rune(name)
	allowed := min(len(letters)/3, 3)
	for _, candidates := range groups {
		found := ""
		for _, candidate := range candidates {
			if distance := editDistance(letters, candidate, allowed); distance < allowed || distance == allowed && (found == "" || candidate < found) {
				found, allowed = candidate, distance
			}
		}
		if found != "" {
			nearest, allowed = found, allowed-1
		}
	}
	return nearest
}

// editDistance counts the insertions, deletions, changes and swaps of neighbours from a to
// other. As soon as the count is sure to be over limit, it returns some count that is.
func editDistance(a []rune, other string, limit int) int {
	if length := utf8.RuneCountInString(other); max(length-len(a), len(a)-length) > limit {
		return limit + 1
	}
	for len(a) > 0 && other != "" && a[0] < utf8.RuneSelf && a[0] == rune(other[0]) {
		a, other = a[1:], other[1:] // A shared start costs no edits.
	}
	var rows [3][maxSuggestedLength + 1]uint8
	older, old, row := &rows[0], &rows[1], &rows[2]
	for j := range len(a) + 1 {
		row[j] = uint8(j)
	}
	var previous rune
	for _, letter := range other {
		older, old, row = old, row, older
		row[0] = old[0] + 1
		least := row[0]
		for j := 1; j <= len(a); j++ {
			if row[j] = old[j-1]; letter != a[j-1] {
				row[j] = 1 + min(old[j-1], old[j], row[j-1])
			}
			if j > 1 && old[0] > 0 && letter == a[j-2] && previous == a[j-1] {
				row[j] = min(row[j], 1+older[j-2])
			}
			least = min(least, row[j])
		}
		if previous = letter; int(least) > limit {
			return limit + 1
		}
	}
	return int(row[len(a)])
}
