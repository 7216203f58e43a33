package diagram

import "cmp"

// A point is a place in pixels, with y growing downwards, or a direction.
type point struct{ x, y int }

var (
	rightwards = point{1, 0}
	downwards  = point{0, 1}
	leftwards  = point{-1, 0}
	upwards    = point{0, -1}
)

func (p point) moved(direction point, distance int) point {
	return point{p.x + direction.x*distance, p.y + direction.y*distance}
}

// towards returns the direction in which q lies.
func (p point) towards(q point) point { return point{cmp.Compare(q.x, p.x), cmp.Compare(q.y, p.y)} }

// A rect includes its edges.
type rect struct{ left, top, right, bottom int }

func rectAt(corner point, width, height int) rect {
	return rect{corner.x, corner.y, corner.x + width, corner.y + height}
}

func (r rect) grown(by int) rect { return rect{r.left - by, r.top - by, r.right + by, r.bottom + by} }

// distanceTo returns the length of the shortest way to p that is level or upright throughout.
func (r rect) distanceTo(p point) int {
	return max(0, r.left-p.x, p.x-r.right) + max(0, r.top-p.y, p.y-r.bottom)
}
