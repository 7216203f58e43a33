package eval

import (
	"context"

	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A Written is a closure in the terms of its source.
type Written = vm.Written

// WrittenOf returns the lambda expression of a closure, and the values of its free variables.
func WrittenOf(closure value.Value) Written { return vm.WrittenOf(closure) }

// EvalTree evaluates a tree such as Expand returns. It must bind each of its variables, once.
// The tree is not the user's own code, so it is never observed.
func (in *Interpreter) EvalTree(ctx context.Context, written ast.Expr) (value.Value, error) {
	return within(ctx, in, func() (value.Value, error) {
		thunk, err := in.compiled(written, true)
		if err != nil {
			return value.Value{}, err
		}
		return in.machine.Run(thunk)
	})
}

// StandardVariable returns the variable of a standard name, which may be private, for such a tree.
func (in *Interpreter) StandardVariable(name string) *ast.Global { return in.std.index.Variable(name) }
