package vm

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// processBase names the scheduler's procedure whose frame lies under those of a process.
const processBase = "%call-watched"

// processFrames yields the frames of the process that k belongs to, innermost first,
// without those of the VM and the scheduler.
func (k *continuation) processFrames(yield func([]value.Value, *instr) bool) {
	for frame, pc := range k.under.waiting {
		switch code := codeIn(frameAt(frame, 0), pc); {
		case code == nil:
		case code.isScheduler() && code.signature.Name == processBase:
			return
		case !code.isScheduler() && !yield(frame, pc):
			return
		}
	}
}

// hasTest reports whether a process is in one of the user's procedures that has a conditional.
func hasTest(_ *Machine, args []value.Value) (value.Value, error) {
	for frame, pc := range continuationOf(args[0]).processFrames {
		if p := codeIn(frameAt(frame, 0), pc).proto; !p.Options.Prelude && hasConditional(p) {
			return value.True, nil
		}
	}
	return value.False, nil
}

// hasConditional leaves out the tests that an observed run adds, each of which follows a hook.
func hasConditional(p *compile.Proto) bool {
	for i, in := range p.Code {
		if (in.Op == compile.JumpIfFalse || in.Op == compile.JumpIfTrue) && (i == 0 || !calls(&p.Code[i-1], Hooks.Returns)) {
			return true
		}
	}
	return false
}

func calls(in *compile.Instr, b *value.Builtin) bool {
	if in.Op != compile.Call {
		return false
	}
	operator, isConstant := in.Source.(*ast.Call).Operator.(*ast.Const)
	return isConstant && operator.Value == b.Value()
}

// deadlockError takes a list of (name thunk continuation), one for each process.
func deadlockError(m *Machine, args []value.Value) (value.Value, error) {
	var waiters []explain.Waiter
	for waiter := range args[0].Elements() {
		parts := slices.Collect(waiter.Elements())
		stack := func(yield func(explain.Activation) bool) {
			continuationOf(parts[2]).under.activations(func(call explain.Activation) bool {
				isBase := call.InPrelude && call.Procedure != nil && call.Procedure.Name == processBase
				return !isBase && yield(call)
			})
		}
		waiters = append(waiters, explain.Waiter{Name: parts[0].Text(), Thunk: parts[1].Signature(), Stack: stack})
	}
	return explain.Deadlock(waiters).Value(), m.Work(len(waiters))
}
