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

// A sieve tells which objects a search may pass over without comparing them in full.
type sieve struct {
	key value.Value
	// anyOther says that only the key itself can match.
	anyOther bool
	// plainly is false under a limit of steps, since each full comparison counts towards that.
	plainly bool
}

func sieveFor(m value.Machine, by value.Equivalence, key value.Value) sieve {
	return sieve{key, identitySuffices(by, key), m.Host().Limits.Steps == 0}
}

func (s *sieve) passesOver(obj value.Value) bool {
	return s.key != obj && (s.anyOther || s.plainly && value.PlainlyDiffer(s.key, obj))
}

func memberBy(by value.Equivalence) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) { return member(m, by, args) }
}

func assocBy(by value.Equivalence) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) { return assoc(m, by, args) }
}

// Most searches are short, so member and assoc skip the first few
// mismatches in a plain loop before they start a metered listWalk.

func member(m value.Machine, by value.Equivalence, args []value.Value) (value.Value, error) {
	key, rest := args[0], args[1]
	s := sieveFor(m, by, key)
	for i := 0; i < itemsPerReport && rest.IsPair() && s.passesOver(rest.Car()); i++ {
		rest = rest.Cdr()
	}
	w := listWalk{meter: m}
	for p := w.enter(rest); p != nil; p = w.enter(p.Cdr) {
		if p.Car == key {
			return p.Value(), nil
		} else if s.passesOver(p.Car) {
			continue
		}
		if same, err := equivalentBy(m, by, key, p.Car); same || err != nil {
			return p.Value(), err
		}
	}
	return value.False, w.proper(args, 1)
}

func assoc(m value.Machine, by value.Equivalence, args []value.Value) (value.Value, error) {
	key, rest := args[0], args[1]
	s := sieveFor(m, by, key)
	for i := 0; i < itemsPerReport && rest.IsPair() && rest.Car().IsPair() && s.passesOver(rest.Car().Car()); i++ {
		rest = rest.Cdr()
	}
	w := listWalk{meter: m}
	for p := w.enter(rest); p != nil; p = w.enter(p.Cdr) {
		if !p.Car.IsPair() {
			return value.Value{}, value.WrongType(1, "a list of pairs", args[1])
		} else if p.Car.Car() == key {
			return p.Car, nil
		} else if s.passesOver(p.Car.Car()) {
			continue
		}
		if same, err := equivalentBy(m, by, key, p.Car.Car()); same || err != nil {
			return p.Car, err
		}
	}
	return value.False, w.proper(args, 1)
}
