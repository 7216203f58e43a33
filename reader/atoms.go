package reader

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

// caseDirective reports whether a word sets the case rule, and to what.
func caseDirective(word string) (folds, isDirective bool) {
	folds = strings.EqualFold(word, "#!fold-case")
	return folds, folds || strings.EqualFold(word, "#!no-fold-case")
}

// directive acts on t if it sets the case rule.
func (p *parser) directive(t token) bool {
	folds, isDirective := caseDirective(p.textOf(t))
	if isDirective {
		p.port.FoldCase, p.port.CaseDirected = folds, true
	}
	return isDirective
}

func (p *parser) lang(t token) {
	name, _, _ := strings.Cut(strings.TrimPrefix(p.textOf(t), "#lang"), ";")
	name = strings.TrimFunc(name, lexical.IsBlank)
	if name == "" || len(p.frames) > 0 {
		p.fail(t.start, t.end, "#lang goes at the top of a file, with the name of a language, as in #lang sicp")
		return
	}
	p.port.Lang, p.port.FoldCase = name, name == "r5rs"
}

// word returns the atom that t denotes. Like the other functions here, it returns
// any value after a mistake.
func (p *parser) word(t token) value.Value {
	word := p.textOf(t)
	if strings.HasPrefix(word, `#\`) {
		return p.character(t)
	}
	if at := strings.IndexFunc(word, isStray); at >= 0 {
		p.stray(t.start + at)
		return value.False
	}
	if strings.IndexByte("0123456789+-.#", word[0]) >= 0 {
		if n, ok := p.number(t); ok {
			return n
		}
	}
	if p.port.FoldCase {
		word = lexical.Fold(word)
	}
	if word[0] == '#' && !lexical.IsHashSymbol(word) {
		return p.constant(t)
	}
	return value.Sym(word)
}

func isStray(r rune) bool { return lexical.IsCurlyQuote(r) || unicode.IsControl(r) }

func (p *parser) stray(offset int) {
	r, size := utf8.DecodeRuneInString(p.text[offset:])
	if !lexical.IsCurlyQuote(r) {
		p.fail(offset, offset+size, fmt.Sprintf("unexpected control character %U", r)).
			Hint("if this file is meant to be text, save it as UTF-8")
		return
	}
	straight := `"`
	if r < '“' {
		straight = "'"
	}
	p.fail(offset, offset+size, fmt.Sprintf("curly quote %c where Scheme needs a straight %s", r, straight)).
		Hint("word processors and PDFs put in curly quotes; retype them in a text editor")
}

func (p *parser) number(t token) (value.Value, bool) {
	n, ok, err := number.Parse(p.meter, p.textOf(t), 10)
	if err == nil {
		return n, ok
	}
	var refusal *value.Error
	if errors.As(err, &refusal) {
		e := p.fail(t.start, t.end, refusal.Message)
		e.Irritants, e.Notes = refusal.Irritants, refusal.Notes
	} else {
		p.err = err
	}
	return value.False, true
}

func (p *parser) constant(t token) value.Value {
	word := strings.ToLower(p.textOf(t))
	switch word {
	case "#t", "#true":
		return value.True
	case "#f", "#false":
		return value.False
	case "#!default":
		return value.Default
	case "#!eof":
		return value.EOF
	case "#!unspecific":
		return value.Unspecified
	}
	e := p.fail(t.start, t.end, "unknown syntax "+excerpt(p.textOf(t)))
	switch {
	case word == "#":
		e.Hint("a comment starts with ; and a vector with #(")
	case strings.HasPrefix(word, "#<<"):
		e.Hint("a here string needs a #lang line; a string in double quotes may have several lines")
	case word[1] == '<':
		e.Hint("a value that prints as #<...> cannot be read back")
	case word == "#reader":
		e.Hint("DrRacket adds this line for its teaching languages; replace it with #lang sicp")
	case strings.IndexByte("bodxei", word[1]) >= 0:
		e.Message = excerpt(p.textOf(t)) + " is not a valid number"
	}
	return value.False
}

func (p *parser) character(t token) value.Value {
	name := p.textOf(t)[len(`#\`):]
	if name == "" {
		p.failAtEnd(t.start, t.end, `expected a character after #\`)
		return value.False
	}
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return value.Char(r)
	}
	if r, ok := lexical.NamedChar(name); ok {
		return value.Char(r)
	}
	if name[0] == 'x' || name[0] == 'X' || p.racket && (name[0] == 'u' || name[0] == 'U') {
		if r, ok := hexScalar(name[1:]); ok {
			return value.Char(r)
		}
	}
	p.fail(t.start, t.end, "unknown character "+excerpt(p.textOf(t))).
		Hint(`a character is written like #\a, #\space, #\newline or #\x3bb`)
	return value.False
}

func hexScalar(digits string) (rune, bool) {
	n, err := strconv.ParseUint(digits, 16, 31)
	return rune(n), err == nil && utf8.ValidRune(rune(n))
}

// quoted returns the string or symbol that t denotes.
func (p *parser) quoted(t token) value.Value {
	if p.text[t.start] == '#' {
		return value.NewString(hereStringText(p.textOf(t)))
	}
	end := t.end - 1
	runes := make([]rune, 0, utf8.RuneCountInString(p.text[t.start+1:end]))
	for at := t.start + 1; at < end && p.mistake == nil && p.err == nil; {
		r, size := utf8.DecodeRuneInString(p.text[at:end])
		switch r {
		case '\\':
			r, size = p.escape(at, end)
		case '\r':
			r, size = '\n', lineEndSize(p.text[at:end])
		}
		if r != noChar {
			runes = append(runes, r)
		}
		if at += size; at%meterBytes == 0 {
			p.work()
		}
	}
	if p.text[t.start] == '|' {
		return value.Sym(string(runes))
	}
	return value.StringOf(runes)
}

const noChar = -1

// escape decodes what starts with the backslash at offset at, and ends before end.
func (p *parser) escape(at, end int) (r rune, size int) {
	rest := p.text[at+1 : end]
	r, size = utf8.DecodeRuneInString(rest)
	if i := strings.IndexRune(lexical.EscapeLetters, r); i >= 0 {
		return rune(lexical.EscapedChars[i]), 2
	}
	if p.racket {
		if r, size := racketEscape(rest); size > 0 {
			return r, 1 + size
		}
	}
	switch r {
	case '"', '\\', '|', '\'':
		return r, 2
	case 'x', 'X':
		digits, _, terminated := strings.Cut(rest[1:], ";")
		if r, ok := hexScalar(digits); ok && terminated {
			return r, len(`\x;`) + len(digits)
		}
		p.fail(at, at+2, `expected a character's code in hexadecimal and a semicolon after \x, as in \x3bb;`)
		return noChar, 2
	}
	const intralineBlanks = " \t\u00a0"
	if rest = strings.TrimLeft(rest, intralineBlanks); lineEndSize(rest) > 0 {
		return noChar, end - at - len(strings.TrimLeft(rest[lineEndSize(rest):], intralineBlanks))
	}
	p.fail(at, at+1+size, `unknown escape \`+excerpt(string(r))).Hint(`write \\ for a backslash`)
	return noChar, 1 + size
}

// lineEndSize returns the length of the line ending that text starts with, or 0.
func lineEndSize(text string) int {
	switch {
	case strings.HasPrefix(text, "\r\n"):
		return 2
	case text != "" && !inLine(rune(text[0])):
		return 1
	}
	return 0
}

// excerpt makes text fit for a message: short, and free of control characters.
func excerpt(text string) string { return display.Escape(display.Head(text, 40)) }
