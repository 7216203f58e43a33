package builtins

import "github.com/pontoon/pontoon/internal/value"

func listSearchBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("memq obj list:obj", "The first tail of list whose car is eq? to obj, or #f.", memberBy(value.ByEq)),
		value.Declare("memv obj list:obj", "The first tail of list whose car is eqv? to obj, or #f.", memberBy(value.ByEqv)),
		value.Declare("%member obj list:obj", "member with equal?.", memberBy(value.ByEqual)),
		value.Declare("assq key:obj alist:obj", "The first pair in alist whose car is eq? to key, or #f.", assocBy(value.ByEq)),
		value.Declare("assv key:obj alist:obj", "The first pair in alist whose car is eqv? to key, or #f.", assocBy(value.ByEqv)),
		value.Declare("%assoc key:obj alist:obj", "assoc with equal?.", assocBy(value.ByEqual)),
	}
}

// identitySuffices reports whether only key itself can be equivalent to key.
func identitySuffices(by value.Equivalence, key value.Value) bool {
	return by == value.ByEq || key.IsFixnum() || key.IsSymbol() || key.IsChar()
}

func equivalentBy(m value.Meter, by value.Equivalence, a, b value.Value) (bool, error) {
	if by == value.ByEqv {
		return value.Eqv(a, b), nil
	}
	return value.Equal(m, a, b)
}

// Most searches are short and by identity, so memberBy and assocBy skip the first few
// mismatches in a plain loop before they start a metered listWalk.

func memberBy(by value.Equivalence) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		key, rest, w := args[0], args[1], listWalk{meter: m}
		simple := identitySuffices(by, key)
		for i := 0; simple && i < itemsPerReport && rest.IsPair() && rest.Car() != key; i++ {
			rest = rest.Cdr()
		}
		for p := w.enter(rest); p != nil; p = w.enter(p.Cdr) {
			if p.Car == key {
				return p.Value(), nil
			}
			if !simple {
				if same, err := equivalentBy(m, by, key, p.Car); same || err != nil {
					return p.Value(), err
				}
			}
		}
		return value.False, w.proper(args, 1)
	}
}

func assocBy(by value.Equivalence) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		key, rest, w := args[0], args[1], listWalk{meter: m}
		simple := identitySuffices(by, key)
		for i := 0; simple && i < itemsPerReport && rest.IsPair() && rest.Car().IsPair() && rest.Car().Car() != key; i++ {
			rest = rest.Cdr()
		}
		for p := w.enter(rest); p != nil; p = w.enter(p.Cdr) {
			if !p.Car.IsPair() {
				return value.Value{}, value.WrongType(1, "a list of pairs", args[1])
			}
			if p.Car.Car() == key {
				return p.Car, nil
			}
			if !simple {
				if same, err := equivalentBy(m, by, key, p.Car.Car()); same || err != nil {
					return p.Car, err
				}
			}
		}
		return value.False, w.proper(args, 1)
	}
}
