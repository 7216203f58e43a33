package reader

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file has the notation that is read only after a #lang line.

// racketLiterals gives the procedure that makes each of Racket's literals. The reader cannot
// make such a value, so it reads a call of the procedure in its place.
var racketLiterals = map[string]string{
	"#rx": "regexp", "#px": "pregexp", "#&": "box",
	"#hash": "make-immutable-hash", "#hasheq": "make-immutable-hasheq", "#hasheqv": "make-immutable-hasheqv",
}

// racketLiteral returns that call, and the frame at which it starts: its prefix, or a quote before that.
func (p *parser) racketLiteral(prefix frame, datum item) (frame, item) {
	isQuote := func(f frame) bool { return f.kind == prefixToken && p.text[f.start] != ',' }
	maker := racketLiterals[p.textOf(prefix.token)]
	if last := len(p.frames) - 1; last >= 0 && isQuote(p.frames[last]) {
		prefix.start = p.pop().start
	}
	if maker == "" {
		p.fail(prefix.start, prefix.end, "Pontoon has a first course's part of Racket, and syntax objects are not in it").
			Hint("write the macro with syntax-rules, er-macro-transformer or define-macro")
	} else if slices.ContainsFunc(p.frames, isQuote) {
		p.fail(prefix.start, prefix.end, "Pontoon cannot read this literal inside quoted data").Hint("make it by calling " + maker)
	}
	datum.value = p.prefixed("quote", prefix.token, datum)
	datum.value = p.prefixed(maker, prefix.token, datum)
	return prefix, datum
}

// racketEscape decodes what follows a backslash in a string, if only Racket has that
// escape, and otherwise returns the size 0.
func racketEscape(text string) (r rune, size int) {
	const letters, chars, hexadecimal = "efv", "\x1b\f\v", "0123456789abcdefABCDEF"
	code := func(start, most int, digits string, base int) (rune, int) {
		rest := text[start:min(len(text), start+most)]
		count := len(rest) - len(strings.TrimLeft(rest, digits))
		n, err := strconv.ParseUint(rest[:count], base, 31)
		if err != nil || !utf8.ValidRune(rune(n)) {
			return 0, 0
		}
		return rune(n), start + count
	}
	switch first := text[0]; {
	case strings.IndexByte(letters, first) >= 0:
		return rune(chars[strings.IndexByte(letters, first)]), 1
	case first == 'u':
		return code(1, 4, hexadecimal, 16)
	case first == 'U':
		return code(1, 8, hexadecimal, 16)
	case first == 'x' && !strings.HasPrefix(strings.TrimLeft(text[1:], hexadecimal), ";"):
		return code(1, 2, hexadecimal, 16)
	}
	return code(0, 3, "01234567", 8)
}

// A here string has the lines after its opener, up to one that repeats the rest of the opener's line.
const hereStringOpener = "#<<"

func (s *scanner) scanHereString(start int) tokenKind {
	s.skipWhile(inLine)
	terminator := s.text[start+len(hereStringOpener) : s.offset]
	for s.peek() != endOfInput {
		s.accept('\r')
		s.accept('\n')
		line := s.offset
		if s.skipWhile(inLine); s.text[line:s.offset] == terminator {
			return quotedToken
		}
	}
	return unclosedToken
}

func hereStringText(written string) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(written), "\n")
	return strings.Join(lines[1:len(lines)-1], "\n")
}
