package compile

import "github.com/pontoon/pontoon/internal/ast"

func (f *function) call(call *ast.Call, d destination) {
	switch {
	case f.loopCalled(call) != nil:
		f.continueLoop(f.loopCalled(call), call)
	case f.inlined[call] != nil:
		f.inline(call, d)
	case f.isPrimitive(call):
		f.primitive(call, d)
	case d.kind != toCaller || f.within != nil:
		f.deliver(f.ordinaryCall(call, call.Args), d)
	case f.callsSelf(call):
		f.continueLoop(&loop{first: FirstArgument, entry: label{placed: true}}, call)
	default:
		f.tailCall(call, call.Args)
	}
}

// isPrimitive leaves out a builtin that is already redefined, since the VM would
// have to undo the inlining.
func (f *function) isPrimitive(call *ast.Call) bool {
	ref, isGlobal := call.Operator.(*ast.GlobalRef)
	switch {
	case !isGlobal || !f.optimised():
		return false
	case f.within != nil:
		return ref.Global.Builtin != nil
	case f.primitives != nil:
		return f.primitives[call]
	case ref.Global.Defined:
		return false
	}
	builtin := ref.Global.Root().Builtin
	return builtin != nil && f.Options.Inlines(builtin.Name, len(call.Args))
}

func (f *function) callsSelf(call *ast.Call) bool {
	ref, ok := call.Operator.(*ast.Ref)
	return ok && f.optimised() && ref.Var == f.self && takesExactly(f.Lambda, len(call.Args))
}

func takesExactly(lambda *ast.Lambda, count int) bool {
	return lambda.Required == count && len(lambda.Vars) == count
}

// primitive loads constants last, next to the operation, so that the VM can fuse the two.
func (f *function) primitive(call *ast.Call, d destination) {
	in := Instr{Op: Primitive, A: f.target(d), Args: make([]int, len(call.Args)), Source: call}
	for _, constants := range [...]bool{false, true} {
		for i, arg := range call.Args {
			if _, isConstant := arg.(*ast.Const); isConstant == constants {
				in.Args[i] = f.operand(arg)
			}
		}
	}
	f.emit(in)
	f.deliver(in.A, d)
}

// ordinaryCall returns the register that gets the result.
func (f *function) ordinaryCall(call *ast.Call, args []ast.Expr) int {
	in := Instr{Op: Call, A: f.reserve(1), N: len(call.Args), Source: call}
	_, isVariable := f.plainVariable(call.Operator)
	if _, isGlobal := call.Operator.(*ast.GlobalRef); isGlobal {
		in.Op = CallGlobal
	} else if !isVariable {
		f.compile(call.Operator, into(f.top))
	}
	callee := f.reserve(1)
	for _, arg := range args {
		f.push(arg)
	}
	switch {
	case f.callsSelf(call):
		in.Op = CallSelf
	case isVariable:
		in.Args = []int{f.fetch(call.Operator.(*ast.Ref).Var, callee)}
	case in.Op == Call:
		in.Args = []int{callee}
	}
	f.emit(in)
	return in.A
}

func (f *function) tailCall(call *ast.Call, args []ast.Expr) {
	in := Instr{Op: TailCall, N: len(call.Args), Source: call}
	end := FirstArgument + in.N
	f.reserve(max(0, end-f.top))
	location, isVariable := f.plainVariable(call.Operator)
	if _, isGlobal := call.Operator.(*ast.GlobalRef); isGlobal {
		in.Op = TailCallGlobal
	} else if !isVariable || location.Kind == InRegister && location.Index < end {
		in.Args = []int{f.push(call.Operator)} // out of the arguments' way
	}
	f.assignRow(FirstArgument, args)
	if in.Op == TailCall && in.Args == nil {
		in.Args = []int{f.fetch(call.Operator.(*ast.Ref).Var, f.reserve(1))}
	}
	in.A = f.top
	f.emit(in)
	f.emit(Instr{Op: Return, Args: []int{in.A}})
}
