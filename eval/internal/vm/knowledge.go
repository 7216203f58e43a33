package vm

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// knowledge is what linking has made of a busy procedure and of its callees. It answers
// the optimiser's questions, and then gives the new version the very same cells and literals.
type knowledge struct {
	machine *Machine
	// operands has a cell for each global reference, a value for each constant, and a closure for each lambda.
	operands map[ast.Expr]value.Value
	// locals has an example of the closures that each local procedure's variable holds.
	locals  map[*ast.Var]value.Value
	learned map[*Code]bool
	// ambiguous says that two of the procedures are copies of the same code, linked apart.
	ambiguous bool
}

// newKnowledge starts from code, and the closure that is running it.
func (m *Machine) newKnowledge(code *Code, closure value.Value) *knowledge {
	k := &knowledge{machine: m, operands: map[ast.Expr]value.Value{}, locals: map[*ast.Var]value.Value{}, learned: map[*Code]bool{}}
	k.learn(code, closure)
	return k
}

// nodeOf returns the node that an instruction's operand stands for, or nil.
func nodeOf(in *compile.Instr) ast.Expr {
	if call, ok := in.Source.(*ast.Call); ok && in.Global() != nil {
		return call.Operator
	} else if in.Child != nil {
		return in.Child.Lambda
	} else if in.Global() != nil || in.Op == compile.Const {
		return in.Source
	}
	return nil
}

// learn takes in code, with one of its closures if any is at hand.
func (k *knowledge) learn(code *Code, closure value.Value) {
	if k.learned[code] {
		return
	}
	k.learned[code] = true
	for i, operand := range code.operands {
		if node := nodeOf(&code.proto.Code[i]); node != nil {
			earlier, seen := k.operands[node]
			k.operands[node], k.ambiguous = operand, k.ambiguous || seen && earlier != operand
		}
	}
	for i, v := range code.proto.Free() {
		if v.Procedure != nil && !v.Assigned && closure.HasObject() {
			k.locals[v] = *at(closure.Pointer(), offsetOf(1+i))
		}
	}
}

func (k *knowledge) cell(operator *ast.GlobalRef) *Cell { return cellIn(k.operands[operator]) }

// operand returns the cell, literal or closure that an instruction of the new version names.
func (k *knowledge) operand(in *compile.Instr) value.Value {
	operand, known := k.operands[nodeOf(in)]
	if !known && in.Op == compile.Const {
		return in.Const() // The optimiser has made it.
	}
	return operand
}

// globalValue returns the value of a call's operator, if that is a global which has never
// changed under code that relied on it. Otherwise it returns Unassigned.
func (k *knowledge) globalValue(call *ast.Call) value.Value {
	ref, isGlobal := call.Operator.(*ast.GlobalRef)
	// A call that nothing can reach has no cell.
	if _, linked := k.operands[call.Operator]; !isGlobal || !linked || k.cell(ref).unstable {
		return value.Unassigned
	}
	return k.cell(ref).value
}

// Procedure makes k an optimise.Program.
func (k *knowledge) Procedure(call *ast.Call) *compile.Proto {
	callee := k.globalValue(call)
	example := callee
	if ref, ok := call.Operator.(*ast.Ref); ok && ref.Var.Procedure != nil && !ref.Var.Assigned {
		if callee, example = k.locals[ref.Var], k.locals[ref.Var]; !callee.HasObject() {
			callee = k.operands[ref.Var.Procedure] // The caller makes it, so it has no free variables yet.
		}
	}
	if !callee.Is(value.KindClosure) {
		return nil
	}
	code := codeOf(callee)
	if code.otherMode != nil || code.proto.Options.Inlines == nil || len(code.proto.Code) > maxCalleeLen {
		return nil
	}
	// Linking fails only if the run is halted, which the poll goes on to report.
	if code.entry == nil && k.machine.link(code) != nil {
		return nil
	}
	k.learn(code, example)
	return code.proto
}

// maxCalleeLen saves learning a procedure that the optimiser would find too large.
const maxCalleeLen = 100

// Instruction makes k an optimise.Program.
func (k *knowledge) Instruction(call *ast.Call) (operator *ast.GlobalRef, writes bool) {
	callee := k.globalValue(call)
	if !callee.Is(value.KindBuiltin) {
		return nil, false
	}
	b := builtinOf(callee)
	if b.Record != nil && b.Accepts(len(call.Args)) {
		return call.Operator.(*ast.GlobalRef), b.Record.Role == value.RecordModifier
	} else if !Inlines(b.Name, len(call.Args)) {
		return nil, false
	}
	// The call may be under another name, as after (define head car).
	standard := k.machine.linker.StandardVariable(b.Name)
	if standard == nil || standard.Builtin != b {
		return nil, false
	}
	operator = &ast.GlobalRef{Global: standard}
	k.operands[operator] = wrap(k.machine.Cell(standard))
	return operator, observe.Mutates(b)
}

// IsBound makes k an optimise.Program.
func (k *knowledge) IsBound(ref *ast.GlobalRef) bool {
	_, linked := k.operands[ref]
	return linked && k.cell(ref).bound()
}
