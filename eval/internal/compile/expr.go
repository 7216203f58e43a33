package compile

import (
	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A destination is what becomes of an expression's value.
type destination struct {
	kind destinationKind
	// The register is written last, so the expression may read it. It is either
	// reserved, or the first free one.
	register int
	// A branch goes to label if the value's truth is when, and otherwise goes on.
	label *label
	when  bool
}

type destinationKind uint8

const (
	toNowhere destinationKind = iota
	toRegister
	toBranch
	toCaller
)

func into(register int) destination { return destination{kind: toRegister, register: register} }

func branchTo(l *label, when bool) destination {
	return destination{kind: toBranch, label: l, when: when}
}

// target returns the register in which to compute a value for d.
func (f *function) target(d destination) int {
	if d.kind == toRegister {
		return d.register
	}
	return f.top
}

// deliver sends the value in a register to d.
func (f *function) deliver(register int, d destination) {
	switch {
	case d.kind == toRegister:
		f.move(d.register, register)
	case d.kind == toCaller:
		f.emit(Instr{Op: Return, Args: []int{register}})
	case d.kind == toBranch && d.when:
		f.jump(JumpIfTrue, d.label, register)
	case d.kind == toBranch:
		f.jump(JumpIfFalse, d.label, register)
	}
}

// produce emits an instruction that computes a value, and delivers it.
func (f *function) produce(in Instr, d destination) {
	in.A = f.target(d)
	f.emit(in)
	f.deliver(in.A, d)
}

// push computes e into a new register.
func (f *function) push(e ast.Expr) int {
	f.compile(e, into(f.top))
	return f.reserve(1)
}

// operand is push, except that a variable is used where it is.
func (f *function) operand(e ast.Expr) int {
	if register, ok := f.registerOf(e); ok {
		return register
	}
	return f.push(e)
}

func (f *function) registerOf(e ast.Expr) (register int, ok bool) {
	location, ok := f.plainVariable(e)
	return location.Index, ok && location.Kind == InRegister
}

// plainVariable locates e if it is a variable that never changes.
func (f *function) plainVariable(e ast.Expr) (Location, bool) {
	if ref, ok := e.(*ast.Ref); ok && !ref.Var.Assigned {
		return f.locate(ref.Var), true
	}
	return Location{}, false
}

func (f *function) compile(e ast.Expr, d destination) {
	abort.On(f.meter.Work(1))
	top := f.top
	switch e := e.(type) {
	case *ast.Const:
		if e == GiveUp {
			f.jump(Jump, f.fallback)
		}
		f.constant(e, d)
	case *ast.Ref:
		f.reference(e, d)
	case *ast.Set:
		content := f.operand(e.Value)
		f.emit(Instr{Op: SetBox, Args: []int{f.fetch(e.Var, f.top), content}})
		f.constant(unspecified, d)
	case *ast.GlobalRef:
		f.produce(Instr{Op: Global, Source: e}, d)
	case *ast.GlobalSet:
		in := Instr{Op: SetGlobal, Args: []int{f.operand(e.Value)}, Source: e.Target}
		if e.Define {
			in.Op = DefineGlobal
		} else {
			f.outermost.Assigns = append(f.outermost.Assigns, e.Target.Global)
		}
		f.emit(in)
		f.constant(unspecified, d)
	case *ast.If:
		f.conditional(e, d)
	case *ast.Or:
		f.or(e, d)
	case *ast.Seq:
		for _, effect := range e.Exprs[:len(e.Exprs)-1] {
			f.compile(effect, destination{kind: toNowhere})
		}
		f.compile(e.Exprs[len(e.Exprs)-1], d)
	case *ast.Let:
		f.let(e, d)
	case *ast.Fix:
		f.fix(e, d)
	case *ast.Lambda:
		f.closure(e, nil, f.target(d))
		f.deliver(f.target(d), d)
	case *ast.Call:
		f.call(e, d)
	}
	f.release(top)
}

var unspecified = &ast.Const{Value: value.Unspecified}

func (f *function) constant(e *ast.Const, d destination) {
	switch d.kind {
	case toRegister, toCaller:
		f.produce(Instr{Op: Const, Source: e}, d)
	case toBranch:
		if d.when != e.Value.IsFalse() {
			f.jump(Jump, d.label)
		}
	}
}

func (f *function) reference(ref *ast.Ref, d destination) {
	spare := f.target(d)
	if ref.Var.Checked {
		spare = f.top // The check may fail, and then the destination must be as it was.
	}
	register := f.fetch(ref.Var, spare)
	switch {
	case ref.Box:
		f.deliver(register, d)
	case ref.Var.Checked:
		f.produce(Instr{Op: UnboxChecked, Args: []int{register}, Source: ref}, d)
	case ref.Var.Assigned:
		f.produce(Instr{Op: Unbox, Args: []int{register}, ReadOnly: !ref.Var.HasSet}, d)
	default:
		f.deliver(register, d)
	}
}

func (f *function) conditional(e *ast.If, d destination) {
	var otherwise, end label
	f.compile(e.Test, branchTo(&otherwise, false))
	f.compile(e.Then, d)
	f.jump(Jump, &end)
	f.place(&otherwise)
	f.compile(e.Else, d)
	f.place(&end)
}

func (f *function) or(e *ast.Or, d destination) {
	var second, end label
	switch {
	case d.kind == toBranch && d.when:
		f.compile(e.Tests[0], d)
	case d.kind == toBranch || d.kind == toNowhere:
		f.compile(e.Tests[0], branchTo(&end, true))
	default:
		top := f.top
		first := f.operand(e.Tests[0])
		f.jump(JumpIfFalse, &second, first)
		f.deliver(first, d)
		f.jump(Jump, &end)
		f.release(top)
	}
	f.place(&second)
	f.compile(e.Tests[1], d)
	f.place(&end)
}

func (f *function) let(e *ast.Let, d destination) {
	registers := make([]int, len(e.Vars))
	for i, init := range e.Inits {
		if e.Vars[i].Assigned {
			registers[i] = f.push(init)
		} else {
			registers[i] = f.operand(init)
		}
	}
	for i, v := range e.Vars {
		f.bind(v, registers[i])
	}
	f.compile(e.Body, d)
}
