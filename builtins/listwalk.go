package builtins

import "github.com/pontoon/pontoon/internal/value"

// itemsPerReport is how many elements a loop handles between reports to the meter.
const itemsPerReport = 64

// meterLoop is called at each element i of a loop, and reports the work in batches.
func meterLoop(m value.Meter, i int) error {
	if i&(itemsPerReport-1) != itemsPerReport-1 {
		return nil
	}
	return m.Work(itemsPerReport)
}

// A listWalk goes along the cdrs of a list, obeying the meter and noticing a
// cycle:
//
//	for p := w.enter(list); p != nil; p = w.enter(p.Cdr) {
type listWalk struct {
	meter value.Meter
	pairs int
	// end is where the walk stopped: Null for a proper list, and a pair for a
	// circular one or after an error.
	end value.Value
	err error
	// marker moves up to the current pair whenever pairs is a power of two. Meeting it
	// again proves a cycle (Brent's method).
	marker *value.Pair
}

// enter returns the pair in rest, or nil when the walk is over.
func (w *listWalk) enter(rest value.Value) *value.Pair {
	if rest.IsPair() {
		if p := rest.Pair(); p != w.marker {
			if w.pairs++; w.pairs&(itemsPerReport-1) != 0 || w.poll(p) {
				return p
			}
		}
	}
	w.end = rest
	return nil
}

func (w *listWalk) poll(p *value.Pair) bool {
	if w.pairs&(w.pairs-1) == 0 {
		w.marker = p
	}
	w.err = w.meter.Work(itemsPerReport)
	return w.err == nil
}

// proper returns an error unless the walk, of argument i, ended in Null.
func (w *listWalk) proper(args []value.Value, i int) error {
	if w.end.IsNull() {
		return nil
	}
	if err := w.finite(args, i); err != nil {
		return err
	}
	return value.WrongType(i, "a list", args[i])
}

// finite returns an error if the walk, of argument i, was stopped or found a cycle.
func (w *listWalk) finite(args []value.Value, i int) error {
	if w.err == nil && w.end.IsPair() {
		return value.WrongType(i, "a list that is not circular", args[i])
	}
	return w.err
}

// walkToEnd returns a finished walk of list.
func walkToEnd(m value.Meter, list value.Value) listWalk {
	w := listWalk{meter: m}
	for {
		// Only the last step before a report needs enter, so the others take a quicker
		// loop.
		pairs := w.pairs
		for ; list.IsPair() && list.Pair() != w.marker && (pairs+1)&(itemsPerReport-1) != 0; pairs++ {
			list = list.Cdr()
		}
		w.pairs = pairs
		p := w.enter(list)
		if p == nil {
			return w
		}
		list = p.Cdr
	}
}

// properLength returns the length of argument i, which must be a list.
func properLength(m value.Meter, args []value.Value, i int) (int, error) {
	if length, end := args[i].ShortSpine(); end.IsNull() {
		return length, nil
	}
	w := walkToEnd(m, args[i])
	return w.pairs, w.proper(args, i)
}

// copyCars adds to b the first count elements of list, which has that many.
func copyCars(m value.Meter, b *value.ListBuilder, list value.Value, count int) error {
	if err := value.AllocItems(m, count, value.PairSize); err != nil {
		return err
	}
	for i := range count {
		if err := meterLoop(m, i); err != nil {
			return err
		}
		p := list.Pair()
		b.Add(p.Car)
		list = p.Cdr
	}
	return nil
}

// tabulateList returns the list of item(0) to item(count-1).
func tabulateList(m value.Meter, count int, item func(int) value.Value) (value.Value, error) {
	err := value.AllocItems(m, count, value.PairSize)
	list := value.Null
	for i := count - 1; i >= 0 && err == nil; i-- {
		list, err = value.Cons(item(i), list), meterLoop(m, i)
	}
	return list, err
}
