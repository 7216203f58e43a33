package value

import "iter"

// List returns a new list of items.
func List(items ...Value) Value { return ListOnto(items, Null) }

// ListOnto returns items consed onto tail.
func ListOnto(items []Value, tail Value) Value {
	for i := len(items) - 1; i >= 0; i-- {
		tail = Cons(items[i], tail)
	}
	return tail
}

// Spine counts the pairs along the cdrs of v and returns what ends them: Null
// for a proper list, and a pair for a circular one.
func (v Value) Spine() (pairs int, end Value) {
	pairs, end, _ = v.MeteredSpine(Unmetered{})
	return pairs, end
}

// ShortList is how many pairs may be walked with no meter and no check for a cycle.
const ShortList = 63

// ShortSpine is Spine for a list of up to ShortList pairs. For a longer one, end is a pair.
func (v Value) ShortSpine() (pairs int, end Value) {
	for ; pairs < ShortList && v.IsPair(); pairs++ {
		v = (*Pair)(v.pointer).Cdr
	}
	return pairs, v
}

// MeteredSpine is Spine for a list that may be long.
func (v Value) MeteredSpine(m Meter) (pairs int, end Value, err error) {
	const stride = 256
	// Brent's method: the marker jumps to the walker at each power of two.
	marker := Null
	for v.IsPair() && v != marker {
		if pairs&(pairs-1) == 0 {
			marker = v
		}
		v = (*Pair)(v.pointer).Cdr
		if pairs++; pairs%stride == 0 {
			if err := m.Work(stride); err != nil {
				return pairs, v, err
			}
		}
	}
	return pairs, v, nil
}

// Elements yields the cars of a list, which must not be circular.
func (v Value) Elements() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		for ; v.IsPair() && yield(v.Car()); v = v.Cdr() {
		}
	}
}

// A ListBuilder makes a list from front to back. Its zero value is empty.
type ListBuilder struct {
	first, last *Pair
}

// Add appends item and returns the pair that holds it.
func (b *ListBuilder) Add(item Value) *Pair {
	p := &Pair{item, Null}
	if b.last == nil {
		b.first = p
	} else {
		b.last.Cdr = p.Value()
	}
	b.last = p
	return p
}

// List returns the list so far.
func (b *ListBuilder) List() Value { return b.Onto(Null) }

// Onto returns the list so far, ending in tail.
func (b *ListBuilder) Onto(tail Value) Value {
	if b.last == nil {
		return tail
	}
	b.last.Cdr = tail
	return b.first.Value()
}
