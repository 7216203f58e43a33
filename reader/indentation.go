package reader

import (
	"iter"
	"strings"

	"github.com/pontoon/pontoon/internal/lexical"
)

// A placed token knows where it stands on the page.
type placed struct {
	token
	column      int
	indentation int // the column of the first token on its line
	startsLine  bool
}

// layout scans the text between two offsets again.
func (p *parser) layout(from, to int) iter.Seq[placed] {
	return func(yield func(placed) bool) {
		const tabWidth = 8
		s := scanner{meter: p.meter, text: p.text[:to], offset: from, metered: from, err: p.err}
		counted := strings.LastIndexByte(p.text[:from], '\n') + 1
		var at placed
		for t, previousEnd := s.next(), from; t.kind != endToken; t, previousEnd = s.next(), t.end {
			for _, r := range p.text[counted:t.start] {
				switch r {
				case '\n':
					at.column = 0
				case '\t':
					at.column += tabWidth - at.column%tabWidth
				default:
					at.column++
				}
			}
			counted = t.start
			at.token = t
			at.startsLine = previousEnd == from || strings.Contains(p.text[previousEnd:t.start], "\n")
			if at.startsLine {
				at.indentation = at.column
			}
			if !yield(at) {
				break
			}
		}
		p.err = s.err
	}
}

// An openList is a list whose closing bracket has not come yet.
type openList struct {
	placed
	head   string // its first token
	tokens int    // how many it has directly, with a sublist as one
}

// excludes reports whether a line that starts with t looks to be outside the list.
func (l openList) excludes(t placed) bool {
	if t.column == l.column || t.column <= l.indentation {
		return true
	}
	// A body, or all the operands, may hang to the left of a list that opens late
	// in its line.
	if layout := lexical.LayoutOf(l.head); layout.HasBody() || layout == lexical.Aligned {
		return false
	}
	return t.column < l.column && l.tokens > 1
}

type missingCloser struct {
	opener, after token
	byIndentation bool
	missing       int // how many brackets are open where the form seems to end
	nextForm      int // the offset of what seems to be the next top-level form
}

// guessMissingCloser looks in the unclosed form at from for the first line that is
// indented as if a list had been closed before it.
func (p *parser) guessMissingCloser(from int) missingCloser {
	guess := missingCloser{nextForm: len(p.text)}
	var open []openList
	var previous token
	for t := range p.layout(from, len(p.text)) {
		if len(open) > 0 && t.kind != closeToken {
			inner := &open[len(open)-1]
			if t.startsLine && !guess.byIndentation && inner.excludes(t) {
				guess.opener, guess.after, guess.byIndentation = inner.token, previous, true
			}
			if t.startsLine && t.column <= open[0].indentation && t.kind == openToken {
				guess.nextForm = t.start
				break
			}
			if inner.tokens++; inner.tokens == 1 {
				inner.head = p.textOf(t.token)
			}
		}
		if t.kind == openToken {
			open = append(open, openList{placed: t})
		} else if t.kind == closeToken && len(open) > 1 {
			open = open[:len(open)-1]
		}
		previous = t.token
	}
	if guess.missing = len(open); !guess.byIndentation && len(open) > 0 {
		guess.opener, guess.after = open[len(open)-1].token, previous
	}
	return guess
}

// guessExtraCloser looks in the top-level form before to for a list that is closed
// although the next line is indented as a part of it. Failing that, it gives the
// brackets of the last list.
func (p *parser) guessExtraCloser(to int) (closer, opener token, ok bool) {
	const lookBack = 16 << 10
	earliest := max(0, to-lookBack)
	from := earliest + strings.LastIndex(p.text[earliest:to], "\n(") + 1
	if from == earliest && earliest > 0 {
		return closer, opener, false
	}
	var open []placed
	var closed placed
	var previous tokenKind
	for t := range p.layout(from, to) {
		if previous == closeToken && ok && t.startsLine && t.kind != closeToken && t.column > closed.column {
			break
		}
		if t.kind == openToken {
			open = append(open, t)
		} else if t.kind == closeToken && len(open) > 0 {
			closed, open = open[len(open)-1], open[:len(open)-1]
			closer, opener, ok = t.token, closed.token, true
		}
		previous = t.kind
	}
	return closer, opener, ok
}
