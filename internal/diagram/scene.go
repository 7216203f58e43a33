package diagram

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// A scene is the part of an environment that is drawn, as a tree of frames. All its
// text is escaped and cut to length.
type scene struct {
	global *frameFigure
	limits limits
	// subject is the procedure that the picture is of, or nil.
	subject *node
	// hasManyProcedures has those that are not handed out drawn small.
	hasManyProcedures bool
	// note says what was left out, or is empty.
	note string
}

// A frameFigure is a frame with all that hangs from it.
type frameFigure struct {
	number  int // 0 for the global frame
	caption string
	rows    []frameRow
	// listed names the procedures that are not drawn, in the global frame.
	listed []string

	// parent is nil for the global frame, and for a frame whose parent is left out.
	parent     *frameFigure
	children   []*frameFigure
	procedures []*node // those that were made in this frame
	data       []*node // what this frame's names were the first to reach

	isCurrent, isFinished bool
}

func (f *frameFigure) name() string {
	if f.number == 0 {
		return "global"
	}
	return fmt.Sprintf("E%d", f.number)
}

// A frameRow is a name with its value, a name with a pointer, or a remark.
type frameRow struct {
	text     string
	target   *node
	isRemark bool
	// isFirstName says that the target is data, which no earlier name has reached.
	isFirstName bool
}

type procedureFigure struct {
	value.Procedure
	// isHandedOut says that something outside the frame where it was made points to it.
	isHandedOut bool
}

// A gatherer makes a scene. It follows pointers from the global names and the calls
// in progress until it meets its limits.
type gatherer struct {
	Environment
	limits limits
	global *frameFigure

	frames   map[int]*frameFigure
	admitted []*value.Frame
	unfilled []*value.Frame // those whose names have not been followed yet
	filling  *frameFigure   // the one whose names are being followed
	nodes    map[value.Value]*node

	boxCount, procedureCount int
	boxesLeftInValue         int
	framesLeftOut            int
}

func gather(env Environment) *scene {
	g := &gatherer{Environment: env, limits: usualLimits, global: &frameFigure{}, frames: map[int]*frameFigure{}, nodes: map[value.Value]*node{}}
	if env.Whole {
		g.limits = wholeLimits
	}
	s := &scene{global: g.global, limits: g.limits}
	if s.subject = g.procedure(env.Subject); s.subject != nil {
		s.subject.procedure.isHandedOut = true
		g.fillFrames()
		g.fill(g.global, g.alreadyDrawn(env.Globals()))
		g.global.rows = slices.Insert(g.global.rows, 0, frameRow{text: "...", isRemark: true})
	} else {
		g.admitCalls()
		g.fillGlobal()
		g.fillFrames()
		g.admitFinished()
	}
	g.linkFrames()
	if env.Places == nil {
		s.orderFrames()
	}
	s.hasManyProcedures = g.procedureCount > g.limits.largeProcedures
	if g.framesLeftOut > 0 {
		s.note = "Not drawn: " + display.Plural(g.framesLeftOut, "more frame") + "."
	}
	return s
}

// admit returns the figure of a frame, or nil if there is no room for it. Its
// ancestors come with it as far as there is room.
func (g *gatherer) admit(frame *value.Frame) *frameFigure {
	if frame == nil {
		return g.global
	}
	for f := frame; f != nil && g.frames[f.Number] == nil && len(g.frames) < g.limits.frames; f = f.Parent {
		g.frames[f.Number] = &frameFigure{number: f.Number, caption: g.shortened(observe.Maker(f))}
		g.admitted, g.unfilled = append(g.admitted, f), append(g.unfilled, f)
	}
	return g.frames[frame.Number]
}

// admitCalls takes the current frame, the outermost call, and then the innermost ones.
// A deep recursion leaves some room for the frames that procedures point to.
func (g *gatherer) admitCalls() {
	calls := g.Calls()
	// With no call in progress, there is nothing to tell the global frame from.
	g.admit(g.Marked).isCurrent = g.Marked != nil || len(calls) > 0
	if len(calls) > 0 {
		g.admit(calls[len(calls)-1])
	}
	for _, frame := range calls {
		switch {
		case g.frames[frame.Number] != nil:
		case len(g.frames) < g.limits.frames*3/4:
			g.admit(frame)
		default:
			g.framesLeftOut++
		}
	}
}

// admitFinished adds the latest of the frames that nothing reaches.
func (g *gatherer) admitFinished() {
	if len(g.Finished) == 0 {
		return
	}
	// These are not finished, even if there was no room to draw them.
	inProgress := map[*value.Frame]bool{}
	for _, frame := range g.Calls() {
		for ; frame != nil && frame.Number >= g.Finished[0].Number; frame = frame.Parent {
			inProgress[frame] = true
		}
	}
	reached := len(g.admitted)
	for _, frame := range slices.Backward(g.Finished) {
		if !inProgress[frame] && g.admit(frame) == nil {
			g.framesLeftOut++
		}
	}
	g.fillFrames()
	for _, frame := range g.admitted[reached:] {
		g.frames[frame.Number].isFinished = !inProgress[frame]
	}
}

// fillFrames takes the oldest frame first, so that data stays under the frame where
// it first appeared when later calls are given it.
func (g *gatherer) fillFrames() {
	for len(g.unfilled) > 0 {
		slices.SortFunc(g.unfilled, byNumber)
		frame := g.unfilled[0]
		g.unfilled = g.unfilled[1:]
		g.fill(g.frames[frame.Number], frame.Bindings())
	}
}

func byNumber(a, b *value.Frame) int { return a.Number - b.Number }

// fillGlobal gives the global frame its rows. A file's many procedures would crowd out
// what the picture is for, so they are only listed, and a bundle's names are not even
// that. Each is drawn all the same if something else points to it.
func (g *gatherer) fillGlobal() {
	globals := g.Globals()
	isPlainProcedure := func(b value.Binding) bool {
		p, ok := g.Procedure(b.Value)
		return ok && p.Frame == nil && b.Span.Bundle() == ""
	}
	plainProcedures := 0
	for _, binding := range globals {
		if isPlainProcedure(binding) {
			plainProcedures++
		}
	}
	var shown, withheld []value.Binding
	for _, binding := range globals {
		isOfRecord := binding.Value.Is(value.KindBuiltin) && binding.Value.Builtin().Record != nil
		if binding.Span.Bundle() != "" || isOfRecord || plainProcedures > g.limits.globalProcedures && isPlainProcedure(binding) {
			withheld = append(withheld, binding)
		} else {
			shown = append(shown, binding)
		}
	}
	g.fill(g.global, shown)
	g.fillFrames()
	if g.ForSlide {
		g.admitMakers(withheld)
	}
	g.fill(g.global, g.alreadyDrawn(withheld))
	for _, binding := range withheld {
		if g.nodes[binding.Value] == nil && binding.Span.Bundle() == "" {
			g.global.listed = append(g.global.listed, g.shortened(binding.Name))
		}
	}
	if extra := len(g.global.listed) - g.limits.namesInFrame; extra > 0 {
		g.global.listed = append(g.global.listed[extra:], fmt.Sprintf("and %d more", extra))
	}
}

// admitMakers draws the user's procedures whose calls made the frames, if they are few.
func (g *gatherer) admitMakers(bindings []value.Binding) {
	makers := slices.DeleteFunc(slices.Clone(bindings), func(b value.Binding) bool {
		return b.Span.Bundle() != "" || !b.Value.Is(value.KindClosure) ||
			!slices.ContainsFunc(g.admitted, func(f *value.Frame) bool { return f.Procedure != nil && f.Span == b.Value.Signature().Span })
	})
	for _, maker := range makers {
		if len(makers) <= g.limits.globalProcedures && g.nodes[maker.Value] == nil {
			g.procedure(maker.Value)
		}
	}
}

func (g *gatherer) alreadyDrawn(bindings []value.Binding) []value.Binding {
	return slices.DeleteFunc(slices.Clone(bindings), func(b value.Binding) bool { return g.nodes[b.Value] == nil })
}

// fill adds a row for each binding, or for the latest ones if there are too many.
func (g *gatherer) fill(f *frameFigure, bindings []value.Binding) {
	if extra := len(bindings) - g.limits.namesInFrame; extra > 0 {
		f.rows = append(f.rows, frameRow{text: "... " + display.Plural(extra, "earlier name"), isRemark: true})
		bindings = bindings[extra:]
	}
	g.filling = f
	rows := make([]frameRow, len(bindings))
	for _, i := range g.followingOrder(bindings) {
		rows[i] = g.row(bindings[i])
	}
	for _, row := range rows {
		if f.rows = append(f.rows, row); row.isFirstName {
			f.data = append(f.data, row.target)
		}
	}
}

// row follows a binding's value, and returns its row in the frame that is being filled.
func (g *gatherer) row(binding value.Binding) frameRow {
	row := frameRow{text: g.shortened(binding.Name) + ":"}
	g.boxesLeftInValue = g.limits.boxesInValue
	switch n := g.follow(binding.Value); {
	case n == nil || n.kind == atomNode:
		row.text += " " + g.written(binding.Value)
	case n.kind == referenceNode:
		row.target = n.target
	default:
		row.target, row.isFirstName = n, true
	}
	return row
}

// procedure returns the node of a procedure that is drawn, or nil for any other value.
func (g *gatherer) procedure(v value.Value) *node {
	if !v.IsProcedure() || g.procedureCount == g.limits.procedures {
		return nil
	}
	described, ok := g.Procedure(v)
	if !ok {
		return nil
	}
	frame := g.admit(described.Frame)
	if frame == nil {
		return nil
	}
	n := &node{kind: procedureNode, owner: frame, procedure: &procedureFigure{Procedure: described}}
	g.procedureCount++
	g.nodes[v], frame.procedures = n, append(frame.procedures, n)
	return n
}

// linkFrames hangs each frame from its parent.
func (g *gatherer) linkFrames() {
	slices.SortFunc(g.admitted, byNumber)
	for i, frame := range g.admitted {
		f, above := g.frames[frame.Number], g.global
		if g.ForSlide {
			f.number = i + 1
		}
		if parent := frame.Parent; parent == nil {
			f.parent = g.global
		} else if f.parent = g.frames[parent.Number]; f.parent != nil {
			above = f.parent
		} else {
			f.rows = append(f.rows, frameRow{text: "(its parent is not drawn)", isRemark: true})
		}
		above.children = append(above.children, f)
	}
}

// shortened cuts a long name in the middle, since such names often differ only at the end.
func (g *gatherer) shortened(name string) string {
	const endLength = 8
	name = display.Escape(name)
	if utf8.RuneCountInString(name) <= g.limits.textLength+len("...") {
		return name
	}
	return string([]rune(name)[:g.limits.textLength-endLength]) + display.Tail(name, endLength)
}

func (g *gatherer) written(v value.Value) string {
	return display.Head(printer.Brief(v), g.limits.textLength)
}

const currentMark, finishedMark = "(current)", "(finished)"

// titleLines returns what is written above a frame. It says in words what the frame's
// colour and border say too.
func (f *frameFigure) titleLines() (lines []string) {
	if f.caption != "" {
		lines = append(lines, f.caption)
	}
	if f.isCurrent {
		lines = append(lines, currentMark)
	} else if f.isFinished {
		lines = append(lines, finishedMark)
	}
	return lines
}

// listedRows returns the names of the listed procedures, in lines that fit a width.
func (f *frameFigure) listedRows(width int) (rows []frameRow) {
	if len(f.listed) == 0 {
		return nil
	}
	for _, line := range wrapped("procedures:", f.listed, width) {
		rows = append(rows, frameRow{text: line, isRemark: true})
	}
	return rows
}
