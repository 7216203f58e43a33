package vm

import (
	"math"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// A specialiser picks the instructions for a procedure's bytecode.
//
// A test only jumps. Where its value is wanted, it jumps to one of two stubs, which
// are extra instructions that store #t or #f and jump back.
type specialiser struct {
	*Code
	bytecode []compile.Instr
	fuse     bool
	stubs    int // the next free instruction after those of the bytecode
}

func (c *Code) specialiser() specialiser {
	return specialiser{c, c.proto.Code, c.proto.Options.Inlines != nil, len(c.proto.Code)}
}

// specialise fills in c.instrs. It is run again, in place, when a builtin that c
// inlines is redefined, so running frames and continuations see the change.
func (c *Code) specialise() {
	s := c.specialiser()
	for i := range s.bytecode {
		c.instrs[i] = s.instr(i)
	}
	c.forward()
	for i := 1; s.fuse && i < len(s.bytecode); i++ {
		for _, pair := range fusedPairs {
			if c.instrs[i-1].op == pair.first && c.instrs[i].op == pair.second {
				c.instrs[i-1].op = pair.both
			}
		}
	}
}

// fusedPairs are the commonest pairs of instructions. The first is given an opcode
// whose case in the loop goes on to the second's work, which saves a dispatch.
var fusedPairs = [...]struct{ first, second, both opcode }{
	{opMove, opMove, opMoveTwo},
	{opMove, opLoop, opMoveLoop},
	{opMove, opCallGlobal, opMoveCallGlobal},
	{opMove, opTailCallGlobal, opMoveTailCallGlobal},
	{opFree, opCall, opFreeCall},
	{opFree, opTailCall, opFreeTailCall},
	{opConst, opVectorSet, opConstVectorSet},
	{opCar, opIfEq, opCarIfEq},
	{opCar, opIfEqK, opCarIfEqK},
	{opCdr, opLoop, opCdrLoop},
	{opMove, opConst, opMoveConst},
}

// unfused returns the opcode that does only op's own work.
func (op opcode) unfused() opcode {
	for _, pair := range fusedPairs {
		if op == pair.both {
			return pair.first
		}
	}
	return op
}

// distance is the jump from one index to another.
func distance(from, to int) int32 { return int32((to - from) * instrBytes / wordBytes) }

// landing follows any jumps at an index.
func (s *specialiser) landing(i int) int {
	for hops := 0; hops < 8 && s.bytecode[i].Op == compile.Jump && !s.fallsBack(i); hops++ {
		i = s.bytecode[i].Target
	}
	return i
}

// consumes reports whether the instruction after i is an op that is the last to
// read what i wrote, in its first operand.
func (s *specialiser) consumes(i int, op compile.Op) bool {
	next := &s.bytecode[i+1]
	return s.fuse && next.Op == op && !s.stopsAt(i+1) && !s.fallsBack(i+1) && next.Args[0] == s.bytecode[i].A && s.diesAt(i+1, next.Args[0])
}

// branchesOn reports whether what i wrote is only for the conditional jump after it.
func (s *specialiser) branchesOn(i int) bool {
	return s.consumes(i, compile.JumpIfFalse) || s.consumes(i, compile.JumpIfTrue)
}

// diesAt reports whether nothing after instruction i reads the register's present value.
func (s *specialiser) diesAt(i, register int) bool {
	switch in := &s.bytecode[i]; in.Op {
	case compile.Return:
		return true
	case compile.JumpIfFalse, compile.JumpIfTrue:
		return !s.bytecode[i+1].Live.Has(register) && !s.bytecode[in.Target].Live.Has(register)
	default:
		return in.A == register || !s.bytecode[i+1].Live.Has(register)
	}
}

func (s *specialiser) instr(i int) instr {
	in := &s.bytecode[i]
	if s.fallsBack(i) {
		return instr{op: opJump, c: distance(i, in.Fallback)}
	} else if in.Op != compile.Primitive && s.stopsAt(i) {
		return instr{op: opSlow}
	}
	out := instr{a: offsetOf(in.A), k: s.operands[i]}
	if len(in.Args) > 0 {
		out.b = offsetOf(in.Args[0])
	}
	if len(in.Args) > 1 {
		out.c = offsetOf(in.Args[1])
	}
	switch in.Op {
	case compile.Move:
		out.op = opMove
	case compile.Const:
		return s.constant(i)
	case compile.Global:
		out.op = opGlobal
	case compile.SetGlobal, compile.DefineGlobal:
		out.op = opSetGlobal
	case compile.Free:
		out.op, out.b = opFree, offsetOf(1+in.N)
		if next := &s.bytecode[i+1]; s.consumes(i, compile.Unbox) || s.consumes(i, compile.UnboxChecked) {
			out.op, out.a = opFreeUnbox, offsetOf(next.A)
		} else if s.consumes(i, compile.SetBox) {
			out.op, out.c = opFreeSetBox, offsetOf(next.Args[1])
		}
	case compile.FreeOf:
		out.op, out.c = opFreeOf, offsetOf(1+in.N)
	case compile.Self:
		out.op = opSelf
	case compile.Closure:
		if out.op = opClosure; len(in.Child.Captures) == 0 {
			out.op = opConst
		}
	case compile.SetFree:
		out.op, out.a, out.b, out.c = opSetFree, out.b, out.c, offsetOf(1+in.N)
	case compile.MakeBox:
		out.op = opMakeBox
	case compile.Unbox, compile.UnboxChecked:
		out.op = opUnbox
	case compile.SetBox:
		out.op = opSetBox
	case compile.Primitive:
		return s.primitive(i, out)
	case compile.Jump:
		out.op, out.c = opJump, distance(i, s.landing(i))
	case compile.JumpIfFalse, compile.JumpIfTrue:
		yes, no := s.branches(i)
		return s.test(i, instr{op: opIfEqK, a: out.b, k: value.False}, no, yes)
	case compile.Loop:
		out.op, out.c = opLoop, distance(i, in.Target)
	case compile.Call:
		out.op, out.c = opCall, int32(in.N)
	case compile.CallGlobal:
		out.op, out.c = opCallGlobal, int32(in.N)|undecided
	case compile.CallSelf:
		if s.arity != noArity {
			out.op, out.c = opCallSelf, distance(i, 0)
		}
	case compile.TailCall:
		out.op, out.c = opTailCall, tailArity(in.N, s.proto)
	case compile.TailCallGlobal:
		out.op, out.c = opTailCallGlobal, tailArity(in.N, s.proto)|undecided
	case compile.Return:
		out.op = opReturn
	}
	return out
}

// branches returns where a conditional jump goes for a true and a false value.
func (s *specialiser) branches(i int) (yes, no int) {
	if in := &s.bytecode[i]; in.Op == compile.JumpIfTrue {
		return in.Target, i + 1
	}
	return i + 1, s.bytecode[i].Target
}

// test completes a test that stands at index i. One that cannot reach is left to the slow path.
func (s *specialiser) test(i int, out instr, yes, no int) instr {
	if yes < len(s.bytecode) {
		yes, no = s.landing(yes), s.landing(no)
	}
	if d := distance(i, yes); d > math.MaxInt16 || d < math.MinInt16 {
		return instr{}
	}
	out.onward, out.c = int16(distance(i, yes)), distance(i, no)
	return out
}

// inlined returns the builtin that instruction i calls, unless it has been redefined
// or the call is watched.
func (s *specialiser) inlined(i int) string {
	if in := &s.bytecode[i]; in.Op == compile.Primitive && !s.stopsAt(i) && !s.fallsBack(i) && cellIn(s.operands[i]).inlines(in.Global().Root().Builtin) {
		return in.Global().Root().Builtin.Name
	}
	return ""
}

func (s *specialiser) primitive(i int, out instr) instr {
	in := &s.bytecode[i]
	p := primitiveFor(s.inlined(i), len(in.Args))
	out.op, out.k = p.op, p.k
	switch {
	case p.op.isTest():
		out.a, out.b = out.b, out.c|p.detail
		if p.swap {
			out.a, out.b = out.b, out.a
		}
		return s.predicate(i, i, out, p.negate)
	case p.op == opSlow && s.consumes(i, compile.Return) && !s.proto.TopLevel:
		out.op = opTailRedefined
	case p.op == opCxr:
		out.c, out.onward = p.detail, int16(distance(0, 1))
	case len(in.Args) == 3:
		out.k = value.Int(int(offsetOf(in.Args[2])))
	}
	return out
}

// predicate completes the test for the primitive at index i, which is to stand
// at index first. It takes in any nots and a branch that follow; without a
// branch, it goes to a pair of stubs that store a boolean.
func (s *specialiser) predicate(first, i int, out instr, negate bool) instr {
	for s.consumes(i, compile.Primitive) && s.inlined(i+1) == "not" && i < first+4 {
		i, negate = i+1, !negate
	}
	yes, no := s.stubs, s.stubs+1
	if s.branchesOn(i) {
		yes, no = s.branches(i + 1)
	} else {
		s.stub(i, value.True)
		s.stub(i, value.False)
	}
	if negate {
		yes, no = no, yes
	}
	return s.test(first, out, yes, no)
}

func (s *specialiser) stub(i int, result value.Value) {
	s.instrs[s.stubs] = instr{op: opConstJump, a: offsetOf(s.bytecode[i].A), c: distance(s.stubs, s.landing(i+1)), k: result}
	if s.consumes(i, compile.Return) {
		s.instrs[s.stubs].op = opReturnK
	}
	s.stubs++
}

// stubsNeeded bounds the stubs for c's bytecode. A test needs none if a branch takes its
// value, and otherwise two, and two more if it is also fused with the constant before it.
func (c *Code) stubsNeeded() (count int) {
	s := c.specialiser()
	for i := range s.bytecode {
		if in := &s.bytecode[i]; in.Op == compile.Primitive && !s.branchesOn(i) && primitiveFor(in.Global().Root().Builtin.Name, len(in.Args)).op.isTest() {
			count += 2 * len(in.Args)
		}
	}
	return count
}

// constant fuses a constant with the instruction that uses it, if it can.
func (s *specialiser) constant(i int) instr {
	in, next, k := &s.bytecode[i], &s.bytecode[i+1], s.operands[i]
	plain := instr{op: opConst, a: offsetOf(in.A), k: k}
	switch {
	case s.consumes(i, compile.Return):
		return instr{op: opReturnK, k: k}
	case s.fuse && next.Op == compile.Jump && !s.fallsBack(i+1):
		return instr{op: opConstJump, a: plain.a, c: distance(i, s.landing(i+1)), k: k}
	case next.Op != compile.Primitive || len(next.Args) != 2 || next.Args[0] == next.Args[1] || !s.diesAt(i+1, in.A):
		return plain
	}
	p, operand := primitiveFor(s.inlined(i+1), 2), next.Args[0]
	if operand == in.A {
		p, operand = primitiveFor(p.mirror, 2), next.Args[1]
	} else if next.Args[1] != in.A {
		return plain
	}
	if p.withK == opSlow || !p.fits(k) {
		return plain
	}
	if p.op.isTest() {
		return s.predicate(i, i+1, instr{op: p.withK, a: offsetOf(operand), k: k}, false)
	}
	out := instr{op: p.withK, a: offsetOf(next.A), b: offsetOf(operand), k: k}
	switch p.op {
	case opSubtract:
		out.k = value.Fixnum(-k.Fixnum())
	case opVectorRef:
		out.onward = int16(distance(0, 2))
	case opMultiply:
		out.c = int32(62 - magnitudeBits(k.Fixnum()))
	}
	return out
}
