package expression

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/pace"
)

// Options adjust Parse.
type Options struct {
	// SingleDigit allows only constants of one digit.
	SingleDigit bool
	// Poll, if not nil, is told of the work every few thousand steps, and an
	// error from it ends the parse.
	Poll func(steps int) error
}

// A SyntaxError says where and why a text is not an expression.
type SyntaxError struct {
	Offset       int    // in bytes
	Line, Column int    // counted from 1, the column in characters
	Message      string // what was expected and what came
}

func (e *SyntaxError) Error() string {
	if e.Line > 1 {
		return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Message)
	}
	return fmt.Sprintf("column %d: %s", e.Column, e.Message)
}

// Parse returns the tree of the one expression in text, in linear time. Its error
// is a *SyntaxError, or the one from Poll.
func Parse(text string, options Options) (*Tree, error) {
	p := parser{text: text, singleDigit: options.SingleDigit, counter: pace.Counter{Poll: options.Poll}}
	tree, err := p.parse()
	if p.stopped != nil {
		return nil, p.stopped
	}
	return tree, err
}

const endOfInput = -1

type parser struct {
	text        string
	singleDigit bool
	counter     pace.Counter
	stopped     error // from Poll; once it is set, the input seems to end

	at, afterToken place
	// open has an entry for each "(" not yet closed, nil until its operator is read.
	open []*Tree
}

// A place is a position in the text. All three of its fields count from 0.
type place struct{ offset, line, column int }

func (p *parser) parse() (*Tree, error) {
	for {
		for p.take("(") {
			p.open = append(p.open, nil)
		}
		tree, err := p.constant()
		if err != nil {
			return nil, err
		}
		last := len(p.open) - 1
		for ; last >= 0 && p.open[last] != nil; last-- {
			if !p.take(")") {
				return nil, p.expected(`")"`)
			}
			p.open[last].Right = tree
			tree = p.open[last]
		}
		p.open = p.open[:last+1]

		next := p.peekToken()
		switch {
		case last >= 0 && p.take(operators):
			p.open[last] = &Tree{Operator: next, Left: tree}
		case last >= 0:
			return nil, p.expected("an operator (+, - or *)")
		case next != endOfInput:
			return nil, p.expected("the end of the input")
		default:
			return tree, nil
		}
	}
}

const operators = "+-*"

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (p *parser) constant() (*Tree, error) {
	if !isDigit(p.peekToken()) {
		return nil, p.expectedOperand()
	}
	start := p.at.offset
	for p.advance(); isDigit(p.peek()); p.advance() {
		if p.singleDigit {
			return nil, p.fail("expected a constant of one digit, got a second digit")
		}
		if p.text[start] == '0' {
			start++
		}
	}
	p.afterToken = p.at
	return &Tree{Digits: p.text[start:p.at.offset]}, nil
}

func (p *parser) peek() rune {
	if p.at.offset == len(p.text) || p.stopped != nil {
		return endOfInput
	}
	r, _ := utf8.DecodeRuneInString(p.text[p.at.offset:])
	return r
}

func (p *parser) advance() {
	r, size := utf8.DecodeRuneInString(p.text[p.at.offset:])
	p.at.offset += size
	p.at.column++
	if r == '\n' {
		p.at.line, p.at.column = p.at.line+1, 0
	}
	if err := p.counter.Step(); err != nil {
		p.stopped = err
	}
}

// peekToken skips whitespace and returns the character after it.
func (p *parser) peekToken() rune {
	for unicode.IsSpace(p.peek()) {
		p.advance()
	}
	return p.peek()
}

// take consumes the next token if it is one of the characters.
func (p *parser) take(characters string) bool {
	if !strings.ContainsRune(characters, p.peekToken()) {
		return false
	}
	p.advance()
	p.afterToken = p.at
	return true
}

func (p *parser) expectedOperand() error {
	hint := ""
	switch next := p.peek(); {
	case next == '-':
		hint = "; constants have no sign, so write -5 as (0 - 5)"
	case strings.ContainsRune(operators, next):
		hint = "; an operator goes between its operands, as in (1 + 2)"
	}
	return p.unexpected(`a number or "("`, hint)
}

// expected reports what should have followed a whole operand.
func (p *parser) expected(what string) error {
	hint := ""
	switch next := p.peek(); {
	case strings.ContainsRune(operators, next) && len(p.open) == 0:
		hint = "; parentheses are needed around each operation, as in (1 + 2)"
	case strings.ContainsRune(operators, next):
		hint = "; parentheses are needed around each operation, as in ((1 + 2) + 3)"
	case next == ')' && len(p.open) == 0:
		hint = `; it has no "(" to close`
	case next == ')':
		hint = "; parentheses go only around an operation"
	case next == '.' || next == ',':
		hint = "; constants are whole numbers, written with digits alone"
	}
	return p.unexpected(what, hint)
}

func (p *parser) unexpected(expected, hint string) error {
	got := fmt.Sprintf("%q", string(p.peek()))
	if p.peek() == endOfInput {
		// Point just after the last token, rather than past any final newline.
		got, p.at = "the end of the input", p.afterToken
	}
	return p.fail("expected " + expected + ", got " + got + hint)
}

func (p *parser) fail(message string) error {
	return &SyntaxError{Offset: p.at.offset, Line: p.at.line + 1, Column: p.at.column + 1, Message: message}
}
