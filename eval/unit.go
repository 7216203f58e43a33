package eval

import (
	"context"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Unit is course code that is compiled once, for any interpreter of its Standard to
// run. Its top-level names stand for those of the environment that it is run in.
type Unit struct {
	module *expand.Module
	forms  []*compile.Proto
	// Undefined is the first reference to a name that neither the unit nor the standard
	// environment defines, or nil.
	Undefined *ast.GlobalRef
	// Library is where the unit defines a library, if it does. No other code can import that.
	Library source.Span
	// borrowed has references to the libraries of an interpreter, one for each of its eras.
	borrowed map[*ast.Era]*ast.GlobalRef
}

// A UnitSource is what a unit is compiled from: a file, and then any further forms.
type UnitSource struct {
	File  *source.File
	Forms []value.Form
	// Given names variables that the environment will have, even if they are keywords here.
	Given []string
	// Closed makes it an error to use or assign a variable that nothing defines.
	Closed bool
}

// Compile compiles a unit. Of the options, the limits, the case rule, the order and the bundles count.
func (std *Standard) Compile(ctx context.Context, options *value.Options, from UnitSource) (*Unit, error) {
	return std.newInterpreter(options, true).compileUnit(ctx, from)
}

// loadsBundleWith reports whether code with these references imports a bundle, and one exports name.
func (in *Interpreter) loadsBundleWith(name string, references []*ast.GlobalRef) bool {
	return slices.ContainsFunc(in.host.Bundles, func(b value.Bundle) bool { return slices.Contains(b.Exports, name) }) &&
		slices.ContainsFunc(references, func(ref *ast.GlobalRef) bool { return ref.Global.Name == "%load-bundle" })
}

func (in *Interpreter) compileUnit(ctx context.Context, from UnitSource) (*Unit, error) {
	unit := &Unit{module: in.course, borrowed: map[*ast.Era]*ast.GlobalRef{}}
	for _, name := range from.Given {
		unit.module.Declare(name)
	}
	var references []*ast.GlobalRef
	assigned := map[*ast.GlobalRef]bool{}
	add := func(form value.Form) error {
		written, err := in.expand(form, unit.module)
		if err != nil {
			return err
		}
		ast.Walk(written, func(e ast.Expr) bool {
			if ref, ok := e.(*ast.GlobalRef); ok {
				references = append(references, ref)
			} else if set, ok := e.(*ast.GlobalSet); ok && !set.Define && from.Closed {
				references, assigned[set.Target] = append(references, set.Target), true
			}
			return true
		})
		proto, err := translate(in.machine, written, in.order(), true, in.compileOptions(true))
		unit.forms = append(unit.forms, proto)
		return err
	}
	return within(ctx, in, func() (*Unit, error) {
		err := in.eachForm(in.open(Script{File: from.File}), add)
		foreseen := map[*source.File]bool{nil: true}
		for i := 0; i < len(from.Forms) && err == nil; i++ {
			if file := from.Forms[i].Span.File; !foreseen[file] {
				foreseen[file] = true
				in.foresee(unit.module, file, in.dialectOf(file).folds(in.host.FoldCase))
			}
			err = add(from.Forms[i])
		}
		for _, ref := range slices.Backward(references) {
			if g := ref.Global; g.Frozen() {
				unit.borrowed[g.Identity().Era] = ref
			} else if !g.Defined && g.Home != ast.Standard && g.Origin == nil && g.Init == nil && !(from.Closed && in.loadsBundleWith(g.Name, references)) {
				unit.Undefined = ref
			}
		}
		if ref := unit.Undefined; ref != nil && from.Closed && err == nil {
			err = in.machine.Scene().Unbound(ref, assigned[ref])
		}
		unit.module.Freeze()
		unit.Library = in.expander.FreezeLibraries()
		return unit, err
	})
}

// formsIn returns a procedure for each form of u, which evaluates it in an environment.
func (u *Unit) formsIn(environment *expand.Module) []value.Value {
	environment.Adopt(u.module)
	forms := make([]value.Value, len(u.forms))
	for i, proto := range u.forms {
		forms[i] = vm.NewClosure(proto, environment)
	}
	return forms
}

// RunUnit runs a unit in course code's environment, and returns its last value.
func (in *Interpreter) RunUnit(ctx context.Context, unit *Unit) (value.Value, error) {
	return within(ctx, in, func() (result value.Value, err error) {
		for _, ref := range unit.borrowed {
			if !in.machine.Has(ref.Global) {
				return result, &value.Error{Span: ref.Span, Message: "the program takes " + ref.Global.Name +
					" from the interpreter that compiled it, so it runs only there, or in those of a snapshot that has it"}
			}
		}
		result = value.Unspecified
		for _, form := range unit.formsIn(in.course) {
			if result, err = in.machine.Run(form); err != nil {
				break
			}
		}
		return result, err
	})
}

// Instantiate gives a unit a new environment, which has the standard names and the given
// variables, and nothing that the program defines. It returns a procedure for each form.
func (in *Interpreter) Instantiate(unit *Unit, given map[string]value.Value) []value.Value {
	return unit.formsIn(in.environmentWith(given))
}

func (in *Interpreter) environmentWith(given map[string]value.Value) *expand.Module {
	environment := in.expander.NewModule(expand.Course)
	for name, v := range given {
		in.machine.Set(in.machine.Cell(environment.Declare(name)), v)
	}
	return environment
}

// InstantiateForms is Instantiate for forms that use the program's macros, and so cannot be
// compiled until they are called. Macros has, for each keyword, the program's name for it.
// The names that such a macro introduces are the program's, even if it is not hygienic.
func (in *Interpreter) InstantiateForms(forms []value.Form, given map[string]value.Value, macros map[string]string) (procedures []value.Value) {
	environment := in.environmentWith(given)
	environment.Guarded = true
	for keyword, original := range macros {
		environment.Import(value.Intern(keyword), in.main, value.Intern(original), expand.OverAll)
	}
	for _, form := range forms {
		procedures = append(procedures, builtin("form", "", func(in *Interpreter, _ []value.Value) (value.Value, error) {
			thunk, err := in.prepare(form, environment, true)
			if err != nil {
				return value.Value{}, err
			}
			return in.machine.TailCall(thunk)
		}).Value())
	}
	return procedures
}

// HasMacro reports whether a name of the main environment is a macro of the user's.
func (in *Interpreter) HasMacro(name string) bool {
	_, usersMacro := in.main.Find(name)
	return usersMacro
}

// IsOnlyAssigned reports whether the program has set! a standard name that course code has not
// always had, and has no definition of it. Before the name was added, that was an error.
func (in *Interpreter) IsOnlyAssigned(name string) bool {
	g, _ := in.main.Find(name)
	return g != nil && g.Defined && !g.DefinedAt.Known() && g.Origin != nil &&
		g.Origin.Home == ast.Standard && !in.std.index.IsFirstName(name)
}

// IsPredefined reports whether v is what name means in the standard environment, or in
// one of the prelude's libraries.
func (in *Interpreter) IsPredefined(ctx context.Context, name string, v value.Value) bool {
	return slices.ContainsFunc(in.indexes(), func(index *expand.Index) bool {
		g := index.Exported(name)
		if g == nil {
			return false
		}
		original, err := within(ctx, in, func() (value.Value, error) { return in.machine.ValueOf(g) })
		return err == nil && original == v
	})
}
