package diagram

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// Sizes in pixels. Boxes and arrows lie on a lattice, so each is a multiple of its pitch.
const (
	rowHeight      = 24 // of a name in a frame
	codeHeight     = 20 // of a line of a procedure's body
	framePadding   = 16 // between a frame's edge and its text
	frameLead      = 24 // left of a frame's name, where arrows come down to its procedures
	nameArrow      = 24 // from a frame's name to its box
	procedureLead  = 48 // how far a procedure's text starts left of its circles
	labelHeight    = 18
	pageMargin     = 24
	usualSpacing   = 40 // between neighbours
	maxSpacing     = 4 * usualSpacing
	codeColumns    = 60
	listedColumns  = 80
	pairsAcrossSVG = 10
)

type boxKind uint8

const (
	frameBox boxKind = iota
	pairBox
	slotBox
	procedureBox
)

type box struct {
	rect
	kind  boxKind
	frame *frameFigure // of a frameBox
}

type textStyle uint8

const (
	plainText textStyle = iota
	nameText            // of a frame
	codeText
	remarkText
)

type label struct {
	rect
	text  string
	style textStyle
}

// An arrow is a path of level and upright stretches, with its head at the last point.
type arrow struct {
	path []point
	// toFrame tells the arrows to environments from the pointers to values.
	toFrame bool
	hasDot  bool
}

// A layout gives every part of a scene its place.
//
// As in the book, a frame is above all that depends on it: the procedures made in it,
// the frames that extend it, and its data. Those stand side by side, and where
// each starts depends only on those before it.
type layout struct {
	width, height int
	boxes         []box
	labels        []label
	arrows        []arrow
	slashes       []point // the centres of the boxes that hold the empty list

	// crossings counts where arrows cross, and isCrowded says that some run along others.
	crossings int
	isCrowded bool
	// extraRows counts the rows under a frame that are not its first.
	extraRows int

	spacing, rowLength int
	places             *Places // or nil
	// These say where the things are that arrows lead to.
	frameRects map[*frameFigure]rect
	nodeRects  map[*node]rect
	links      []link
	// rowWriters run once everything has a place, which decides the order of the rows.
	rowWriters []func()
}

// A link is an arrow that has yet to find its way.
type link struct {
	start  point  // where its dot is, unless it leaves a frame for the parent
	exits  []gate // the ways out of the box that it starts in
	inside *frameFigure
	// isDirect says that it leads from a name to the data that is drawn for that name.
	isDirect bool
	// It leads to one of these two.
	frame *frameFigure
	node  *node
}

func newLayout(env Environment, s *scene, spacing, rowLength int) *layout {
	l := &layout{spacing: spacing, rowLength: rowLength, frameRects: map[*frameFigure]rect{}, nodeRects: map[*node]rect{}}
	// A picture that is spread out, or leaves frames out, would leave wide gaps in all the others.
	if spacing == usualSpacing && s.note == "" {
		l.places = env.Places
	}
	return l
}

// layOutInRows spreads the picture out if its arrows are too many for the gaps.
func layOutInRows(m value.Meter, env Environment, rowLength int) (*layout, error) {
	for spacing := usualSpacing; ; spacing *= 2 {
		s := gather(env)
		l := newLayout(env, s, spacing, rowLength)
		whole, err := l.frameBlock(m, s, s.global)
		if err != nil {
			return nil, err
		}
		whole.place(point{pageMargin, pageMargin + rowHeight})
		for _, writeRows := range l.rowWriters {
			writeRows()
		}
		l.width, l.height = whole.width+pageMargin+spacing, whole.height+pageMargin+rowHeight+spacing
		if s.note != "" {
			l.width = max(l.width, onLattice(l.write(s.note, remarkText, point{2 * pageMargin, l.height}).right)+pageMargin)
			l.height += pageMargin
		}
		if err := l.routeLinks(m); err != nil || !l.isCrowded || spacing >= maxSpacing {
			return l, err
		}
	}
}

func onLattice(pixels int) int { return (pixels + pitch - 1) / pitch * pitch }

// pixelWidth allows for a monospaced font whose letters are 0.62 times as wide as it is high.
func pixelWidth(text string, style textStyle) int {
	if style == codeText || style == remarkText {
		return (display.Width(text)*87 + 9) / 10
	}
	return display.Width(text) * charWidth
}

// write adds a label, given the middle of its left edge.
func (l *layout) write(text string, style textStyle, at point) rect {
	place := rect{at.x, at.y - labelHeight/2, at.x + pixelWidth(text, style), at.y + labelHeight/2}
	l.labels = append(l.labels, label{place, text, style})
	return place
}

func (r frameRow) style() textStyle {
	if r.isRemark {
		return remarkText
	}
	return plainText
}

// end returns how far from the left of its frame a row ends, which is at its dot if it has one.
func (r frameRow) end() int {
	end := framePadding + pixelWidth(r.text, r.style())
	if r.target != nil {
		end += pitch + pitch/2
	}
	return onLattice(end)
}

// dependants returns the blocks that go under a frame, from left to right.
func (l *layout) dependants(m value.Meter, s *scene, f *frameFigure) (blocks []block, err error) {
	for _, n := range f.procedures {
		lines, err := s.procedureLines(m, n.procedure, codeColumns)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, l.procedureBlock(n, lines))
	}
	for _, root := range f.data {
		blocks = append(blocks, l.dataBlock(root))
	}
	for _, child := range f.children {
		b, err := l.frameBlock(m, s, child)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, b)
	}
	return blocks, nil
}

// hasBelow reports whether a node hangs from this frame, or from one that extends it.
func (f *frameFigure) hasBelow(n *node) bool {
	if n == nil {
		return false
	}
	for owner := n.owner; owner != nil; owner = owner.parent {
		if owner == f {
			return true
		}
	}
	return false
}

func (l *layout) frameBlock(m value.Meter, s *scene, f *frameFigure) (block, error) {
	dependants, err := l.dependants(m, s, f)
	if err != nil {
		return block{}, err
	}
	rows := slices.Concat(f.listedRows(listedColumns), f.rows)
	if f == s.global {
		// The pointers go last, where they leave the frame without passing other names.
		rows = slices.Concat(
			slices.DeleteFunc(slices.Clone(rows), func(r frameRow) bool { return r.target != nil }),
			slices.DeleteFunc(rows, func(r frameRow) bool { return r.target == nil }))
	}
	boxLeft := frameLead + onLattice(pixelWidth(f.name(), nameText)+pitch/2) + nameArrow
	boxWidth, boxHeight := 2*side+framePadding, max(1, len(rows))*rowHeight+pitch
	firstEntry := 0
	for _, row := range rows {
		boxWidth = max(boxWidth, row.end()+framePadding)
		if f.hasBelow(row.target) || firstEntry > 0 {
			firstEntry = max(firstEntry, boxLeft+row.end()+3*pitch)
		}
	}

	// The name of a part of a structure reaches it from the left, which takes room.
	if slices.ContainsFunc(rows, func(r frameRow) bool { return f.hasBelow(r.target) && r.target.kind == pairNode && !r.isFirstName }) {
		firstEntry += 4 * pitch
	}

	rowsBelow := shelves{spacing: l.spacing, rowLength: l.rowLength, next: point{frameLead, boxHeight + l.spacing + 2*pitch}}
	// There is room for the longest mark, so that marking another frame moves nothing.
	titleEnd := boxLeft + onLattice(max(pixelWidth(f.caption, remarkText), pixelWidth(finishedMark, remarkText)))
	rowsBelow.size = point{max(titleEnd, boxLeft+boxWidth), boxHeight}
	var corners []point
	for i, b := range dependants {
		// A wide frame inside another goes under that one's procedures, and not beside them.
		isFirstInnerFrame := f != s.global && i == len(dependants)-len(f.children)
		if i == 0 {
			rowsBelow.next.x = max(frameLead, boxLeft+2*framePadding-b.anchor, firstEntry-b.entry)
		} else if isFirstInnerFrame && rowsBelow.next.x+b.width > min(l.rowLength, rowLengths[0]) {
			rowsBelow.startRow()
		}
		if child := i - (len(dependants) - len(f.children)); child >= 0 && l.places != nil {
			corners = append(corners, l.places.add(placeKey{f.children[child].number, f.number}, &rowsBelow, b))
		} else {
			corners = append(corners, rowsBelow.add(b))
		}
		// The frame is as wide as it takes for the arrows to and from its first row to be straight.
		if rowsBelow.extraRows == 0 {
			boxWidth = max(boxWidth, corners[i].x+b.anchor+2*framePadding-boxLeft)
			rowsBelow.size.x = max(rowsBelow.size.x, boxLeft+boxWidth)
		}
	}
	l.extraRows += rowsBelow.extraRows
	return block{
		width: rowsBelow.size.x, height: rowsBelow.size.y, notch: rowsBelow.notch, entry: pitch, anchor: boxLeft + framePadding,
		place: func(corner point) {
			l.placeFrame(f, rectAt(corner.moved(rightwards, boxLeft), boxWidth, boxHeight), rows)
			for i, b := range dependants {
				b.place(point{corner.x + corners[i].x, corner.y + corners[i].y})
			}
		},
	}, nil
}

func (l *layout) placeFrame(f *frameFigure, place rect, rows []frameRow) {
	l.boxes, l.frameRects[f] = append(l.boxes, box{place, frameBox, f}), place
	tip := point{place.left, place.top + framePadding}
	tail := tip.moved(leftwards, nameArrow)
	l.write(f.name(), nameText, tail.moved(leftwards, pixelWidth(f.name(), nameText)+pitch/2))
	l.arrows = append(l.arrows, arrow{path: []point{tail, tip}, toFrame: true})
	top := point{place.left + framePadding, place.top}
	title := point{top.x + pitch + pitch/2, top.y - rowHeight/2}
	for _, line := range slices.Backward(f.titleLines()) {
		l.write(line, remarkText, title)
		title.y -= labelHeight
	}
	if f.parent != nil {
		l.links = append(l.links, link{start: top, exits: []gate{{at: top, outward: upwards}}, frame: f.parent})
	}
	l.rowWriters = append(l.rowWriters, func() {
		l.untangle(f, rows)
		for i, row := range rows {
			y := place.top + framePadding + i*rowHeight
			l.write(row.text, row.style(), point{place.left + framePadding, y})
			if row.target != nil {
				dot := point{place.left + row.end(), y}
				l.links = append(l.links, link{start: dot, exits: []gate{{at: dot, outward: rightwards}}, inside: f, isDirect: row.isFirstName, node: row.target})
			}
		}
	})
}

// untangle sorts the rows that point to things below their frame, as the book does.
// The highest then goes furthest to the right, and so crosses none of the others.
func (l *layout) untangle(f *frameFigure, rows []frameRow) {
	var places []int
	var pointers []frameRow
	for i, row := range rows {
		if f.hasBelow(row.target) {
			places, pointers = append(places, i), append(pointers, row)
		}
	}
	slices.SortStableFunc(pointers, func(a, b frameRow) int {
		first, second := l.nodeRects[a.target], l.nodeRects[b.target]
		return cmp.Or(second.left-first.left, first.top-second.top)
	})
	for i, place := range places {
		rows[place] = pointers[i]
	}
}

func (l *layout) procedureBlock(n *node, lines []string) block {
	const textTop = side + rowHeight
	width := procedureLead + 2*side
	for _, line := range lines {
		width = max(width, onLattice(pixelWidth(line, codeText)))
	}
	return block{
		width: width, height: onLattice(textTop + len(lines)*codeHeight),
		entry: procedureLead + side/2, anchor: procedureLead + side + side/2,
		place: func(corner point) {
			circles := rectAt(corner.moved(rightwards, procedureLead), 2*side, side)
			l.boxes, l.nodeRects[n] = append(l.boxes, box{rect: circles, kind: procedureBox}), circles
			code := point{circles.left + side/2, circles.top + side/2}
			l.arrows = append(l.arrows, arrow{path: []point{code, {code.x, corner.y + textTop}}, hasDot: true})
			for i, line := range lines {
				l.write(line, codeText, corner.moved(downwards, textTop+codeHeight/2+i*codeHeight))
			}
			environment := code.moved(rightwards, side)
			l.links = append(l.links, link{start: environment, exits: gatesAround(environment, upwards, rightwards), frame: n.owner})
		},
	}
}

// gatesAround returns ways out of the half of a pair or procedure that has a centre.
func gatesAround(centre point, directions ...point) (gates []gate) {
	for _, direction := range directions {
		gates = append(gates, gate{at: centre.moved(direction, side/2), outward: direction})
	}
	return gates
}

func (l *layout) dataBlock(root *node) block {
	g := &grid{maxColumns: pairsAcrossSVG}
	g.arrange(root)
	starts := g.columnStarts(func(n *node) int { return l.spacing + n.pixelWidth() })
	return block{
		width: starts[len(starts)-1] - l.spacing, height: g.rows*(side+l.spacing) - l.spacing, entry: side / 2, anchor: side / 2,
		place: func(corner point) {
			cornerOf := func(n *node) point {
				return point{corner.x + starts[n.column], corner.y + n.row*(side+l.spacing)}
			}
			for _, n := range g.nodes {
				l.placeNode(n, cornerOf)
			}
		},
	}
}

func (n *node) pixelWidth() int {
	if n.kind != atomNode && n.text != "" {
		return max(2*side, side+onLattice(pixelWidth(n.text, codeText)+pitch))
	}
	return max(2*side, onLattice(pixelWidth(n.text, plainText)+pitch))
}

func (l *layout) placeNode(n *node, cornerOf func(*node) point) {
	corner := cornerOf(n)
	place := rectAt(corner, n.pixelWidth(), side)
	first := point{corner.x + side/2, corner.y + side/2}
	pointer := func(from point, to *node, direction point, exits ...point) {
		switch {
		case to == nil:
			l.slashes = append(l.slashes, from)
		case to.kind == referenceNode:
			l.links = append(l.links, link{start: from, exits: gatesAround(from, exits...), node: to.target})
		case direction == downwards:
			l.arrows = append(l.arrows, arrow{path: []point{from, {from.x, cornerOf(to).y}}, hasDot: true})
		default:
			l.arrows = append(l.arrows, arrow{path: []point{from, {cornerOf(to).x, from.y}}, hasDot: true})
		}
	}
	switch n.kind {
	case atomNode:
		l.write(n.text, plainText, point{corner.x + max(4, (side-pixelWidth(n.text, plainText))/2), first.y})
	case pairNode:
		l.boxes, l.nodeRects[n] = append(l.boxes, box{rect: place, kind: pairBox}), place
		pointer(first, n.down, downwards, downwards, upwards)
		pointer(first.moved(rightwards, side), n.right, rightwards, rightwards, downwards, upwards)
	case promiseNode:
		l.boxes, l.nodeRects[n] = append(l.boxes, box{rect: place, kind: slotBox}), place
		l.write(n.text, codeText, point{corner.x + pitch, first.y})
		pointer(point{place.right - side/2, first.y}, n.right, rightwards, rightwards, downwards, upwards)
	case slotNode:
		if n.right != nil {
			place.right = cornerOf(n.right).x
		}
		l.boxes, l.nodeRects[n] = append(l.boxes, box{rect: place, kind: slotBox}), place
		if n.isHeading {
			l.write(n.text, codeText, first)
			return
		}
		if n.text != "" {
			l.write(n.text, codeText, first.moved(rightwards, side/2))
		}
		pointer(first, n.down, downwards, downwards, upwards)
	}
}
