package picture

import (
	"image"
	"image/color"
	"math"
)

// strokeLines draws each segment with stroke, which returns how many pixels it looked at.
func (r *raster) strokeLines(lines [][]Point, frame Frame, stroke func(start, end Point) int) (err error) {
	for _, line := range lines {
		err = r.meter.Work(1 + len(line))
		r.window.eachSegment(line, frame, func(start, end Point) {
			if err == nil {
				err = r.meter.Work(1 + stroke(start, end)/pixelsPerUnit)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// smoothSegment inks pixels by their distance from a segment.
// That gives round ends and joins, and takes time in proportion to the segment's length,
// where filling its outline would go through the whole rectangle around it.
func (r *raster) smoothSegment(start, end Point) (visited int) {
	if start.Y > end.Y {
		start, end = end, start
	}
	step, reach, bounds := end.minus(start), r.lineWidth/2+0.5, r.pixels.Rect
	lengthSquared := max(step.dot(step), 1e-12)
	xAt := func(y float64) float64 { return start.X + step.X*min(max((y-start.Y)/max(step.Y, 1e-12), 0), 1) }
	for y := max(0, int(start.Y-reach)); y <= min(bounds.Max.Y-1, int(end.Y+reach)); y++ {
		above, below := xAt(float64(y)+0.5-reach), xAt(float64(y)+0.5+reach)
		for x := max(0, int(min(above, below)-reach)); x <= min(bounds.Max.X-1, int(max(above, below)+reach)); x++ {
			offset := centreOf(x, y).minus(start)
			nearest := step.times(min(max(offset.dot(step)/lengthSquared, 0), 1))
			if ink := min(reach-offset.minus(nearest).length(), 1); ink > 0 {
				r.addInk(x, y, uint8(0xff*ink+0.5))
			}
			visited++
		}
	}
	return visited
}

// dottedSegment blackens one pixel in each row or column that a segment crosses.
func (r *raster) dottedSegment(start, end Point) (visited int) {
	// The nudge keeps a line that runs between two rows of pixels on one of them.
	pixelOf := func(p Point) Point { return Point{math.Floor(p.X + 1e-4), math.Floor(p.Y + 1e-4)} }
	from := pixelOf(start)
	step := pixelOf(end).minus(from)
	count := max(math.Abs(step.X), math.Abs(step.Y), 1)
	for ; visited <= int(count); visited++ {
		at := pixelOf(from.plus(step.times(float64(visited) / count)).plus(Point{0.5, 0.5}))
		if pixel := image.Pt(int(at.X), int(at.Y)); pixel.In(r.pixels.Rect) {
			r.addInk(pixel.X, pixel.Y, 0xff)
		}
	}
	return visited
}

func (r *raster) addInk(x, y int, coverage uint8) {
	ink := &r.wetInk.Pix[r.wetInk.PixOffset(x, y)]
	*ink = max(*ink, coverage)
	r.wetBounds = r.wetBounds.Union(image.Rect(x, y, x+1, y+1))
}

// dryInk puts the latest lines into the picture, where they can be painted over.
func (r *raster) dryInk() error {
	bounds := r.wetBounds
	r.wetBounds = image.Rectangle{}
	return r.paintThrough(r.wetInk, bounds, func(Point) color.RGBA { return color.RGBA{A: 0xff} })
}
