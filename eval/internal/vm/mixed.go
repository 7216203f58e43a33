package vm

import "github.com/pontoon/pontoon/internal/value"

// mixedArithmetic does the instruction at pc if it is arithmetic on a flonum
// and a small fixnum, as in (/ sum count). That is too common to go through the
// numeric tower, and too rare to lengthen the loop.
func (m *Machine) mixedArithmetic() bool {
	pc := m.pc
	if pc.op != opAdd && pc.op != opSubtract && pc.op != opMultiply && pc.op != opDivide {
		return false
	}
	var x, y float64
	switch a, b := *at(m.fp, pc.b), *at(m.fp, pc.c); {
	case a.IsFlonum() && isSmallNonZero(b):
		x, y = a.Flonum(), float64(b.Fixnum())
	case b.IsFlonum() && isSmallNonZero(a):
		x, y = float64(a.Fixnum()), b.Flonum()
	default:
		return false
	}
	switch pc.op {
	case opAdd:
		x += y
	case opSubtract:
		x -= y
	case opMultiply:
		x *= y
	case opDivide:
		x /= y
	}
	*at(m.fp, pc.a), m.pc = value.Computed(x), pc.next()
	return true
}
