package vm

import (
	"iter"
	"math/bits"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// Scene returns what there is to know about an error that arises now.
func (m *Machine) Scene() explain.Scene { return explain.Scene{World: m.linker, Stack: m.activations} }

// activations yields the calls in progress, innermost first.
func (m *Machine) activations(visit func(explain.Activation) bool) {
	const framesPerStep = 4
	seen := 0
	defer func() { m.fuel -= seen / framesPerStep }()
	yield := func(f explain.Activation) bool { seen++; return visit(f) }
	more := m.frames(yield)
	for i := len(m.suspended) - 1; more && i >= 0; i-- {
		more = m.suspended[i].frames(yield)
	}
}

func (t *thread) frames(yield func(explain.Activation) bool) bool {
	if t.setAside {
		return false
	} else if t.fp == nil {
		return true
	}
	if t.pc != nil && !yieldFrame(t.stack[t.used():], t.pc, yield) {
		return false
	}
	return (&chunk{frames: t.stack[:t.used()], resume: *at(t.fp, 0), next: &t.under}).activations(yield)
}

// activations yields the calls in c and under it, and reports whether it came to their end.
func (c *chunk) activations(yield func(explain.Activation) bool) bool {
	interrupted := false
	for frame, resume := range c.waiting {
		// A frame resumes after its call, but at the very instruction that was interrupted.
		pc := resume
		if !interrupted {
			pc = pc.skip(-1)
		}
		if !yieldFrame(frame, pc, yield) {
			return false
		}
		interrupted = resume == &finishInterruptCode[1]
	}
	return true
}

// waiting yields each frame in c and under it, innermost first, with where it resumes.
func (c *chunk) waiting(yield func([]value.Value, *instr) bool) {
	for ; c != nil; c = c.next {
		for frames, resume := c.frames, c.resume; len(frames) > 0; {
			start := topFrame(frames, resume)
			if !yield(frames[start:], resumesAt(resume)) {
				return
			}
			frames, resume = frames[:start], frames[start]
		}
	}
}

// yieldFrame yields the call that is at pc in a frame, unless the frame is one of the VM's own.
func yieldFrame(registers []value.Value, pc *instr, yield func(explain.Activation) bool) bool {
	fp := frameAt(registers, 0)
	code := codeIn(fp, pc)
	if code == nil {
		return true
	}
	// A poll may stop at an instruction that has no place of its own.
	rest := code.proto.Code[code.index(pc):]
	if fallback := rest[0].Fallback; fallback != 0 {
		rest = code.proto.Code[fallback:]
	}
	for len(rest) > 1 && (rest[0].Source == nil || rest[0].Op == compile.Const) {
		rest = rest[1:]
	}
	call := explain.Activation{
		At: rest[0].Source, Assigning: rest[0].Op == compile.SetGlobal,
		InPrelude: code.proto.Options.Prelude, TailCalled: at(fp, closureSlot).Payload()&tailCalled != 0,
	}
	if call.At != nil {
		call.Span = call.At.Place()
	}
	call.Locals = explain.Locals{Code: code, Index: code.index(pc), Registers: registers}
	if !code.proto.TopLevel {
		call.Procedure = code.signature
	}
	return yield(call)
}

// Arguments makes c an explain.Code.
func (c *Code) Arguments(index int, registers []value.Value) explain.Arguments {
	return c.arguments(c.proto.Whole(), c.settled(index), registers)
}

// Loops makes c an explain.Code.
func (c *Code) Loops(index int, registers []value.Value) iter.Seq2[string, explain.Arguments] {
	index = c.settled(index)
	return func(yield func(string, explain.Arguments) bool) {
		for _, loop := range c.proto.Loops {
			if loop.Start <= index && index < loop.End && !yield(loop.Lambda.Name, c.arguments(loop, index, registers)) {
				return
			}
		}
	}
}

func (c *Code) arguments(body compile.Body, index int, registers []value.Value) explain.Arguments {
	return func(yield func(string, value.Value) bool) {
		for i, v := range body.Lambda.Vars {
			if v.IsUsers(body.Lambda.Span) && !yield(v.Name, heldIn(registers, c.proto.Holders(body, i, index))) {
				return
			}
		}
	}
}

// settled returns index, unless that instruction starts a loop or c itself again. A poll stops
// an endless loop there, with the next arguments already in place, so it returns where they go.
func (c *Code) settled(index int) int {
	switch in := &c.proto.Code[index]; in.Op {
	case compile.Loop:
		return in.Target
	case compile.TailCallGlobal:
		callee := cellIn(c.operands[index]).value
		if callee.Is(value.KindClosure) && codeOf(callee).proto.Lambda == c.proto.Lambda && in.N == len(c.signature.Params) && !c.signature.Rest {
			return 0
		}
	}
	return index
}

// heldIn returns the value that some registers share, or Unassigned if all have been cleared.
func heldIn(registers []value.Value, holders compile.Registers) value.Value {
	for r, v := range registers[:min(len(registers), bits.Len64(uint64(holders)))] {
		switch {
		case !holders.Has(r) || v == cleared:
		case v.Is(value.KindBox):
			return *boxOf(v)
		default:
			return v
		}
	}
	return value.Unassigned
}
