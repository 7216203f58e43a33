package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// Data abstraction makes many procedures that are a single instruction, such as
// (define (hand-total hand) (cdr hand)) and the procedures of a record type.
// When a call of such a global is first run, it is replaced by that instruction.
// If the instruction cannot cope with its operands, the slow path still makes the
// real call, so errors are unchanged. Assigning the global undoes the replacement.

var recordOpcodes = [...]opcode{
	value.RecordAccessor: opRecordRef, value.RecordModifier: opRecordSet, value.RecordPredicate: opRecordIs, value.RecordConstructor: opRecordNew,
}

// undecided is a bit in the count of arguments of a call of a global. No procedure takes that
// many, so the call takes the slow path until it is known whether to replace it.
const undecided = 1 << 30

// decideCall replaces the call at index i if it is of such a procedure, and has not been decided yet.
func (c *Code) decideCall(i int) {
	pc := &c.instrs[i]
	if pc.op != opCallGlobal && pc.op != opTailCallGlobal || pc.c&undecided == 0 {
		return
	}
	cell := pc.cell()
	callee := cell.value
	if callee.Is(value.KindClosure) && codeOf(callee).entry == nil {
		return // It is not linked yet, so the next call decides.
	}
	pc.c &^= undecided
	call := &c.proto.Code[i]
	switch {
	case cell.unstable || c.watched || c.proto.Options.Inlines == nil:
	case c.observed && callee.Is(value.KindBuiltin) && observe.Mutates(builtinOf(callee)):
	case callee.Is(value.KindBuiltin) && builtinOf(callee).Record != nil && builtinOf(callee).Accepts(call.N):
		p := builtinOf(callee).Record
		c.relyOn(cell)
		c.replaceCall(i, instr{op: recordOpcodes[p.Role], b: offsetOf(firstArgument(call)), c: offsetOf(1 + p.Field), k: p.Type.Value()})
	case !callee.Is(value.KindClosure) || codeOf(callee).arity != int32(call.N):
	case codeOf(callee).isOneInstruction():
		// The callee's parameters are the registers that hold the call's arguments.
		quick, shift := *codeOf(callee).entry, offsetOf(firstArgument(call)-compile.FirstArgument)
		if quick.b += shift; len(codeOf(callee).proto.Code[0].Args) == 2 {
			quick.c += shift
		}
		c.relyOn(cell)
		for _, builtin := range codeOf(callee).reliesOn {
			c.relyOn(builtin)
		}
		c.replaceCall(i, quick)
	}
}

func (c *Code) isOneInstruction() bool {
	bytecode := c.proto.Code
	if c.entry.op == opVectorRefK {
		bytecode = bytecode[1:] // The constant index is a part of the instruction.
	}
	if len(bytecode) != 2 || bytecode[0].Op != compile.Primitive || bytecode[1].Op != compile.Return || bytecode[1].Args[0] != bytecode[0].A {
		return false
	}
	p := primitiveFor(bytecode[0].Global().Root().Builtin.Name, len(bytecode[0].Args))
	return p.replacesCall && (c.entry.op == p.op || c.entry.op == opVectorRefK)
}

// replaceCall puts quick in the place of the call at index i.
func (c *Code) replaceCall(i int, quick instr) {
	s := c.specialiser()
	call := &s.bytecode[i]
	quick.a, quick.onward = offsetOf(call.A), int16(distance(0, 1))
	switch quick.op { // Unlike opCar and opCdr, opCxr can go on past a move.
	case opCar:
		quick.op, quick.c = opCxr, carPath
	case opCdr:
		quick.op, quick.c = opCxr, cdrPath
	}
	c.replace(i, quick)

	// A selector or predicate can also take its argument from where it is moved from.
	first := i
	if i > 0 && call.N == 1 && s.bytecode[i-1].Op == compile.Move && s.bytecode[i-1].A == firstArgument(call) && s.diesAt(i, firstArgument(call)) {
		first, quick.b = i-1, offsetOf(s.bytecode[i-1].Args[0])
	}
	switch quick.op {
	case opCxr, opVectorRefK, opRecordRef:
		if quick.onward = int16(distance(first, i+1)); s.consumes(i, compile.Move) {
			quick.a, quick.onward = offsetOf(s.bytecode[i+1].A), int16(distance(first, i+2))
		}
	case opRecordIs:
		if !s.branchesOn(i) {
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

// replace changes an instruction, and undoes its fusion with the one before. It leaves
// alone one that leads away from the bytecode at its index.
func (c *Code) replace(i int, with instr) {
	if c.fallsBack(i) || c.instrs[i].op == opForward {
		return
	}
	c.instrs[i] = with
	if i > 0 {
		c.instrs[i-1].op = c.instrs[i-1].op.unfused()
	}
}
