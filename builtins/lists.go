package builtins

import "github.com/pontoon/pontoon/internal/value"

// A list that a builtin walks anyway is declared as list:obj and checked on the
// way, which saves a pass.
func listBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("list? obj", "Whether obj is a list: a chain of pairs that ends in the empty list.", endsIn(value.Value.IsNull)),
		value.Declare("circular-list? obj", "Whether following the cdrs of obj never ends.", endsIn(value.Value.IsPair)),
		value.Declare("list obj...", "A new list of the arguments.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return listOfArguments(m, args, value.Null)
			}),
		value.Declare("cons* obj1 obj...", "Like list, but the last argument is the tail of the result.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				return listOfArguments(m, args[:len(args)-1], args[len(args)-1])
			}),
		value.Declare("make-list count:index [fill:obj]", "A new list of count elements, each fill.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				fill := argumentOr(args, 1, value.False)
				return tabulateList(m, args[0].Int(), func(int) value.Value { return fill })
			}),
		value.Declare("length list:obj", "The number of elements in list.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				length, err := properLength(m, args, 0)
				return value.Int(length), err
			}),
		value.Declare("length+ list:obj", "The number of elements in list, or #f if it is circular.", lengthOrFalse),
		value.Declare("append list:obj...", "The elements of all the lists, in order. The result shares the last list.", appendLists),
		value.Declare("append! list:obj...", "Like append, but joins the lists by changing their last pairs.", spliceLists),
		value.Declare("reverse list:obj", "A new list of the elements of list, last first.", reverseList),
		value.Declare("%reverse-own list:obj", "", reverseOwnList),
		value.Declare("append-reverse list:obj tail:obj", "The elements of list, last first, in front of tail.", reverseList),
		value.Declare("list-copy obj", "A copy of the pairs that make up a list.", copyList),
		value.Declare("last-pair pair", "The last pair of a list.", lastPair),
	}
}

func endsIn(test func(end value.Value) bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		w := walkToEnd(m, args[0])
		return value.Bool(test(w.end)), w.err
	}
}

func listOfArguments(m value.Meter, items []value.Value, tail value.Value) (value.Value, error) {
	if err := value.AllocItems(m, len(items), value.PairSize); err != nil {
		return value.Value{}, err
	}
	return value.ListOnto(items, tail), nil
}

func lengthOrFalse(m value.Machine, args []value.Value) (value.Value, error) {
	w := walkToEnd(m, args[0])
	if w.end.IsPair() {
		return value.False, w.err
	}
	return value.Int(w.pairs), w.proper(args, 0)
}

func appendLists(m value.Machine, args []value.Value) (value.Value, error) {
	if len(args) == 0 {
		return value.Null, nil
	}
	var b value.ListBuilder
	last := len(args) - 1
	for i, list := range args[:last] {
		length, err := properLength(m, args, i)
		if err == nil && length > 0 {
			err = copyCars(m, &b, list, length)
		}
		if err != nil {
			return value.Value{}, err
		}
	}
	return b.Onto(args[last]), nil
}

func spliceLists(m value.Machine, args []value.Value) (value.Value, error) {
	if len(args) == 0 {
		return value.Null, nil
	}
	// Every end is found before any is changed, so that an error spoils nothing.
	ends := make([]*value.Pair, len(args)-1)
	for i := range ends {
		w := listWalk{meter: m}
		for p := w.enter(args[i]); p != nil; p = w.enter(p.Cdr) {
			ends[i] = p
		}
		if err := w.proper(args, i); err != nil {
			return value.Value{}, err
		}
	}
	joined := args[len(ends)]
	for i := len(ends) - 1; i >= 0; i-- {
		if ends[i] != nil {
			ends[i].Cdr, joined = joined, args[i]
		}
	}
	return joined, nil
}

func reverseList(m value.Machine, args []value.Value) (value.Value, error) {
	length, err := properLength(m, args, 0)
	if err == nil {
		err = value.AllocItems(m, length, value.PairSize)
	}
	rest, reversed := args[0], argumentOr(args, 1, value.Null)
	for i := 0; i < length && err == nil; i++ {
		p := rest.Pair()
		rest, reversed, err = p.Cdr, value.Cons(p.Car, reversed), meterLoop(m, i)
	}
	return reversed, err
}

// reverseOwnList is reverse for a list that the caller has built in a loop, and that nothing else has
// seen. It reuses the pairs, unless a continuation could come back into that loop and need them.
// That is known only of the caller's present frame, so the loop must be a do or a named let.
func reverseOwnList(m value.Machine, args []value.Value) (value.Value, error) {
	if !m.CallerIsAlone() {
		return reverseList(m, args)
	}
	reversed := value.Null
	for rest := args[0]; rest.IsPair(); {
		p := rest.Pair()
		rest, p.Cdr, reversed = p.Cdr, reversed, rest
	}
	return reversed, nil
}

func copyList(m value.Machine, args []value.Value) (value.Value, error) {
	w := walkToEnd(m, args[0])
	if err := w.finite(args, 0); err != nil {
		return value.Value{}, err
	}
	var b value.ListBuilder
	err := copyCars(m, &b, args[0], w.pairs)
	return b.Onto(w.end), err
}

func lastPair(m value.Machine, args []value.Value) (value.Value, error) {
	w, last := listWalk{meter: m}, args[0]
	for p := w.enter(last); p != nil; p = w.enter(p.Cdr) {
		last = p.Value()
	}
	return last, w.finite(args, 0)
}
