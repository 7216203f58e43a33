package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/optimise"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

func (m *Machine) register(r int) *value.Value { return at(m.fp, offsetOf(r)) }

// step is the slow path: it does the bytecode instruction at pc, or removes
// what kept the loop from doing it.
func (m *Machine) step() error {
	if m.hasScheduler() {
		if err := m.interruptIfDue(); err != nil {
			return err
		}
	}
	if m.pc.op == opIfEqual {
		return m.branchOnEqual()
	} else if m.mixedArithmetic() {
		return nil
	}
	switch m.pc {
	case &underflowCode[1]:
		return m.resumeUnder()
	case &finishPrimitiveCode[1]:
		result := *m.register(compile.FirstArgument)
		m.leave(result)
		return m.finishPrimitive(result)
	case &finishTraceCode[1]:
		return m.finishTrace()
	case &finishInterruptCode[1]:
		return m.finishInterrupt()
	}
	if m.fuel <= 0 {
		m.sample()
		return m.poll()
	}
	// The stack is about to be deeper than ever before, which is noted so that the loop can go on.
	if m.headroom == 0 && m.pc.op.isOrdinaryCall() && m.deepest < m.limits.Depth-optimise.MaxNesting {
		m.deepest, m.headroom = m.deepest+1, 1
		return nil
	}
	return m.interpret()
}

// interpret does the bytecode instruction at pc.
func (m *Machine) interpret() error {
	code := m.code()
	i := code.index(m.pc)
	in, operand := &code.proto.Code[i], code.operands[i]
	if in.Fallback != 0 && in.MayFail() {
		// An inlined call reports no error itself, but leaves that to the real call.
		if in.Op != compile.Primitive || m.primitive(in, cellIn(operand)) != nil {
			m.pc = &code.instrs[in.Fallback]
		}
		return nil
	}
	switch in.Op {
	case compile.CallGlobal, compile.TailCallGlobal:
		return m.callGlobal(code, in, cellIn(operand))
	case compile.Call, compile.TailCall:
		return m.call(offsetOf(in.A), *m.register(in.Args[0]), m.argumentsOf(in))
	case compile.CallSelf:
		return m.call(offsetOf(in.A), value.Tagged(value.KindClosure, at(m.fp, closureSlot).Pointer()), m.argumentsOf(in))
	case compile.Primitive:
		return m.primitive(in, cellIn(operand))
	case compile.Const:
		*m.register(in.A) = operand
	case compile.Move:
		*m.register(in.A) = *m.register(in.Args[0])
	case compile.Free:
		*m.register(in.A) = *at(at(m.fp, closureSlot).Pointer(), offsetOf(1+in.N))
	case compile.Global:
		if err := m.require(cellIn(operand), in.Source); err != nil {
			return err
		}
		*m.register(in.A) = cellIn(operand).value
	case compile.SetGlobal:
		if err := m.require(cellIn(operand), in.Source); err != nil {
			return err
		}
		m.Set(cellIn(operand), *m.register(in.Args[0]))
	case compile.DefineGlobal:
		m.Set(cellIn(operand), *m.register(in.Args[0]))
	case compile.Unbox, compile.UnboxChecked:
		content := *boxOf(*m.register(in.Args[0]))
		if content.Is(value.KindUnassigned) {
			return &value.Error{Kind: value.UnassignedError, Span: in.Source.Place()}
		}
		*m.register(in.A) = content
	case compile.SetBox:
		m.write(boxOf(*m.register(in.Args[0])), *m.register(in.Args[1]))
	case compile.Loop:
		m.fuel--
		m.pc = &code.instrs[in.Target]
		return nil
	case compile.JumpIfFalse, compile.JumpIfTrue:
		if m.register(in.Args[0]).IsFalse() == (in.Op == compile.JumpIfFalse) {
			m.pc = &code.instrs[in.Target]
			return nil
		}
	case compile.Trace:
		return m.startTrace(code)
	default:
		panic("vm: no slow path for this instruction")
	}
	m.pc = m.pc.next()
	return nil
}

// resumeUnder passes the result in the stack's first slot to the frame under it.
func (m *Machine) resumeUnder() error {
	if m.under.frames == nil {
		return errFinished
	}
	result := *at(m.fp, 0)
	resume := m.underflow()
	*at(m.fp, int32(resume.Payload())) = result
	m.pc = resumesAt(resume)
	return nil
}

func (m *Machine) callGlobal(code *Code, in *compile.Instr, cell *Cell) error {
	if !cell.bound() {
		if err := m.require(cell, in.Source.(*ast.Call).Operator); err != nil {
			return err
		}
	}
	code.decideCall(code.index(m.pc))
	// The loop calls a global directly only once its cell caches the entry point. A variable
	// that processes may race for is never cached, since the call reads it.
	if !(m.watching && cell.assigned) && cell.value.Is(value.KindClosure) && codeOf(cell.value).arity != cell.arity {
		codeOf(cell.value).cacheEntryIn(cell)
	}
	return m.call(offsetOf(in.A), cell.value, m.argumentsOf(in))
}

func firstArgument(in *compile.Instr) int {
	if in.IsTailCall() {
		return compile.FirstArgument
	}
	return in.A + compile.FirstArgument
}

func (m *Machine) argumentsOf(in *compile.Instr) []value.Value {
	return slots(m.fp, firstArgument(in), in.N)
}

// call makes the call at pc, whose result goes to an offset in the frame.
func (m *Machine) call(destination int32, callee value.Value, args []value.Value) error {
	m.fuel--
	if callee.Is(value.KindBuiltin) {
		return m.callBuiltin(destination, builtinOf(callee), args)
	}
	m.callee, m.args = callee, args
	m.push(destination, m.pc.next())
	return m.apply()
}

// callBuiltin runs a builtin for the instruction at pc, with no frame of its own.
// If there is a fresh frame instead, it returns from that.
func (m *Machine) callBuiltin(destination int32, b *value.Builtin, args []value.Value) error {
	// A builtin declares only the memory that depends on its input.
	m.allocated += value.PairSize
	m.inBuiltin = 0
	if m.reportsChanges() && observe.Mutates(b) {
		observe.OfCall(b, args, m.observer.Changing)
	}
	switch result, err := b.Call(m, args); {
	case err != nil:
		return m.blame(b, err)
	case m.pc == nil:
		m.args = nil
		m.leave(result)
	default:
		*at(m.fp, destination), m.pc = result, m.pc.next()
	}
	return nil
}

// branchOnEqual does an opIfEqual whose operands have parts.
func (m *Machine) branchOnEqual() error {
	m.inBuiltin = 0
	same, err := value.Equal(m, *at(m.fp, m.pc.a), *at(m.fp, m.pc.b))
	switch {
	case err != nil:
	case same:
		m.pc = m.pc.onwards()
	default:
		m.pc = m.pc.target()
	}
	return err
}

// primitive does an inlined call whose operands are unusual, or whose builtin
// has been redefined.
func (m *Machine) primitive(in *compile.Instr, cell *Cell) error {
	args := m.scratch[:0]
	for _, r := range in.Args {
		args = append(args, *m.register(r))
	}
	m.scratch = args
	if builtin := in.Global().Root().Builtin; cell.holds(builtin) {
		if m.pc.op.isStep() {
			m.fuel--
		}
		return m.callBuiltin(offsetOf(in.A), builtin, args)
	}
	if err := m.require(cell, in.Source.(*ast.Call).Operator); err != nil {
		return err
	}
	m.fuel--
	m.callee, m.args, m.scratch = cell.value, args, nil
	if m.pc.op == opTailRedefined {
		m.push(offsetOf(in.A), m.pc.next())
		return errTransfer
	}
	m.detach()
	if err := m.interpose(&finishPrimitiveCode); err != nil {
		return err
	}
	return errTransfer
}

// finishPrimitive stores the result of a redefined primitive, in the frame that
// has just been returned to.
func (m *Machine) finishPrimitive(result value.Value) error {
	if m.pc == &underflowCode[1] {
		if err := m.resumeUnder(); err != nil {
			return err
		}
	}
	*m.register(m.code().bytecodeAt(m.pc.skip(-1)).A) = result
	return nil
}
