package eval

import (
	"errors"
	"slices"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

func controlBuiltins() []*value.Builtin {
	return []*value.Builtin{
		predicate("procedure?", "Whether obj can be called.", value.Value.IsProcedure),
		predicate("default-object?", "Whether obj is #!default, the value of an optional parameter that was left out.", func(v value.Value) bool {
			return v.Is(value.KindDefault)
		}),
		value.Declare("%case-lambda clause:procedure...", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			return value.CaseLambda(slices.Clone(args)), value.AllocItems(m, len(args), value.SlotSize)
		}),
		value.Declare("%arities procedure", "", arities),
		value.Declare("%make-parameter initial:obj converter:obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			return (&value.Parameter{Initial: args[0], Converter: args[1]}).Value(), nil
		}),
		value.Declare("%set-initial-value! parameter obj", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			if p, host := args[0].Parameter(), m.Host(); p == host.Input || p == host.Output || p == host.Error {
				return value.Value{}, value.NewError("a current port can be changed only by parameterize")
			}
			args[0].Parameter().Initial = args[1]
			return value.Unspecified, nil
		}),
		builtin("%convert-for parameter obj", "", (*Interpreter).convertFor),
		value.Declare("%standard-port number:index", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			return [...]*value.Parameter{m.Host().Input, m.Host().Output, m.Host().Error}[args[0].Int()].Value(), nil
		}),
		builtin("emergency-exit [status:obj]", "Like exit, without running the after procedures of dynamic-wind.", func(in *Interpreter, args []value.Value) (value.Value, error) {
			status, err := in.exitStatus(args)
			if err != nil {
				return status, err
			}
			return status, &value.Halt{Cause: &value.Exit{Status: status.Int()}}
		}),
		value.Declare("%discarding-port", "", func(value.Machine, []value.Value) (value.Value, error) {
			return value.PortValue(port.FromWriter("discarded", nil)), nil
		}),
		builtin("%exit-status [status:obj]", "", (*Interpreter).exitStatus),
		builtin("%note-failure!", "", func(in *Interpreter, _ []value.Value) (value.Value, error) {
			in.host.TestFailed = true
			return value.Unspecified, nil
		}),
	}
}

func predicate(name, doc string, holds func(value.Value) bool) *value.Builtin {
	return value.Declare(name+" obj", doc, func(_ value.Machine, args []value.Value) (value.Value, error) {
		return value.Bool(holds(args[0])), nil
	})
}

// arities lists, for each clause of a procedure, the least and the most arguments that it
// takes, as a pair. The most is #f if there is none.
func arities(m value.Machine, args []value.Value) (value.Value, error) {
	clauses := args
	if args[0].Is(value.KindCaseLambda) {
		clauses = args[0].Clauses()
	}
	var list value.ListBuilder
	for _, clause := range clauses {
		signature, most := clause.Signature(), value.False
		if !signature.Rest {
			most = value.Int(signature.Required + signature.Optional)
		}
		list.Add(value.Cons(value.Int(signature.Required), most))
	}
	return list.List(), value.AllocItems(m, len(clauses), 2*value.PairSize)
}

// convertFor returns the value that parameterize gives a parameter.
func (in *Interpreter) convertFor(args []value.Value) (value.Value, error) {
	p, v := args[0].Parameter(), args[1]
	isPort := v.Is(value.KindPort)
	switch {
	case p == in.host.Input && (!isPort || !v.Port().IsInput()):
		return v, value.WrongType(1, "an input port", v)
	case (p == in.host.Output || p == in.host.Error) && (!isPort || !v.Port().IsOutput()):
		return v, value.WrongType(1, "an output port", v)
	case p.Converter.IsProcedure():
		return in.machine.TailCall(p.Converter, v)
	}
	return v, nil
}

func (in *Interpreter) exitStatus(args []value.Value) (value.Value, error) {
	switch {
	case !in.host.CanExit:
		return value.Value{}, value.NewError("the host has not granted the right to exit")
	case len(args) == 0 && in.host.TestFailed, len(args) > 0 && args[0].IsFalse():
		return value.Int(1), nil
	case len(args) > 0 && args[0].IsFixnum():
		return value.Fixnum(args[0].Fixnum() & 0xff), nil
	}
	return value.Int(0), nil
}

func isExit(err error) bool {
	var exit *value.Exit
	return errors.As(err, &exit)
}
