package repl

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/lexical"
)

// A scanner follows Scheme text that is still being typed, well enough to
// colour and indent it and to see where an entry ends. What the text means is
// left to the reader.
type scanner struct {
	open     []list // outermost first
	quote    rune   // the " or | that is waiting for its partner
	comments int    // the depth of #| |#
	dangling bool   // a prefix such as ' is waiting for its datum
}

// A list is an open parenthesis, with what indentation needs to know of it.
type list struct {
	text     []rune // from the parenthesis on
	column   int
	items    int
	operator string // its first item, if that is a name
	operand  int    // the column of its second item
}

type tokenKind uint8

const (
	spaceToken tokenKind = iota
	openToken
	closeToken
	strayToken // closes nothing
	prefixToken
	atomToken
	operatorToken // an atom that starts a list
	stringToken
	commentToken
)

// A token is text[start:end].
type token struct {
	kind       tokenKind
	start, end int
}

// complete reports whether the text so far ends between top-level forms.
func (s *scanner) complete() bool { return len(s.open) == 0 && !s.inText() && !s.dangling }

func (s *scanner) inText() bool { return s.quote != 0 || s.comments > 0 }

// preview returns the tokens that scan would, and leaves s as it is.
func (s scanner) preview(text []rune) []token {
	s.open = slices.Clone(s.open)
	return s.scan(text)
}

// scan takes in more text, which starts on a new line.
func (s *scanner) scan(text []rune) []token {
	var tokens []token
	column := 0
	for start := 0; start < len(text); {
		continued := s.inText()
		kind, length := s.next(text[start:])
		word := text[start : start+length]
		if !continued {
			kind = s.nest(kind, word, column)
		}
		if kind == openToken {
			s.open = append(s.open, list{text: text[start:], column: column})
		}
		tokens = append(tokens, token{kind, start, start + length})
		for _, r := range word {
			if column++; r == '\n' {
				column = 0
			}
		}
		start += length
	}
	return tokens
}

// next returns the kind and length of the token that text starts with.
func (s *scanner) next(text []rune) (tokenKind, int) {
	first := text[0]
	switch {
	case s.comments > 0 || s.quote == 0 && startsWith(text, "#|"):
		return commentToken, s.blockComment(text)
	case s.quote != 0:
		return stringToken, s.quoted(text)
	case first == '"' || first == '|':
		s.quote = first
		return stringToken, 1 + s.quoted(text[1:])
	case first == ';':
		return commentToken, lengthUntil(text, 1, func(r rune) bool { return r == '\n' })
	case lexical.IsBlank(first):
		return spaceToken, 1
	case first == '(' || first == '[':
		return openToken, 1
	case first == ')' || first == ']':
		return closeToken, 1
	case startsWith(text, ",@") || startsWith(text, "#;"):
		return prefixToken, 2
	case first == '\'' || first == '`' || first == ',':
		return prefixToken, 1
	case startsWith(text, `#\`):
		return atomToken, lengthUntil(text, 3, lexical.IsDelimiter)
	}
	return atomToken, lengthUntil(text, 1, lexical.IsDelimiter)
}

func (s *scanner) blockComment(text []rune) int {
	for i := 0; i < len(text); i++ {
		if startsWith(text[i:], "#|") {
			s.comments++
			i++
		} else if startsWith(text[i:], "|#") {
			i++
			if s.comments--; s.comments == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

func (s *scanner) quoted(text []rune) int {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case s.quote:
			s.quote = 0
			return i + 1
		}
	}
	return len(text)
}

// nest fits a token into the open lists, and returns its kind in that place.
func (s *scanner) nest(kind tokenKind, word []rune, column int) tokenKind {
	switch kind {
	case spaceToken, commentToken:
		return kind
	case closeToken:
		s.dangling = false
		if len(s.open) == 0 {
			return strayToken
		}
		s.open = s.open[:len(s.open)-1]
		return kind
	}
	if len(s.open) > 0 && !s.dangling {
		inner := &s.open[len(s.open)-1]
		if inner.items++; inner.items == 2 {
			inner.operand = column
		} else if inner.items == 1 && kind == atomToken && !isLiteral(word) {
			inner.operator, kind = strings.ToLower(string(word)), operatorToken
		}
	}
	s.dangling = kind == prefixToken
	return kind
}

// indent returns the blanks that the next line should start with.
func (s *scanner) indent() string {
	if len(s.open) == 0 || s.inText() {
		return ""
	}
	inner := s.open[len(s.open)-1]
	column := inner.column + 1
	if hasBody(inner.operator) {
		column++
	} else if inner.operator != "" && inner.items > 1 {
		column = inner.operand
	}
	return strings.Repeat(" ", column)
}

func startsWith(text []rune, pair string) bool {
	return len(text) > 1 && text[0] == rune(pair[0]) && text[1] == rune(pair[1])
}

// lengthUntil returns the index of the first character from least on that ends
// a token.
func lengthUntil(text []rune, least int, ends func(rune) bool) int {
	if least < len(text) {
		if i := slices.IndexFunc(text[least:], ends); i >= 0 {
			return least + i
		}
	}
	return len(text)
}
