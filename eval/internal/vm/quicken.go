package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// Data abstraction makes many procedures that are a single instruction, such as
// (define (hand-total hand) (cdr hand)) and the procedures of a record type.
// When a call of such a global is first run, it is quickened: replaced by that
// instruction. If the instruction cannot cope, the slow path still makes the
// real call, so errors are unchanged; and assigning the global undoes it all.

// quicken reports whether the call at pc is of such a procedure.
func (m *Machine) quicken(caller *Code, cell *Cell) bool {
	i := caller.index(m.pc)
	call := &caller.proto.Code[i]
	if cell.unstable || caller.proto.Options.Inlines == nil {
		return false
	}
	var quick instr
	switch callee := cell.value; {
	case callee.Is(value.KindBuiltin) && builtinOf(callee).Record != nil && builtinOf(callee).Accepts(call.N):
		p := builtinOf(callee).Record
		quick = instr{op: opRecordRef + opcode(p.Role), b: offsetOf(compile.FirstArgument), c: offsetOf(1 + p.Field), k: p.Type.Value()}
	case callee.Is(value.KindClosure) && codeOf(callee).entry == nil:
		return true // it is not linked yet, so the next call decides
	case callee.Is(value.KindClosure) && codeOf(callee).arity == int32(call.N) && codeOf(callee).isOneInstruction():
		quick = *codeOf(callee).entry
		for _, primitive := range codeOf(callee).reliesOn {
			m.relyOn(primitive, caller)
		}
	default:
		return false
	}
	if m.pc.op == opCallGlobal || m.pc.op == opTailCallGlobal {
		m.relyOn(cell, caller)
		caller.replaceCall(i, quick)
	}
	return true
}

func (c *Code) isOneInstruction() bool {
	bytecode, length := c.proto.Code, 2
	switch c.entry.op {
	case opVectorRefK:
		length++ // it starts with the constant
	case opCar, opCdr, opCxr, opCons, opSetCar, opSetCdr, opVectorRef, opVectorLength, opAdd, opSubtract, opMultiply:
	default:
		return false
	}
	return len(bytecode) == length && bytecode[length-2].Op == compile.Primitive &&
		bytecode[length-1].Op == compile.Return && bytecode[length-1].Args[0] == bytecode[length-2].A
}

// replaceCall puts quick, whose operands are its procedure's parameters, in the
// place of the call at index i.
func (c *Code) replaceCall(i int, quick instr) {
	s := specialiser{Code: c, bytecode: c.proto.Code, fuse: true}
	call := &s.bytecode[i]
	shift := offsetOf(firstArgument(call) - compile.FirstArgument)
	quick.a, quick.b, quick.yes = offsetOf(call.A), quick.b+shift, int16(distance(0, 1))
	switch quick.op {
	case opCons, opSetCar, opSetCdr, opVectorRef, opAdd, opSubtract, opMultiply:
		quick.c += shift
	case opCar:
		quick.op, quick.c = opCxr, 0b10
	case opCdr:
		quick.op, quick.c = opCxr, 0b11
	}
	c.replace(i, quick)

	// A selector or predicate can also take its argument from where it is moved from.
	first := i
	if i > 0 && call.N == 1 && s.bytecode[i-1].Op == compile.Move && s.bytecode[i-1].A == firstArgument(call) && s.diesAt(i, firstArgument(call)) {
		first, quick.b = i-1, offsetOf(s.bytecode[i-1].Args[0])
	}
	switch quick.op {
	case opCxr, opVectorRefK, opRecordRef:
		if quick.yes = int16(distance(first, i+1)); s.consumes(i, compile.Move) {
			quick.a, quick.yes = offsetOf(s.bytecode[i+1].A), int16(distance(first, i+2))
		}
	case opRecordIs:
		if !s.consumes(i, compile.JumpIfFalse) && !s.consumes(i, compile.JumpIfTrue) {
			return
		}
		yes, no := s.branches(i + 1)
		if quick = s.test(first, instr{op: opIfRecord, a: quick.b, k: quick.k}, yes, no); quick.op == opSlow {
			return
		}
	default:
		return
	}
	c.replace(first, quick)
}

// replace changes an instruction, and stops the one before from running on into it.
func (c *Code) replace(i int, with instr) {
	c.instrs[i] = with
	for _, pair := range runOns {
		if i > 0 && c.instrs[i-1].op == pair.both {
			c.instrs[i-1].op = pair.first
		}
	}
}
