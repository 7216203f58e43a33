package builtins

import "github.com/pontoon/pontoon/internal/value"

func pairBuiltins() []*value.Builtin {
	declared := []*value.Builtin{
		value.Declare("pair? obj", "Whether obj is a pair.", hasKind(value.KindPair)),
		value.Declare("null? obj", "Whether obj is the empty list.", hasKind(value.KindNull)),
		value.Declare("cons obj1 obj2", "A new pair whose car is obj1 and whose cdr is obj2.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return value.Cons(args[0], args[1]), m.Alloc(value.PairSize)
			}),
		value.Declare("car pair", "The first part of a pair: the first element of a list.",
			func(m value.Machine, args []value.Value) (value.Value, error) { return args[0].Car(), nil }),
		value.Declare("cdr pair", "The second part of a pair: a list without its first element.",
			func(m value.Machine, args []value.Value) (value.Value, error) { return args[0].Cdr(), nil }),
		value.Declare("set-car! pair obj", "Stores obj in the car of pair.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				args[0].Pair().Car = args[1]
				return value.Unspecified, nil
			}),
		value.Declare("set-cdr! pair obj", "Stores obj in the cdr of pair.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				args[0].Pair().Cdr = args[1]
				return value.Unspecified, nil
			}),
	}
	for _, path := range []string{
		"aa", "ad", "da", "dd",
		"aaa", "aad", "ada", "add", "daa", "dad", "dda", "ddd",
		"aaaa", "aaad", "aada", "aadd", "adaa", "adad", "adda", "addd",
		"daaa", "daad", "dada", "dadd", "ddaa", "ddad", "ddda", "dddd",
	} {
		doc := "The c" + path[:1] + "r of the c" + path[1:] + "r of pair."
		declared = append(declared, value.Declare("c"+path+"r pair", doc, pairAccessor(path)))
	}
	return declared
}

// pairAccessor returns cadr for the path "ad", and so on.
func pairAccessor(path string) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		part := args[0]
		for i := len(path) - 1; i >= 0; i-- {
			switch {
			case !part.IsPair():
				return value.Value{}, value.WrongType(0, "a pair whose c"+path[i+1:]+"r is a pair", args[0])
			case path[i] == 'a':
				part = part.Car()
			default:
				part = part.Cdr()
			}
		}
		return part, nil
	}
}
