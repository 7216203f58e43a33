package vm

import (
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// makeList does opList1, opList2 and opList3.
func (m *Machine) makeList() {
	pc, list := m.pc, value.Null
	if pc.op == opList3 {
		m.allocated += value.PairSize
		list = value.Cons(*at(m.fp, int32(pc.k.Fixnum())), list)
	}
	if pc.op != opList1 {
		m.allocated += value.PairSize
		list = value.Cons(*at(m.fp, pc.c), list)
	}
	*at(m.fp, pc.a) = value.Cons(*at(m.fp, pc.b), list)
	m.allocated += value.PairSize
}

// makeRecord does opRecordNew.
func (m *Machine) makeRecord() {
	pc := m.pc
	record := newSlots(1 + len((*value.RecordType)(pc.k.Pointer()).Fields))
	record[0] = pc.k
	for i := range record[1:] {
		record[1+i] = *at(m.fp, pc.b+offsetOf(i))
	}
	m.allocated += int64(len(record)) * value.SlotSize
	*at(m.fp, pc.a) = value.Tagged(value.KindRecord, unsafe.Pointer(&record[0]))
}

// makeClosure does opClosure, whose k is a closure of the code to use.
func (m *Machine) makeClosure() {
	closure := unsafe.Pointer(unsafe.SliceData(newSlots(1 + len(codeOf(m.pc.k).proto.Captures))))
	code, fp, offset := codeOf(m.pc.k), m.fp, int32(0)
	*at(closure, 0) = wrap(code)
	for _, from := range code.proto.Captures {
		v := *at(fp, closureSlot)
		switch from.Kind {
		case compile.InRegister:
			v = *at(fp, offsetOf(from.Index))
		case compile.InClosure:
			v = *at(v.Pointer(), offsetOf(1+from.Index))
		default:
			v = value.Tagged(value.KindClosure, v.Pointer())
		}
		offset += slotBytes
		*at(closure, offset) = v
	}
	m.allocated += int64(offset + slotBytes)
	*at(fp, m.pc.a) = value.Tagged(value.KindClosure, closure)
}

// newSlots is make, with the common sizes by Go's quicker path for a fixed type.
func newSlots(count int) []value.Value {
	switch count {
	case 2:
		return new([2]value.Value)[:]
	case 3:
		return new([3]value.Value)[:]
	case 4:
		return new([4]value.Value)[:]
	case 5:
		return new([5]value.Value)[:]
	case 6:
		return new([6]value.Value)[:]
	}
	return make([]value.Value, count)
}
