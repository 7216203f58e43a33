package vm

import "unsafe"

// An addressSet is a sparse bitmap with a bit for every eight bytes.
type addressSet struct {
	pages map[uintptr]*addressPage
	// recent saves looking in the map, as a walk goes back and forth between a few pages.
	recent [64]struct {
		number uintptr
		page   *addressPage
	}
}

const pageBytes = 32 << 10

type addressPage [pageBytes / 8 / 64]uint64

// add reports whether p is new to the set.
func (s *addressSet) add(p unsafe.Pointer) bool {
	address := uintptr(p)
	number := address / pageBytes
	recent := &s.recent[number%uintptr(len(s.recent))]
	if recent.page == nil || recent.number != number {
		if recent.number, recent.page = number, s.pages[number]; recent.page == nil {
			recent.page = new(addressPage)
			s.pages[number] = recent.page
		}
	}
	bit := address % pageBytes / 8
	word, mask := &recent.page[bit/64], uint64(1)<<(bit%64)
	isNew := *word&mask == 0
	*word |= mask
	return isNew
}
