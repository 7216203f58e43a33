package peers

import (
	"errors"

	"github.com/shopspring/decimal"
	starlarkjson "go.starlark.net/lib/json"
	starlarktime "go.starlark.net/lib/time"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// starlarkPricer has hand-written bindings, and starlark-go's own JSON and times.
func starlarkPricer() pricer {
	thread := &starlark.Thread{}
	predeclared := starlark.StringDict{
		"sale_ends": starlarktime.Time(saleEnds),
		"decimal": builtin(func(args starlark.Tuple) starlark.Value {
			return starlarkDecimal{number: decimal.New(int64(must(starlark.AsInt32(args[0]))), int32(must(starlark.AsInt32(args[1]))))}
		}),
	}
	text := library("star", "def rule_N(item):\n    return less(line_total(item), N) if item.quantity > N else line_total(item)")
	price := must(starlark.ExecFileOptions(&syntax.FileOptions{}, thread, "rules.star", text, predeclared))["price"]
	return func(order *Order, document []byte) decimal.Decimal {
		parsed := must(starlark.Call(thread, starlarkjson.Module.Members["decode"], starlark.Tuple{starlark.String(document)}, nil))
		return must(starlark.Call(thread, price, starlark.Tuple{starlarkObject{held: order}, parsed}, nil)).(starlarkDecimal).number
	}
}

func builtin(fn func(args starlark.Tuple) starlark.Value) starlark.Value {
	return starlark.NewBuiltin("host", func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return fn(args), nil
	})
}

// hostValue has the methods that every starlark.Value needs.
type hostValue struct{}

func (hostValue) String() string        { return "host value" }
func (hostValue) Type() string          { return "host" }
func (hostValue) Freeze()               {}
func (hostValue) Truth() starlark.Bool  { return true }
func (hostValue) Hash() (uint32, error) { return 0, errors.ErrUnsupported }
func (hostValue) AttrNames() []string   { return nil }

type starlarkDecimal struct {
	hostValue
	number decimal.Decimal
}

func (d starlarkDecimal) Binary(op syntax.Token, other starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if op == syntax.PLUS {
		return starlarkDecimal{number: d.number.Add(other.(starlarkDecimal).number)}, nil
	}
	return starlarkDecimal{number: d.number.Mul(other.(starlarkDecimal).number)}, nil
}

func (d starlarkDecimal) Attr(name string) (starlark.Value, error) {
	return builtin(func(args starlark.Tuple) starlark.Value {
		if name == "round" {
			return starlarkDecimal{number: d.number.Round(int32(must(starlark.AsInt32(args[0]))))}
		}
		return starlark.Bool(d.number.GreaterThan(args[0].(starlarkDecimal).number))
	}), nil
}

type starlarkObject struct {
	hostValue
	held any
}

func (o starlarkObject) Attr(name string) (starlark.Value, error) {
	switch name {
	case "sku":
		return starlark.String(o.held.(*Item).SKU), nil
	case "quantity":
		return starlark.MakeInt(o.held.(*Item).Quantity), nil
	case "price":
		return starlarkDecimal{number: o.held.(*Item).Price}, nil
	case "placed":
		return starlarktime.Time(o.held.(*Order).Placed), nil
	case "customer":
		return starlarkObject{held: o.held.(*Order).Customer}, nil
	case "is_vip":
		return builtin(func(starlark.Tuple) starlark.Value { return starlark.Bool(o.held.(*Customer).IsVIP()) }), nil
	case "items":
		items := make(starlark.Tuple, len(o.held.(*Order).Items))
		for i, item := range o.held.(*Order).Items {
			items[i] = starlarkObject{held: item}
		}
		return items, nil
	}
	return nil, nil
}
