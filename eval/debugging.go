package eval

import (
	"context"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/instrument"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// debugging is an observed interpreter as a debugger sees it.
type debugging Interpreter

// Observe has o told of each step and change from now on. The interpreter's options must say Observed.
func (in *Interpreter) Observe(o observe.Observer) observe.Subject {
	in.machine.Observe(o)
	return (*debugging)(in)
}

func (in *debugging) Allocated() int64 { return in.machine.Allocated() }

func (in *debugging) Aside(step observe.Step, at observe.Position, work func()) {
	in.machine.Aside(step, at, work)
}

func (d *debugging) EvalIn(ctx context.Context, frame *value.Frame, form value.Form, inPast bool) (value.Value, error) {
	in := (*Interpreter)(d)
	if frame == nil && !inPast {
		return in.Eval(ctx, form)
	}
	return within(ctx, in, func() (value.Value, error) {
		thunk, err := in.prepareIn(frame, form, inPast)
		return in.runPrepared(form, thunk, err)
	})
}

func (in *Interpreter) prepareIn(frame *value.Frame, form value.Form, inPast bool) (value.Value, error) {
	vars, locals := localsOf(frame)
	in.speak(in.main, form.Lang)
	written, err := in.expander.ExpandAmong(withLibraryCase(in.machine, form), in.main, vars, inPast)
	if err == nil {
		written, err = instrument.InFrame(in.machine, written, frame, locals, vm.Hooks)
	}
	if err != nil {
		return value.Value{}, err
	}
	return in.compiled(written, true)
}

// localsOf returns the variables of a frame and those around it, each after any that it hides.
// One that a macro made up hides none of the user's, as in the program.
func localsOf(frame *value.Frame) ([]*ast.Var, map[*ast.Var]instrument.Local) {
	var written, byMacro []*ast.Var
	locals := map[*ast.Var]instrument.Local{}
	for ; frame != nil; frame = frame.Parent {
		for i, variable := range slices.Backward(frame.Variables) {
			v := &ast.Var{Name: variable.Name, Span: variable.Span}
			if locals[v] = vm.Local(frame, i); variable.ByMacro {
				byMacro = append(byMacro, v)
			} else {
				written = append(written, v)
			}
		}
	}
	vars := append(written, byMacro...)
	slices.Reverse(vars)
	return vars, locals
}
