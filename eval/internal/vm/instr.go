package vm

import (
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// An instr is a linked instruction. It stands at the same index as the bytecode
// instruction that it starts with, and may also do the work of the next few.
// Those stay in place, so a jump can land on them, and the slow path can take
// over at any index by reading the bytecode.
//
// Registers are byte offsets from the frame, and jumps count words from the
// instruction itself.
type instr struct {
	op opcode
	// onward is where a test goes when it holds, and where a selector goes once it has
	// its value. A test that fails goes to c.
	onward  int16
	a, b, c int32
	k       value.Value
}

const (
	slotBytes  = int32(unsafe.Sizeof(value.Value{}))
	instrBytes = int(unsafe.Sizeof(instr{}))
	wordBytes  = int(unsafe.Sizeof(uintptr(0)))
)

// The accessors below are the VM's only pointer arithmetic. They rely on this:
//
//   - Code ends in a spare instruction that is never run, and jumps stay inside
//     their array.
//   - A frame starts at least frameMargin slots before the end of its stack, and
//     a larger frame has had room made for it.
//   - The kind of a value is tested before its object is used, except for the
//     closure slot, boxes and return addresses, which the compiler guarantees.

// A frame points at register 0.
type frame = unsafe.Pointer

const closureSlot, firstParameter = slotBytes, compile.FirstArgument * slotBytes

func at(fp frame, offset int32) *value.Value { return (*value.Value)(unsafe.Add(fp, offset)) }
func above(fp frame, offset int32) frame     { return unsafe.Add(fp, offset) }
func slots(fp frame, first, count int) []value.Value {
	return unsafe.Slice(at(fp, offsetOf(first)), count)
}

// freeVariables returns those of a closure. With none, a pointer to the first would be past its end.
func freeVariables(closure value.Value) []value.Value {
	return slots(closure.Pointer(), 0, 1+len(codeOf(closure).proto.Captures))[1:]
}

func offsetOf(register int) int32 { return int32(register) * slotBytes }

func (pc *instr) skip(count int) *instr {
	return (*instr)(unsafe.Add(unsafe.Pointer(pc), count*instrBytes))
}
func (pc *instr) next() *instr { return (*instr)(unsafe.Add(unsafe.Pointer(pc), instrBytes)) }
func (pc *instr) onwards() *instr {
	return (*instr)(unsafe.Add(unsafe.Pointer(pc), int(pc.onward)*wordBytes))
}
func (pc *instr) target() *instr {
	return (*instr)(unsafe.Add(unsafe.Pointer(pc), int(pc.c)*wordBytes))
}

// returnAddress resumes at pc, in the frame that starts distance bytes lower.
func returnAddress(pc *instr, distance int32) value.Value {
	return value.TaggedWith(value.KindReturn, unsafe.Pointer(pc), uint32(distance))
}

// callerOf returns the frame that fp returns to, given its return address.
func callerOf(fp frame, address value.Value) frame { return unsafe.Add(fp, address.NegatedPayload()) }

func resumesAt(address value.Value) *instr { return (*instr)(address.Pointer()) }

// A closure is one array: its code, then its free variables.
func codeOf(closure value.Value) *Code { return *(**Code)(closure.Pointer()) }

func pairOf(v value.Value) *value.Pair       { return (*value.Pair)(v.Pointer()) }
func vectorOf(v value.Value) *value.Vector   { return (*value.Vector)(v.Pointer()) }
func stringOf(v value.Value) *value.String   { return (*value.String)(v.Pointer()) }
func builtinOf(v value.Value) *value.Builtin { return (*value.Builtin)(v.Pointer()) }
func boxOf(v value.Value) *value.Value       { return (*value.Value)(v.Pointer()) }
func (pc *instr) cell() *Cell                { return (*Cell)(pc.k.Pointer()) }

// wrap stores one of the VM's own pointers in a value, which no program may see.
func wrap[T any](p *T) value.Value { return value.Tagged(value.KindBox, unsafe.Pointer(p)) }

// These are the bits in the payload of a frame's closure slot.
const (
	tailCalled = 1 << iota // A tail call entered the frame.
	shared                 // The frame has been copied from a continuation.
)

// calleeIn returns what a call of a value is about to call.
func (pc *instr) calleeIn(fp frame) value.Value {
	if pc.op == opCallGlobal || pc.op == opTailCallGlobal {
		return pc.cell().value
	}
	return *at(fp, pc.b)
}

// argumentsIn returns the arguments of a call of a value. The call must no longer be undecided.
func (pc *instr) argumentsIn(fp frame) []value.Value {
	offset, count := pc.a, pc.c
	if pc.op.isTailCall() {
		offset, count = 0, pc.c>>1
	}
	return unsafe.Slice(at(fp, offset+firstParameter), count)
}
