// Package diagram draws box-and-pointer diagrams and environment diagrams, as text
// and as SVG.
//
// Data lies in a grid: a cdr leads to the right and a car leads down. A box is
// drawn once, and any other pointer to it is a reference.
//
// An environment diagram is made in stages. An Environment says what exists, and a
// scene is the part of it that is drawn. The text form is written from the scene. For
// the SVG form, a layout gives each part a place, and a router finds the arrows' ways.
package diagram

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// MaxBoxes is the most pairs and vector elements in a diagram. It also bounds the
// recursion here.
const MaxBoxes = 400

type nodeKind uint8

const (
	pairNode    nodeKind = iota
	promiseNode          // has its value, or the procedure that will compute it, to its right
	slotNode             // one element of a vector, or one field of a record
	atomNode
	referenceNode
	procedureNode // never in a grid, where only references lead to it
)

// A node fills one cell of the grid.
type node struct {
	kind nodeKind
	// down is the car or element, and right the cdr or next slot. The empty list
	// is nil.
	down, right *node
	text        string // of an atom, a record's field, or a promise's state
	target      *node  // of a reference
	continues   bool   // a slot that is not its vector's first
	isHeading   bool   // a slot with only text in it, such as the name of a record's type
	// In an environment diagram, owner is the frame under which the node is drawn.
	owner     *frameFigure
	procedure *procedureFigure

	row, column int
	label       int // counted from 1, if references lead here
}

type grid struct {
	nodes  []*node // by row, then column
	depths []int   // for each column, the first row below all its nodes
	rows   int
	labels int

	boxes         map[value.Value]*node
	boxCount      int
	maxColumns    int
	continuations []*node // the parts of lists that did not fit in their row
}

// layOut puts v in a grid. A list that would pass maxColumns runs on in a new row.
func layOut(m value.Meter, v value.Value, maxColumns int) (*grid, error) {
	g := &grid{boxes: map[value.Value]*node{}, maxColumns: maxColumns}
	root := g.build(v)
	if g.boxCount > MaxBoxes {
		return nil, value.OutOfRange(0, fmt.Sprintf("a value of at most %d pairs and vector elements", MaxBoxes), v)
	}
	if root == nil {
		root = &node{kind: atomNode, text: "()"}
	}
	g.arrange(root)
	for _, n := range g.nodes {
		if n.kind == referenceNode && n.target.label == 0 {
			g.labels++
			n.target.label = g.labels
		}
	}
	const workPerNode = 16
	return g, m.Work(workPerNode * len(g.nodes))
}

// arrange gives a row and a column to root and all that hangs from it.
func (g *grid) arrange(root *node) {
	g.continuations = []*node{root}
	for i := 0; i < len(g.continuations); i++ {
		g.place(g.continuations[i], g.rows, 0)
	}
	slices.SortFunc(g.nodes, func(a, b *node) int { return cmp.Or(a.row-b.row, a.column-b.column) })
}

// build returns the nodes for v. It takes a whole row before any of its cars, so
// that a list stays in one piece when a car leads into the middle of it.
func (g *grid) build(v value.Value) *node {
	var first *node
	var row []*node
	var contents []value.Value
	link := &first
	add := func(kind nodeKind, content value.Value) *node {
		n := &node{kind: kind}
		*link, link = n, &n.right
		row, contents = append(row, n), append(contents, content)
		g.boxCount++
		return n
	}
	for ; v.IsPair() && g.boxes[v] == nil && g.boxCount <= MaxBoxes; v = v.Cdr() {
		g.boxes[v] = add(pairNode, v.Car())
	}
	switch {
	case g.boxCount > MaxBoxes:
		return nil
	case v.IsNull():
	case g.boxes[v] != nil:
		*link = &node{kind: referenceNode, target: g.boxes[v]}
	case v.IsVector() && len(v.Items()) > 0:
		g.boxes[v] = add(slotNode, v.Items()[0])
		for _, item := range v.Items()[1:min(len(v.Items()), MaxBoxes+1)] {
			add(slotNode, item).continues = true
		}
	default:
		*link = &node{kind: atomNode, text: atomText(v)}
	}
	for i, n := range row {
		n.down = g.build(contents[i])
	}
	return first
}

func atomText(v value.Value) string { return display.Head(printer.Brief(v), 28) }

// place puts a row of nodes as high as it fits, and then their cars from right to
// left, so that each passes under those before it and no pointers cross.
func (g *grid) place(first *node, row, column int) {
	var nodes []*node
	for n := first; n != nil; n = n.right {
		nodes = append(nodes, n)
		next := n.right
		if n.kind <= promiseNode && next != nil && next.kind <= slotNode && column+len(nodes) >= g.maxColumns {
			g.continuations = append(g.continuations, next)
			n.right = &node{kind: referenceNode, target: next}
		}
	}
	for len(g.depths) < column+len(nodes) {
		g.depths = append(g.depths, 0)
	}
	row = max(row, slices.Max(g.depths[column:column+len(nodes)]))
	g.rows = max(g.rows, row+1)
	for i, n := range nodes {
		n.row, n.column, g.depths[column+i] = row, column+i, row+1
	}
	g.nodes = append(g.nodes, nodes...)
	for _, n := range slices.Backward(nodes) {
		if n.down != nil {
			g.place(n.down, row+1, n.column)
		}
	}
}

// columnStarts returns where each column starts, and then where the last one ends.
func (g *grid) columnStarts(widthOf func(*node) int) []int {
	starts := make([]int, len(g.depths)+1)
	for _, n := range g.nodes {
		starts[n.column+1] = max(starts[n.column+1], widthOf(n))
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	return starts
}
