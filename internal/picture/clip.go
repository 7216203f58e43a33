package picture

import "math"

// A boundary keeps the points whose dot product with outward is at most limit.
type boundary struct {
	outward Point
	limit   float64
}

func (b boundary) excess(p Point) float64 { return p.dot(b.outward) - b.limit }

// crossing returns where b cuts the segment between two points on either side of it.
func (b boundary) crossing(p, q Point) Point {
	cut := p.plus(q.minus(p).times(b.excess(p) / (b.excess(p) - b.excess(q))))
	// The second step removes the rounding error, which is large if p or q is far away.
	return cut.minus(b.outward.times(b.excess(cut)))
}

// A window is a rectangle at which shapes are cut off. That keeps the time to draw
// them in proportion to the part that shows.
type window [4]boundary

// window returns the picture's rectangle in pixels, and a margin that hides the cuts.
func (p Picture) window() window {
	margin := math.Ceil(p.lineWidth()) + 1
	return window{
		{Point{-1, 0}, margin}, {Point{1, 0}, float64(p.Width) + margin},
		{Point{0, -1}, margin}, {Point{0, 1}, float64(p.Height) + margin},
	}
}

// clipSegment returns the part of a segment that is in w, if any is.
func (w *window) clipSegment(start, end Point) (_, _ Point, shows bool) {
	for _, b := range w {
		switch startIsOut, endIsOut := b.excess(start) > 0, b.excess(end) > 0; {
		case startIsOut && endIsOut:
			return start, end, false
		case startIsOut:
			start = b.crossing(start, end)
		case endIsOut:
			end = b.crossing(start, end)
		}
	}
	return start, end, true
}

// clipPolygon returns the part of a polygon that is in w, by the method of Sutherland
// and Hodgman.
func (w *window) clipPolygon(corners []Point) []Point {
	for _, b := range w {
		if !b.cuts(corners) {
			continue
		}
		var kept []Point
		previous := corners[len(corners)-1]
		for _, corner := range corners {
			if (b.excess(previous) > 0) != (b.excess(corner) > 0) {
				kept = append(kept, b.crossing(previous, corner))
			}
			if b.excess(corner) <= 0 {
				kept = append(kept, corner)
			}
			previous = corner
		}
		corners = kept
	}
	return corners
}

func (b boundary) cuts(corners []Point) bool {
	for _, corner := range corners {
		if b.excess(corner) > 0 {
			return true
		}
	}
	return false
}

// eachSegment calls visit with what shows of the segments of a line in a frame of pixels.
// A curve in a small frame has more points than can be seen, so it skips those that
// are less than half a pixel from the last.
func (w *window) eachSegment(line []Point, frame Frame, visit func(start, end Point)) {
	if len(line) == 0 {
		return
	}
	start := frame.at(line[0])
	for i, point := range line[1:] {
		end := frame.at(point)
		if step := end.minus(start); step.dot(step) < 0.5*0.5 && i+2 < len(line) {
			continue
		}
		if from, to, shows := w.clipSegment(start, end); shows {
			visit(from, to)
		}
		start = end
	}
}
