package printer

import (
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// A Range is a part of a text, in bytes.
type Range struct{ Start, End int }

// Contains reports whether the byte at an offset is in the range.
func (r Range) Contains(offset int) bool { return r.Start <= offset && offset < r.End }

// Code returns an expression as text, laid out as Pretty lays out code, or on one line if
// width is 0. It also returns the range of each of some parts. A part is given by its
// path: the index of an element in each list on the way down.
func Code(m value.Meter, expression value.Value, foldCase bool, width int, paths ...[]int) (string, []Range, error) {
	flat := printer{meter: m, foldCase: foldCase, outline: &outline{current: -1}, abbreviate: true}
	if err := flat.printWith(cycleLabels, expression); err != nil {
		return "", nil, err
	}
	nodes, text := flat.outline.nodes, flat.text
	if width > 0 {
		l := layout{meter: m, port: port.ToString(), text: flat.text, nodes: nodes, width: width, isCode: true}
		if l.place(0, 0); l.err != nil {
			return "", nil, l.err
		}
		text, _ = l.port.Contents()
	}
	ranges := make([]Range, len(paths))
	for i, path := range paths {
		index := 0
		for _, element := range path {
			// A form that is abbreviated, as (unquote x) is, counts as one part.
			if flat.text[nodes[index].start] != '(' {
				break
			}
			for index++; element > 0; element-- {
				index = nodes[index].next
			}
		}
		ranges[i] = Range{offsetAfterLayout(text, nodes[index].start), offsetAfterLayout(text, nodes[index].end)}
	}
	return string(text), ranges, nil
}

// offsetAfterLayout finds an offset of the one-line text in the text that was laid out,
// where some spaces have become a line break and indentation.
func offsetAfterLayout(text []byte, offset int) (at int) {
	for ; offset > 0; offset-- {
		if at++; text[at-1] == '\n' {
			for text[at] == ' ' {
				at++
			}
		}
	}
	return at
}
