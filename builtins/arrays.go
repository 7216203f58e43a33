package builtins

import (
	"fmt"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// An arrayType describes strings, vectors or bytevectors. Its methods are the
// builtins that the three have in common.
type arrayType[T any] struct {
	noun     string
	itemSize int
	blank    T // what fills a new one by default
	items    func(value.Value) []T
	make     func(count int) value.Value
	box      func(T) value.Value
	unbox    func(value.Value) T
}

const (
	// optionalRange is the end of the header of a builtin that takes a range.
	optionalRange = " [start:exact-integer] [end:exact-integer]"

	arrayHeaderSize = 24
	// itemsPerUnit is how many items are moved or filled in one unit of work.
	itemsPerUnit = 16
	// itemsPerBlock is how many are moved or filled between two reports to the meter.
	itemsPerBlock = 1 << 16
)

// allocate returns a new array, and its items for the caller to fill in.
func (t *arrayType[T]) allocate(m value.Meter, count int) (value.Value, []T, error) {
	if err := m.Alloc(arrayHeaderSize + min(int64(count), value.MaxAlloc)*int64(t.itemSize)); err != nil {
		return value.Value{}, nil, err
	}
	array := t.make(count)
	return array, t.items(array), nil
}

// inBlocks calls do on successive ranges that cover count items, and meters the work.
func inBlocks(m value.Meter, count int, do func(start, end int)) error {
	for start := 0; start < count; {
		size := min(count-start, itemsPerBlock)
		do(start, start+size)
		start += size
		if size >= itemsPerUnit {
			if err := m.Work(size / itemsPerUnit); err != nil {
				return err
			}
		}
	}
	return nil
}

func fillItems[T any](m value.Meter, items []T, fill T) error {
	return inBlocks(m, len(items), func(start, end int) {
		for i := range items[start:end] {
			items[start+i] = fill
		}
	})
}

// copyItems copies between slices that do not overlap.
func copyItems[T any](m value.Meter, to, from []T) error {
	if len(from) <= itemsPerBlock {
		copy(to, from)
		return nil
	}
	return inBlocks(m, len(from), func(start, end int) { copy(to[start:], from[start:end]) })
}

// withRoom returns items with room for extra more. The meter cannot see a result
// that is still being built, so it is asked for the whole of each new size.
func withRoom[T any](m value.Meter, items []T, extra, itemSize int) ([]T, error) {
	if extra <= cap(items)-len(items) {
		return items, m.Work(extra / itemsPerUnit)
	}
	extra = max(extra, len(items)/2)
	if err := value.AllocItems(m, len(items)+extra, itemSize); err != nil {
		return items, err
	}
	grown := make([]T, len(items), len(items)+extra)
	return grown, copyItems(m, grown, items)
}

func (t *arrayType[T]) copyOf(m value.Meter, items []T) (value.Value, error) {
	array, fresh, err := t.allocate(m, len(items))
	if err != nil {
		return value.Value{}, err
	}
	return array, copyItems(m, fresh, items)
}

// filled is make-vector and its kin. It takes a length and an optional fill.
func (t *arrayType[T]) filled(m value.Machine, args []value.Value) (value.Value, error) {
	array, items, err := t.allocate(m, args[0].Int())
	if err != nil {
		return value.Value{}, err
	}
	return array, fillItems(m, items, t.unbox(argumentOr(args, 1, t.box(t.blank))))
}

func (t *arrayType[T]) ofArguments(m value.Machine, args []value.Value) (value.Value, error) {
	array, items, err := t.allocate(m, len(args))
	for i := range items {
		items[i] = t.unbox(args[i])
	}
	return array, err
}

func (t *arrayType[T]) length(m value.Machine, args []value.Value) (value.Value, error) {
	return value.Int(len(t.items(args[0]))), nil
}

func (t *arrayType[T]) ref(m value.Machine, args []value.Value) (value.Value, error) {
	items := t.items(args[0])
	if !inBounds(args[1], 0, len(items)-1) {
		return value.Value{}, badIndex(args, 1, t.noun, len(items))
	}
	return t.box(items[args[1].Int()]), nil
}

func (t *arrayType[T]) set(m value.Machine, args []value.Value) (value.Value, error) {
	items := t.items(args[0])
	if !inBounds(args[1], 0, len(items)-1) {
		return value.Value{}, badIndex(args, 1, t.noun, len(items))
	}
	items[args[1].Int()] = t.unbox(args[2])
	return value.Unspecified, nil
}

// copyRange is vector-copy and its kin. It takes an array and an optional range.
func (t *arrayType[T]) copyRange(m value.Machine, args []value.Value) (value.Value, error) {
	items, err := sliceArguments(t.items(args[0]), args, 1)
	if err != nil {
		return value.Value{}, err
	}
	return t.copyOf(m, items)
}

// head is vector-head and string-head. It takes an array and an end.
func (t *arrayType[T]) head(m value.Machine, args []value.Value) (value.Value, error) {
	items := t.items(args[0])
	if !inBounds(args[1], 0, len(items)) {
		return value.Value{}, outsideBounds(args, 1, "an end", 0, len(items))
	}
	return t.copyOf(m, items[:args[1].Int()])
}

// copyInto is vector-copy! and its kin. It takes a target, a position in it, a source and
// an optional range.
func (t *arrayType[T]) copyInto(m value.Machine, args []value.Value) (value.Value, error) {
	to := t.items(args[0])
	from, err := sliceArguments(t.items(args[2]), args, 3)
	if err != nil {
		return value.Value{}, err
	}
	if len(from) > len(to) {
		return value.Value{}, value.OutOfRange(0, fmt.Sprintf("a %s of length %d or more", t.noun, len(from)), args[0])
	}
	if last := len(to) - len(from); !inBounds(args[1], 0, last) {
		return value.Value{}, outsideBounds(args, 1, "a position with room for "+display.Plural(len(from), "element")+",", 0, last)
	}
	at := args[1].Int()
	// A move to the right goes from the end, in case the two overlap.
	rightward := at > argumentOr(args, 3, value.Int(0)).Int()
	return value.Unspecified, inBlocks(m, len(from), func(start, end int) {
		if rightward {
			start, end = len(from)-end, len(from)-start
		}
		copy(to[at+start:], from[start:end])
	})
}

// fill is vector-fill! and string-fill!. It takes an array, an item and an optional range.
func (t *arrayType[T]) fill(m value.Machine, args []value.Value) (value.Value, error) {
	items, err := sliceArguments(t.items(args[0]), args, 2)
	if err != nil {
		return value.Value{}, err
	}
	return value.Unspecified, fillItems(m, items, t.unbox(args[1]))
}

func (t *arrayType[T]) join(m value.Machine, args []value.Value) (value.Value, error) {
	var total int64
	for _, arg := range args {
		total += int64(len(t.items(arg)))
	}
	array, joined, err := t.allocate(m, int(min(total, value.MaxAlloc)))
	for i, at := 0, 0; i < len(args) && err == nil; i++ {
		items := t.items(args[i])
		err = copyItems(m, joined[at:], items)
		at += len(items)
	}
	return array, err
}

// toList is vector->list and string->list. It takes an array and an optional range.
func (t *arrayType[T]) toList(m value.Machine, args []value.Value) (value.Value, error) {
	items, err := sliceArguments(t.items(args[0]), args, 1)
	if err != nil {
		return value.Value{}, err
	}
	return tabulateList(m, len(items), func(i int) value.Value { return t.box(items[i]) })
}

// fromList returns the builtin that converts a list. Where accepts is not nil,
// the elements must pass it, and expected says what such a list is.
func (t *arrayType[T]) fromList(expected string, accepts func(value.Value) bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		length, err := properLength(m, args, 0)
		if err != nil {
			return value.Value{}, err
		}
		array, items, err := t.allocate(m, length)
		for i, rest := 0, args[0]; i < len(items) && err == nil; i, rest = i+1, rest.Cdr() {
			if accepts != nil && !accepts(rest.Car()) {
				return value.Value{}, value.WrongType(0, expected, args[0])
			}
			items[i], err = t.unbox(rest.Car()), meterLoop(m, i)
		}
		return array, err
	}
}
