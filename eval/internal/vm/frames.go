package vm

import (
	"cmp"
	"iter"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A Frame is a call in progress.
type Frame struct {
	Proto *compile.Proto
	// Instr is the instruction that it has got to.
	Instr      *compile.Instr
	TailCalled bool
}

// Span is where the frame has got to.
func (f Frame) Span() source.Span {
	if f.Instr == nil || f.Instr.Source == nil {
		return source.Span{}
	}
	return f.Instr.Source.Place()
}

// Callee returns the name by which the frame's call names its procedure, as
// it was written, or "".
func (f Frame) Callee() string {
	if f.Instr == nil {
		return ""
	}
	call, ok := f.Instr.Source.(*ast.Call)
	if !ok {
		return ""
	}
	switch call.Operator.(type) {
	case *ast.GlobalRef, *ast.Ref:
		// What a macro inserts is placed at its use, so this finds the macro's name.
		return reader.FirstWord(call.Operator.Place())
	}
	return ""
}

// Frames yields the calls in progress, innermost first.
func (m *Machine) Frames() iter.Seq[Frame] {
	return func(visit func(Frame) bool) {
		const framesPerStep = 4
		seen := 0
		defer func() { m.fuel -= seen / framesPerStep }()
		yield := func(f Frame) bool { seen++; return visit(f) }
		more := m.frames(yield)
		for i := len(m.suspended) - 1; more && i >= 0; i-- {
			more = m.suspended[i].frames(yield)
		}
	}
}

func (t *thread) frames(yield func(Frame) bool) bool {
	visit := func(fp frame, pc *instr) bool {
		code := codeIn(fp, pc)
		if code == nil {
			return true
		}
		// A poll may stop at an instruction that has no place of its own.
		rest := code.proto.Code[code.index(pc):]
		for len(rest) > 1 && rest[0].Source == nil {
			rest = rest[1:]
		}
		return yield(Frame{code.proto, &rest[0], at(fp, closureSlot).Payload() == tailCalled})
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

// Callers returns the innermost frame, and the innermost that is the user's.
func (m *Machine) Callers() (innermost, user Frame) {
	for f := range m.Frames() {
		if innermost.Instr == nil {
			innermost = f
		}
		if f.Span().InUserCode() {
			return innermost, f
		}
	}
	return innermost, Frame{}
}

// entryName returns the name of the prelude procedure, or macro, that the user called.
func (m *Machine) entryName() (name string) {
	for f := range m.Frames() {
		if f.Proto.Options.Standard {
			if own := f.Proto.Lambda.Name; own != "" && !value.IsPrivate(own) && m.linker.StandardVariable(own) != nil {
				name = own
			}
			continue
		}
		// The name of a variable that happens to hold it would say less.
		if g := f.Instr.Global; g != nil && !g.Defined {
			return cmp.Or(f.Callee(), g.Name)
		}
		return cmp.Or(name, f.Callee())
	}
	return name
}

// UserSite returns the place in the user's code that is being evaluated.
func (m *Machine) UserSite() source.Span {
	_, user := m.Callers()
	return user.Span()
}
