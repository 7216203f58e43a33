package vm

import (
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/core"
	"github.com/pontoon/pontoon/internal/value"
)

// A Holder is something outside the machine that keeps values alive.
type Holder interface {
	// Holds visits those values, and returns the size of the holder itself.
	Holds(visit func(value.Value)) int64
}

// Estimates, in bytes.
const (
	headerSize  = 24
	builtinSize = 256
	nodeSize    = 256 // of the core language, with its bytecode
	cellSize    = 96
)

// ownSize is the memory of v without the values in it.
func ownSize(v value.Value) int64 {
	const wordSize = 8
	switch v.Kind() {
	case value.KindPair, value.KindComplex, value.KindParameter:
		return value.PairSize
	case value.KindBignum:
		return 32 + int64(cap(v.Bignum().Bits()))*wordSize
	case value.KindRatio:
		return 64 + int64(cap(v.Ratio().Num().Bits())+cap(v.Ratio().Denom().Bits()))*wordSize
	case value.KindSymbol:
		return 128 + int64(len(v.Symbol().Name()))
	case value.KindString:
		return headerSize + int64(cap(v.Runes()))*value.CharSize
	case value.KindBytevector:
		return headerSize + int64(cap(v.Bytes()))
	case value.KindVector:
		return headerSize + int64(cap(v.Items()))*value.SlotSize
	case value.KindTable:
		return v.Table().Size()
	case value.KindPort:
		return v.Port().Size()
	case value.KindError:
		return builtinSize + int64(len(v.ErrorObject().Message))
	case value.KindBuiltin, value.KindRecordType, value.KindContinuation:
		return builtinSize
	}
	return value.SlotSize
}

// An addressSet is a sparse bitmap with a bit for every eight bytes.
type addressSet struct {
	pages    map[uintptr]*addressPage
	last     *addressPage
	lastPage uintptr
}

const pageBytes = 32 << 10

type addressPage [pageBytes / 8 / 64]uint64

// add reports whether p is new to the set.
func (s *addressSet) add(p unsafe.Pointer) bool {
	address := uintptr(p)
	if page := address / pageBytes; s.last == nil || page != s.lastPage {
		if s.last, s.lastPage = s.pages[page], page; s.last == nil {
			s.last = new(addressPage)
			s.pages[page] = s.last
		}
	}
	bit := address % pageBytes / 8
	word, mask := &s.last[bit/64], uint64(1)<<(bit%64)
	isNew := *word&mask == 0
	*word |= mask
	return isNew
}

// A census adds up the memory that can be reached.
type census struct {
	seen    addressSet
	pending [][]value.Value
	bytes   int64
}

// measure returns the memory that the program can reach, stopping once that is
// over the limit.
func (m *Machine) measure() (int64, error) {
	const visitsPerCheck = 1 << 14
	c := &census{seen: addressSet{pages: map[uintptr]*addressPage{}}}
	c.bytes += m.linker.Holds(c.later) + cellSize*int64(len(m.cells))
	for _, cell := range m.cells {
		c.later(cell.value)
	}
	c.thread(&m.thread)
	for i := range m.suspended {
		c.thread(&m.suspended[i])
	}
	for visits := 1; len(c.pending) > 0 && c.bytes <= m.limits.Memory; visits++ {
		if visits%visitsPerCheck == 0 {
			if err := m.checkContexts(); err != nil {
				return 0, err
			}
		}
		top := &c.pending[len(c.pending)-1]
		v := (*top)[0]
		if *top = (*top)[1:]; len(*top) == 0 {
			c.pending = c.pending[:len(c.pending)-1]
		}
		c.visit(v)
	}
	return c.bytes, nil
}

func isObject(v value.Value) bool {
	kind := v.Kind()
	return kind >= value.KindPair && kind != value.KindReturn || value.KindBignum <= kind && kind <= value.KindComplex
}

func (c *census) later(v value.Value) {
	if isObject(v) {
		c.row([]value.Value{v})
	}
}

func (c *census) row(values []value.Value) {
	if len(values) > 0 {
		c.pending = append(c.pending, values)
	}
}

// array is row for values whose memory is not yet counted.
func (c *census) array(values []value.Value) {
	c.bytes += int64(len(values)) * value.SlotSize
	c.row(values)
}

func (c *census) thread(t *thread) {
	t.sweep()
	c.array(t.stack)
	c.row(t.args)
	c.later(t.callee)
	c.dynamic(&t.dynamic)
	c.chunks(&t.under)
}

func (c *census) dynamic(d *dynamic) {
	c.row([]value.Value{d.winders, d.handlers, d.parameters})
}

func (c *census) chunks(under *chunk) {
	for ; under != nil && under.frames != nil && c.seen.add(unsafe.Pointer(&under.frames[0])); under = under.next {
		whole := under.frames[:cap(under.frames)]
		if !under.shared {
			sweepFrames(under.frames, under.resume)
		}
		c.bytes += int64(unsafe.Sizeof(*under))
		c.array(whole)
	}
}

func (c *census) visit(v value.Value) {
	if !isObject(v) || !c.seen.add(v.Pointer()) {
		return
	}
	c.bytes += ownSize(v)
	switch v.Kind() {
	case value.KindPair, value.KindComplex, value.KindParameter:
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
		c.row(slots(v.Pointer(), 0, 1))
	case value.KindClosure:
		c.array(slots(v.Pointer(), 0, 1+len(codeOf(v).proto.Captures))[1:])
		c.code(codeOf(v))
	case value.KindContinuation:
		c.dynamic(&continuationOf(v).dynamic)
		c.chunks(&continuationOf(v).under)
	case value.KindError:
		c.array(v.ErrorObject().Irritants)
	case value.KindTable:
		var objects []value.Value
		for key, content := range v.Table().All() {
			for _, v := range [...]value.Value{key, content} {
				if isObject(v) {
					objects = append(objects, v)
				}
			}
		}
		c.row(objects)
		c.later(v.Table().Rules)
	case value.KindOpaque:
		if holder, ok := v.Opaque().Content.(Holder); ok {
			c.bytes += holder.Holds(c.later)
		}
	}
}

func (c *census) code(code *Code) {
	if !c.seen.add(unsafe.Pointer(code)) {
		return
	}
	c.bytes += builtinSize + int64(len(code.instrs)*instrBytes)
	for i, operand := range code.operands {
		if code.proto.Code[i].Global == nil {
			c.later(operand)
		}
	}
	if code.proto.Options.Shared {
		return
	}
	core.Walk(code.proto.Lambda, func(e core.Expr) bool {
		switch e := e.(type) {
		case *core.Lambda:
			if !c.seen.add(unsafe.Pointer(e)) {
				return false
			}
		case *core.Const:
			c.later(e.Value)
		}
		c.bytes += nodeSize
		return true
	})
}
