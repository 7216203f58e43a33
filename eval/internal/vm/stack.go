package vm

import (
	"sync"
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// The running frames are in one array, the stack. Older frames are in a list of
// chunks under it, and the lowest frame of the stack returns to underflow, which
// brings them back.
//
// A small stack grows by doubling. A full-sized one becomes a chunk, without
// being copied, and is used in place again on return. Capturing a continuation
// moves each of the stack's frames to a chunk of its own, so that none keeps
// another alive, and marks what is under them as shared. Shared frames are
// copied back one at a time. So a capture costs only the frames pushed since
// the last, and at most one stack's worth.
const (
	smallFrame   = 94
	frameMargin  = smallFrame + compile.FirstArgument
	initialSlots = 256
	segmentSlots = 8192
	maxStack     = 512 << 20
)

type chunk struct {
	frames []value.Value
	resume value.Value // the return address into the top frame
	next   *chunk
	slots  int // in this chunk and all under it
	shared bool
}

// Frames that are not a procedure's resume at these instructions. Each has one
// before it, as a call would be.
var (
	underflowCode       [2]instr
	finishPrimitiveCode [2]instr
	finishTraceCode     [2]instr
	finishInterruptCode [2]instr
)

func underflowAddress() value.Value { return returnAddress(&underflowCode[1], 0) }

// used is the number of slots below the current frame.
func (t *thread) used() int {
	return int(uintptr(t.fp)-uintptr(unsafe.Pointer(&t.stack[0]))) / int(slotBytes)
}

func (t *thread) onStack(values []value.Value) bool {
	return uintptr(unsafe.Pointer(unsafe.SliceData(values)))-uintptr(unsafe.Pointer(&t.stack[0])) < uintptr(len(t.stack))*uintptr(slotBytes)
}

func (t *thread) useStack(stack []value.Value, used int) {
	t.stack, t.fp = stack, unsafe.Pointer(&stack[used])
	t.limit = uintptr(unsafe.Pointer(&stack[len(stack)-frameMargin]))
}

// clearedStacks serves all machines, so that one which lives for a single call allocates no stack.
var clearedStacks = sync.Pool{New: func() any { return new([initialSlots]value.Value) }}

func (m *Machine) newStack(size int) (stack []value.Value) {
	if len(m.spare) >= size {
		stack, m.spare = m.spare, nil
		return stack
	} else if size == initialSlots {
		return clearedStacks.Get().(*[initialSlots]value.Value)[:]
	}
	m.allocated += int64(size) * value.SlotSize
	return make([]value.Value, size)
}

// recycle keeps a finished thread's stack for the next, if it is quick to clear.
func (m *Machine) recycle(stack []value.Value) {
	if m.spare = nil; len(stack) == initialSlots {
		clear(stack)
		clearedStacks.Put((*[initialSlots]value.Value)(stack))
	}
}

// emptyStack leaves only a fresh frame, whose return ends the run.
func (m *Machine) emptyStack() {
	if m.stack == nil {
		m.stack = m.newStack(initialSlots)
	}
	m.pc, m.under = nil, chunk{}
	m.restart()
}

// restart leaves only a fresh frame, which returns to what is under the stack.
func (t *thread) restart() {
	t.useStack(t.stack, 0)
	t.stack[0], t.stack[1] = underflowAddress(), value.Value{}
}

// makeRoom ensures that the fresh frame can grow to a size, and call from there.
// It keeps only the frame's return address.
func (m *Machine) makeRoom(size int) error {
	if size <= smallFrame && uintptr(m.fp) <= m.limit {
		return nil
	}
	used, needed := m.used(), size+frameMargin
	switch {
	case used+needed <= len(m.stack):
	case used == 0 || len(m.stack) < segmentSlots:
		grown := m.newStack(max(2*len(m.stack), used+needed))
		copy(grown, m.stack[:used+1])
		m.useStack(grown, used)
	case (m.under.slots+len(m.stack))*value.SlotSize > maxStack:
		return m.exhaust(explain.StackBytes, maxStack)
	default:
		next := m.under
		m.under = chunk{m.stack[:used], *at(m.fp, 0), &next, next.slots + len(m.stack), false}
		m.stack = m.newStack(max(segmentSlots, needed))
		m.restart()
	}
	return nil
}

// underflow makes the top frame under the stack the current one, and returns the
// address at which it resumes. The result for it belongs that address's distance
// above it.
func (m *Machine) underflow() (resume value.Value) {
	under := &m.under
	resume = under.resume
	start := topFrame(under.frames, resume)
	if !under.shared {
		m.spare = m.stack
		m.useStack(under.frames[:cap(under.frames)], start)
		*under = *under.next
		return resume
	}
	top := under.frames[start:]
	if code := codeIn(frameAt(top, 0), resumesAt(resume)); code != nil && code.proto.FrameSize+frameMargin > len(m.stack) {
		m.stack = m.newStack(code.proto.FrameSize + frameMargin)
	}
	copy(m.stack, top)
	m.stack[0] = underflowAddress()
	if closure := m.stack[1]; closure.HasObject() {
		m.stack[1] = value.TaggedWith(value.KindClosure, closure.Pointer(), closure.Payload()|shared)
	}
	m.useStack(m.stack, 0)
	if under.frames, under.resume = under.frames[:start], top[0]; start == 0 {
		*under = *under.next
		under.shared = true
	}
	return resume
}

// topFrame returns where the last of frames starts, given the address at which it resumes.
func topFrame(frames []value.Value, resume value.Value) int {
	return len(frames) - int(resume.Payload()/uint32(slotBytes))
}

func frameAt(frames []value.Value, start int) frame { return unsafe.Pointer(&frames[start]) }

// codeIn returns the code of a frame that is at pc, or nil if the frame is one
// of the VM's own.
func codeIn(fp frame, pc *instr) *Code {
	closure := *at(fp, closureSlot)
	if closure.IsFixnum() {
		return nil
	}
	code := codeOf(closure)
	if version := code.versionAt(pc); version != nil {
		return version
	}
	return code.otherMode.versionAt(pc) // Tracing was switched while this call was in progress.
}

func (t *thread) code() *Code { return codeIn(t.fp, t.pc) }

// push makes a fresh frame at an offset in the current one, which will resume at pc.
func (m *Machine) push(offset int32, pc *instr) {
	fp := above(m.fp, offset)
	m.pc, m.fp, *at(fp, 0), *at(fp, closureSlot) = nil, fp, returnAddress(pc, offset), value.Value{}
	m.headroom--
}

// detach ensures that the current frame is a fresh one, as if the instruction
// at pc had made a call.
func (m *Machine) detach() {
	if pc := m.pc; pc == nil {
		return
	} else if pc.op.isCallOfValue() {
		m.push(pc.a, pc.next())
	} else if code := m.code(); code.bytecodeAt(pc).IsCall() {
		m.push(offsetOf(code.bytecodeAt(pc).A), pc.next())
	} else {
		m.push(offsetOf(code.proto.FrameSize), pc.next())
	}
}

// interpose turns the fresh frame into one of the VM's own, which resumes in
// code, and makes a fresh frame above it.
func (m *Machine) interpose(code *[2]instr) error {
	err := m.makeRoom(compile.FirstArgument)
	if err == nil {
		m.push(firstParameter, &code[1])
	}
	return err
}

// leave returns v from the current frame.
func (m *Machine) leave(v value.Value) {
	address := *at(m.fp, 0)
	*at(m.fp, 0) = v
	m.headroom++
	m.pc, m.fp = resumesAt(address), callerOf(m.fp, address)
}

// A continuation is the chunks under an empty stack.
type continuation struct {
	under chunk
	dynamic
	depth, thread int
}

func continuationOf(v value.Value) *continuation { return (*continuation)(v.Pointer()) }

// capture returns the continuation of the fresh frame.
func (m *Machine) capture() value.Value {
	if used := m.used(); used > 0 {
		older, into := m.under, &m.under
		for frames, resume := m.stack[:used], *at(m.fp, 0); len(frames) > 0; into = into.next {
			start := topFrame(frames, resume)
			top := newSlots(len(frames) - start)
			copy(top, frames[start:])
			sweepFrames(top, resume, older.slots)
			*into = chunk{top, resume, new(chunk), older.slots + len(frames), true}
			frames, resume = frames[:start], top[0]
			m.allocated += int64(len(top))*value.SlotSize + int64(unsafe.Sizeof(older))
		}
		*into = older
		m.restart()
	}
	m.under.shared = true
	m.allocated += int64(unsafe.Sizeof(continuation{}))
	return value.Tagged(value.KindContinuation, unsafe.Pointer(&continuation{m.under, m.dynamic, m.depth() - m.baseDepth, m.id}))
}

// reinstate makes k the continuation of the fresh frame.
func (m *Machine) reinstate(k *continuation) {
	m.under, m.dynamic = k.under, k.dynamic
	m.restart()
	m.setDepth(m.baseDepth + k.depth)
}

// CallerIsAlone makes m a value.Machine.
func (m *Machine) CallerIsAlone() bool {
	return m.pc != nil && at(m.fp, closureSlot).Payload()&shared == 0 && m.mayTakeShortcuts()
}
