package builtins

import (
	"strings"

	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func symbolBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("symbol? obj", "Whether obj is a symbol.", hasKind(value.KindSymbol)),
		value.Declare("symbol=? symbol1 symbol2 symbol...", "Whether the symbols are all the same.", allIdentical),
		value.Declare("symbol<? symbol1 symbol2 symbol...", "Whether the names of the symbols are in increasing order.", inOrder(number.Less, compareSymbols)),
		value.Declare("symbol->string symbol", "The name of symbol, as a new string.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.AllocString(m, args[0].Symbol().Name())
			}),
		value.Declare("string->symbol string", "The symbol whose name is string.", symbolMaker(value.Intern)),
		value.Declare("string->uninterned-symbol string", "A new symbol named string that differs from every other.", symbolMaker(value.Uninterned)),
		value.Declare("symbol-append symbol...", "The symbol whose name joins the names of the symbols.", appendSymbols),
		value.Declare("%keyword-name obj", "", func(_ value.Machine, args []value.Value) (value.Value, error) {
			if args[0].IsSymbol() && lexical.IsKeywordArgument(args[0].Symbol().Name()) {
				return value.Sym(args[0].Symbol().Name()[len("#:"):]), nil
			}
			return value.False, nil
		}),
	}
}

// symbolSize is about what a symbol takes beside its name.
const symbolSize = 64

func compareSymbols(m value.Meter, a, b value.Value) (int, error) {
	x, y := a.Symbol().Name(), b.Symbol().Name()
	return strings.Compare(x, y), m.Work(min(len(x), len(y)) / itemsPerUnit)
}

func symbolMaker(named func(string) *value.Symbol) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		if err := m.Alloc(symbolSize + int64(len(args[0].Runes()))); err != nil {
			return value.Value{}, err
		}
		return named(args[0].Text()).Value(), nil
	}
}

func appendSymbols(m value.Machine, args []value.Value) (value.Value, error) {
	names, size := make([]string, len(args)), int64(symbolSize)
	for i, arg := range args {
		names[i] = arg.Symbol().Name()
		size += int64(len(names[i]))
	}
	if err := m.Alloc(size); err != nil {
		return value.Value{}, err
	}
	return value.Sym(strings.Join(names, "")), nil
}
