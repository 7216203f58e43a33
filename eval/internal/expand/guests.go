package expand

import (
	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/value"
)

// A guest is a macro that is used in a guarded module and comes from another, as a student's
// does in the grader's checks. If it is a procedure, it may return names that it has not
// renamed. Here they are renamed for it, so that it reaches no more than its operands.

// A guestName is a name that a guest introduces. All the uses in one top-level form share
// its alias, since macros that are not hygienic count on seeing each other's variables.
type guestName struct {
	symbol *value.Symbol
	home   *scope
}

// guestHome returns the scope that m comes from if it is a guest, and otherwise nil.
// A macro that a guest's own expansion names is a guest too.
func (x *expansion) guestHome(m *macro) *scope {
	host := x.useScope.module()
	isElsewhere := func(s *scope) bool { return s.module() != host && s.module().kind != standardKind }
	if !host.Guarded {
		return nil
	} else if !m.isStandard() && isElsewhere(x.macroScope) {
		return x.macroScope
	}
	for a := x.use.head().alias; a != nil; a = a.original.alias {
		if isElsewhere(a.scope) {
			return a.scope
		}
	}
	return nil
}

// A mention is a symbol in some code, and the pair whose car it is, if any.
type mention struct {
	symbol value.Value
	holder *value.Pair
}

// lend returns a copy of a use, which the guest may change, and the mentions in its operands.
func (x *expansion) lend(use value.Value) (value.Value, map[mention]bool) {
	lent, mentions := x.copyCode(use, func(m mention) value.Value { return m.symbol }), map[mention]bool{}
	x.copyData(x.use, lent.Cdr(), func(m mention) value.Value {
		mentions[m] = true
		return m.symbol
	})
	return lent, mentions
}

// renameIntroduced renames the symbols of a guest's result that are not from its operands.
// A symbol is from them if it is still in its pair, or if the guest has taken one like it
// out of its pair. One that means nothing where it is used is there for the guest to bind.
func (x *expansion) renameIntroduced(result value.Value, operands map[mention]bool, home *scope) value.Value {
	inPlace, kept := map[mention]bool{}, map[value.Value]bool{}
	x.copyData(x.use, result, func(m mention) value.Value {
		inPlace[m] = operands[m] && m.holder != nil
		return m.symbol
	})
	r := x.renamings
	for m := range operands {
		kept[m.symbol] = kept[m.symbol] || !inPlace[m] || x.meaning(r.identifier(m.symbol), x.useScope).isVacant()
	}
	return x.copyCode(result, func(m mention) value.Value {
		symbol := m.symbol.Symbol()
		if inPlace[m] || kept[m.symbol] || r.names[symbol].alias != nil || lexical.IsKeywordArgument(symbol.Name()) {
			return m.symbol
		}
		key := guestName{symbol, home}
		if r.introduced[key] == nil {
			r.introduced[key] = &alias{original: name{symbol: symbol}, scope: home}
		}
		return r.symbolFor(name{symbol, r.introduced[key]})
	})
}

// isVacant reports whether b is no binding, or a variable that has only been mentioned.
func (b binding) isVacant() bool {
	return b == binding{} || b.isOwnVariable() && !b.global.Defined && b.global.Origin == nil
}

// copyCode is copyData for code whose parts are to keep their places.
func (x *expansion) copyCode(code value.Value, replace func(mention) value.Value) value.Value {
	r := x.renamings
	code, copies := x.copyData(x.use, code, replace)
	for original, copied := range copies {
		if !original.IsPair() {
			continue
		}
		if at, known := r.lists[original.Pair()]; known {
			r.lists[copied.Pair()] = at
		}
		if span, known := r.cars[original.Pair()]; known {
			r.cars[copied.Pair()] = span
		}
	}
	return code
}
