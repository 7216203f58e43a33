package observe

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/pontoon/pontoon/internal/value"
)

// A Change is made just before some state is written, and keeps what it holds then. Swap
// exchanges the two, so the first call undoes the write and the next does it again.
// Changes must be undone from the latest backwards, and redone in their order.
type Change struct {
	location *value.Value
	kept     value.Value
	swap     func()
	// Size is about how many bytes it keeps.
	Size int64
}

const changeSize = int64(unsafe.Sizeof(Change{}))

// Swap exchanges the state with what the change keeps.
func (c *Change) Swap() {
	if c.swap != nil {
		c.swap()
	} else {
		*c.location, c.kept = c.kept, *c.location
	}
}

// OfLocation is the change of one variable, field or element.
func OfLocation(location *value.Value) Change {
	return Change{location: location, kept: *location, Size: changeSize}
}

// BySwapping is a change that the caller knows how to undo.
func BySwapping(swap func()) Change { return Change{swap: swap, Size: 3 * changeSize} }

func ofElements[T any](elements []T) Change {
	kept := slices.Clone(elements)
	change := BySwapping(func() {
		for i := range kept {
			elements[i], kept[i] = kept[i], elements[i]
		}
	})
	var element T
	change.Size += int64(len(kept)) * int64(unsafe.Sizeof(element))
	return change
}

// Mutates reports whether b may write to its arguments. That goes by its name, so that
// a new builtin needs no entry here.
func Mutates(b *value.Builtin) bool {
	if b.Record != nil {
		return b.Record.Role == value.RecordModifier
	}
	return strings.HasSuffix(b.Name, "!")
}

// OfCall keeps a change for all that a call of a builtin that Mutates may write. Unless more
// is known, that is the whole of its first argument. The arguments have not been checked.
func OfCall(b *value.Builtin, args []value.Value, keep func(Change)) {
	if len(args) == 0 || !b.Accepts(len(args)) {
		return
	}
	switch target := args[0]; {
	case setsRegister(b.Name):
	case b.Name == "append!":
		for _, list := range args[:len(args)-1] {
			if last := lastPair(list); last != nil {
				keep(OfLocation(&last.Cdr))
			}
		}
	case target.IsPair():
		ofList(b.Name, args, keep)
	case target.IsVector():
		if items := written(b.Name, target.Items(), args); len(items) == 1 {
			keep(OfLocation(&items[0]))
		} else {
			keep(ofElements(items))
		}
	case target.IsString():
		keep(ofElements(written(b.Name, target.Runes(), args)))
	case target.Is(value.KindBytevector):
		keep(ofElements(written(b.Name, target.Bytes(), args)))
	case target.Is(value.KindRecord):
		if _, fields := target.Record(); b.Record != nil && b.Record.Field < len(fields) {
			keep(OfLocation(&fields[b.Record.Field]))
		} else {
			keep(ofElements(fields))
		}
	case target.Is(value.KindParameter):
		keep(OfLocation(&target.Parameter().Initial))
	case target.Is(value.KindTable):
		keep(BySwapping(target.Table().Undoer(args[1:min(2, len(args))]...)))
	}
}

// setsRegister is true of the builtins that only store their argument in the VM.
func setsRegister(name string) bool {
	return name == "%set-winders!" || name == "%set-handlers!" || name == "%set-parameters!" || name == "%set-scheduler!"
}

// written returns the part of a sequence that the builtin called name may write.
func written[T any](name string, elements []T, args []value.Value) []T {
	if len(args) < 3 || !args[1].IsFixnum() || args[1].Fixnum() < 0 || args[1].Fixnum() >= int64(len(elements)) {
		return elements
	}
	switch from := elements[args[1].Int():]; name {
	case "vector-set!", "string-set!", "bytevector-u8-set!":
		return from[:1]
	case "vector-copy!", "string-copy!", "bytevector-copy!":
		return from[:min(len(from), lengthOf(args[2]))]
	}
	return elements
}

func lengthOf(sequence value.Value) int {
	switch sequence.Kind() {
	case value.KindVector:
		return len(sequence.Items())
	case value.KindString:
		return len(sequence.Runes())
	case value.KindBytevector:
		return len(sequence.Bytes())
	}
	return 0
}

func ofList(name string, args []value.Value, keep func(Change)) {
	list := args[0]
	switch name {
	case "set-car!":
		keep(OfLocation(&list.Pair().Car))
	case "set-cdr!":
		keep(OfLocation(&list.Pair().Cdr))
	default:
		index := int64(0)
		for pair := range pairsOf(list) {
			if name != "list-set!" {
				keep(OfLocation(&pair.Car))
				keep(OfLocation(&pair.Cdr))
			} else if args[1] == value.Fixnum(index) {
				keep(OfLocation(&pair.Car))
				return
			}
			index++
		}
	}
}

func lastPair(list value.Value) (last *value.Pair) {
	for last = range pairsOf(list) {
	}
	return last
}

// pairsOf yields each pair of a list. It ends on a circular one too, after some repeats.
func pairsOf(list value.Value) func(func(*value.Pair) bool) {
	return func(yield func(*value.Pair) bool) {
		for slow, count := list, 1; list.IsPair() && yield(list.Pair()); count++ {
			if list = list.Cdr(); count%2 == 0 {
				slow = slow.Cdr()
			}
			if list == slow {
				return
			}
		}
	}
}
