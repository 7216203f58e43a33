package eval

import (
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/value"
)

func evaluationBuiltins() []*value.Builtin {
	return []*value.Builtin{
		builtin("eval expression:obj [environment:obj]", "Evaluates a datum as code, by default in the interaction environment.", (*Interpreter).evalDatum),
		builtin("environment import-set:obj...", "A new environment that has what the import sets import.", (*Interpreter).newEnvironment),
		builtin("interaction-environment", "The environment of the prompt and the main file.", func(in *Interpreter, _ []value.Value) (value.Value, error) {
			return environmentValue(in.main), nil
		}),
		builtin("%course-environment", "", func(in *Interpreter, _ []value.Value) (value.Value, error) {
			return environmentValue(in.course), nil
		}),
		value.Declare("features", "The features that cond-expand can test for.", func(value.Machine, []value.Value) (value.Value, error) {
			var features value.ListBuilder
			for _, feature := range expand.Features() {
				features.Add(value.Sym(feature))
			}
			return features.List(), nil
		}),
	}
}

func environmentValue(module *expand.Module) value.Value {
	return (&value.Opaque{TypeName: "environment", Content: module}).Value()
}

// moduleIn returns the environment that is the optional second argument.
func (in *Interpreter) moduleIn(args []value.Value) (*expand.Module, error) {
	if len(args) < 2 {
		return in.main, nil
	}
	return moduleAt(args, 1)
}

func (in *Interpreter) evalDatum(args []value.Value) (value.Value, error) {
	module, err := in.moduleIn(args)
	if err != nil {
		return value.Value{}, err
	}
	thunk, err := in.prepare(value.Form{Datum: args[0], Lang: in.host.Lang}, module, false)
	if err != nil {
		return value.Value{}, err
	}
	return in.machine.TailCall(thunk)
}

func (in *Interpreter) newEnvironment(args []value.Value) (value.Value, error) {
	module, sets := in.expander.NewModule(expand.Program), make([]value.Form, len(args))
	for i, set := range args {
		sets[i].Datum = set
	}
	imports, err := in.expander.Import(sets, module)
	if err != nil {
		return value.Value{}, err
	}
	thunk, err := in.thunk(imports, true)
	if err == nil {
		_, err = in.machine.Run(thunk)
	}
	return environmentValue(module), err
}
