package vm

import (
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// Control declares a builtin that needs the machine itself.
func Control(header, doc string, fn func(m *Machine, args []value.Value) (value.Value, error)) *value.Builtin {
	b := value.Declare(header, doc, func(m value.Machine, args []value.Value) (value.Value, error) {
		return fn(m.(*Machine), args)
	})
	b.MayTailCall = true
	return b
}

// Builtins declares the procedures that work on the machine's state.
func Builtins() []*value.Builtin {
	return slices.Concat(
		[]*value.Builtin{
			applyBuiltin,
			Control("call-with-current-continuation procedure", "Calls procedure with a procedure that returns from this call, now or later.", callCC),
			Control("coroutine-yield [obj]", "Suspends the coroutine that an embedding program is running, and gives it obj. Returns what it is resumed with.", coroutineYield),
			value.Declare("values obj...", "Returns each obj as a separate value.", values),
			value.Declare("bkpt obj...", "Under --debug, stops in the debugger and shows each obj.", bkpt),
			Control("%apply-values procedure values:obj", "", applyValues),
			Control("%bind-values binder:procedure values:obj", "", bindValues),
			value.Declare("%uncaught obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
				return value.Value{}, &Trap{Raised: args[0]}
			}),
		},
		dynamicRegister("winders", func(d *dynamic) *value.Value { return &d.winders }),
		dynamicRegister("handlers", func(d *dynamic) *value.Value { return &d.handlers }),
		dynamicRegister("parameters", func(d *dynamic) *value.Value { return &d.parameters }),
		recordBuiltins(),
		traceBuiltins(),
		watchBuiltins(),
	)
}

// dynamicRegister gives the prelude a part of the state that continuations restore.
func dynamicRegister(name string, field func(*dynamic) *value.Value) []*value.Builtin {
	return []*value.Builtin{
		Control("%"+name, "", func(m *Machine, _ []value.Value) (value.Value, error) { return *field(&m.dynamic), nil }),
		Control("%set-"+name+"! obj", "", func(m *Machine, args []value.Value) (value.Value, error) {
			*field(&m.dynamic) = args[0]
			return value.Unspecified, nil
		}),
	}
}

var applyBuiltin = Control("apply procedure obj list:obj...", "Calls procedure with the objs and then the elements of the last argument, a list.", apply)

func apply(m *Machine, args []value.Value) (value.Value, error) {
	last := len(args) - 1
	procedure, list := args[0], args[last]
	count, end, err := list.MeteredSpine(m)
	if err != nil {
		return value.Value{}, err
	}
	if !end.IsNull() {
		return value.Value{}, value.WrongType(last, "a list as the last argument", list)
	}
	if err := value.AllocItems(m, count, value.SlotSize); err != nil {
		return value.Value{}, err
	}
	err = m.transfer(procedure, args[1:last]...)
	spread := slices.Grow(m.args, count)
	for ; list.IsPair(); list = pairOf(list).Cdr {
		spread = append(spread, pairOf(list).Car)
	}
	if m.args = spread; count < initialSlots {
		m.scratch = spread
	}
	return value.Value{}, err
}

func applyValues(m *Machine, args []value.Value) (value.Value, error) {
	if args[1].Is(value.KindValues) {
		return m.TailCall(args[0], args[1].Values()...)
	}
	return m.TailCall(args[0], args[1])
}

// bindValues is applyValues for the procedure that let-values makes of its body. The
// user never wrote a procedure, so a wrong count is one of values, not of arguments.
func bindValues(m *Machine, args []value.Value) (value.Value, error) {
	if count := len(args[1].Values()); !args[0].Signature().Accepts(count) {
		return value.Value{}, &value.Error{Kind: value.ValueCountError, Procedure: args[0], Count: count}
	}
	return applyValues(m, args)
}

func callCC(m *Machine, args []value.Value) (value.Value, error) {
	receiver := args[0]
	m.detach()
	m.args = nil
	m.dropTailCallers(false)
	return m.TailCall(receiver, m.capture())
}

func values(m value.Machine, args []value.Value) (value.Value, error) {
	if len(args) == 1 {
		return args[0], nil
	}
	return value.MultipleValues(args...), value.AllocItems(m, len(args), value.SlotSize)
}
