package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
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
	if b, args := m.builtinCalled(); b != nil && m.fuel > 0 {
		m.fuel--
		return m.callBuiltin(m.pc.a, b, args)
	}
	if m.mixedArithmetic() {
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
		return m.poll()
	}
	// The stack is about to be deeper than ever before, which is noted so that the loop can go on.
	if m.headroom == 0 && m.pc.op.isOrdinaryCall() && m.deepest < m.limits.Depth {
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
	switch in.Op {
	case compile.CallGlobal, compile.TailCallGlobal:
		return m.callGlobal(code, in, cellIn(operand))
	case compile.Call, compile.TailCall:
		return m.call(in, *m.register(in.Args[0]))
	case compile.CallSelf:
		return m.call(in, value.Tagged(value.KindClosure, at(m.fp, closureSlot).Pointer()))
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
	if (m.pc.op == opCallGlobal || m.pc.op == opTailCallGlobal) && m.pc.c&undecided != 0 {
		m.decideCall(code, cell)
	}
	// The loop calls a global directly only once its cell caches the entry point. A variable
	// that processes may race for is never cached, since the call reads it.
	if !(m.watching && cell.assigned) && cell.value.Is(value.KindClosure) && codeOf(cell.value).arity != cell.arity {
		cell.entryPoint, cell.slowToSet = codeOf(cell.value).entryPoint, true
	}
	return m.call(in, cell.value)
}

func firstArgument(in *compile.Instr) int {
	if in.IsTailCall() {
		return compile.FirstArgument
	}
	return in.A + compile.FirstArgument
}

func (m *Machine) call(in *compile.Instr, callee value.Value) error {
	m.fuel--
	args := slots(m.fp, firstArgument(in), in.N)
	if callee.Is(value.KindBuiltin) {
		return m.callBuiltin(offsetOf(in.A), builtinOf(callee), args)
	}
	m.callee, m.args = callee, args
	m.push(in.A, m.pc.next())
	return m.apply()
}

// builtinCalled returns the builtin if pc is a plain call of one, and its arguments.
func (m *Machine) builtinCalled() (*value.Builtin, []value.Value) {
	var callee value.Value
	pc := m.pc
	switch pc.op {
	case opCallGlobal, opTailCallGlobal:
		callee = pc.cell().value
	case opCall, opTailCall:
		callee = *at(m.fp, pc.b)
	}
	switch {
	case !callee.Is(value.KindBuiltin) || builtinOf(callee).Record != nil:
		return nil, nil
	case pc.op.isTailCall():
		return builtinOf(callee), slots(m.fp, compile.FirstArgument, int(pc.c&^undecided>>1))
	}
	return builtinOf(callee), slots(above(m.fp, pc.a), compile.FirstArgument, int(pc.c&^undecided))
}

// callBuiltin runs a builtin for the instruction at pc, with no frame of its own.
func (m *Machine) callBuiltin(destination int32, b *value.Builtin, args []value.Value) error {
	result, err := m.runBuiltin(b, args)
	if err == nil {
		*at(m.fp, destination) = result
		m.pc = m.pc.next()
	}
	return err
}

func (m *Machine) runBuiltin(b *value.Builtin, args []value.Value) (value.Value, error) {
	// A builtin declares only the memory that depends on its input.
	m.allocated += value.PairSize
	m.inBuiltin = 0
	if m.reportsChanges() && observe.Mutates(b) {
		observe.OfCall(b, args, m.observer.Changing)
	}
	result, err := b.Call(m, args)
	if err != nil && err != errTransfer && err != errFinished {
		err = m.blame(b, err)
	}
	return result, err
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
		return m.callBuiltin(offsetOf(in.A), builtin, args)
	}
	if err := m.require(cell, in.Source.(*ast.Call).Operator); err != nil {
		return err
	}
	m.fuel--
	m.callee, m.args, m.scratch = cell.value, args, nil
	if m.pc.op == opTailRedefined {
		m.push(in.A, m.pc.next())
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
