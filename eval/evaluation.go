package eval

import (
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func evaluationBuiltins() []*value.Builtin {
	return []*value.Builtin{
		builtin("eval expression:obj [environment:obj]", "Evaluates a datum as code, by default in the interaction environment.", (*interpreter).evalDatum),
		builtin("environment import-set:obj...", "A new environment that has what the import sets import.", (*interpreter).newEnvironment),
		builtin("interaction-environment", "The environment of the prompt and the main file.", func(in *interpreter, _ []value.Value) (value.Value, error) {
			return environmentValue(in.main), nil
		}),
		builtin("%course-environment", "", func(in *interpreter, _ []value.Value) (value.Value, error) {
			return environmentValue(in.course), nil
		}),
		value.Declare("features", "The features that cond-expand can test for.", func(value.Machine, []value.Value) (value.Value, error) {
			var features value.ListBuilder
			for _, feature := range expand.Features() {
				features.Add(value.Sym(feature))
			}
			return features.List(), nil
		}),
		builtin("%open-source file:string", "", func(in *interpreter, args []value.Value) (value.Value, error) {
			if err := value.AllocItems(in.machine, len(args[0].Runes()), 2*value.CharSize); err != nil {
				return value.Value{}, err
			}
			file, err := in.findSource(args[0].Text(), in.machine.Scene().UserSite())
			if err != nil {
				return value.Value{}, err
			}
			return value.PortValue(in.open(file)), nil
		}),
		builtin("%open-assignment", "", func(in *interpreter, _ []value.Value) (value.Value, error) {
			file, err := in.assignmentFile("assignment.scm")
			if err != nil {
				return value.Value{}, err
			}
			return value.PortValue(port.FromFile(file)), nil
		}),
		builtin("%next-form source:port [environment:obj]", "", (*interpreter).nextForm),
	}
}

func environmentValue(module *expand.Module) value.Value {
	return (&value.Opaque{TypeName: "environment", Content: module}).Value()
}

// moduleIn returns the environment that is the optional second argument.
func (in *interpreter) moduleIn(args []value.Value) (*expand.Module, error) {
	if len(args) < 2 {
		return in.main, nil
	}
	if args[1].Is(value.KindOpaque) {
		if module, ok := args[1].Opaque().Content.(*expand.Module); ok {
			return module, nil
		}
	}
	return nil, value.WrongType(1, "an environment, such as system-global-environment", args[1])
}

func (in *interpreter) evalDatum(args []value.Value) (value.Value, error) {
	module, err := in.moduleIn(args)
	if err != nil {
		return value.Value{}, err
	}
	thunk, err := in.prepare(value.Form{Datum: args[0]}, module, false)
	if err != nil {
		return value.Value{}, err
	}
	return in.machine.TailCall(thunk)
}

func (in *interpreter) newEnvironment(args []value.Value) (value.Value, error) {
	module, sets := in.std.NewModule(expand.Program), make([]value.Form, len(args))
	module.Transient = true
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

// nextForm returns a procedure that evaluates the next form of a file, or #f.
func (in *interpreter) nextForm(args []value.Value) (value.Value, error) {
	module, err := in.moduleIn(args)
	if err != nil {
		return value.Value{}, err
	}
	form, err := reader.ReadForm(in.machine, args[0].Port())
	if err != nil || form.IsEnd() {
		return value.False, err
	}
	if inAssignment(form.Span) {
		module = in.course
	}
	return in.prepare(form, module, true)
}
