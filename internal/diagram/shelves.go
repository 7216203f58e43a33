package diagram

// A block is a part of the picture that has a size but no place yet.
type block struct {
	width, height int
	// entry and anchor are measured from the left. Arrows from the frame above come
	// down at entry, and the arrow to that frame goes up at anchor.
	entry, anchor int
	// notch, if it is not zero, is the lower left corner of an empty space at the top right.
	notch point
	place func(corner point)
}

// shelves put blocks side by side, in as many rows as it takes.
type shelves struct {
	spacing int
	// No block starts further right than rowLength.
	rowLength int
	next      point // where a block may start, if it is no higher than headroom
	// While headroom is not 0, next is in the notch of a block, and clear is to the right of it.
	headroom, clear int
	size            point // of all so far
	notch           point // that the first row leaves, once there is a second
	extraRows       int
}

func (s *shelves) startRow() {
	s.extraRows++
	if s.notch == (point{}) {
		s.notch = point{s.size.x, s.size.y + rowHeight}
	}
	s.next, s.headroom, s.clear = point{frameLead + s.spacing, s.size.y + s.spacing + rowHeight}, 0, 0
}

// add returns where the top left corner of a block goes.
func (s *shelves) add(b block) point {
	if b.height > s.headroom {
		s.next.x, s.headroom = max(s.next.x, s.clear), 0
	}
	if s.next.x > s.rowLength {
		s.startRow()
	}
	corner := s.next
	s.size = point{max(s.size.x, corner.x+b.width), max(s.size.y, corner.y+b.height)}
	s.next.x += b.width + s.spacing
	if b.notch != (point{}) && s.headroom == 0 {
		s.next.x, s.headroom, s.clear = corner.x+b.notch.x+s.spacing, b.notch.y, s.next.x
	}
	return corner
}

// A shelfPlace is a block's corner, with the number of its row from 0.
type shelfPlace struct {
	row    int
	corner point
}

// addNoSoonerThan leaves a gap before a block if it must. It leaves the block's notch empty.
func (s *shelves) addNoSoonerThan(earliest shelfPlace, b block) shelfPlace {
	if earliest.row > s.extraRows {
		s.startRow()
		s.extraRows = earliest.row
	}
	if earliest.row == s.extraRows {
		s.next = point{max(s.next.x, earliest.corner.x), max(s.next.y, earliest.corner.y)}
	}
	b.notch = point{}
	corner := s.add(b)
	return shelfPlace{s.extraRows, corner}
}
