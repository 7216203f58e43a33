package vm

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// Go's collector scans a stack whole, so one stale register could keep the head
// of an endless stream alive. Sweeping clears the registers that will not be
// read again.

func (m *Machine) sweep() {
	m.scratch = nil
	m.thread.sweep()
}

func (t *thread) sweep() {
	if t.fp == nil {
		return
	}
	used := t.used()
	if t.pc == nil {
		// The arguments may lie above, or after a tail call in the caller's dead registers.
		if t.onStack(t.args) {
			t.args = slices.Clone(t.args)
		}
		clear(t.stack[used+compile.FirstArgument:])
	} else {
		code := t.code()
		end := used + code.proto.FrameSize
		clearDead(t.stack[used:end], code.bytecodeAt(t.pc).Live)
		clear(t.stack[end:])
	}
	sweepFrames(t.stack[:used], *at(t.fp, 0), t.under.slots)
}

// sweptSlots is about ten thousand calls. Frames above keep their arguments, so
// that an endless recursion on a growing argument soon meets the memory limit,
// instead of crawling towards the depth limit.
const sweptSlots = 5 * segmentSlots

// sweepFrames sweeps frames that wait for a result. The top one goes on at resume,
// and under counts the slots of the older frames below them all.
func sweepFrames(frames []value.Value, resume value.Value, under int) {
	for len(frames) > 0 && under < sweptSlots {
		start := topFrame(frames, resume)
		top := frames[start:]
		if code := codeIn(frameAt(top, 0), resumesAt(resume)); code != nil {
			clearDead(top, code.bytecodeAt(resumesAt(resume)).Live)
		}
		frames, resume = frames[:start], top[0]
	}
}

// cleared is what a dead register is left with. No program holds it, so a backtrace
// cannot mistake it for an argument.
var cleared = value.Unassigned

// clearDead leaves small numbers and the like, which keep nothing alive, for backtraces to show.
func clearDead(registers []value.Value, live compile.Registers) {
	for r := compile.FirstArgument; r < len(registers); r++ {
		if !live.Has(r) && registers[r].HasObject() {
			registers[r] = cleared
		}
	}
}
