package builtins

import (
	"fmt"

	"github.com/pontoon/pontoon/internal/value"
)

// argumentOr returns the optional argument i, or else fallback.
func argumentOr(args []value.Value, i int, fallback value.Value) value.Value {
	if i < len(args) {
		return args[i]
	}
	return fallback
}

// opaqueContent returns the *T inside v, or nil if v is anything else.
func opaqueContent[T any](v value.Value) *T {
	if !v.Is(value.KindOpaque) {
		return nil
	}
	content, _ := v.Opaque().Content.(*T)
	return content
}

// Builtins declare a position as exact-integer, not index, so that the error for a
// negative one also gives the valid range.

func inBounds(v value.Value, low, high int) bool {
	return v.IsFixnum() && int64(low) <= v.Fixnum() && v.Fixnum() <= int64(high)
}

// outsideBounds returns an error such as "expected a count from 0 to 3" for argument i.
func outsideBounds(args []value.Value, i int, what string, low, high int) error {
	return value.OutOfRange(i, fmt.Sprintf("%s from %d to %d", what, low, high), args[i])
}

// badIndex returns the error for an argument i that is not an index of a sequence.
func badIndex(args []value.Value, i int, noun string, length int) error {
	if length == 0 {
		e := value.OutOfRange(i, "an index", args[i])
		e.Message = "the " + noun + " is empty, so it has no element at index"
		return e
	}
	return outsideBounds(args, i, "an index", 0, length-1)
}

// rangeArguments returns the optional start and end at arguments i and i+1.
func rangeArguments(args []value.Value, i, length int) (start, end int, err error) {
	end = length
	if i < len(args) {
		if !inBounds(args[i], 0, length) {
			return 0, 0, outsideBounds(args, i, "a start", 0, length)
		}
		start = args[i].Int()
	}
	if i+1 < len(args) {
		if !inBounds(args[i+1], start, length) {
			return 0, 0, outsideBounds(args, i+1, "an end", start, length)
		}
		end = args[i+1].Int()
	}
	return start, end, nil
}

// sliceArguments returns the part of items that arguments i and i+1 select.
func sliceArguments[T any](items []T, args []value.Value, i int) ([]T, error) {
	start, end, err := rangeArguments(args, i, len(items))
	return items[start:end], err
}
