package vm

import "github.com/pontoon/pontoon/internal/value"

// run goes on until there is an error or a signal.
//
// The loop leaves most often for a call that it cannot make: of a builtin, or of a procedure that
// has to be given its arguments in another form. So those are made here with no look at the
// bytecode, unless they are due a poll, or something is watching. The rest is left to step.
func (m *Machine) run() (err error) {
	for err == nil {
		m.loop()
		pc := m.pc
		if !pc.op.isCallOfValue() || pc.c >= undecided || m.fuel <= 0 || m.hasScheduler() || m.observer != nil {
			err = m.step()
			continue
		}
		callee, args := pc.calleeIn(m.fp), pc.argumentsIn(m.fp)
		if !callee.Is(value.KindBuiltin) {
			err = m.callIrregular(callee, args)
			continue
		}
		b, isApplied := builtinOf(callee), false
		if b == applyBuiltin {
			b, args, isApplied = m.throughApply(args)
		}
		if m.fuel--; !b.PlainlyTakes(args) {
			err = m.callBuiltin(pc.a, b, args)
			continue
		}
		m.allocated, m.inBuiltin = m.allocated+value.PairSize, 0
		destination := pc.a // A host's function may run code that links the instruction again.
		result, failure := b.Fn(m, args)
		if failure == nil {
			*at(m.fp, destination), m.pc = result, pc.next()
			continue
		} else if isApplied {
			m.detach() // This is where apply would have left the machine.
		}
		err = m.blame(b, failure)
	}
	return err
}

// throughApply returns the call that apply would make with args, if that is a plain one of another
// builtin, and counts apply's steps. Otherwise it returns the call of apply itself.
func (m *Machine) throughApply(args []value.Value) (b *value.Builtin, spread []value.Value, ok bool) {
	last := len(args) - 1
	if last < 1 || !args[0].Is(value.KindBuiltin) || builtinOf(args[0]).MayTailCall || m.headroom <= 0 {
		return applyBuiltin, args, false
	}
	b, spread = builtinOf(args[0]), append(m.scratch[:0], args[1:last]...)
	rest, count := args[last], 0
	for ; rest.IsPair() && count < value.ShortList; rest, count = pairOf(rest).Cdr, count+1 {
		spread = append(spread, pairOf(rest).Car)
	}
	if m.scratch = spread; !rest.IsNull() || !b.PlainlyTakes(spread) {
		return applyBuiltin, args, false
	}
	m.fuel -= 1 + count*value.SlotSize/bytesPerStep
	return b, spread, true
}

// callIrregular makes the call at pc, of something other than a builtin.
func (m *Machine) callIrregular(callee value.Value, args []value.Value) error {
	if callee.Is(value.KindClosure) {
		if code := codeOf(callee); code.arity == noArity || code.arity == int32(len(args)) {
			return m.step() // Something else has stopped the loop, which step will see to.
		} else if m.enterInPlace(callee, args) {
			return nil
		}
	}
	return m.call(m.pc.a, callee, args)
}

// enterInPlace makes the call at pc as the loop would, of a closure that is given optional or rest
// arguments. If the loop would have had some other reason to stop, it only returns false.
func (m *Machine) enterInPlace(closure value.Value, args []value.Value) bool {
	pc, code, fp := m.pc, codeOf(closure), m.fp
	isTailCall := pc.op.isTailCall()
	switch {
	case !code.signature.Accepts(len(args)):
		return false
	case isTailCall && code.tailArity&1 == pc.c&1:
		closure = value.TaggedWith(value.KindClosure, closure.Pointer(), tailCalled)
	case !isTailCall && m.headroom > 0 && uintptr(above(fp, pc.a)) <= m.limit:
		fp = above(fp, pc.a)
		*at(fp, 0) = returnAddress(pc.next(), pc.a)
		m.headroom--
	default:
		return false
	}
	m.fuel--
	fixed, rest := m.gatherRest(code.signature, args)
	m.fp = fp
	m.start(closure, len(fixed), rest)
	return true
}
