package builtins

import "github.com/pontoon/pontoon/internal/value"

// An ordering is the set of outcomes that satisfy a comparison such as <=.
type ordering uint8

const (
	sortsBefore ordering = 1 << iota
	sortsSame
	sortsAfter
)

// A comparer returns -1, 0 or 1, as cmp.Compare does.
type comparer func(m value.Meter, a, b value.Value) (int, error)

// inOrder returns a predicate that compares each argument with the next.
func inOrder(wanted ordering, compare comparer) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		for i := 1; i < len(args); i++ {
			sign, err := compare(m, args[i-1], args[i])
			if err != nil || wanted&(1<<(sign+1)) == 0 {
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
	declare := func(suffix, claim string, wanted ordering) *value.Builtin {
		return value.Declare(prefix+suffix+params, "Whether the "+subject+" "+claim+".", inOrder(wanted, compare))
	}
	return []*value.Builtin{
		declare("=?", "are all the same", sortsSame),
		declare("<?", "are in increasing order", sortsBefore),
		declare(">?", "are in decreasing order", sortsAfter),
		declare("<=?", "never decrease", sortsBefore|sortsSame),
		declare(">=?", "never increase", sortsAfter|sortsSame),
	}
}
