package builtins

import (
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

func vectorType() *arrayType[value.Value] {
	itself := func(v value.Value) value.Value { return v }
	return &arrayType[value.Value]{
		noun: "vector", itemSize: value.SlotSize, blank: value.False,
		items: value.Value.Items, make: value.MakeVector, box: itself, unbox: itself,
	}
}

func vectorBuiltins() []*value.Builtin {
	t := vectorType()
	return []*value.Builtin{
		value.Declare("vector? obj", "Whether obj is a vector.", hasKind(value.KindVector)),
		value.Declare("make-vector length:index [fill:obj]", "A new vector of length elements, each fill or else #f.", t.filled),
		value.Declare("vector obj...", "A new vector of the arguments.", t.ofArguments),
		value.Declare("vector-length vector", "The number of elements in vector.", t.length),
		value.Declare("vector-ref vector index:exact-integer", "The element of vector at index, counting from 0.", t.ref),
		value.Declare("vector-set! vector index:exact-integer obj", "Stores obj as the element of vector at index.", t.set),
		value.Declare("vector->list vector"+optionalRange, "A new list of the elements of vector.", t.toList),
		value.Declare("list->vector list:obj", "A new vector of the elements of list.", t.fromList("a list", nil)),
		value.Declare("vector->string vector"+optionalRange, "A new string of the characters in vector.", vectorToString),
		value.Declare("string->vector string"+optionalRange, "A new vector of the characters of string.", stringToVector),
		value.Declare("vector-copy vector"+optionalRange, "A new vector of the elements of vector.", t.copyRange),
		value.Declare("vector-copy! to:vector at:exact-integer from:vector"+optionalRange, "Copies elements of from into to, starting at the index at. The two may overlap.", t.copyInto),
		value.Declare("vector-append vector...", "A new vector of the elements of all the vectors.", t.join),
		value.Declare("vector-fill! vector fill:obj"+optionalRange, "Stores fill in each element of vector.", t.fill),
		value.Declare("subvector vector start:exact-integer end:exact-integer", "A new vector of the elements from start up to, but not including, end.", t.copyRange),
		value.Declare("vector-head vector end:exact-integer", "A new vector of the elements before end.", t.head),
		value.Declare("vector-tail vector start:exact-integer", "A new vector of the elements from start on.", t.copyRange),
		value.Declare("vector-grow vector length:index", "A new vector of a greater length that starts with the elements of vector.", growVector),
	}
}

func vectorToString(m value.Machine, args []value.Value) (value.Value, error) {
	items, err := sliceArguments(args[0].Items(), args, 1)
	if err != nil {
		return value.Value{}, err
	}
	text, runes, err := stringType().allocate(m, len(items))
	for i := 0; i < len(runes) && err == nil; i++ {
		if !items[i].IsChar() {
			return value.Value{}, value.WrongType(0, "a vector of characters", args[0])
		}
		runes[i], err = items[i].Char(), meterLoop(m, i)
	}
	return text, err
}

func stringToVector(m value.Machine, args []value.Value) (value.Value, error) {
	runes, err := sliceArguments(args[0].Runes(), args, 1)
	if err != nil {
		return value.Value{}, err
	}
	vector, items, err := vectorType().allocate(m, len(runes))
	for i := 0; i < len(items) && err == nil; i++ {
		items[i], err = value.Char(runes[i]), meterLoop(m, i)
	}
	return vector, err
}

func growVector(m value.Machine, args []value.Value) (value.Value, error) {
	old := args[0].Items()
	if args[1].Int() < len(old) {
		return value.Value{}, value.OutOfRange(1, "a length of at least "+display.Plural(len(old), "element"), args[1])
	}
	grown, err := vectorType().filled(m, args[1:])
	if err != nil {
		return value.Value{}, err
	}
	return grown, copyItems(m, grown.Items(), old)
}
