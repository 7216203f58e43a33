package builtins

import (
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// The procedures that take a key are in the prelude, since a table may have an
// equivalence written in Scheme. The private ones here know nothing of that.
func tableBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("hash-table? obj", "Whether obj is a hash table.", hasKind(value.KindTable)),
		value.Declare("hash-table-size table", "The number of keys in table.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.Int(args[0].Table().Len()), nil
			}),
		value.Declare("hash-table-keys table", "A new list of the keys of table, oldest first.",
			tableLister(1, func(key, _ value.Value) value.Value { return key })),
		value.Declare("hash-table-values table", "A new list of the values of table, in the order of their keys.",
			tableLister(1, func(_, v value.Value) value.Value { return v })),
		value.Declare("hash-table->alist table", "A new list of a (key . value) pair for each key of table, oldest first.",
			tableLister(2, value.Cons)),
		value.Declare("hash obj [bound:exact-integer]", "A hash of obj, below bound, that agrees with equal?.", hashBy(value.ByEqual)),
		value.Declare("string-hash string [bound:exact-integer]", "A hash of string, below bound, that agrees with string=?.", hashBy(value.ByString)),
		value.Declare("hash-by-identity obj [bound:exact-integer]", "A hash of obj, below bound, that agrees with eq? and eqv?.", hashBy(value.ByEqv)),

		value.Declare("%make-table by:symbol rules:obj", "A new table by eq, eqv, equal or string.", makeTable),
		value.Declare("%table-copy table rules:obj", "A copy of table with other rules.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				duplicate, err := args[0].Table().Copy(m)
				if err != nil {
					return value.Value{}, err
				}
				duplicate.Rules = args[1]
				return duplicate.Value(), nil
			}),
		value.Declare("%table-rules table", "The rules that table was made with.",
			func(m value.Machine, args []value.Value) (value.Value, error) { return args[0].Table().Rules, nil }),
		value.Declare("%table-ref table key:obj default:obj", "The value of key, or default.", tableRef),
		value.Declare("%table-set! table key:obj obj", "Gives key a value.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				if err := checkTableKey(args); err != nil {
					return value.Value{}, err
				}
				return value.Unspecified, args[0].Table().Set(m, args[1], args[2])
			}),
		value.Declare("%table-delete! table key:obj", "Removes key.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				if err := checkTableKey(args); err != nil {
					return value.Value{}, err
				}
				return value.Unspecified, args[0].Table().Delete(m, args[1])
			}),
		value.Declare("%table-clear! table", "Removes every key.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				args[0].Table().Clear()
				return value.Unspecified, nil
			}),
		value.Declare("%takes-one-argument? procedure", "Whether procedure can be called with one argument.", takesOneArgument),
	}
}

func makeTable(m value.Machine, args []value.Value) (value.Value, error) {
	names := []string{value.ByEq: "eq", value.ByEqv: "eqv", value.ByEqual: "equal", value.ByString: "string"}
	by := slices.Index(names, args[0].Symbol().Name())
	if by < 0 {
		return value.Value{}, value.OutOfRange(0, "eq, eqv, equal or string", args[0])
	}
	table := &value.Table{By: value.Equivalence(by), Rules: args[1]}
	return table.Value(), m.Alloc(table.Size())
}

func checkTableKey(args []value.Value) error {
	if args[0].Table().By == value.ByString && !args[1].IsString() {
		return value.WrongType(1, "a string as the key of this table", args[1])
	}
	return nil
}

func tableRef(m value.Machine, args []value.Value) (value.Value, error) {
	if err := checkTableKey(args); err != nil {
		return value.Value{}, err
	}
	v, found, err := args[0].Table().Get(m, args[1])
	if !found {
		v = args[2]
	}
	return v, err
}

// tableLister returns a builtin that lists an element for each key, at a cost
// of some pairs each.
func tableLister(pairs int, element func(key, v value.Value) value.Value) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		table := args[0].Table()
		err := value.AllocItems(m, table.Len(), pairs*value.PairSize)
		var b value.ListBuilder
		count := 0
		for key, v := range table.All() {
			if err != nil {
				break
			}
			b.Add(element(key, v))
			count, err = count+1, meterLoop(m, count)
		}
		return b.List(), err
	}
}

func hashBy(by value.Equivalence) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		sum, err := value.Hash(m, &m.Host().Identities, by, args[0])
		hash := int64(sum)
		switch bound := argumentOr(args, 1, value.Fixnum(hash+1)); {
		case bound.IsFixnum() && bound.Fixnum() > 0:
			hash %= bound.Fixnum()
		case bound.IsFixnum() || bound.Bignum().Sign() < 0:
			return value.Value{}, value.OutOfRange(1, "a bound of at least 1", bound)
		}
		return value.Fixnum(hash), err
	}
}

func takesOneArgument(m value.Machine, args []value.Value) (value.Value, error) {
	clauses := args
	if args[0].Is(value.KindCaseLambda) {
		clauses = args[0].Clauses()
	}
	return value.Bool(slices.ContainsFunc(clauses, func(clause value.Value) bool { return clause.Signature().Accepts(1) })), nil
}
