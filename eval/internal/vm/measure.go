package vm

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A census adds up the memory that can be reached. What is still to be visited
// waits in singles, rows, tables and stacks, so that each turn of its loop is short.
type census struct {
	machine *Machine
	seen    addressSet
	singles []value.Value
	rows    [][]value.Value
	tables  []tableCursor
	stacks  []*chunk
	bytes   int64
	work    int // since the contexts were checked
}

type tableCursor struct {
	table *value.Table
	next  int
}

// measure returns the memory that the program can reach, stopping once that is
// more than enough.
// It also sweeps the stacks.
func (m *Machine) measure(enough int64) (int64, error) {
	const workPerCheck = 1 << 14
	c := &census{machine: m, seen: addressSet{pages: map[uintptr]*addressPage{}}}
	m.recent = nil
	c.holder(m.linker)
	for g, cell := range m.sharedCells {
		c.bytes += cellSize + int64(len(g.Name))
		c.visit(cell.value)
	}
	if m.copies != nil {
		// Another of the snapshot's variables may still lead to any of these.
		c.bytes += int64(len(m.copies.objects)) * value.PairSize
		for _, copied := range m.copies.objects {
			c.later(copied)
		}
	}
	c.thread(&m.thread)
	for i := range m.suspended {
		c.thread(&m.suspended[i])
	}
	for c.bytes <= enough && c.advance() {
		if c.work++; c.work >= workPerCheck {
			c.work = 0
			if err := m.checkContexts(); err != nil {
				return 0, err
			}
		}
	}
	return c.bytes, nil
}

// advance takes one turn, and reports whether there was any to take.
func (c *census) advance() bool {
	switch {
	case len(c.singles) > 0:
		v := c.singles[len(c.singles)-1]
		c.singles = c.singles[:len(c.singles)-1]
		c.visit(v)
	case len(c.rows) > 0:
		top := &c.rows[len(c.rows)-1]
		v := (*top)[0]
		if *top = (*top)[1:]; len(*top) == 0 {
			c.rows = c.rows[:len(c.rows)-1]
		}
		c.visit(v)
	case len(c.tables) > 0:
		top := &c.tables[len(c.tables)-1]
		key, content, ok := top.table.Slot(top.next)
		if top.next++; !ok {
			c.tables = c.tables[:len(c.tables)-1]
		}
		c.visit(key)
		c.visit(content)
	case len(c.stacks) > 0:
		under := c.stacks[len(c.stacks)-1]
		c.stacks = c.stacks[:len(c.stacks)-1]
		c.chunk(under)
	default:
		return false
	}
	return true
}

func isObject(v value.Value) bool {
	kind := v.Kind()
	return kind >= value.KindPair && kind != value.KindReturn || value.KindBignum <= kind && kind <= value.KindComplex
}

// later queues v, so that nested data needs no recursion.
func (c *census) later(v value.Value) {
	if isObject(v) {
		c.singles = append(c.singles, v)
	}
}

func (c *census) row(values []value.Value) {
	const short = 8
	if len(values) > short {
		c.rows = append(c.rows, values)
		return
	}
	for _, v := range slices.Backward(values) {
		c.later(v)
	}
}

// array queues values, and counts the memory of the array that holds them.
func (c *census) array(values []value.Value) {
	c.bytes += int64(len(values)) * value.SlotSize
	c.row(values)
}

func (c *census) thread(t *thread) {
	t.sweep()
	c.array(t.stack)
	c.row(t.args)
	c.later(t.callee)
	c.later(t.scheduler)
	c.control(&t.dynamic, &t.under)
}

func (c *census) control(d *dynamic, under *chunk) {
	c.later(d.winders)
	c.later(d.handlers)
	c.later(d.parameters)
	d.position.Visit(c.later)
	c.stacks = append(c.stacks, under)
}

func (c *census) chunk(under *chunk) {
	if under == nil || under.frames == nil || !c.seen.add(unsafe.Pointer(&under.frames[0])) {
		return
	}
	if !under.shared {
		sweepFrames(under.frames, under.resume, under.next.slots)
	}
	c.bytes += int64(unsafe.Sizeof(*under))
	c.array(under.frames[:cap(under.frames)])
	c.stacks = append(c.stacks, under.next)
}

// pairs goes some way along a list, since most memory is in lists. It returns
// what is left to visit.
func (c *census) pairs(v value.Value) value.Value {
	const stride = 256
	for range stride {
		if !c.seen.add(v.Pointer()) {
			return value.Null
		}
		c.bytes += value.PairSize
		c.work++
		switch p := pairOf(v); {
		case !isObject(p.Car):
			v = p.Cdr
		case !isObject(p.Cdr):
			v = p.Car
		default:
			c.row(slots(v.Pointer(), 0, 2))
			return value.Null
		}
		if !v.IsPair() {
			return v
		}
	}
	c.later(v)
	return value.Null
}

func (c *census) visit(v value.Value) {
	if v.IsPair() {
		v = c.pairs(v)
	}
	if v.Is(value.KindOpaque) && c.content(v.Opaque().Content) || !isObject(v) || !c.seen.add(v.Pointer()) {
		return
	}
	c.bytes += ownSize(v)
	switch v.Kind() {
	case value.KindComplex, value.KindParameter:
		c.row(slots(v.Pointer(), 0, 2))
	case value.KindBox:
		c.row(slots(v.Pointer(), 0, 1))
	case value.KindVector:
		c.row(v.Items())
	case value.KindValues, value.KindCaseLambda:
		c.array(vectorOf(v).Items)
	case value.KindRecord:
		_, fields := v.Record()
		c.array(fields)
		c.visit(*boxOf(v)) // This is its type.
	case value.KindClosure:
		c.array(freeVariables(v))
		c.code(codeOf(v))
	case value.KindBuiltin:
		if c.file(v.Builtin().Span.File); v.Builtin().Record != nil {
			c.later(v.Builtin().Record.Type.Value())
		}
	case value.KindContinuation:
		c.control(&continuationOf(v).dynamic, &continuationOf(v).under)
	case value.KindError:
		c.array(v.ErrorObject().Irritants)
		c.later(v.ErrorObject().Procedure)
		c.file(v.ErrorObject().Span.File)
		for _, note := range v.ErrorObject().Notes {
			c.file(note.Span.File)
		}
	case value.KindTable:
		c.tables = append(c.tables, tableCursor{table: v.Table()})
		c.later(v.Table().Rules)
	}
}

// content counts what is in an opaque value, and reports whether it knew how.
func (c *census) content(content any) bool {
	switch content := content.(type) {
	case value.Holder:
		c.holder(content)
	case *source.File:
		c.file(content)
	case *ast.Global:
		if c.machine.owns(content.Era) {
			if c.file(content.DefinedAt.File); content.Cell != nil {
				c.holder(content.Cell)
			}
		}
	default:
		return false
	}
	return true
}

func (c *census) holder(h value.Holder) {
	if !c.machine.isForeign(h) && c.seen.add(reflect.ValueOf(h).UnsafePointer()) {
		c.bytes += h.Holds(c.later)
	}
}

// file counts source text, which positions keep alive.
func (c *census) file(f *source.File) {
	if f != nil && !f.Builtin && c.seen.add(unsafe.Pointer(f)) {
		c.bytes += f.Size()
	}
}

func (c *census) code(code *Code) {
	if code == nil || !c.seen.add(unsafe.Pointer(code)) {
		return
	}
	c.bytes += int64(unsafe.Sizeof(*code)) + int64(len(code.instrs)*instrBytes+len(code.operands)*value.SlotSize)
	c.work += len(code.operands)
	for i, operand := range code.operands {
		switch in := &code.proto.Code[i]; {
		case operand.IsFixnum(): // the code may be in the middle of being linked
		case in.Child != nil:
			c.code(codeOf(operand)) // the operand has no room for the free variables
		case in.Global() == nil:
			c.later(operand)
		case cellIn(operand).global.Home == ast.Private:
			c.holder(cellIn(operand))
		}
	}
	c.code(code.otherMode)
	for _, version := range code.versions {
		c.code(version)
	}
	c.holder(code.environment)
	if options := code.proto.Options; !options.Shared && c.machine.owns(options.Era) {
		c.proto(code.proto)
		ast.Walk(code.proto.Lambda, c.node)
	}
}

func (c *census) proto(p *compile.Proto) {
	if !c.seen.add(unsafe.Pointer(p)) {
		return
	}
	c.bytes += p.Size()
	for i := range p.Code {
		if child := p.Code[i].Child; child != nil {
			c.proto(child)
		}
	}
}

func (c *census) node(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Lambda:
		if !c.seen.add(unsafe.Pointer(e)) {
			return false
		}
		c.bytes += nodeSize*int64(len(e.Vars)) + textSize(e.Name) + textSize(e.Params...)
	case *ast.Let:
		for _, v := range e.Vars {
			c.bytes += nodeSize + textSize(v.Name)
		}
	case *ast.Const:
		c.later(e.Value)
	case *ast.GlobalRef:
		c.content(e.Scope)
		e.Global.Visit(c.later)
		c.bytes += int64(len(e.Global.Name))
	case *ast.GlobalSet:
		c.node(e.Target)
	}
	c.file(e.Place().File)
	c.bytes += nodeSize
	c.work++
	return true
}
