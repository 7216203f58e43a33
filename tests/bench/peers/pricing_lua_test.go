package peers

import (
	"encoding/json"
	"time"

	"github.com/shopspring/decimal"
	lua "github.com/yuin/gopher-lua"
)

// luaPricer has hand-written bindings: userdata with metatables, and no reflection.
func luaPricer() pricer {
	state := lua.NewState()
	decimals, times, items, orders := state.NewTable(), state.NewTable(), state.NewTable(), state.NewTable()
	wrap := func(x any, metatable lua.LValue) lua.LValue { return &lua.LUserData{Value: x, Metatable: metatable} }
	bind := func(table *lua.LTable, name string, fn func() lua.LValue) {
		table.RawSetString(name, state.NewFunction(func(*lua.LState) int { state.Push(fn()); return 1 }))
	}
	argument := func(n int) any { return state.CheckUserData(n).Value }
	number := func(n int) decimal.Decimal { return argument(n).(decimal.Decimal) }
	bind(decimals, "__add", func() lua.LValue { return wrap(number(1).Add(number(2)), decimals) })
	bind(decimals, "__mul", func() lua.LValue { return wrap(number(1).Mul(number(2)), decimals) })
	bind(decimals, "__lt", func() lua.LValue { return lua.LBool(number(1).LessThan(number(2))) })
	bind(times, "__lt", func() lua.LValue { return lua.LBool(argument(1).(time.Time).Before(argument(2).(time.Time))) })
	bind(items, "__index", func() lua.LValue {
		switch item := argument(1).(*Item); state.CheckString(2) {
		case "sku":
			return lua.LString(item.SKU)
		case "quantity":
			return lua.LNumber(item.Quantity)
		case "price":
			return wrap(item.Price, decimals)
		}
		return lua.LNil
	})
	bind(orders, "__index", func() lua.LValue {
		switch order := argument(1).(*Order); state.CheckString(2) {
		case "customer":
			return wrap(order.Customer, lua.LNil)
		case "placed":
			return wrap(order.Placed, times)
		case "items":
			list := state.CreateTable(len(order.Items), 0)
			for _, item := range order.Items {
				list.Append(wrap(item, items))
			}
			return list
		}
		return lua.LNil
	})
	globals := state.G.Global
	bind(globals, "decimal", func() lua.LValue { return wrap(decimal.New(state.CheckInt64(1), int32(state.CheckInt(2))), decimals) })
	bind(globals, "round", func() lua.LValue { return wrap(number(1).Round(int32(state.CheckInt(2))), decimals) })
	bind(globals, "is_vip", func() lua.LValue { return lua.LBool(argument(1).(*Customer).IsVIP()) })
	globals.RawSetString("sale_ends", wrap(saleEnds, times))
	check(state.DoString(library("lua", `function rule_N(item) if item.quantity > N then return less(line_total(item), N) end return line_total(item) end`)))
	call := lua.P{Fn: state.GetGlobal("price"), NRet: 1, Protect: true}
	return func(order *Order, document []byte) decimal.Decimal {
		var parsed any
		check(json.Unmarshal(document, &parsed))
		check(state.CallByParam(call, wrap(order, orders), luaData(state, parsed)))
		defer state.Pop(1)
		return number(1)
	}
}

func luaData(state *lua.LState, parsed any) lua.LValue {
	switch parsed := parsed.(type) {
	case bool:
		return lua.LBool(parsed)
	case float64:
		return lua.LNumber(parsed)
	case string:
		return lua.LString(parsed)
	case []any:
		table := state.CreateTable(len(parsed), 0)
		for _, item := range parsed {
			table.Append(luaData(state, item))
		}
		return table
	case map[string]any:
		table := state.CreateTable(0, len(parsed))
		for key, item := range parsed {
			table.RawSetString(key, luaData(state, item))
		}
		return table
	}
	return lua.LNil
}
