package diagram

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// Text draws the environment in lines of text, for a screen of a width. Frames are one
// below another, and a procedure or a list is to the right of the first name for it.
// Any other pointer to it has a label, as in write.
func (env Environment) Text(m value.Meter, width int) (string, error) {
	s := gather(env)
	w := &textWriter{meter: m, scene: s, width: width, isPlaced: map[*node]bool{}, figures: map[*frameFigure][]textRow{}}
	w.plan(s.global, 0)
	for _, f := range w.frames {
		w.placeLooseProcedures(f)
	}
	w.numberLabels()
	lines, err := w.tree(s.global, 0)
	if err != nil {
		return "", err
	}
	if s.subject != nil && !w.isPlaced[s.subject] {
		subject, err := w.procedureLines(s.subject, width)
		if err != nil {
			return "", err
		}
		lines = slices.Concat(subject, []string{""}, lines)
	}
	if s.note != "" {
		lines = append(lines, "", s.note)
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String() + labelKey(w.labels, "place marked"), m.Work(text.Len())
}

// A textRow is a row of a frame, and what is drawn to the right of it.
type textRow struct {
	frameRow
	// ownsTarget says that the target is drawn here, and grid is its layout if it is data.
	ownsTarget bool
	grid       *grid
	// procedures are those that the grid points to and that have no name.
	procedures []*node
}

type textWriter struct {
	meter    value.Meter
	scene    *scene
	width    int
	frames   []*frameFigure // from top to bottom
	figures  map[*frameFigure][]textRow
	isPlaced map[*node]bool
	labels   int
}

const (
	branchIndent = len("  +--")
	pointerOut   = "--> "
	// minRoom is the least width for a procedure, even if its lines are then too long.
	minRoom = 32
)

// childIndent returns how far a frame's children are indented. An only child stands
// straight below, so that nested lets take no width.
func childIndent(f *frameFigure) int {
	if len(f.children) == 1 && f.children[0].parent != nil {
		return 0
	}
	return branchIndent
}

func (f *frameFigure) heading() string {
	return strings.Join(append([]string{f.name()}, f.titleLines()...), " ")
}

// innerWidth returns the columns between the two sides of a frame.
func innerWidth(f *frameFigure) int {
	width := display.Width(f.heading()) + len("-  -")
	for _, row := range f.rows {
		if row.target != nil {
			width = max(width, display.Width(row.text)+len("  *-"))
		} else {
			width = max(width, display.Width(row.text)+len("  "))
		}
	}
	return width
}

// room returns the columns that are left to the right of a frame.
func (w *textWriter) room(f *frameFigure, indent int) int {
	return max(minRoom, w.width-indent-innerWidth(f)-len("||"+pointerOut))
}

// foldRows puts a value under its name if the two together would crowd out what the frame points to.
func (f *frameFigure) foldRows(width int) {
	if !slices.ContainsFunc(f.rows, func(row frameRow) bool { return row.target != nil }) {
		return
	}
	var rows []frameRow
	for _, row := range f.rows {
		if name, atom, hasAtom := strings.Cut(row.text, ": "); hasAtom && row.target == nil && display.Width(row.text) > width {
			rows = append(rows, frameRow{text: name + ":"}, frameRow{text: "  " + atom})
		} else {
			rows = append(rows, row)
		}
	}
	f.rows = rows
}

// plan decides beside which name each thing is drawn.
func (w *textWriter) plan(f *frameFigure, indent int) {
	w.frames = append(w.frames, f)
	f.foldRows(w.width - indent - minRoom - len("|  |"+pointerOut))
	for _, row := range f.rows {
		planned := textRow{frameRow: row}
		if n := row.target; n != nil && !w.isPlaced[n] && (n.kind == procedureNode || row.isFirstName) {
			planned.ownsTarget, w.isPlaced[n] = true, true
			if n.kind != procedureNode {
				planned.grid = arrangedWithin(n, w.room(f, indent))
			}
		}
		w.figures[f] = append(w.figures[f], planned)
	}
	for _, child := range f.children {
		w.plan(child, indent+childIndent(f))
	}
}

// arrangedWithin lays data out in a width, and breaks its lists only if it must.
func arrangedWithin(root *node, width int) *grid {
	g := &grid{maxColumns: math.MaxInt}
	g.arrange(root)
	if starts := g.columnStarts((*node).textWidth); starts[len(starts)-1] > width+1 {
		g = &grid{maxColumns: max(1, width/widestNode(root)-1)}
		g.arrange(root)
	}
	return g
}

func widestNode(n *node) int {
	if n == nil {
		return 0
	}
	if n.kind == referenceNode {
		return len("[*|*]-->")
	}
	return max(n.textWidth(), widestNode(n.down), widestNode(n.right))
}

// placeLooseProcedures puts each procedure that has no name under the first data that holds it.
func (w *textWriter) placeLooseProcedures(f *frameFigure) {
	for i, row := range w.figures[f] {
		for _, target := range row.references() {
			if target.kind == procedureNode && !w.isPlaced[target] {
				w.isPlaced[target] = true
				w.figures[f][i].procedures = append(w.figures[f][i].procedures, target)
			}
		}
	}
}

// references returns the targets of those pointers in a row that are drawn as labels.
func (r textRow) references() (targets []*node) {
	if r.target != nil && !r.ownsTarget {
		return []*node{r.target}
	}
	if r.grid != nil {
		for _, n := range r.grid.nodes {
			if n.kind == referenceNode {
				targets = append(targets, n.target)
			}
		}
	}
	return targets
}

func (w *textWriter) numberLabels() {
	for _, f := range w.frames {
		for _, row := range w.figures[f] {
			for _, target := range row.references() {
				if target.label == 0 {
					w.labels++
					target.label = w.labels
				}
			}
		}
	}
}

// tree returns the lines of a frame and of all that extend it.
func (w *textWriter) tree(f *frameFigure, indent int) ([]string, error) {
	lines, err := w.frameLines(f, indent)
	if err != nil || len(f.children) == 0 {
		return lines, err
	}
	lines = append(lines, "  ^")
	for i, child := range f.children {
		below, err := w.tree(child, indent+childIndent(f))
		if err != nil {
			return nil, err
		}
		if childIndent(f) == 0 {
			return slices.Concat(lines, []string{"  |"}, below), nil
		}
		for j, line := range below {
			margin := "  |  "
			if j == 1 && child.parent != nil {
				margin = "  +--"
			} else if j > 0 && i == len(f.children)-1 {
				margin = "     "
			}
			lines = append(lines, margin+line)
		}
	}
	return lines, nil
}

func padded(text, filler string, width int) string {
	return text + strings.Repeat(filler, max(0, width-display.Width(text)))
}

func (w *textWriter) frameLines(f *frameFigure, indent int) ([]string, error) {
	width, edge := innerWidth(f), "-"
	if f.isCurrent {
		edge = "="
	}
	lines := []string{"+" + padded(edge+" "+f.heading()+" ", edge, width) + "+"}
	blank := "|" + padded("", " ", width) + "|"
	rows := w.figures[f]
	for i, row := range rows {
		if row.target == nil {
			lines = append(lines, "|"+padded(" "+row.text, " ", width)+"|")
			continue
		}
		beside, arrowLine, err := w.targetLines(row, w.room(f, indent))
		if err != nil {
			return nil, err
		}
		if len(beside) > 1 && i < len(rows)-1 {
			beside = append(beside, "")
		}
		for j, line := range beside {
			if j == arrowLine {
				lines = append(lines, "|"+padded(" "+row.text+" *", "-", width)+"-"+pointerOut+line)
			} else {
				lines = append(lines, blank+padded("", " ", len(pointerOut))+line)
			}
		}
	}
	if len(rows) == 0 {
		lines = append(lines, blank)
	}
	lines = append(lines, "+"+padded("", edge, width)+"+")
	// The listed procedures go above the frame, which would otherwise leave no room beside it.
	var listed []string
	for _, row := range f.listedRows(w.width - len("global ")) {
		listed = append(listed, row.text)
	}
	if len(listed) > 0 {
		listed[0] = "global " + listed[0]
	}
	return append(listed, lines...), nil
}

// targetLines returns what is drawn beside a name, and the line that its arrow points at.
func (w *textWriter) targetLines(row textRow, room int) (lines []string, arrowLine int, err error) {
	switch {
	case !row.ownsTarget:
		return []string{fmt.Sprintf("#%d#", row.target.label-1)}, 0, nil
	case row.grid == nil:
		lines, err = w.procedureLines(row.target, room)
		return lines, 0, err
	}
	text := row.grid.text(row.grid.columnStarts((*node).textWidth))
	lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	// The labels of the first row of boxes have a line above it.
	arrowLine = slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "[") })
	for _, n := range row.procedures {
		procedure, err := w.procedureLines(n, room)
		if err != nil {
			return nil, 0, err
		}
		lines = slices.Concat(lines, []string{""}, procedure)
	}
	return lines, arrowLine, nil
}

func (w *textWriter) procedureLines(n *node, room int) ([]string, error) {
	lines, err := w.scene.procedureLines(w.meter, n.procedure, room)
	circles := "(*)(*)--> " + n.owner.name()
	if n.label > 0 {
		circles = fmt.Sprintf("#%d= %s", n.label-1, circles)
	}
	return append([]string{circles}, lines...), err
}
