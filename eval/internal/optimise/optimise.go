// Package optimise picks the calls of a procedure that are worth inlining, and copies
// their callees' bodies. It is run on procedures that have proved busy, so it can ask
// what the program's names stand for by now.
//
// A callee qualifies if it is small and calls only what is an instruction, or qualifies too.
// Then no frame ever waits inside a copy, so continuations and backtraces never see one.
// Whatever would fail in a copy makes the real call instead, which fails in the usual way.
package optimise

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
)

// A Program says what names stand for at present.
type Program interface {
	// Procedure returns the callee, if it is known and is written in Scheme. Otherwise it returns nil.
	Procedure(call *ast.Call) *compile.Proto
	// Instruction returns an operator that makes the call one instruction of the VM, or nil.
	// It also reports whether that changes any data.
	Instruction(call *ast.Call) (operator *ast.GlobalRef, writes bool)
	// IsBound reports whether a global has a value, which it then always will.
	IsBound(ref *ast.GlobalRef) bool
}

const (
	// MaxNesting is how many calls, one inside another, a copy may stand for.
	MaxNesting = 6

	maxNodesPerCall      = 100
	maxNodesPerProcedure = 2000
)

// Calls returns the copies for the calls in p. They hold only for as long as each of the
// assumed operators keeps its value.
func Calls(p *compile.Proto, program Program) (inlined map[*ast.Call]*compile.Inlined, assumed []*ast.GlobalRef) {
	inlined = map[*ast.Call]*compile.Inlined{}
	for i, nodes := 0, 0; i < len(p.Code) && nodes < maxNodesPerProcedure; i++ {
		if in := &p.Code[i]; in.IsCall() {
			call := in.Source.(*ast.Call)
			c := copier{program: program, caller: p}
			if body := c.inline(call); body != nil && !slices.ContainsFunc(call.Args, hasLambda) {
				inlined[call], assumed, nodes = body, append(assumed, c.assumed...), nodes+c.nodes
			}
		}
	}
	return inlined, assumed
}

// inline returns the copy for one of the caller's own calls, or nil.
func (c *copier) inline(call *ast.Call) *compile.Inlined {
	c.Inlined = &compile.Inlined{Params: make([]*ast.Var, len(call.Args)), Borrowed: map[*ast.Var]compile.Slot{}}
	args := slices.Clone(call.Args)
	for i, arg := range args {
		if _, isConstant := arg.(*ast.Const); !isConstant {
			c.Params[i] = new(ast.Var)
			args[i] = &ast.Ref{Var: c.Params[i]}
		}
	}
	c.Body = c.call(call, args, nil)
	same, isCall := c.Body.(*ast.Call)
	if c.refused || c.Body == compile.GiveUp || isCall && same.Operator == call.Operator {
		return nil
	}
	return c.Inlined
}

func hasLambda(e ast.Expr) (found bool) {
	ast.Walk(e, func(e ast.Expr) bool {
		_, isLambda := e.(*ast.Lambda)
		found = found || isLambda
		return !found
	})
	return found
}
