package diagram

import (
	"slices"

	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// followingOrder returns the indexes of some bindings, in the order in which to follow them.
// On a slide, a structure comes before the named parts that it is built from, so that they hang
// below it as in the book. It reaches more pairs than any of them does.
func (g *gatherer) followingOrder(bindings []value.Binding) []int {
	order, sizes := make([]int, len(bindings)), make([]int, len(bindings))
	for i, binding := range bindings {
		if order[i] = i; g.ForSlide {
			sizes[i] = g.pairsReached(binding.Value, map[value.Value]bool{})
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return sizes[b] - sizes[a] })
	return order
}

// pairsReached counts the pairs that v leads to and that are not in seen, up to what one name may draw.
func (g *gatherer) pairsReached(v value.Value, seen map[value.Value]bool) int {
	if !v.IsPair() || seen[v] || len(seen) == g.limits.boxesInValue {
		return 0
	}
	seen[v] = true
	return 1 + g.pairsReached(v.Car(), seen) + g.pairsReached(v.Cdr(), seen)
}

// follow returns the nodes for what a pointer leads to, or nil for the empty list.
// What the limits leave no room for is written as text.
func (g *gatherer) follow(v value.Value) *node {
	if v.IsNull() {
		return nil
	}
	target := g.nodes[v]
	if target == nil {
		target = g.procedure(v)
	}
	if target != nil {
		if target.kind == procedureNode && target.owner != g.filling {
			target.procedure.isHandedOut = true
		}
		return &node{kind: referenceNode, target: target}
	}
	if g.hasRoomForBox() {
		switch {
		case isCell(v):
			return g.list(v)
		case v.IsVector() && len(v.Items()) > 0:
			return g.slots(v, nil, v.Items(), nil)
		case v.Is(value.KindRecord):
			if recordType, fields := v.Record(); !recordType.Sealed {
				heading := g.newBox(slotNode)
				heading.isHeading, heading.text = true, g.shortened(recordType.Name)
				return g.slots(v, heading, fields, recordType.Fields)
			}
		}
	}
	return &node{kind: atomNode, text: g.written(v)}
}

func (g *gatherer) hasRoomForBox() bool { return g.boxCount < g.limits.boxes && g.boxesLeftInValue > 0 }

func (g *gatherer) newBox(kind nodeKind) *node {
	g.boxCount++
	g.boxesLeftInValue--
	return &node{kind: kind, owner: g.filling}
}

// A cell is what a row is made of: a pair, or a promise, so that a stream is drawn as a list is.
func isCell(v value.Value) bool {
	_, _, isPromise := printer.PromiseIn(v)
	return v.IsPair() || isPromise
}

// newCell returns the box of a cell, and what comes after it in its row.
func (g *gatherer) newCell(cell value.Value) (n *node, next value.Value) {
	if cell.IsPair() {
		return g.newBox(pairNode), cell.Cdr()
	}
	state, content, _ := printer.PromiseIn(cell)
	n = g.newBox(promiseNode)
	if n.text = "delayed"; state == "done" {
		n.text = "forced"
	}
	return n, content
}

// list takes a whole row of pairs before any of their cars, so that a list stays in
// one piece when a car leads into the middle of it.
func (g *gatherer) list(v value.Value) *node {
	var cells []value.Value
	var last *node
	rest, isCut := v, false
	for isCell(rest) && g.nodes[rest] == nil {
		if isCut = len(cells) == g.limits.pairsInRow || !g.hasRoomForBox(); isCut {
			break
		}
		cell := rest
		g.nodes[cell], rest = g.newCell(cell)
		if last != nil {
			last.right = g.nodes[cell]
		}
		last, cells = g.nodes[cell], append(cells, cell)
		if cell.IsPair() && g.pointsIntoOwnCar(cell) {
			break
		}
	}
	for _, cell := range cells {
		if cell.IsPair() {
			g.nodes[cell].down = g.follow(cell.Car())
		}
	}
	if isCut && g.nodes[rest] == nil {
		last.right = &node{kind: atomNode, text: "..."}
	} else {
		last.right = g.follow(rest)
	}
	return g.nodes[v]
}

// pointsIntoOwnCar reports whether a pair's cdr is a part of the list in its car, as a
// queue's rear pointer is. That part belongs in the row of the list.
func (g *gatherer) pointsIntoOwnCar(pair value.Value) bool {
	rest := pair.Car()
	for range g.limits.pairsInRow {
		if !rest.IsPair() || g.nodes[rest] != nil {
			return false
		}
		if rest == pair.Cdr() {
			return true
		}
		rest = rest.Cdr()
	}
	return false
}

// slots returns the row of a vector, or that of a record, which has a heading and names.
func (g *gatherer) slots(v value.Value, heading *node, items []value.Value, names []string) *node {
	var row []*node
	for i := 0; i < len(items) && i < g.limits.slotsInRow && (i == 0 || g.hasRoomForBox()); i++ {
		row = append(row, g.newBox(slotNode))
		if i < len(names) {
			row[i].text = g.shortened(names[i])
		}
	}
	filled := row
	if len(row) < len(items) {
		row = append(row, &node{kind: slotNode, isHeading: true, text: "..."})
	}
	if heading != nil {
		row = append([]*node{heading}, row...)
	}
	for i, n := range row[1:] {
		row[i].right, n.continues = n, true
	}
	g.nodes[v] = row[0]
	for i, n := range filled {
		n.down = g.follow(items[i])
	}
	return row[0]
}
