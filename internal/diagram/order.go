package diagram

import (
	"cmp"
	"math"
	"slices"
)

// An ordering ranks the frames by when a walk along the pointers first meets them.
type ordering struct {
	ranks map[*frameFigure]int
	seen  map[*node]bool
}

// orderFrames sorts each frame's children, which are by age so far. Those that the global
// names reach come first, each before what it points to, so that pointers lead to the
// right. The rest stay by age, so a new call goes at the end and moves no older one.
func (s *scene) orderFrames() {
	o := ordering{ranks: map[*frameFigure]int{}, seen: map[*node]bool{}}
	o.visitNode(s.subject)
	o.visitFrame(s.global)
	o.sortChildren(s.global)
}

func (o ordering) visitFrame(f *frameFigure) {
	if f == nil || o.ranks[f] != 0 {
		return
	}
	o.ranks[f] = len(o.ranks) + 1
	if f.parent != nil && f.parent.number != 0 {
		o.visitFrame(f.parent)
	}
	for _, row := range f.rows {
		o.visitNode(row.target)
	}
}

func (o ordering) visitNode(n *node) {
	if n == nil || o.seen[n] {
		return
	}
	o.seen[n] = true
	if n.kind == procedureNode && n.owner.number != 0 {
		o.visitFrame(n.owner)
	}
	o.visitNode(n.target)
	o.visitNode(n.down)
	o.visitNode(n.right)
}

func (o ordering) sortChildren(f *frameFigure) {
	rank := func(child *frameFigure) int { return cmp.Or(o.ranks[child], math.MaxInt) }
	slices.SortStableFunc(f.children, func(a, b *frameFigure) int { return cmp.Compare(rank(a), rank(b)) })
	for _, child := range f.children {
		o.sortChildren(child)
	}
}
