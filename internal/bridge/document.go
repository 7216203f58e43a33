package bridge

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/jsondata"
	"github.com/pontoon/pontoon/internal/value"
)

// NewForDocuments returns the owner of what FromJSON makes.
func NewForDocuments(facade Facade) *Bridge {
	b := New(facade, false)
	b.ownsDocuments = true
	return b
}

// FromJSON returns data as a value, of which each interpreter that is given it takes a copy.
func (b *Bridge) FromJSON(data []byte) (Ref, error) {
	v, err := jsondata.Read(data)
	if err != nil {
		return Ref{}, err
	}
	return b.Ref(v), nil
}

// copyTree copies what FromJSON made, which shares no parts and is not nested too deeply.
func (c *converter) copyTree(v value.Value) (copied value.Value, err error) {
	switch {
	case v.IsString():
		return value.StringOf(slices.Clone(v.Runes())), c.Alloc(value.PairSize + int64(len(v.Runes()))*value.CharSize)
	case v.IsVector():
		items := slices.Clone(v.Items())
		err = value.AllocItems(c, len(items)+2, value.SlotSize)
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = c.copyTree(items[i])
		}
		return value.VectorOf(items), err
	case v.IsPair():
		var first value.Pair
		last := &first
		for ; v.IsPair() && err == nil; v = v.Cdr() {
			copied, err = c.copyTree(v.Car())
			last.Cdr = value.Cons(copied, value.Null)
			last, err = last.Cdr.Pair(), cmp.Or(err, c.Alloc(value.PairSize))
		}
		if err == nil {
			last.Cdr, err = c.copyTree(v)
		}
		return first.Cdr, err
	}
	return v, nil
}
