package explain

import (
	"fmt"
	"slices"
	"strings"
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

// nearestName returns the first of candidates that is fewest edits away, if it is near enough.
func nearestName(name string, candidates []string) (nearest string) {
	letters := []rune(name)
	best := min(len(letters)/3, 3) + 1
	for _, candidate := range candidates {
		if other := []rune(candidate); max(len(other)-len(letters), len(letters)-len(other)) < best {
			if distance := editDistance(letters, other); distance < best {
				nearest, best = candidate, distance
			}
		}
	}
	return nearest
}

// editDistance counts the insertions, deletions, changes and swaps of neighbours from a to b.
func editDistance(a, b []rune) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					rows[i][j] = min(rows[i][j], 1+rows[i-2][j-2])
				}
			}
		}
	}
	return rows[len(a)][len(b)]
}
