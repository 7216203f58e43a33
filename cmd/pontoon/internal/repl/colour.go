package repl

import (
	"strings"

	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

// SGR parameters, from the eight colours that every theme keeps readable.
const (
	keywordStyle = "35"
	literalStyle = "36"
	stringStyle  = "32"
	faintStyle   = "2"
	boldStyle    = "1"
	matchStyle   = "1;4"
	strayStyle   = "1;31"
)

// styles colours a line that follows the text which s has scanned.
func (s *scanner) styles(line []rune, cursor int) []string {
	styles := make([]string, len(line))
	var opened []int
	matched := false
	for _, t := range s.preview(line) {
		style := styleOf(t.kind, line[t.start:t.end])
		for i := t.start; i < t.end; i++ {
			styles[i] = style
		}
		if t.kind == openToken {
			opened = append(opened, t.start)
		} else if t.kind == closeToken && len(opened) > 0 {
			partner := opened[len(opened)-1]
			opened = opened[:len(opened)-1]
			if !matched && (cursor == t.end || cursor == partner) {
				styles[partner], styles[t.start], matched = matchStyle, matchStyle, true
			}
		}
	}
	return styles
}

// remark names the list that the parenthesis before the cursor closes, if that
// began on an earlier line, where it cannot be marked.
func (s *scanner) remark(line []rune, cursor int) string {
	const longest = 40
	depth, lowest := len(s.open), len(s.open)
	for _, t := range s.preview(line[:cursor]) {
		if t.kind == openToken {
			depth++
		} else if t.kind == closeToken {
			if depth--; depth < lowest && t.end == cursor {
				text := s.open[depth].text
				return "  closes " + string(text[:min(len(text), longest)])
			}
			lowest = min(lowest, depth)
		}
	}
	return ""
}

func styleOf(kind tokenKind, word []rune) string {
	switch {
	case kind == strayToken:
		return strayStyle
	case kind == commentToken:
		return faintStyle
	case kind == stringToken:
		return stringStyle
	case kind == atomToken && isLiteral(word):
		return literalStyle
	case kind == operatorToken && isKeyword(strings.ToLower(string(word))):
		return keywordStyle
	}
	return ""
}

func isLiteral(word []rune) bool {
	if word[0] == '#' {
		return true
	}
	// The start of a long number says enough, and costs little on each key.
	_, isNumber, _ := number.Parse(value.Unmetered{}, string(word[:min(len(word), 40)]), 10)
	return isNumber
}

// hasBody reports whether a form's later lines are indented by two, rather than
// lined up under its first operand.
func hasBody(operator string) bool {
	switch operator {
	case "define", "define-syntax", "define-values", "define-record-type", "define-library",
		"lambda", "named-lambda", "case-lambda", "syntax-rules",
		"let", "let*", "letrec", "letrec*", "let-values", "let*-values", "let-syntax", "letrec-syntax",
		"fluid-let", "parameterize", "receive", "begin", "when", "unless", "do", "case", "guard":
		return true
	}
	return false
}

func isKeyword(operator string) bool {
	switch operator {
	case "if", "cond", "else", "and", "or", "set!", "quote", "quasiquote", "delay", "cons-stream", "import", "export":
		return true
	}
	return hasBody(operator)
}
