package compile

import (
	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
)

// A loop is a local procedure that is only ever called as the last thing its
// Fix does. It needs no closure: its parameters are registers of the enclosing
// procedure, and a call is a jump.
type loop struct {
	first int // the register of its first parameter
	entry label
}

func (f *function) fix(fix *ast.Fix, d destination) {
	if !f.isLoop(fix) {
		f.closures(fix)
		f.compile(fix.Body, d)
		return
	}
	lambda := fix.Lambdas[0]
	l := &loop{first: f.reserve(len(lambda.Vars))}
	if f.loops == nil {
		f.loops = map[*ast.Var]*loop{}
	}
	f.loops[fix.Vars[0]] = l
	var end label
	f.compile(fix.Body, d)
	f.jump(Jump, &end)
	f.fallInto(&l.entry)
	f.bindRow(lambda.Vars, l.first)
	earlier := len(f.fallbacks)
	f.compile(lambda.Body, d)
	if len(f.fallbacks) > earlier { // A backtrace finds a loop's calls by their place in the code.
		f.jump(Jump, &end)
		f.emitFallbacks(earlier)
	}
	f.Loops = append(f.Loops, Body{lambda, l.first, l.entry.at, len(f.Code)})
	f.place(&end)
}

// fallInto places the entry of a loop, and drops a jump to it from just before.
func (f *function) fallInto(entry *label) {
	last := len(f.Code) - 1
	endsOtherLoop := len(f.Loops) > 0 && f.Loops[len(f.Loops)-1].End > last
	if n := len(entry.jumps) - 1; n >= 0 && entry.jumps[n] == last && !endsOtherLoop {
		f.Code, entry.jumps, f.reachable = f.Code[:last], entry.jumps[:n], true
	}
	f.place(entry)
}

func (f *function) loopCalled(call *ast.Call) *loop {
	return f.loops[ast.Mentioned(call.Operator)]
}

func (f *function) continueLoop(l *loop, call *ast.Call) {
	f.assignRow(l.first, call.Args)
	if l.entry.placed {
		f.emit(Instr{Op: Loop, Target: l.entry.at, Source: call})
	} else {
		f.jump(Jump, &l.entry)
	}
}

func (f *function) isLoop(fix *ast.Fix) bool {
	// A do has no name to be traced under, so it stays a loop.
	if len(fix.Vars) != 1 || !f.optimised() && (!f.Options.Traced || fix.Vars[0].Name != "") {
		return false
	}
	is, known := f.loopVerdicts[fix]
	if !known {
		v, lambda := fix.Vars[0], fix.Lambdas[0]
		is = f.tailCalls(fix.Body, v, lambda, fixesSearched)+f.tailCalls(lambda.Body, v, lambda, fixesSearched) == v.References
		if f.loopVerdicts == nil {
			f.loopVerdicts = map[*ast.Fix]bool{}
		}
		f.loopVerdicts[fix] = is
	}
	return is
}

// fixesSearched keeps a body of thousands of definitions from taking quadratic time.
const fixesSearched = 50

// tailCalls counts the well-formed calls of v that are the last thing e does.
func (f *function) tailCalls(e ast.Expr, v *ast.Var, lambda *ast.Lambda, fixes int) int {
	abort.On(f.meter.Work(1))
	switch e := e.(type) {
	case *ast.If:
		return f.tailCalls(e.Then, v, lambda, fixes) + f.tailCalls(e.Else, v, lambda, fixes)
	case *ast.Or:
		return f.tailCalls(e.Tests[1], v, lambda, fixes)
	case *ast.Seq:
		return f.tailCalls(e.Exprs[len(e.Exprs)-1], v, lambda, fixes)
	case *ast.Let:
		return f.tailCalls(e.Body, v, lambda, fixes)
	case *ast.Fix:
		if fixes--; fixes < 0 {
			return 0
		}
		count := f.tailCalls(e.Body, v, lambda, fixes)
		if count < v.References && f.isLoop(e) {
			count += f.tailCalls(e.Lambdas[0].Body, v, lambda, fixes)
		}
		return count
	case *ast.Call:
		if ref, ok := e.Operator.(*ast.Ref); ok && ref.Var == v && takesExactly(lambda, len(e.Args)) {
			return 1
		}
	}
	return 0
}
