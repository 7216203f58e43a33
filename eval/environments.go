package eval

import (
	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/value"
)

// environmentBuiltins let a program look into an environment, in MIT Scheme's words.
func environmentBuiltins() []*value.Builtin {
	return []*value.Builtin{
		predicate("environment?", "Whether obj is an environment, as eval takes.", func(v value.Value) bool { return asModule(v) != nil }),
		onVariable("environment-reference-type", "", "What name is in environment: the symbol normal, macro or unbound.", (*Interpreter).referenceType),
		onVariable("environment-lookup", "", "The value of the variable name in environment.", (*Interpreter).lookUpIn),
		onVariable("environment-assign!", " obj", "Gives the variable name in environment a new value, as set! does.", (*Interpreter).assignIn),
		onVariable("environment-define", " obj", "Binds name to obj in environment, as define does.", (*Interpreter).defineIn),
	}
}

// variableSize is a generous guess at the bytes that one more variable takes.
const variableSize = 512

func asModule(v value.Value) *expand.Module {
	if !v.Is(value.KindOpaque) {
		return nil
	}
	module, _ := v.Opaque().Content.(*expand.Module)
	return module
}

// moduleAt returns the environment that an argument must be.
func moduleAt(args []value.Value, index int) (*expand.Module, error) {
	if module := asModule(args[index]); module != nil {
		return module, nil
	}
	return nil, value.WrongType(index, "an environment, such as system-global-environment", args[index])
}

// onVariable declares a builtin that takes an environment, a name, and then more parameters.
func onVariable(name, more, doc string, fn func(in *Interpreter, module *expand.Module, name value.Value, rest []value.Value) (value.Value, error)) *value.Builtin {
	return builtin(name+" environment:obj name:symbol"+more, doc, func(in *Interpreter, args []value.Value) (value.Value, error) {
		module, err := moduleAt(args, 0)
		if err != nil {
			return value.Value{}, err
		}
		return fn(in, module, args[1], args[2:])
	})
}

// valueOf returns value.Unassigned for what is not a variable with a value.
func (in *Interpreter) valueOf(meaning expand.Meaning) (value.Value, error) {
	if meaning.Variable == nil {
		return value.Unassigned, nil
	}
	return in.machine.ValueOf(meaning.Variable)
}

func (in *Interpreter) referenceType(module *expand.Module, name value.Value, _ []value.Value) (value.Value, error) {
	meaning := module.Meaning(name.Symbol())
	switch v, err := in.valueOf(meaning); {
	case meaning.IsKeyword:
		return value.Sym("macro"), nil
	case v == value.Unassigned:
		return value.Sym("unbound"), err
	}
	return value.Sym("normal"), nil
}

func (in *Interpreter) lookUpIn(module *expand.Module, name value.Value, _ []value.Value) (value.Value, error) {
	meaning := module.Meaning(name.Symbol())
	switch v, err := in.valueOf(meaning); {
	case meaning.IsKeyword:
		return value.Value{}, value.WrongType(1, "the name of a variable, not a keyword", name)
	case v == value.Unassigned && err == nil:
		return value.Value{}, &value.Error{Kind: value.UnboundError, Irritants: []value.Value{name}}
	default:
		return v, err
	}
}

func (in *Interpreter) assignIn(module *expand.Module, name value.Value, rest []value.Value) (value.Value, error) {
	content := rest[0] // The lookup may run code, which reuses the arguments' room.
	if _, err := in.lookUpIn(module, name, nil); err != nil {
		return value.Value{}, err
	}
	meaning := module.Meaning(name.Symbol())
	if meaning.IsImported {
		return value.Value{}, value.NewError("cannot assign the imported variable", name)
	}
	in.machine.Set(in.machine.Cell(meaning.Variable), content)
	return value.Unspecified, nil
}

func (in *Interpreter) defineIn(module *expand.Module, name value.Value, rest []value.Value) (value.Value, error) {
	in.machine.Set(in.machine.Cell(module.DeclareSymbol(name.Symbol())), rest[0])
	return value.Unspecified, in.machine.Alloc(variableSize)
}
