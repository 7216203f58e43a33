package builtins

import "github.com/pontoon/pontoon/internal/value"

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
