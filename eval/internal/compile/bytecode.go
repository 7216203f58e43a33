// Package compile turns the core language into register bytecode.
//
// A frame is a row of registers. Register 0 holds the return address, and
// receives the result; 1 holds the closure; the arguments start at 2, and locals
// and temporaries follow in stack order. A call lays its callee's frame over the
// caller's free registers, so arguments are computed in place.
//
// The bytecode is plain and never changes, so interpreters can share it. The VM
// derives its own, faster instructions from it.
package compile

import (
	"fmt"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// FirstArgument is the register of a procedure's first argument.
const FirstArgument = 2

// An Op is an operation. Below, A is a register to write, and X, Y and Z are the
// registers in Args.
type Op uint8

const (
	Move         Op = iota // A = X
	Const                  // A = Const
	Global                 // A = Global
	SetGlobal              // Global = X, if it is bound
	DefineGlobal           // Global = X
	Free                   // A = free variable N
	FreeOf                 // A = free variable N of the closure X
	Self                   // A = the running closure
	Closure                // A = a closure of Child
	SetFree                // free variable N of the closure X = Y
	MakeBox                // A = a box that holds X
	Unbox                  // A = the content of X
	UnboxChecked           // the same, if it has been assigned
	SetBox                 // the content of X = Y
	Primitive              // A = Global(Args), where Global starts as a builtin

	Jump        // to Target
	JumpIfFalse // to Target if X is #f
	JumpIfTrue  // to Target unless X is #f
	Loop        // back to Target, with a poll

	Call       // A = X(N arguments), with the callee's frame at A
	CallGlobal // the same for Global
	CallSelf   // the same for the running closure
	// A tail call finds its arguments from register 2 up. The VM may make it
	// an ordinary call with a frame at A, so "Return A" always follows.
	TailCall
	TailCallGlobal
	Return // X

	Trace // report that the procedure was called
)

// An Instr is one instruction.
type Instr struct {
	Op Op
	// ReadOnly marks an Unbox of a variable that is boxed only to be observed.
	ReadOnly bool
	A        int
	Args     []int
	N        int
	Target   int
	// Fallback is 0 unless the instruction is a part of an inlined call. Then it is
	// where the code starts that makes the real call instead.
	Fallback int
	Child    *Proto
	// Source is the node that has its constant or its global, and that is to blame if it fails.
	Source ast.Expr
	// Live is the registers whose values are still needed as it starts.
	Live Registers
}

// Const returns the constant of a Const instruction.
func (in *Instr) Const() value.Value { return in.Source.(*ast.Const).Value }

// Global returns the top-level variable that in uses, or nil.
func (in *Instr) Global() *ast.Global {
	switch in.Op {
	case Global, SetGlobal, DefineGlobal:
		return in.Source.(*ast.GlobalRef).Global
	case Primitive, CallGlobal, TailCallGlobal:
		return in.Source.(*ast.Call).Operator.(*ast.GlobalRef).Global
	}
	return nil
}

// IsTailCall reports whether in is one of the tail calls.
func (in *Instr) IsTailCall() bool { return in.Op == TailCall || in.Op == TailCallGlobal }

// IsCall reports whether in is one of the calls, tail or not.
func (in *Instr) IsCall() bool {
	return in.Op == Call || in.Op == CallGlobal || in.Op == CallSelf || in.IsTailCall()
}

var opNames = [...]string{
	Move: "move", Const: "const", Global: "global", SetGlobal: "set-global", DefineGlobal: "define-global",
	Free: "free", FreeOf: "free-of", Self: "self", Closure: "closure", SetFree: "set-free", MakeBox: "make-box", Unbox: "unbox",
	UnboxChecked: "unbox-checked", SetBox: "set-box", Primitive: "primitive",
	Jump: "jump", JumpIfFalse: "jump-if-false", JumpIfTrue: "jump-if-true", Loop: "loop",
	Call: "call", CallGlobal: "call-global", CallSelf: "call-self", TailCall: "tail-call", TailCallGlobal: "tail-call-global",
	Return: "return", Trace: "trace",
}

// String shows the operation, the register that it writes, and then what it reads.
func (in *Instr) String() string {
	text := opNames[in.Op]
	if in.A != 0 {
		text += fmt.Sprint(" r", in.A)
	}
	if in.Global() != nil {
		text += " " + display.Escape(in.Global().Name)
	}
	for _, register := range in.Args {
		text += fmt.Sprint(" r", register)
	}
	switch {
	case in.Op == Const:
		text += " " + printer.Brief(in.Const())
	case in.Op == Free || in.Op == FreeOf || in.Op == SetFree:
		text += fmt.Sprint(" #", in.N)
	case in.IsCall():
		text += fmt.Sprint(" /", in.N)
	case in.Op == Jump || in.Op == JumpIfFalse || in.Op == JumpIfTrue || in.Op == Loop:
		text += fmt.Sprint(" -> ", in.Target)
	}
	return text
}

// A Proto is a compiled procedure.
type Proto struct {
	Lambda    *ast.Lambda
	Code      []Instr
	FrameSize int
	// Captures says where the enclosing procedure has each free variable.
	Captures []Location
	// Loops has the local procedures that became loops, each before those around it.
	Loops   []Body
	Options Options
	// TopLevel marks the code of a top-level form.
	TopLevel bool
	// Assigns has the global of each set! in the procedure and in those inside it. Only
	// the outermost procedure has the list.
	Assigns []*ast.Global

	free []*ast.Var
	self *ast.Var
}

// Free returns the variables that a closure of p holds, in order.
func (p *Proto) Free() []*ast.Var { return p.free }

// Self returns the variable that stands for the running closure, or nil.
func (p *Proto) Self() *ast.Var { return p.self }

// OnlyDefinesProcedure reports whether p is the code of (define name (lambda ...)).
func (p *Proto) OnlyDefinesProcedure() bool {
	definition, ok := p.Lambda.Body.(*ast.GlobalSet)
	if !ok || p.Code[0].Op != Closure {
		return false
	}
	return definition.Value == ast.Expr(p.Code[0].Child.Lambda)
}

// A Location is where a variable, or its box, is kept.
type Location struct {
	Kind  LocationKind
	Index int
}

// A LocationKind says what a Location's Index counts.
type LocationKind uint8

const (
	InRegister LocationKind = iota
	InClosure
	IsSelf
	isBorrowed // from the closure of an inlined procedure
)

// Options say how to compile.
type Options struct {
	// Inlines reports whether the VM has an instruction for a call of a builtin.
	// Without it nothing is optimised.
	Inlines func(builtin string, count int) bool
	// Prelude marks the prelude's code, whose frames errors hide.
	Prelude bool
	// Shared marks code whose literals each interpreter must copy.
	Shared bool
	// Era is when the user's code was compiled. Once that has ended, others may share the code.
	Era *ast.Era
	// Traced makes named procedures report their calls.
	Traced bool
}
