package reader

import (
	"fmt"
	"io"
	"strings"

	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/value"
)

// failAtEnd is fail for a mistake that more input could have put right.
func (p *parser) failAtEnd(start, end int, message string) *value.Error {
	e := p.fail(start, end, message)
	e.Cause = io.ErrUnexpectedEOF
	return e
}

func (p *parser) note(e *value.Error, start, end int, text string) {
	e.Notes = append(e.Notes, value.Note{Text: text, Span: p.span(start, end)})
}

// endOfInput explains what, if anything, is left open when t ends the input.
func (p *parser) endOfInput(t token) {
	switch {
	case t.kind == unclosedToken && strings.HasPrefix(p.textOf(t), hereStringOpener):
		p.failAtEnd(t.start, t.start+len(hereStringOpener), "unclosed here string: no later line is just the word after this #<<")
	case t.kind == unclosedToken && p.text[t.start] == '#':
		p.failAtEnd(t.start, t.start+2, "unclosed comment: this #| has no matching |#")
	case t.kind == unclosedToken:
		p.unclosedQuote(t)
	case len(p.frames) > 0:
		for _, f := range p.frames {
			if f.kind == openToken {
				p.unclosedList(f.token)
				return
			}
		}
		f := p.pop()
		p.failAtEnd(f.start, f.end, "expected a datum after "+excerpt(p.textOf(f.token))+", but the input ended")
	}
}

// maxResumed bounds the open brackets after which reading resumes at the next
// top-level form. Each costs one more pass over the rest of the input.
const maxResumed = 20

func (p *parser) unclosedList(outermost token) {
	opener := p.textOf(outermost)
	e := p.failAtEnd(outermost.start, outermost.end, "unclosed parenthesis: this "+opener+" has no matching "+closerOf(opener))
	guess := p.guessMissingCloser(outermost.start)
	text := "a " + closerOf(p.textOf(guess.opener)) + " is probably missing after this"
	if guess.byIndentation {
		text = "judging by the indentation, " + text
	}
	if guess.opener != outermost {
		line, column := p.file.Position(guess.opener.start)
		text += fmt.Sprintf(", to close the %s at line %d, column %d", p.textOf(guess.opener), line, column)
	}
	p.note(e, guess.after.start, guess.after.end, text)
	if guess.missing > 1 {
		e.Hint(fmt.Sprintf("%d closing parentheses are missing in all", guess.missing))
	}
	if len(p.frames) <= maxResumed {
		p.offset = guess.nextForm
	}
}

// unclosedQuote explains a string or |symbol| that never ends. A missing quote
// turns every later string inside out, so the likely culprit is the first one that
// runs past the end of its line.
func (p *parser) unclosedQuote(t token) {
	from := t.start
	if len(p.frames) > 0 {
		from = p.frames[0].start
	}
	culprit := t
	for earlier := range p.layout(from, t.start) {
		if earlier.kind == quotedToken && p.text[earlier.start] == p.text[t.start] && strings.Contains(p.textOf(earlier.token), "\n") {
			culprit = earlier.token
			break
		}
	}
	quote, noun := p.text[t.start:t.start+1], "string"
	if quote == "|" {
		noun = "symbol"
	}
	message := "unclosed " + noun + ": this " + quote + " has no matching " + quote
	if culprit != t {
		message += " on its line"
	}
	e := p.failAtEnd(culprit.start, culprit.start+1, message)

	line, _, _ := strings.Cut(p.text[culprit.start:], "\n")
	if at := strings.IndexFunc(line, lexical.IsCurlyQuote); at >= 0 {
		p.note(e, culprit.start+at, culprit.start+at+len("”"), "this curly quote does not end it; Scheme needs a straight "+quote)
	} else if end := culprit.start + len(strings.TrimRight(line, ")] \t\r")); end > culprit.start+1 {
		start := end - 1
		for p.text[start]&0xC0 == 0x80 { // back to the first byte of the character
			start--
		}
		p.note(e, start, end, "it was probably meant to end after this")
	}
	if culprit != t {
		p.note(e, t.start, t.start+1, "the quotes after it pair up wrongly, which leaves this one open")
	}
	if next := strings.Index(p.text[culprit.start:], "\n("); next >= 0 {
		p.offset = culprit.start + next + 1
	}
}

func (p *parser) extraCloser(t token) {
	if p.mistake != nil {
		return
	}
	e := p.fail(t.start, t.end, "extra closing parenthesis: this "+p.textOf(t)+" has nothing to close")
	if closer, opener, ok := p.guessExtraCloser(t.start); ok {
		line, column := p.file.Position(opener.start)
		if closer.end < t.start && strings.Contains(p.text[closer.end:t.start], "\n") {
			p.note(e, closer.start, closer.end, fmt.Sprintf(
				"judging by the indentation, this is the extra one: it closes the %s at line %d, column %d too early", p.textOf(opener), line, column))
		} else {
			p.note(e, opener.start, opener.end, "the form that starts here is already closed")
		}
	}
	// A run of them is one mistake.
	p.offset = len(p.text) - len(strings.TrimLeft(p.text[p.offset:], ")] \t"))
}
