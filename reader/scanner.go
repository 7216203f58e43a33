package reader

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

type tokenKind uint8

const (
	endToken       tokenKind = iota
	openToken                // ( [ #( #u8(
	closeToken               // ) ]
	wordToken                // a symbol, a number, a dot, or an atom that starts with #
	quotedToken              // "text" |text|
	prefixToken              // ' ` , ,@ and Racket's #hash #rx #'
	skipToken                // #;
	labelToken               // #0=
	referenceToken           // #0#
	langToken                // the line #lang NAME
	commentToken             // to the end of its line, or between #| and |#
	unclosedToken            // a string, |symbol| or #| comment that the input ends in
)

type token struct {
	kind       tokenKind
	start, end int
}

// A scanner finds where tokens start and end, and leaves their meaning to the
// parser. After an error from its port or meter it acts as if the input had ended.
type scanner struct {
	meter   value.Meter
	port    *port.Port // nil to scan only text
	text    string
	offset  int
	metered int  // the offset up to which work is reported
	ended   bool // a terminal reports its end once, so it must not be asked again
	err     error
	// racket says that a #lang line has been seen, after which Racket's notation is read too.
	racket bool
}

const (
	endOfInput = -1
	meterBytes = 4096
)

// peek returns the next byte, or endOfInput.
func (s *scanner) peek() int {
	if s.offset < len(s.text) && s.offset-s.metered < meterBytes {
		return int(s.text[s.offset])
	}
	return s.refill()
}

func (s *scanner) refill() int {
	const bytesPerUnit = 16
	if s.err == nil {
		s.err = s.meter.Work((s.offset - s.metered) / bytesPerUnit)
		s.metered = s.offset
	}
	if s.err == nil && s.offset == len(s.text) && s.port != nil && !s.ended {
		s.extend()
	}
	if s.err != nil || s.offset == len(s.text) {
		return endOfInput
	}
	return int(s.text[s.offset])
}

func (s *scanner) extend() {
	switch err := s.port.Extend(); err {
	case nil:
		s.text, _ = s.port.Window()
		s.err = s.meter.Alloc(int64(len(s.text) - s.offset))
	case io.EOF:
		s.ended = true
	default:
		s.err = err
	}
}

// accept consumes the next byte if it is b.
func (s *scanner) accept(b byte) bool {
	if s.peek() != int(b) {
		return false
	}
	s.offset++
	return true
}

// skipWhile consumes characters for as long as they pass a test.
func (s *scanner) skipWhile(test func(rune) bool) {
	for b := s.peek(); b != endOfInput; b = s.peek() {
		r, size := rune(b), 1
		if b >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s.text[s.offset:])
		}
		if !test(r) {
			return
		}
		s.offset += size
	}
}

func inWord(r rune) bool       { return !lexical.IsDelimiter(r) }
func inRacketWord(r rune) bool { return r != '{' && r != '}' && inWord(r) }
func inLine(r rune) bool       { return r != '\n' && r != '\r' }
func isDigit(r rune) bool      { return '0' <= r && r <= '9' }

func (s *scanner) skipWord() {
	if s.racket {
		s.skipWhile(inRacketWord)
	} else {
		s.skipWhile(inWord)
	}
}

// next returns the next token that is not a comment.
func (s *scanner) next() token {
	for {
		if t := s.nextOrComment(); t.kind != commentToken {
			return t
		}
	}
}

func (s *scanner) nextOrComment() token {
	s.skipWhile(lexical.IsBlank)
	start := s.offset
	return token{s.scan(), start, s.offset}
}

// scan consumes one token or comment.
func (s *scanner) scan() tokenKind {
	b := s.peek()
	if b == endOfInput {
		return endToken
	}
	s.offset++
	switch b {
	case '(', '[':
		return openToken
	case ')', ']':
		return closeToken
	case '\'', '`':
		return prefixToken
	case ',':
		s.accept('@')
		return prefixToken
	case '"', '|':
		return s.scanQuoted(b)
	case ';':
		s.skipWhile(inLine)
		return commentToken
	case '#':
		return s.scanHash()
	}
	if s.racket && b == '{' {
		return openToken
	} else if s.racket && b == '}' {
		return closeToken
	}
	s.offset--
	if strings.HasPrefix(s.text[s.offset:], "“") {
		s.skipCurlyString()
	}
	s.skipWord()
	return wordToken
}

// skipCurlyString keeps “two words” together, so that they make one error.
func (s *scanner) skipCurlyString() {
	const longest = 1000
	rest := s.text[s.offset:min(len(s.text), s.offset+longest)]
	if end := strings.IndexAny(rest, "”\"\n"); end >= 0 && rest[end] != '\n' {
		_, size := utf8.DecodeRuneInString(rest[end:])
		s.offset += end + size
	}
}

func (s *scanner) scanQuoted(quote int) tokenKind {
	for escaped := false; ; {
		b := s.peek()
		if b == endOfInput {
			return unclosedToken
		}
		s.offset++
		if b == quote && !escaped {
			return quotedToken
		}
		escaped = b == '\\' && !escaped
	}
}

// scanHash is scan for what follows a #.
func (s *scanner) scanHash() tokenKind {
	start := s.offset - 1
	switch {
	case s.accept('('):
		return openToken
	case s.accept(';'):
		return skipToken
	case s.racket && (s.accept('\'') || s.accept('`') || s.accept(',') || s.accept('&')):
		return prefixToken
	case s.racket && strings.HasPrefix(s.text[start:], hereStringOpener):
		return s.scanHereString(start)
	case s.accept('|'):
		return s.scanBlockComment()
	case s.accept('\\'):
		// The first character counts even if it is a delimiter, as in #\(.
		if s.peek() != endOfInput {
			first, size := utf8.DecodeRuneInString(s.text[s.offset:])
			s.offset += size
			if lexical.IsDelimiter(first) {
				return wordToken
			}
		}
	case start == 0 && s.accept('!') && (s.accept('/') || s.accept(' ')):
		s.skipWhile(inLine)
		return commentToken
	case s.offset == start+1 && isDigit(rune(s.peek())):
		s.skipWhile(isDigit)
		if s.accept('=') {
			return labelToken
		}
		if s.accept('#') {
			return referenceToken
		}
	}
	s.skipWord()
	switch word := s.text[start:s.offset]; {
	case strings.EqualFold(word, "#u8") && s.accept('('):
		return openToken
	case word == "#lang":
		s.skipWhile(inLine)
		s.racket = true
		return langToken
	case s.racket && racketLiterals[word] != "":
		return prefixToken
	}
	return wordToken
}

func (s *scanner) scanBlockComment() tokenKind {
	for depth := 1; depth > 0; {
		b := s.peek()
		if b == endOfInput {
			return unclosedToken
		}
		s.offset++
		if b == '|' && s.accept('#') {
			depth--
		} else if b == '#' && s.accept('|') {
			depth++
		}
	}
	return commentToken
}
