package eval

import (
	"cmp"

	"github.com/pontoon/pontoon/eval/internal/analyse"
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/lower"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A form goes through these passes in order: expand, lower, analyse and compile.
// An observed run instruments it before lowering. The VM links the result when it is first called.

func (in *Interpreter) expand(form value.Form, module *expand.Module) (ast.Expr, error) {
	if module.Lenient() {
		form = withLibraryCase(in.machine, form)
	}
	in.speak(module, form.Lang)
	return in.expander.Expand(form, module)
}

// translate takes an expanded tree through the passes that follow expansion, to
// the code of a procedure of no arguments. With keepFrame that makes no tail call,
// so that a backtrace reaches the top-level form.
func translate(m value.Meter, written ast.Expr, order lower.Order, keepFrame bool, options compile.Options) (*compile.Proto, error) {
	lowered, err := lower.Expr(m, written, order)
	if err != nil {
		return nil, err
	}
	analyse.Variables(lowered)
	return compile.TopLevel(m, lowered, keepFrame, options)
}

// order is that of the user's code. The prelude's is always from left to right.
func (in *Interpreter) order() lower.Order { return lower.Order(in.host.RightToLeft) }

// compileOptions are those for the user's code. Shared code is for any interpreter to run.
func (in *Interpreter) compileOptions(shared bool) compile.Options {
	options := compile.Options{Inlines: vm.Inlines, Shared: shared}
	if in.host.Unoptimised {
		options.Inlines = nil
	}
	if !shared {
		options.Era = in.machine.Era()
	}
	return options
}

// prepare returns a procedure that evaluates form.
func (in *Interpreter) prepare(form value.Form, module *expand.Module, keepFrame bool) (value.Value, error) {
	written, err := in.expand(form, module)
	if err != nil {
		return value.Value{}, err
	}
	return in.thunk(written, keepFrame)
}

func (in *Interpreter) thunk(written ast.Expr, keepFrame bool) (value.Value, error) {
	written, err := in.observed(written, keepFrame)
	if err != nil {
		return value.Value{}, err
	}
	return in.compiled(written, keepFrame)
}

// compiled is thunk for a tree that has been instrumented already, if it is to be.
func (in *Interpreter) compiled(written ast.Expr, keepFrame bool) (value.Value, error) {
	proto, err := translate(in.machine, written, in.order(), keepFrame, in.compileOptions(false))
	if err != nil {
		return value.Value{}, err
	}
	return vm.NewClosure(proto, in.course), nil
}

func (in *Interpreter) evaluate(form value.Form) (value.Value, error) {
	thunk, err := in.prepare(form, in.main, true)
	return in.runPrepared(form, thunk, err)
}

// runPrepared runs the thunk of a form, or else places the error of preparing it.
func (in *Interpreter) runPrepared(form value.Form, thunk value.Value, err error) (value.Value, error) {
	if err != nil {
		failure := in.machine.Fail(err)
		failure.Span = cmp.Or(failure.Span, form.Span)
		return value.Value{}, failure
	}
	return in.machine.Run(thunk)
}
