package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/explain"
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
	visit := func(fp frame, pc *instr) bool {
		code := codeIn(fp, pc)
		if code == nil {
			return true
		}
		// A poll may stop at an instruction that has no place of its own.
		rest := code.proto.Code[code.index(pc):]
		for len(rest) > 1 && (rest[0].Source == nil || rest[0].Op == compile.Const) {
			rest = rest[1:]
		}
		call := explain.Activation{
			At: rest[0].Source, Assigning: rest[0].Op == compile.SetGlobal,
			InPrelude: code.proto.Options.Prelude, TailCalled: at(fp, closureSlot).Payload() == tailCalled,
		}
		if call.At != nil {
			call.Span = call.At.Place()
		}
		if !code.proto.TopLevel {
			call.Procedure = code.signature
		}
		return yield(call)
	}
	if t.fp == nil {
		return true
	}
	if t.pc != nil && !visit(t.fp, t.pc) {
		return false
	}
	for c := (&chunk{frames: t.stack[:t.used()], resume: *at(t.fp, 0), next: &t.under}); c != nil; c = c.next {
		for frames, resume := c.frames, c.resume; len(frames) > 0; {
			start := topFrame(frames, resume)
			if !visit(frameAt(frames, start), resumesAt(resume).skip(-1)) {
				return false
			}
			frames, resume = frames[:start], frames[start]
		}
	}
	return true
}
