package printer

import (
	"bytes"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// Pretty is Write with lines broken to fit a width, starting at the port's column.
// Code is indented as an editor would, and runs of atoms fill their lines. It adds
// no final newline.
//
// It first prints v on one line, noting where each datum is, and then copies that
// line, turning some of its spaces into line breaks.
func (o Output) Pretty(v value.Value, width int) error {
	const minWidth, maxWidth = 20, 1000
	_, isCode := operandsOnFirstLine(v)
	flat := printer{meter: o.Meter, foldCase: o.FoldCase, streams: o.Streams, outline: &outline{current: -1}, abbreviate: isCode}
	if err := flat.printWith(cycleLabels, v); err != nil {
		return err
	}
	l := layout{meter: o.Meter, port: o.Port, text: flat.text, nodes: flat.outline.nodes, width: min(max(width, minWidth), maxWidth), isCode: isCode}
	l.place(0, 0)
	return l.err
}

// An outline lists the data in a text, each before its parts.
type outline struct {
	nodes   []node
	current int // the innermost open node
}

type node struct {
	value      value.Value
	start, end int // in the text
	// next is the index after this node and its parts. While the node is open, it
	// is the index of its parent.
	next int
}

func (o *outline) open(m value.Meter, v value.Value, offset int) (err error) {
	o.nodes, err = push(m, o.nodes, node{value: v, start: offset, next: o.current})
	o.current = len(o.nodes) - 1
	return err
}

func (o *outline) close(offset int) {
	if o != nil {
		n := &o.nodes[o.current]
		o.current, n.next, n.end = n.next, len(o.nodes), offset
	}
}

// operandsOnFirstLine returns how many operands of a form with a body stay on its first
// line. For any other form it returns aligned: the operands line up under the first.
func operandsOnFirstLine(form value.Value) (count int, isSpecialForm bool) {
	if !form.IsPair() || !form.Car().IsSymbol() || !form.Cdr().IsPair() {
		return aligned, false
	}
	name := form.Car().Symbol().Name()
	switch layout := lexical.LayoutOf(name); {
	case layout == lexical.BodyOnly:
		return 0, true
	case name == "let" && form.Cdr().Car().IsSymbol():
		return 2, true
	case layout == lexical.HeaderFirst:
		return 1, true
	default:
		return aligned, layout == lexical.Aligned
	}
}

const aligned = -1

type layout struct {
	meter  value.Meter
	port   *port.Port
	text   []byte
	nodes  []node
	width  int
	isCode bool
	err    error
	// widened is how many more columns than characters the current line has, as with Chinese text.
	widened int
}

func (l *layout) column() int { return l.port.Column() + l.widened }

func (l *layout) emit(text []byte) {
	if l.err == nil {
		l.err = l.meter.Work(1 + len(text)/16)
	}
	if l.err == nil {
		l.err = Emit(l.meter, l.port, text)
	}
	if newline := bytes.LastIndexByte(text, '\n'); newline >= 0 {
		text, l.widened = text[newline+1:], 0
	}
	if characters := utf8.RuneCount(text); characters < len(text) {
		l.widened += display.Width(string(text)) - characters
	}
}

// fits reports whether the text from start to end, and some closing brackets, fit
// in the rest of the line.
func (l *layout) fits(start, end, closers int) bool {
	room := l.width - l.column() - closers
	return end-start <= room || end-start <= room*utf8.UTFMax && display.Width(string(l.text[start:end])) <= room
}

func (l *layout) isAtom(index int) bool { return l.nodes[index].next == index+1 }

// place prints a node that will be followed by some closing brackets. Breaking lines
// gains nothing near the right margin, and stopping there bounds both the recursion
// and the indentation.
func (l *layout) place(index, closers int) {
	n := l.nodes[index]
	if l.isAtom(index) || l.fits(n.start, n.end, closers) || l.column() > l.width*3/4 || closers > l.width {
		l.emit(l.text[n.start:n.end])
		return
	}
	indentation, onFirstLine, fill := l.style(index)
	from, previous := n.start, index
	for i, count := index+1, 0; i < n.next && l.err == nil; i, count = l.nodes[i].next, count+1 {
		part, after := l.nodes[i], 0
		if part.next == n.next {
			after = closers + 1
		}
		// The gap is an opening bracket, or a space and perhaps a dot or a field's name.
		gap := l.text[from:part.start]
		if count >= onFirstLine && !(fill && l.isAtom(previous) && l.isAtom(i) && l.fits(from, part.end, after)) {
			l.emit(append([]byte{'\n'}, bytes.Repeat([]byte{' '}, indentation)...))
			gap = gap[1:]
		}
		l.emit(gap)
		l.place(i, after)
		from, previous = part.end, i
	}
	l.emit(l.text[from:n.end])
}

// style says how to break a node that starts at the current column: how far its
// lines are indented, how many parts stay on the first, and whether atoms may share
// the others.
func (l *layout) style(index int) (indentation, onFirstLine int, fill bool) {
	const maxHeadWidth = 16
	n, head := l.nodes[index], l.nodes[index+1]
	column := l.column()
	opener := l.text[n.start:head.start]
	if n.value.Is(value.KindRecord) || n.value.Is(value.KindError) {
		return column + 2, 1, false
	}
	inside := column + len(opener)
	if !bytes.HasSuffix(opener, []byte("(")) || !n.value.IsPair() || !head.value.IsSymbol() || !l.isCode {
		return inside, 1, true
	}
	count, isSpecialForm := operandsOnFirstLine(n.value)
	if count != aligned {
		return inside + 1, 1 + count, false
	}
	if name := utf8.RuneCount(l.text[head.start:head.end]); name <= maxHeadWidth && inside+name < l.width/2 {
		return inside + name + 1, 2, !isSpecialForm
	}
	return inside, 1, !isSpecialForm
}
