package value

import "unsafe"

// Allocating costs Go much the same whatever the size, and short vectors and strings are
// common. So those have their header and their items in one object.

// MakeVector returns a vector of count zeros.
func MakeVector(count int) Value {
	switch {
	case count <= 2:
		return together[Value, [2]Value](KindVector, count)
	case count <= 4:
		return together[Value, [4]Value](KindVector, count)
	case count <= 6:
		return together[Value, [6]Value](KindVector, count)
	case count <= 8:
		return together[Value, [8]Value](KindVector, count)
	}
	return VectorOf(make([]Value, count))
}

// MakeString returns a string of count null characters.
func MakeString(count int) Value {
	switch {
	case count <= 6:
		return together[rune, [6]rune](KindString, count)
	case count <= 14:
		return together[rune, [14]rune](KindString, count)
	}
	return StringOf(make([]rune, count))
}

// together makes an object that starts as a Vector or a String does. Room is an array of at least count items.
func together[Item, Room any](kind Kind, count int) Value {
	object := new(struct {
		items []Item
		room  Room
	})
	object.items = unsafe.Slice((*Item)(unsafe.Pointer(&object.room)), count)
	return Tagged(kind, unsafe.Pointer(object))
}
