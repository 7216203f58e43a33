package vm

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A Written is a closure in the terms of its source.
type Written struct {
	// Lambda is nil for code that no lambda expression made.
	Lambda *ast.Lambda
	// Free has the present value of each variable that the closure uses and does not bind.
	Free      map[*ast.Var]value.Value
	InPrelude bool
}

// WrittenOf returns what a closure was made from.
func WrittenOf(closure value.Value) Written {
	proto := codeOf(closure).proto
	written := Written{Lambda: proto.Lambda.Written, Free: map[*ast.Var]value.Value{}, InPrelude: proto.Options.Prelude}
	for i, v := range proto.Free() {
		held := *at(closure.Pointer(), offsetOf(1+i))
		if v.Assigned {
			held = *boxOf(held)
		}
		written.Free[v.Written] = held
	}
	if self := proto.Self(); self != nil {
		written.Free[self.Written] = closure
	}
	return written
}
