package builtins

import "github.com/pontoon/pontoon/internal/value"

// stride is how many elements a loop handles between reports to the meter.
const stride = 64

// pace reports the work of a loop that is at its element i.
func pace(m value.Meter, i int) error {
	if i&(stride-1) != stride-1 {
		return nil
	}
	return m.Work(stride)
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
	// marker jumps to the walker at each power of two, as in Brent's method.
	marker *value.Pair
}

// enter returns the pair in rest, or nil when the walk is over.
func (w *listWalk) enter(rest value.Value) *value.Pair {
	if rest.IsPair() {
		if p := rest.Pair(); p != w.marker {
			if w.pairs++; w.pairs&(stride-1) != 0 || w.poll(p) {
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
	w.err = w.meter.Work(stride)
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

// finite is proper, but lets a list end in anything.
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
		// All but the last step of a stride need none of enter's care.
		pairs := w.pairs
		for ; list.IsPair() && list.Pair() != w.marker && (pairs+1)&(stride-1) != 0; pairs++ {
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
	w := walkToEnd(m, args[i])
	return w.pairs, w.proper(args, i)
}

// copyCars adds to b the first count elements of list, which has that many.
func copyCars(m value.Meter, b *value.ListBuilder, list value.Value, count int) error {
	if err := value.AllocItems(m, count, value.PairSize); err != nil {
		return err
	}
	for i := range count {
		if err := pace(m, i); err != nil {
			return err
		}
		b.Add(list.Car())
		list = list.Cdr()
	}
	return nil
}

// tabulateList returns the list of item(0) to item(count-1).
func tabulateList(m value.Meter, count int, item func(int) value.Value) (value.Value, error) {
	err := value.AllocItems(m, count, value.PairSize)
	list := value.Null
	for i := count - 1; i >= 0 && err == nil; i-- {
		list, err = value.Cons(item(i), list), pace(m, i)
	}
	return list, err
}
