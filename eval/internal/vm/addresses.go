package vm

import "unsafe"

// An addressSet is a sparse bitmap with a bit for every eight bytes.
type addressSet struct {
	pages    map[uintptr]*addressPage
	last     *addressPage
	lastPage uintptr
}

const pageBytes = 32 << 10

type addressPage [pageBytes / 8 / 64]uint64

// add reports whether p is new to the set.
func (s *addressSet) add(p unsafe.Pointer) bool {
	address := uintptr(p)
	if page := address / pageBytes; s.last == nil || page != s.lastPage {
		if s.last, s.lastPage = s.pages[page], page; s.last == nil {
			s.last = new(addressPage)
			s.pages[page] = s.last
		}
	}
	bit := address % pageBytes / 8
	word, mask := &s.last[bit/64], uint64(1)<<(bit%64)
	isNew := *word&mask == 0
	*word |= mask
	return isNew
}
