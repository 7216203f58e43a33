// Package eval turns data into results: it expands a form, compiles it and runs
// it. Programs that embed Pontoon use package pontoon instead.
package eval

import (
	"context"
	"io/fs"
	"path"
	"sync"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

type standard struct {
	*expand.Standard
	prelude, assignment fs.FS
	// initialisers caches the compiled prelude, as a *compile.Proto for each *ast.Global.
	initialisers sync.Map
	exporters    func() map[string]string
}

// openPreludeFile is the file whose definitions course code can replace for the prelude too.
const openPreludeFile = "cards.scm"

// NewStandard returns the standard environment of some builtins, a prelude and
// the solutions of the assignment.
func NewStandard(builtins []value.Topic, prelude, assignment fs.FS) (engine.Standard, error) {
	std := &standard{Standard: expand.NewStandard(), prelude: prelude, assignment: assignment}
	std.exporters = sync.OnceValue(std.findExporters)
	std.AddBuiltins(value.Topic{Title: "Control", Builtins: append(vm.Builtins(), controlBuiltins()...)})
	std.AddBuiltins(value.Topic{Title: "Exceptions", Builtins: errorBuiltins()})
	std.AddBuiltins(value.Topic{Title: "Evaluation", Builtins: evaluationBuiltins()})
	for _, topic := range builtins {
		std.AddBuiltins(topic)
	}
	files, err := fs.ReadDir(prelude, ".")
	for _, file := range files {
		if path.Ext(file.Name()) == ".scm" {
			text, err := fs.ReadFile(prelude, file.Name())
			if err != nil {
				return nil, err
			}
			std.AddPrelude(file.Name(), string(text), file.Name() == openPreludeFile)
		}
	}
	return std, err
}

func (std *standard) Reference() []engine.Entry {
	var entries []engine.Entry
	for _, name := range std.PublicNames() {
		entry, _ := std.Describe(name)
		entries = append(entries, entry)
	}
	return entries
}

func (std *standard) initialiser(g *ast.Global) (*compile.Proto, error) {
	if proto, ok := std.initialisers.Load(g); ok {
		return proto.(*compile.Proto), nil
	}
	init, err := g.Init()
	if err != nil {
		return nil, err
	}
	proto, err := translate(value.Unmetered{}, init, true, compile.Options{Inlines: vm.Inlines, Standard: true, Shared: true})
	if err == nil {
		std.initialisers.Store(g, proto)
	}
	return proto, err
}

// A program is a script that was compiled in a module of its own, whose
// variables stand for those of the interpreter that runs it.
type program struct {
	module *expand.Module
	forms  []*compile.Proto
}

func (std *standard) Compile(ctx context.Context, file *source.File, limits engine.Limits) (engine.Program, error) {
	in := std.newInterpreter(&value.Host{}, expand.Detached)
	in.settings.Limits = limits
	p := &program{module: in.course}
	_, err := in.within(ctx, func() (value.Value, error) {
		return value.Value{}, in.eachForm(in.open(file), func(form value.Form) error {
			expr, err := in.expand(form, p.module)
			if err != nil {
				return err
			}
			proto, err := in.compileShared(expr)
			p.forms = append(p.forms, proto)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	p.module.Freeze()
	return p, nil
}

func (p *program) RunIn(ctx context.Context, target engine.Interpreter) (value.Value, error) {
	in := target.(*interpreter)
	return in.within(ctx, func() (result value.Value, err error) {
		in.course.Adopt(p.module)
		result = value.Unspecified
		for _, form := range p.forms {
			if result, err = in.machine.Run(vm.NewClosure(form)); err != nil {
				break
			}
		}
		return result, err
	})
}
