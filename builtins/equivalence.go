package builtins

import (
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func equivalenceBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("eq? obj1 obj2", "Whether the two are the very same object.", allIdentical),
		value.Declare("eqv? obj1 obj2", "Whether the two are the same object, or the same number with the same exactness.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.Bool(value.Eqv(args[0], args[1])), nil
			}),
		value.Declare("equal? obj1 obj2", "Whether the two have the same content, looking inside pairs, vectors, strings and bytevectors.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				same, err := value.Equal(m, args[0], args[1])
				return value.Bool(same), err
			}),
		value.Declare("not obj", "#t if obj is #f, and otherwise #f.", hasKind(value.KindFalse)),
		value.Declare("boolean? obj", "Whether obj is #t or #f.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.Bool(args[0].IsFalse() || args[0] == value.True), nil
			}),
		value.Declare("boolean=? boolean1 boolean2 boolean...", "Whether the booleans are all #t or all #f.", allIdentical),
		value.Declare("void obj...", "Ignores its arguments and returns the unspecified value.",
			func(value.Machine, []value.Value) (value.Value, error) { return value.Unspecified, nil }),
	}
}

// hasKind returns the predicate of a type.
func hasKind(kind value.Kind) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return value.Bool(args[0].Kind() == kind), nil
	}
}

func allIdentical(m value.Machine, args []value.Value) (value.Value, error) {
	for _, arg := range args[1:] {
		if arg != args[0] {
			return value.False, nil
		}
	}
	return value.True, nil
}

// A comparer returns -1, 0 or 1, as cmp.Compare does.
type comparer func(m value.Meter, a, b value.Value) (int, error)

// inOrder returns a predicate that compares each argument with the next.
func inOrder(wanted number.Order, compare comparer) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		for i := 1; i < len(args); i++ {
			sign, err := compare(m, args[i-1], args[i])
			if err != nil || wanted&number.OrderOf(sign) == 0 {
				return value.False, err
			}
		}
		return value.True, nil
	}
}

// orderingBuiltins declares the five comparisons of a type, such as char<?.
// The subject completes "Whether the ... are all the same".
func orderingBuiltins(prefix, typeName, subject string, compare comparer) []*value.Builtin {
	params := " " + typeName + "1 " + typeName + "2 " + typeName + "..."
	declare := func(suffix, claim string, wanted number.Order) *value.Builtin {
		return value.Declare(prefix+suffix+params, "Whether the "+subject+" "+claim+".", inOrder(wanted, compare))
	}
	return []*value.Builtin{
		declare("=?", "are all the same", number.Same),
		declare("<?", "are in increasing order", number.Less),
		declare(">?", "are in decreasing order", number.Greater),
		declare("<=?", "never decrease", number.Less|number.Same),
		declare(">=?", "never increase", number.Greater|number.Same),
	}
}
