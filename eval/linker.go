package eval

import (
	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/lower"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A linker is an interpreter as its machine sees it.
type linker Interpreter

func (in *linker) Course() vm.Environment                   { return in.course }
func (in *linker) StandardVariable(name string) *ast.Global { return in.std.index.Variable(name) }
func (in *linker) LibraryOf(name string) (string, string)   { return in.std.libraryOf(name) }
func (in *linker) Bundles() []value.Bundle                  { return in.host.Bundles }

func (in *linker) Dialect() string {
	l, _ := languageCalled(in.host.Lang)
	return l.library
}

func (in *linker) IsStandardVariable(name string) bool { return in.StandardVariable(name) != nil }

func (in *linker) Counterpart(environment vm.Environment) vm.Environment {
	return in.expander.Counterpart(environment.(*expand.Module))
}

// Initialiser compiles a library's body, or a definition of the prelude. The latter
// is done once for the process, and is charged to no program.
func (in *linker) Initialiser(g *ast.Global) (*compile.Proto, error) {
	if proto, ok := in.std.initialisers.Load(g); ok {
		return proto.(*compile.Proto), nil
	}
	init, err := g.Init()
	if err == nil && g.Home == ast.Private {
		init, err = (*Interpreter)(in).observed(init, true)
	}
	if err != nil {
		return nil, err
	}
	if g.Home != ast.Standard {
		options := (*Interpreter)(in).compileOptions(g.Home == ast.Shared)
		options.Era = g.Identity().Era // The code is as old as its tree.
		return translate(in.machine, init, (*Interpreter)(in).order(), true, options)
	}
	proto, err := translate(value.Unmetered{}, init, lower.LeftToRight, true, compile.Options{Inlines: vm.Inlines, Prelude: true, Shared: true})
	if err == nil {
		in.std.initialisers.Store(g, proto)
	}
	return proto, err
}

func (in *linker) Holds(visit func(value.Value)) int64 {
	visit(value.Held(in.course))
	visit(value.Held(in.main))
	return in.expander.Holds(visit)
}
