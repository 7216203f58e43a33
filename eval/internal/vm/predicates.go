package vm

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// Symbolic programs ask their data what it is, by procedures such as
//
//	(define (last? items) (null? (cdr items)))
//	(define (tagged-list? e tag) (and (pair? e) (eq? (car e) tag)))
//	(define (quoted? e) (tagged-list? e 'quote))
//
// A call of one, and the branch on its value, become a single test, as in inline.go.

// A predicate is a test of a procedure's first argument that gives the procedure's value.
type predicate struct {
	op     opcode
	detail int32 // a kind, or a path of cars and cdrs
	k      value.Value
	// negate says that the procedure returns #f when the test holds.
	negate bool
	// takesTag says that k is the second argument.
	takesTag bool
	// through is the cell of another predicate that this one calls, or nil.
	through *Cell
}

const firstParameter, secondParameter = compile.FirstArgument * slotBytes, (compile.FirstArgument + 1) * slotBytes

// asPredicate reads the linked code of a procedure that takes one or two arguments.
func (c *Code) asPredicate() (predicate, bool) {
	switch pc := c.entry; {
	case pc.op == opIfKind && pc.a == firstParameter && value.Kind(pc.b) == value.KindPair && returns(pc.target(), value.False):
		if p, ok := testOfPart(pc.onwards()); ok && p.detail == carPath && !p.negate {
			p.op = opIfTagged
			return p, true
		}
	case pc.op == opConst && pc.a == secondParameter && pc.next().op == opTailCallGlobal && c.bytecodeAt(pc.next()).N == 2:
		cell := pc.next().cell()
		if !cell.value.Is(value.KindClosure) || cell.unstable || codeOf(cell.value).arity != 2 || codeOf(cell.value).entry.op == opConst {
			return predicate{}, false
		}
		p, ok := codeOf(cell.value).asPredicate()
		takesTag := p.takesTag
		p.k, p.takesTag, p.through = pc.k, false, cell
		return p, ok && takesTag
	}
	if pc := c.entry; slices.Contains([]opcode{opIfKind, opIfEqK, opIfNumber, opIfBoolean, opIfChar, opIfInteger}, pc.op) && pc.a == firstParameter {
		negate, ok := returnsOutcome(pc)
		return predicate{op: pc.op, detail: pc.b, k: pc.k, negate: negate}, ok
	}
	return testOfPart(c.entry)
}

// testOfPart recognises code that returns whether a part of the first argument is eq? to a
// constant, or to the second argument.
func testOfPart(pc *instr) (p predicate, ok bool) {
	test := pc.next()
	switch p.op = opIfCxrEqK; pc.op.unfused() {
	case opCar:
		p.detail = carPath
	case opCdr:
		p.detail = cdrPath
	case opCxr:
		p.detail, test = pc.c, pc.onwards()
	default:
		return p, false
	}
	p.k = test.k
	p.takesTag = test.op == opIfEq && pc.a != secondParameter && (test.a == pc.a && test.b == secondParameter || test.b == pc.a && test.a == secondParameter)
	if pc.b != firstParameter || !p.takesTag && (test.op != opIfEqK || test.a != pc.a) {
		return p, false
	}
	p.negate, ok = returnsOutcome(test)
	return p, ok
}

func returns(pc *instr, v value.Value) bool { return pc.op == opReturnK && pc.k == v }

// returnsOutcome reports whether a test leads straight to returning its outcome, or the opposite.
func returnsOutcome(test *instr) (negate, ok bool) {
	negate = returns(test.onwards(), value.False)
	return negate, returns(test.onwards(), value.Bool(!negate)) && returns(test.target(), value.Bool(negate))
}

// replacePredicate replaces the call at index i, if only a branch takes its value and the
// closure in cell is a predicate.
func (c *Code) replacePredicate(i int, cell *Cell) {
	s := c.specialiser()
	call := &s.bytecode[i]
	if call.N != 1 && call.N != 2 || call.IsTailCall() {
		return
	}
	p, ok := codeOf(cell.value).asPredicate()
	last := i
	for ; s.consumes(last, compile.Primitive) && s.inlined(last+1) == "not"; last++ {
		p.negate = !p.negate
	}
	if !ok || !s.branchesOn(last) || p.takesTag != (call.N == 2) {
		return
	}
	yes, no := s.branches(last + 1)
	if p.negate {
		yes, no = no, yes
	}
	standAt := func(at, argument int) {
		if test := s.test(at, instr{op: p.op, a: offsetOf(argument), b: p.detail, k: p.k}, yes, no); test.op != opSlow {
			c.replace(at, test)
		}
	}
	argument := firstArgument(call)
	follows := func(op compile.Op, register int) bool {
		return i > 0 && s.bytecode[i-1].Op == op && s.bytecode[i-1].A == register
	}
	if p.takesTag {
		if !follows(compile.Const, argument+1) {
			return
		}
		i--
		p.k = s.operands[i]
	}
	// The test can also take its argument from where that is moved from.
	if standAt(i, argument); follows(compile.Move, argument) {
		standAt(i-1, s.bytecode[i-1].Args[0])
	}
	if c.relyOnProcedure(cell); p.through != nil {
		c.relyOnProcedure(p.through)
	}
}
