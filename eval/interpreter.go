package eval

import (
	"context"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

type interpreter struct {
	std      *standard
	host     *value.Host
	settings engine.Settings
	machine  *vm.Machine
	expander expand.Expander
	// main is course, unless the main script is an R7RS program.
	course, main *expand.Module
	mainFolder   string
}

func (std *standard) New(host *value.Host) engine.Interpreter {
	return std.newInterpreter(host, expand.Course)
}

func (std *standard) newInterpreter(host *value.Host, kind expand.ModuleKind) *interpreter {
	in := &interpreter{std: std, host: host, course: std.NewModule(kind), mainFolder: "."}
	in.main = in.course
	in.machine = vm.New(host, in)
	in.expander = expand.Expander{Standard: std.Standard, Meter: in.machine, Loader: in, Warn: in.warn}
	return in
}

func (in *interpreter) Host() *value.Host          { return in.host }
func (in *interpreter) Settings() *engine.Settings { return &in.settings }
func (in *interpreter) Usage() engine.Usage        { return in.machine.Usage() }
func (in *interpreter) Context() context.Context   { return in.machine.Context() }
func (in *interpreter) Names() []string            { return in.main.Names() }

func (in *interpreter) warn(warning *value.Error) {
	if in.settings.Warn != nil {
		in.settings.Warn(&explain.Failure{Kind: warning.Kind, Message: warning.Message, Span: warning.Span, Notes: warning.Notes})
	}
}

// within does the work of a call from the host under the limits.
func (in *interpreter) within(ctx context.Context, work func() (value.Value, error)) (result value.Value, err error) {
	defer in.machine.End()
	if err = in.machine.Begin(ctx, in.settings.Limits); err == nil {
		result, err = work()
	}
	if flushErr := in.host.Flush(); flushErr != nil && (err == nil || isExit(err)) {
		return value.Value{}, &explain.Failure{Kind: value.FileError, Message: "cannot write: " + flushErr.Error(), Halted: true, Cause: flushErr}
	}
	if err != nil {
		return value.Value{}, in.machine.Fail(err)
	}
	return result, nil
}

func (in *interpreter) Eval(ctx context.Context, form value.Form) (value.Value, error) {
	return in.within(ctx, func() (value.Value, error) { return in.evaluate(form) })
}

func (in *interpreter) Call(ctx context.Context, procedure value.Value, args ...value.Value) (value.Value, error) {
	return in.within(ctx, func() (value.Value, error) { return in.machine.Run(procedure, args...) })
}

func (in *interpreter) Expand(ctx context.Context, form value.Form) (value.Value, error) {
	return in.within(ctx, func() (value.Value, error) {
		expr, err := in.expand(form, in.main)
		if err != nil {
			return value.Value{}, err
		}
		return ast.Datum(expr), nil
	})
}

func (in *interpreter) evaluate(form value.Form) (value.Value, error) {
	thunk, err := in.prepare(form, in.main, true)
	if err != nil {
		failure := in.machine.Fail(err)
		if !failure.Span.Known() {
			failure.Span = form.Span
		}
		return value.Value{}, failure
	}
	return in.machine.Run(thunk)
}

// prepare returns a procedure that evaluates form.
func (in *interpreter) prepare(form value.Form, module *expand.Module, keepFrame bool) (value.Value, error) {
	expr, err := in.expand(form, module)
	if err != nil {
		return value.Value{}, err
	}
	return in.thunk(expr, keepFrame)
}

func (in *interpreter) thunk(expr ast.Expr, keepFrame bool) (value.Value, error) {
	proto, err := translate(in.machine, expr, keepFrame, in.options())
	if err != nil {
		return value.Value{}, err
	}
	return vm.NewClosure(proto), nil
}

// compileShared compiles code for any interpreter to run.
func (in *interpreter) compileShared(expr ast.Expr) (*compile.Proto, error) {
	return translate(in.machine, expr, true, compile.Options{Inlines: vm.Inlines, Shared: true})
}

func (in *interpreter) expand(form value.Form, module *expand.Module) (ast.Expr, error) {
	if module.Lenient() {
		form = withLibraryCase(in.machine, form)
	}
	return in.expander.Expand(form, module)
}

func (in *interpreter) options() compile.Options {
	if in.settings.Unoptimised {
		return compile.Options{}
	}
	return compile.Options{Inlines: vm.Inlines}
}

func (in *interpreter) Define(name string, v value.Value) {
	in.machine.Set(in.machine.Cell(in.main.Declare(name)), v)
}

func (in *interpreter) Lookup(name string) (value.Value, bool) {
	if g, _, _ := in.main.Find(name); g != nil && g.Defined {
		return in.machine.Peek(g)
	}
	return value.Value{}, false
}

func (in *interpreter) DefineLibrary(name string, exports map[string]value.Value) error {
	form, err := reader.ReadForm(value.Unmetered{}, port.FromString(name))
	if err != nil {
		return err
	}
	if strings.TrimSpace(name[form.Span.End:]) != "" {
		return value.NewError("expected nothing after the library's name")
	}
	var variables []*ast.Global
	for export, v := range exports {
		variables = append(variables, &ast.Global{Name: export, Defined: true})
		in.machine.Set(in.machine.Cell(variables[len(variables)-1]), v)
	}
	return in.expander.DefineLibrary(form, variables)
}

func (in *interpreter) Describe(name string) (engine.Entry, bool) {
	g, keyword, isStandard := in.main.Find(name)
	switch v, defined := in.Lookup(name); {
	case defined && v.IsProcedure():
		signature := *v.Signature()
		signature.Name = name
		entry := engine.Entry{Name: name, Usage: signature.String()}
		if signature.Span.InUserCode() {
			entry.Span, entry.Doc = signature.Span, reader.CommentAbove(signature.Span)
		}
		return entry, true
	case defined, keyword && !isStandard:
		return engine.Entry{Name: name, Usage: name}, true
	case g != nil && g.Root().Standard:
		if entry, ok := in.std.Describe(g.Root().Name); ok {
			return entry, true
		}
	}
	return in.std.Describe(name)
}

// The methods below make an interpreter its machine's vm.Linker.

func (in *interpreter) CourseVariable(name string) *ast.Global   { return in.course.Variable(name) }
func (in *interpreter) StandardVariable(name string) *ast.Global { return in.std.Variable(name) }

func (in *interpreter) Initialiser(g *ast.Global) (*compile.Proto, error) {
	if g.Standard {
		return in.std.initialiser(g)
	}
	init, err := g.Init()
	if err != nil {
		return nil, err
	}
	return translate(in.machine, init, true, in.options())
}

func (in *interpreter) Holds(visit func(value.Value)) int64 {
	visit(environmentValue(in.course))
	visit(environmentValue(in.main))
	return in.expander.Holds(visit)
}

// builtin declares a builtin that needs its interpreter.
func builtin(header, doc string, fn func(in *interpreter, args []value.Value) (value.Value, error)) *value.Builtin {
	return vm.Control(header, doc, func(m *vm.Machine, args []value.Value) (value.Value, error) {
		return fn(m.Linker().(*interpreter), args)
	})
}
