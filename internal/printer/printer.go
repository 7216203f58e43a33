// Package printer turns values into text. It keeps a stack of its own, so nesting
// is bounded only by memory.
package printer

import (
	"strings"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// An Output is a port to print to, and the meter that is charged for the work.
type Output struct {
	Meter value.Meter
	Port  *port.Port
	// FoldCase says that the text may be read back with its case folded, so that a
	// symbol with capitals needs bars.
	FoldCase bool
	// Streams shows the forced elements of a stream, for a person at a prompt.
	Streams bool
}

// To returns the output by which a builtin prints to a port.
func To(m value.Machine, p *port.Port) Output {
	return Output{Meter: m, Port: p, FoldCase: m.Host().FoldCase}
}

// Write prints v so that it can be read back, with labels only for cycles.
func (o Output) Write(v value.Value) error { return o.print(v, cycleLabels, false) }

// WriteShared is Write with labels for all shared structure.
func (o Output) WriteShared(v value.Value) error { return o.print(v, sharingLabels, false) }

// WriteSimple is Write with no labels. On a cycle, only the meter stops it.
func (o Output) WriteSimple(v value.Value) error { return o.print(v, noLabels, false) }

// Display is Write with strings, characters and symbols as they are.
func (o Output) Display(v value.Value) error { return o.print(v, cycleLabels, true) }

func (o Output) print(v value.Value, rule labelRule, display bool) error {
	return (&printer{meter: o.Meter, port: o.Port, foldCase: o.FoldCase, streams: o.Streams, display: display}).printWith(rule, v)
}

// Emit writes data to p, and charges m if p has to grow.
func Emit(m value.Meter, p *port.Port, data []byte) error {
	if growth := p.Growth(len(data)); growth > 0 {
		if err := m.Alloc(growth); err != nil {
			return err
		}
	}
	return p.WriteBytes(data)
}

// chunkSize is how much text gathers before it is metered and passed to the port.
const chunkSize = 4096

// A printer prints one value. After an error it prints no more.
type printer struct {
	meter                      value.Meter
	port                       *port.Port // nil to keep all the text
	display, foldCase, streams bool
	abbreviate                 bool     // print (quote x) as 'x
	limit                      int      // if not 0, cut short after about this many bytes
	outline                    *outline // if not nil, records where each datum is in the text

	labels    labels
	nextLabel int
	text      []byte
	charged   int // the length of text when it was last metered
	depth     int // how many containers are still to be closed
	err       error
}

// A frame is a container whose parts are being printed.
type frame struct {
	rest   value.Value // the container; of a list, what is left of it
	index  int         // how many parts are printed
	isList bool
	closer byte // 0 for none
}

func (p *printer) printWith(rule labelRule, v value.Value) error {
	if p.labels, p.err = findLabels(p.meter, v, rule); p.err != nil {
		return p.err
	}
	p.print(v)
	if p.err == nil && p.port != nil {
		return Emit(p.meter, p.port, p.text)
	}
	return p.err
}

func (p *printer) print(v value.Value) {
	p.text = make([]byte, 0, 32)
	frames := make([]frame, 0, 8)
	for more := true; more && p.err == nil; {
		if f, opened := p.start(v); opened {
			frames, p.err = push(p.meter, frames, f)
			p.depth++
		}
		for more = false; !more && len(frames) > 0 && p.err == nil; p.drain() {
			f := &frames[len(frames)-1]
			if v, more = p.nextPart(f); !more {
				if f.closer != 0 {
					p.text = append(p.text, f.closer)
				}
				p.outline.close(len(p.text))
				frames = frames[:len(frames)-1]
				p.depth--
			}
		}
	}
}

// drain meters the text and passes it on, once a chunk has gathered.
func (p *printer) drain() {
	if len(p.text)-p.charged < chunkSize || p.err != nil {
		return
	}
	if p.err = p.meter.Work(len(p.text[p.charged:]) / 4); p.err != nil {
		return
	}
	if p.port != nil {
		p.err = Emit(p.meter, p.port, p.text)
		p.text = p.text[:0]
	} else if cap(p.text)-len(p.text) < 2*chunkSize {
		p.text, p.err = grow(p.meter, p.text)
	}
	p.charged = len(p.text)
}

func (p *printer) add(text string) { p.text = append(p.text, text...) }

func (p *printer) isFull() bool { return p.limit > 0 && len(p.text)+p.depth >= p.limit }

// start prints an atom, or the opening of a container.
func (p *printer) start(v value.Value) (f frame, opened bool) {
	if p.outline != nil {
		if p.err = p.outline.open(p.meter, v, len(p.text)); p.err != nil {
			return f, false
		}
	}
	switch {
	case p.isFull():
		p.add("...")
	case p.streams && isStream(v):
		p.stream(v)
	case !isContainer(v):
		p.atom(v)
	case !p.label(v):
		return p.open(v), true
	}
	p.outline.close(len(p.text))
	return f, false
}

func (p *printer) open(v value.Value) frame {
	switch v.Kind() {
	case value.KindPair:
		if prefix := p.prefixFor(v); prefix != "" {
			p.add(prefix)
			return frame{rest: v.Cdr(), isList: true}
		}
		p.add("(")
		return frame{rest: v, isList: true, closer: ')'}
	case value.KindVector:
		p.add("#(")
		return frame{rest: v, closer: ')'}
	case value.KindRecord:
		t, _ := v.Record()
		p.add("#<")
		p.name(typeName(t))
	case value.KindError:
		p.add("#<error ")
		p.quoted([]rune(v.ErrorObject().Error()), '"')
	case value.KindValues:
		return frame{rest: v}
	}
	return frame{rest: v, closer: '>'}
}

func (p *printer) prefixFor(list value.Value) string {
	if !p.abbreviate || !list.Car().IsSymbol() {
		return ""
	}
	if rest := list.Cdr(); !rest.IsPair() || !rest.Cdr().IsNull() || p.labels.has(rest) {
		return ""
	}
	switch list.Car().Symbol().Name() {
	case "quote":
		return "'"
	case "quasiquote":
		return "`"
	case "unquote":
		if operand := list.Cdr().Car(); operand.IsSymbol() && strings.HasPrefix(operand.Symbol().Name(), "@") {
			return ", "
		}
		return ","
	case "unquote-splicing":
		return ",@"
	}
	return ""
}

// nextPart returns the next part of a container, and prints what goes before it.
func (p *printer) nextPart(f *frame) (v value.Value, ok bool) {
	separator, field := " ", ""
	switch {
	case !f.isList:
		if v, ok = part(f.rest, f.index); ok && f.rest.Is(value.KindRecord) {
			t, _ := f.rest.Record()
			field = t.Fields[f.index]
		}
	case f.rest.IsPair() && (f.index == 0 || !p.labels.has(f.rest)):
		v, ok, f.rest = f.rest.Car(), true, f.rest.Cdr()
	case !f.rest.IsNull():
		v, ok, f.rest, separator = f.rest, true, value.Null, " . "
	}
	if !ok {
		return v, false
	}
	if f.index == 0 && f.closer != '>' {
		separator = ""
	}
	if p.isFull() {
		if !p.endsWithDots() {
			p.add(separator + "...")
		}
		return v, false
	}
	p.add(separator)
	if field != "" {
		p.name(field)
		p.add(": ")
	}
	f.index++
	return v, true
}
