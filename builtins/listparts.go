package builtins

import (
	"math"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

func listPartBuiltins() []*value.Builtin {
	declared := []*value.Builtin{
		value.Declare("list-ref list:obj index:exact-integer", "The element of list at index, counting from 0.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				p, err := pairAtIndex(m, args)
				if err != nil {
					return value.Value{}, err
				}
				return p.Car, nil
			}),
		value.Declare("list-set! list:obj index:exact-integer obj", "Stores obj as the element of list at index.",
			func(m value.Machine, args []value.Value) (value.Value, error) {
				p, err := pairAtIndex(m, args)
				if err == nil {
					p.Car = args[2]
				}
				return value.Unspecified, err
			}),
		value.Declare("list-head list:obj count:exact-integer", "A new list of the first count elements of list.", listHead),
		value.Declare("list-tail list:obj count:exact-integer", "What follows the first count elements of list.", listTail),
		value.Declare("take list:obj count:exact-integer", "The same as list-head.", listHead),
		value.Declare("drop list:obj count:exact-integer", "The same as list-tail.", listTail),
		value.Declare("take-right list:obj count:exact-integer", "The last count elements of list.", fromTheRight(listTail)),
		value.Declare("drop-right list:obj count:exact-integer", "A new list of all but the last count elements of list.", fromTheRight(listHead)),
		value.Declare("sublist list:obj start:exact-integer end:exact-integer", "A new list of the elements from start up to, but not including, end.", sublist),
	}
	for i, name := range []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"} {
		declared = append(declared, value.Declare(name+" list:obj", "The "+name+" element of list.", elementAt(i)))
	}
	return declared
}

// skipPairs follows up to count cdrs, and says how many there were.
func skipPairs(m value.Meter, list value.Value, count int64) (rest value.Value, skipped int64, err error) {
	for ; skipped < count && list.IsPair() && err == nil; skipped++ {
		list, err = list.Cdr(), meterLoop(m, int(skipped))
	}
	return list, skipped, err
}

func pairAtIndex(m value.Meter, args []value.Value) (*value.Pair, error) {
	if index := args[1]; index.IsFixnum() && index.Fixnum() >= 0 {
		rest, _, err := skipPairs(m, args[0], index.Fixnum())
		if err != nil {
			return nil, err
		}
		if rest.IsPair() {
			return rest.Pair(), nil
		}
	}
	return nil, badListPosition(m, args, func(length int) error { return badIndex(args, 1, "list", length) })
}

func listTail(m value.Machine, args []value.Value) (value.Value, error) {
	if count := args[1]; count.IsFixnum() {
		rest, skipped, err := skipPairs(m, args[0], count.Fixnum())
		if err != nil || skipped == count.Fixnum() {
			return rest, err
		}
	}
	return value.Value{}, badListPosition(m, args, func(length int) error { return outsideBounds(args, 1, "a count", 0, length) })
}

// badListPosition explains why argument 1 is no position in the list of argument 0.
func badListPosition(m value.Meter, args []value.Value, forLength func(int) error) error {
	w := walkToEnd(m, args[0])
	if w.err == nil && w.end.IsPair() {
		return outsideBounds(args, 1, "a position", 0, math.MaxInt)
	}
	if err := w.proper(args, 0); err != nil {
		return err
	}
	return forLength(w.pairs)
}

func listHead(m value.Machine, args []value.Value) (value.Value, error) {
	if _, err := listTail(m, args); err != nil {
		return value.Value{}, err
	}
	var b value.ListBuilder
	err := copyCars(m, &b, args[0], args[1].Int())
	return b.List(), err
}

// fromTheRight makes a builtin count its second argument from the list's end.
func fromTheRight(split value.Func) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		w := walkToEnd(m, args[0])
		if err := w.finite(args, 0); err != nil {
			return value.Value{}, err
		}
		if !inBounds(args[1], 0, w.pairs) {
			return value.Value{}, outsideBounds(args, 1, "a count", 0, w.pairs)
		}
		return split(m, []value.Value{args[0], value.Int(w.pairs - args[1].Int())})
	}
}

func sublist(m value.Machine, args []value.Value) (value.Value, error) {
	length, err := properLength(m, args, 0)
	if err != nil {
		return value.Value{}, err
	}
	start, end, err := rangeArguments(args, 1, length)
	if err != nil {
		return value.Value{}, err
	}
	var b value.ListBuilder
	rest, _, err := skipPairs(m, args[0], int64(start))
	if err == nil {
		err = copyCars(m, &b, rest, end-start)
	}
	return b.List(), err
}

func elementAt(index int) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		rest, _, err := skipPairs(m, args[0], int64(index))
		if !rest.IsPair() {
			return value.Value{}, value.WrongType(0, "a list of at least "+display.Plural(index+1, "element"), args[0])
		}
		return rest.Car(), err
	}
}
