package diagram

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// Text draws v in lines of text, 80 columns wide unless it has a long vector.
// References have labels as in write: #0# leads to the box under #0=.
func Text(m value.Meter, v value.Value) (string, error) {
	const pageWidth, maxColumns = 80, 10
	for columns := maxColumns; ; columns-- {
		g, err := layOut(m, v, columns)
		if err != nil {
			return "", err
		}
		starts := g.columnStarts((*node).textWidth)
		hasLongVector := len(g.depths) > columns+1
		if starts[len(starts)-1] <= pageWidth+1 || hasLongVector || columns == 1 {
			return g.text(starts) + labelKey(g.labels, "box under"), nil
		}
	}
}

// textWidth returns the columns that a node takes, with the gap or the arrow after it.
func (n *node) textWidth() int {
	width := display.Width(n.caption()) + 2
	if n.kind == slotNode {
		width += len("[* ")
	} else if n.kind == promiseNode {
		width += len("[ *]-")
	}
	return max(len("[*|*]-->"), width)
}

func (n *node) caption() string {
	if n.kind == referenceNode {
		return fmt.Sprintf("#%d#", n.target.label-1)
	}
	return n.text
}

// A page holds, for each line, the text that starts at each column.
type page []map[int]string

// linesPerRow is two lines for the arrows that come down, and one for the boxes.
const linesPerRow = 3

func (n *node) line() int { return n.row*linesPerRow + 2 }

func (g *grid) text(starts []int) string {
	p := make(page, g.rows*linesPerRow)
	for i := range p {
		p[i] = map[int]string{}
	}
	for _, n := range g.nodes {
		p.draw(n, starts[n.column], starts[n.column+1]-starts[n.column])
	}
	var b strings.Builder
	for _, line := range p {
		column := 0
		for _, start := range slices.Sorted(maps.Keys(line)) {
			b.WriteString(strings.Repeat(" ", start-column) + line[start])
			column = start + display.Width(line[start])
		}
		b.WriteByte('\n')
	}
	return strings.TrimLeft(b.String(), "\n")
}

// labelKey explains the labels of a picture, if it has any.
func labelKey(labels int, place string) string {
	if labels == 0 {
		return ""
	}
	key := "\nA pointer to #0# goes to the " + place + " #0="
	if labels > 1 {
		key += ", and so on"
	}
	return key + ".\n"
}

func (p page) draw(n *node, x, width int) {
	line := n.line()
	switch n.kind {
	case pairNode, promiseNode:
		start := pointerMark(n.down) + "|"
		if n.kind == promiseNode {
			start = n.text + " "
		}
		p[line][x] = "[" + start + pointerMark(n.right) + "]"
		if n.right != nil {
			p[line][x] = padded(p[line][x], "-", width-1) + ">"
		}
	case slotNode:
		edge, rest := "[", " ]"
		if n.continues {
			edge = "|"
		}
		content := n.text
		if !n.isHeading {
			content = strings.TrimSpace(pointerMark(n.down) + " " + n.text)
		}
		if n.right != nil {
			rest = strings.Repeat(" ", width-1-display.Width(content))
		}
		p[line][x] = edge + content + rest
	default:
		p[line][x] = " " + n.caption()
	}
	if n.label > 0 {
		p[line-1][x+2] = fmt.Sprintf("#%d=", n.label-1)
	}
	if n.down != nil {
		for between := line + 1; between < n.down.line(); between++ {
			p[between][x+1] = "|"
		}
		p[n.down.line()-1][x+1] = "v"
	}
}

func pointerMark(to *node) string {
	if to == nil {
		return "/"
	}
	return "*"
}
