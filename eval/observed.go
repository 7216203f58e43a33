package eval

import (
	"github.com/pontoon/pontoon/eval/internal/instrument"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// observed returns the user's code as this run is to compile it: instrumented, if the run is observed.
func (in *Interpreter) observed(written ast.Expr, keepFrame bool) (ast.Expr, error) {
	if !in.host.Observed {
		return written, nil
	}
	return instrument.TopLevel(in.machine, written, keepFrame, vm.Hooks)
}

// environments is an observed interpreter as builtins and front ends see it.
type environments Interpreter

func (in *environments) Current() *value.Frame { return in.machine.Position().Frame }

func (in *environments) Calls() (frames []*value.Frame) {
	for position := range in.machine.Position().Stack {
		if position.Frame != nil {
			frames = append(frames, position.Frame)
		}
	}
	return frames
}

func (in *environments) Recent() []*value.Frame { return in.machine.RecentFrames() }

func (in *environments) Globals() (bindings []value.Binding) {
	for _, g := range in.main.Definitions() {
		// A name that the host has defined, such as the prompt's $1, has no place.
		if v, bound := in.machine.Peek(g); bound && g.DefinedAt.Known() {
			bindings = append(bindings, value.Binding{Name: g.DefinedAt.Spelling(g.Name), Value: v, Span: g.DefinedAt})
		}
	}
	return bindings
}

func (in *environments) Procedure(v value.Value) (value.Procedure, bool) {
	frame, lambda := vm.Describe(v)
	if lambda == nil {
		return value.Procedure{}, false
	}
	parts := ast.Datum(lambda).Cdr()
	return value.Procedure{Frame: frame, Parameters: parts.Car(), Body: parts.Cdr(), Span: lambda.Span}, true
}
