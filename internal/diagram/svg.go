package diagram

import (
	"fmt"
	"html"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// Sizes in pixels.
const (
	side      = 32 // of each half of a pair
	gap       = 44 // between boxes, in which references run
	margin    = gap
	charWidth = 10
	lanes     = 4 // how many references can run side by side
	laneWidth = 6
)

const (
	ink        = "#222222"
	pairFill   = "#e8f0fb"
	vectorFill = "#fdf3d8"
)

// referenceColours tell neighbouring references apart, also with colour blindness.
var referenceColours = [lanes]string{"#d55e00", "#0072b2", "#009e73", "#cc79a7"}

// SVG draws v as an image, in which references are arrows.
func SVG(m value.Meter, v value.Value) (string, error) {
	const maxColumns = 16
	g, err := layOut(m, v, maxColumns)
	if err != nil {
		return "", err
	}
	c := canvas{starts: g.columnStarts(func(n *node) int { return gap + max(2*side, charWidth*display.Width(n.text)) })}
	width, height := margin+c.starts[len(c.starts)-1], margin+g.rows*(side+gap)
	c.begin("Box-and-pointer diagram", width, height)
	c.arrow(ink, point{margin / 4, margin + side/2}, point{margin, margin + side/2})
	for _, n := range g.nodes {
		c.shape(n)
	}
	for _, n := range g.nodes {
		c.pointers(n)
	}
	c.add(`</svg>`)
	return c.String(), nil
}

type canvas struct {
	strings.Builder
	starts []int
}

func (c *canvas) add(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

// begin opens an image, on white paper.
func (c *canvas) begin(title string, width, height int) {
	c.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="monospace" font-size="16">`, width, height)
	c.add(`<title>%s</title>`, title)
	c.add(`<rect width="%d" height="%d" fill="white"/>`, width, height)
}

// corner returns the top left corner of a node.
func (c *canvas) corner(n *node) point {
	return point{margin + c.starts[n.column], margin + n.row*(side+gap)}
}

func (c *canvas) box(at point, width int, fill string) {
	c.add(`<rect x="%d" y="%d" width="%d" height="%d" fill="%s" stroke="%s" stroke-width="1.5"/>`, at.x, at.y, width, side, fill, ink)
}

func (c *canvas) shape(n *node) {
	at := c.corner(n)
	switch n.kind {
	case pairNode:
		c.box(at, side, pairFill)
		c.box(point{at.x + side, at.y}, side, pairFill)
	case slotNode:
		width := 2 * side
		if n.right != nil {
			width = c.corner(n.right).x - at.x
		}
		c.box(at, width, vectorFill)
	case atomNode:
		x := at.x + max(4, (side-charWidth*display.Width(n.text))/2)
		c.add(`<text x="%d" y="%d" fill="%s" xml:space="preserve">%s</text>`, x, at.y+side/2+5, ink, html.EscapeString(n.text))
	}
}

func (c *canvas) pointers(n *node) {
	at := c.corner(n)
	if n.kind == pairNode || n.kind == slotNode {
		c.pointer(n, point{at.x + side/2, at.y + side/2}, n.down)
	}
	if n.kind == pairNode {
		c.pointer(n, point{at.x + side + side/2, at.y + side/2}, n.right)
	}
}

// pointer draws what one half of owner holds, given the centre of that half.
func (c *canvas) pointer(owner *node, from point, to *node) {
	switch {
	case to == nil:
		c.slash(from)
		return
	case to.kind == referenceNode:
		c.reference(owner, from, to)
	case to == owner.down:
		c.arrow(ink, from, point{from.x, c.corner(to).y})
	default:
		c.arrow(ink, from, point{c.corner(to).x, from.y})
	}
	c.dot(from, ink)
}

// slash strikes through the half of a pair that holds the empty list.
func (c *canvas) slash(centre point) {
	c.add(`<path d="M%d %dl%d %d" stroke="%s" stroke-width="1.5"/>`, centre.x-side/2, centre.y+side/2, side, -side, ink)
}

func (c *canvas) dot(at point, colour string) {
	c.add(`<circle cx="%d" cy="%d" r="4" fill="%s"/>`, at.x, at.y, colour)
}

// reference draws an arrow along the gaps between rows and columns, where it meets
// no box, into the top of its target.
func (c *canvas) reference(owner *node, from point, to *node) {
	lane := (to.target.label - 1) % lanes
	clearance := 16 + lane*laneWidth
	target := c.corner(to.target)
	end := point{target.x + side + side/2, target.y}
	aboveTarget := target.y - clearance
	gapAfter := func(n *node) int { return margin + c.starts[n.column+1] - clearance }

	path := []point{from}
	switch isCdr := to == owner.right; {
	case isCdr && to.target.row > owner.row:
		path = append(path, point{gapAfter(owner), from.y}, point{gapAfter(owner), aboveTarget})
	case isCdr && to.target.row == owner.row && owner.label == 0: // no arrow comes in where this leaves
		path = append(path, point{from.x, aboveTarget})
	default:
		belowOwner := c.corner(owner).y + side + gap - clearance
		path = append(path, point{from.x, belowOwner})
		if belowOwner != aboveTarget {
			gapX := target.x - clearance
			if from.x >= end.x {
				gapX = gapAfter(to.target)
			}
			path = append(path, point{gapX, belowOwner}, point{gapX, aboveTarget})
		}
	}
	c.arrow(referenceColours[lane], append(path, point{end.x, aboveTarget}, end)...)
}

func (c *canvas) arrow(colour string, path ...point) {
	base := headBase(path)
	var points strings.Builder
	for _, p := range path[:len(path)-1] {
		fmt.Fprintf(&points, "%d,%d ", p.x, p.y)
	}
	c.add(`<polyline points="%s%d,%d" fill="none" stroke="%s" stroke-width="1.75" stroke-linejoin="round"/>`, &points, base.x, base.y, colour)
	c.head(colour, path)
}

// headBase returns where the line of an arrow ends and its head begins.
func headBase(path []point) point {
	const headLength = 9
	tip := path[len(path)-1]
	return tip.moved(tip.towards(path[len(path)-2]), headLength)
}

func (c *canvas) head(colour string, path []point) {
	const headWidth = 8
	base, tip := headBase(path), path[len(path)-1]
	along := base.towards(tip)
	across := point{along.y, along.x}
	left, right := base.moved(across, -headWidth/2), base.moved(across, headWidth/2)
	c.add(`<polygon points="%d,%d %d,%d %d,%d" fill="%s"/>`, tip.x, tip.y, left.x, left.y, right.x, right.y, colour)
}
