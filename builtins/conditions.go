package builtins

import "github.com/pontoon/pontoon/internal/value"

// conditionBuiltins show the prelude the facts of an error, which MIT Scheme calls a condition.
func conditionBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("%condition-fields error", "", conditionFields),
		value.Declare("%refuse-argument out-of-range?:boolean caller:obj expected:string obj", "", refuseArgument),
	}
}

// conditionFields returns an association list, with MIT Scheme's names for the fields.
func conditionFields(m value.Machine, args []value.Value) (value.Value, error) {
	const mostFields = 5
	e := args[0].ErrorObject()
	if err := value.AllocItems(m, 2*mostFields+len(e.Irritants), value.PairSize); err != nil {
		return value.Value{}, err
	}
	message, err := value.AllocString(m, e.Message)
	if err != nil {
		return value.Value{}, err
	}
	var fields value.ListBuilder
	add := func(name string, content value.Value) { fields.Add(value.Cons(value.Sym(name), content)) }
	add("message", message)
	add("irritants", value.List(e.Irritants...))
	culprit, operator, operand := value.False, value.False, value.False
	if len(e.Irritants) > 0 {
		culprit = e.Irritants[0]
	}
	if e.Who != "" {
		operator = value.Sym(e.Who)
	}
	if e.Argument > 0 {
		operand = value.Int(e.Argument - 1)
	}
	switch e.Kind {
	case value.TypeError, value.RangeError:
		add("datum", culprit)
		add("operator", operator)
		add("operand", operand)
	case value.NotProcedureError:
		add("datum", culprit)
	case value.ArityError:
		add("datum", e.Procedure)
	case value.UnboundError:
		add("name", culprit)
	case value.FileError:
		add("filename", culprit)
	}
	return fields.List(), nil
}

// refuseArgument raises the error that a builtin would, in the name of a caller if that is a symbol.
func refuseArgument(m value.Machine, args []value.Value) (value.Value, error) {
	if err := value.AllocItems(m, len(args[2].Runes()), value.CharSize); err != nil {
		return value.Value{}, err
	}
	refuse := value.OutOfRange
	if args[0].IsFalse() {
		refuse = value.WrongType
	}
	refusal := refuse(-1, args[2].Text(), args[3])
	if args[1].IsSymbol() {
		refusal.Who = args[1].Symbol().Name()
	}
	return value.Value{}, refusal
}
