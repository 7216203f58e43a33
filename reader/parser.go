package reader

import (
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// An item is a datum and its place.
type item struct {
	value      value.Value
	start, end int
}

// A frame is a token that waits for data: an opening bracket, a prefix, a label
// or a datum comment.
type frame struct {
	token
	base int // where its elements start in parser.items
	dot  int // the number of elements before its dot, or 0
	// infix is the number of elements before a second dot, or 0. In Racket, (a . < . b) is (< a b).
	infix int
}

type parser struct {
	scanner
	file    *source.File
	frames  []frame
	items   []item
	mistake *value.Error

	withSpans bool
	cars      map[*value.Pair]source.Span

	labels map[string]*label
	holes  []*value.Value // places that hold the stand-in of a label

	used, reserved int64 // bytes
}

// parse reads one datum.
func (p *parser) parse() item {
	for {
		t := p.next()
		if p.charge(t); p.err != nil {
			return item{}
		}
		if t.kind == endToken || t.kind == unclosedToken {
			p.endOfInput(t)
			return item{value.EOF, t.end, t.end}
		}
		datum, complete := p.take(t)
		if complete {
			datum, complete = p.deliver(datum)
		}
		if complete || p.mistake != nil && len(p.frames) == 0 {
			return datum
		}
	}
}

// charge accounts for what t will add to the datum. The meter cannot see a datum
// that is under construction, so each request is for as much as all before it.
func (p *parser) charge(t token) {
	const perToken, perSpan = 2 * value.PairSize, 48
	p.used += perToken + int64(t.end-t.start)*value.CharSize
	if p.withSpans {
		p.used += perSpan
	}
	if p.err == nil && p.used > p.reserved {
		more := max(p.used-p.reserved, p.reserved)
		p.reserved += more
		p.err = p.meter.Alloc(more)
	}
}

func (p *parser) textOf(t token) string { return p.text[t.start:t.end] }

// take acts on a token, and returns the datum that it completes, if it does.
func (p *parser) take(t token) (datum item, complete bool) {
	datum = item{start: t.start, end: t.end}
	switch t.kind {
	case closeToken:
		return p.close(t)
	case quotedToken:
		datum.value = p.quoted(t)
	case referenceToken:
		datum.value = p.reference(t)
	case langToken:
		p.lang(t)
		return datum, false
	case wordToken:
		if p.directive(t) || p.dot(t) {
			return datum, false
		}
		datum.value = p.word(t)
	case labelToken:
		p.openLabel(t)
		fallthrough
	default:
		p.frames = append(p.frames, frame{token: t, base: len(p.items)})
		return datum, false
	}
	return datum, true
}

// deliver hands a datum to the frames that wait for it, and returns the result if
// that is the whole datum.
func (p *parser) deliver(datum item) (whole item, complete bool) {
	for len(p.frames) > 0 && p.err == nil {
		f := p.frames[len(p.frames)-1]
		if f.kind == openToken {
			if f.dot > 0 && len(p.items)-f.base > f.dot {
				p.fail(datum.start, datum.end, "only one datum may follow the dot in a list")
			}
			p.items = append(p.items, datum)
			return item{}, false
		}
		p.pop()
		switch f.kind {
		case skipToken:
			return item{}, false
		case labelToken:
			p.closeLabel(f.token, datum.value)
		case prefixToken:
			if p.text[f.start] == '#' {
				f, datum = p.racketLiteral(f, datum)
			} else {
				datum.value = p.prefixed(abbreviated(p.textOf(f.token)), f.token, datum)
			}
		}
		datum.start = f.start
		p.work()
	}
	return datum, true
}

// prefixed returns the list of a name, which was written as prefix, and a datum.
func (p *parser) prefixed(name string, prefix token, datum item) value.Value {
	return p.list([]item{{value.Sym(name), prefix.start, prefix.end}, datum}, value.Null)
}

func (p *parser) work() {
	if p.err == nil {
		p.err = p.meter.Work(1)
	}
}

func (p *parser) pop() frame {
	f := p.frames[len(p.frames)-1]
	p.frames = p.frames[:len(p.frames)-1]
	return f
}

func abbreviated(prefix string) string {
	switch prefix {
	case "'":
		return "quote"
	case "`":
		return "quasiquote"
	case ",":
		return "unquote"
	}
	return "unquote-splicing"
}

// dot acts on t if it is a dot.
func (p *parser) dot(t token) bool {
	if p.textOf(t) != "." {
		return false
	}
	if n := len(p.frames); n > 0 {
		f := &p.frames[n-1]
		if f.kind == openToken && p.text[f.start] != '#' && f.dot == 0 && f.infix == 0 && len(p.items) > f.base {
			f.dot = len(p.items) - f.base
			return true
		}
		if elements := p.items[f.base:]; p.racket && f.dot > 0 && len(elements) == f.dot+1 {
			operator := elements[f.dot]
			copy(elements[1:], elements[:f.dot])
			elements[0], f.dot, f.infix = operator, 0, len(elements)
			return true
		}
	}
	p.fail(t.start, t.end, "unexpected dot").Hint("a dot goes before the last datum of a list, as in (a . b)")
	return true
}

func (p *parser) close(t token) (datum item, complete bool) {
	for len(p.frames) > 0 && p.frames[len(p.frames)-1].kind != openToken {
		if f := p.pop(); p.mistake == nil {
			p.fail(f.start, f.end, "expected a datum after "+excerpt(p.textOf(f.token))+", got "+p.textOf(t))
		}
	}
	if len(p.frames) == 0 {
		p.extraCloser(t)
		return item{}, false
	}
	f := p.pop()
	opener, elements := p.textOf(f.token), p.items[f.base:]
	p.items = p.items[:f.base]
	if want := closerOf(opener); p.textOf(t) != want {
		e := p.fail(t.start, t.end, "expected "+want+" to close "+opener+", got "+p.textOf(t))
		e.Notes = []value.Note{{Text: "the " + opener + " is here", Span: p.span(f.start, f.end)}}
	}
	datum = item{start: f.start, end: t.end}
	switch {
	case opener == "#(":
		datum.value = p.vector(elements)
	case strings.HasPrefix(opener, "#"):
		datum.value = p.bytevector(elements)
	case len(elements) > 0 && len(elements) == max(f.dot, f.infix):
		p.fail(t.start, t.end, "expected a datum after the dot, got "+p.textOf(t))
	case f.dot == 0:
		datum.value = p.list(elements, value.Null)
	default:
		datum.value = p.list(elements[:f.dot], elements[f.dot].value)
	}
	return datum, true
}

func closerOf(opener string) string {
	switch opener {
	case "[":
		return "]"
	case "{":
		return "}"
	}
	return ")"
}

func (p *parser) list(elements []item, tail value.Value) value.Value {
	if p.withSpans && p.cars == nil {
		p.cars = map[*value.Pair]source.Span{}
	}
	for i := len(elements) - 1; i >= 0 && p.err == nil; i-- {
		pair := &value.Pair{Car: elements[i].value, Cdr: tail}
		p.noteHole(&pair.Car)
		p.noteHole(&pair.Cdr)
		if p.withSpans {
			p.cars[pair] = p.span(elements[i].start, elements[i].end)
		}
		tail = pair.Value()
		p.work()
	}
	return tail
}

func (p *parser) vector(elements []item) value.Value {
	items := make([]value.Value, len(elements))
	for i, element := range elements {
		items[i] = element.value
		p.noteHole(&items[i])
	}
	return value.VectorOf(items)
}

func (p *parser) bytevector(elements []item) value.Value {
	data := make([]byte, len(elements))
	for i, element := range elements {
		if v := element.value; !v.IsFixnum() || v.Fixnum() < 0 || v.Fixnum() > 255 {
			p.fail(element.start, element.end, "a bytevector holds exact integers from 0 to 255, not "+excerpt(p.text[element.start:element.end]))
			break
		}
		data[i] = byte(element.value.Fixnum())
	}
	return value.BytevectorOf(data)
}
