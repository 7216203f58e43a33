package eval

import (
	"cmp"
	"context"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// An Interpreter runs code, one call at a time. A method that takes a context starts
// a fresh budget of steps, unless a builtin of this interpreter is calling it. It
// flushes the current output ports, and its error is an *explain.Failure.
type Interpreter struct {
	std      *Standard
	host     *value.Host
	machine  *vm.Machine
	expander expand.Expander
	// main is course, unless the main script is an R7RS program.
	course, main *expand.Module
	mainFolder   string
}

// New returns an interpreter. With nil options it is granted nothing.
func (std *Standard) New(options *value.Options) *Interpreter {
	return std.newInterpreter(cmp.Or(options, &value.Options{}), false)
}

func (std *Standard) newInterpreter(options *value.Options, forUnit bool) *Interpreter {
	in := &Interpreter{std: std, host: value.NewHost(*options), mainFolder: "."}
	in.machine = vm.New(in.host, (*linker)(in))
	in.startExpander(forUnit)
	in.host.Program = in.course
	if options.Observed {
		in.host.Environments = (*environments)(in)
	}
	for _, name := range options.Watched {
		in.watch(name)
	}
	return in
}

func (in *Interpreter) startExpander(forUnit bool) {
	in.expander = expand.Expander{Index: in.std.index, Meter: in.machine, Loader: (*loader)(in), Versions: in.machine, ForUnit: forUnit, Warn: in.host.Warn}
	in.course = in.expander.NewModule(expand.Course)
	in.main = in.course
}

// watch gives the program, for a standard procedure, one that first tells the host.
func (in *Interpreter) watch(name string) {
	replacement := &ast.Global{Name: name, Home: ast.Standard}
	in.expander.Replace(in.course, in.std.index.Variable(name), replacement)
	in.machine.Set(in.machine.Cell(replacement), builtin(name+" obj...", "", func(in *Interpreter, args []value.Value) (value.Value, error) {
		in.host.OnCall(name, args)
		procedure, err := in.machine.StandardValue(name)
		if err != nil {
			return value.Value{}, err
		}
		return in.machine.TailCall(procedure, args...)
	}).Value())
}

// Host returns the interpreter's view of the world. Its Limits may be changed between calls.
func (in *Interpreter) Host() *value.Host { return in.host }

// Usage is what the latest call used.
func (in *Interpreter) Usage() value.Usage { return in.machine.Usage() }

// Context returns the context of the call in progress.
func (in *Interpreter) Context() context.Context { return in.machine.Context() }

// within does the work of a call from the host under the limits.
func within[Result any](ctx context.Context, in *Interpreter, work func() (Result, error)) (result Result, err error) {
	defer in.machine.End()
	if err = in.machine.Begin(ctx); err == nil {
		result, err = work()
	}
	var none Result
	if flushErr := in.host.Flush(); flushErr != nil && (err == nil || isExit(err)) {
		return none, &explain.Failure{Kind: value.FileError, Message: "cannot write: " + flushErr.Error(), Halted: true, Cause: flushErr}
	}
	if err != nil {
		return none, in.machine.Fail(err)
	}
	return result, nil
}

// Eval evaluates one form in the main environment.
func (in *Interpreter) Eval(ctx context.Context, form value.Form) (value.Value, error) {
	return within(ctx, in, func() (value.Value, error) { return in.evaluate(form) })
}

// Call calls a procedure.
func (in *Interpreter) Call(ctx context.Context, procedure value.Value, args ...value.Value) (value.Value, error) {
	return within(ctx, in, func() (value.Value, error) { return in.machine.Run(procedure, args...) })
}

// Define binds a variable in the main environment.
func (in *Interpreter) Define(name string, v value.Value) {
	in.machine.Set(in.machine.Cell(in.main.Declare(name)), v)
}

// Lookup returns a variable of the main environment that the user, and not the
// standard environment, gave a value.
func (in *Interpreter) Lookup(name string) (value.Value, bool) {
	if g, _ := in.main.Find(name); g != nil && g.Defined {
		return in.machine.Peek(g)
	}
	return value.Value{}, false
}

// StandardValue returns the original value of a standard variable, which may be private.
func (in *Interpreter) StandardValue(ctx context.Context, name string) (value.Value, bool) {
	if in.std.index.Variable(name) == nil {
		return value.Value{}, false
	}
	v, err := within(ctx, in, func() (value.Value, error) { return in.machine.StandardValue(name) })
	return v, err == nil
}

// DefineLibrary offers variables as a library, named like "(shop prices)".
func (in *Interpreter) DefineLibrary(name string, exports map[string]value.Value) error {
	form, err := reader.ReadForm(value.Unmetered{}, port.FromString(name))
	if err != nil {
		return err
	}
	if strings.TrimSpace(name[form.Span.End:]) != "" {
		return value.NewError("expected nothing after the library's name")
	}
	var variables []*ast.Global
	for export, v := range exports {
		g := in.expander.NamelessGlobal(export)
		g.Defined, variables = true, append(variables, g)
		in.machine.Set(in.machine.Cell(g), v)
	}
	return in.expander.DefineLibrary(form, variables)
}

// builtin declares a builtin that needs its interpreter.
func builtin(header, doc string, fn func(in *Interpreter, args []value.Value) (value.Value, error)) *value.Builtin {
	return vm.Control(header, doc, func(m *vm.Machine, args []value.Value) (value.Value, error) {
		return fn((*Interpreter)(m.Linker().(*linker)), args)
	})
}
