// Package picture turns the marks that SICP's painters make into an SVG file, a PNG
// file or text for a terminal, and reads the images that they paint with.
package picture

import (
	"image"
	"math"
)

// MaxSide is the most pixels along a side of a picture, or of an image in it.
const MaxSide = 4096

// A Picture is marks on white paper, in the order in which they are made. Whatever its
// size, (0, 0) is its lower left corner and (1, 1) its upper right.
type Picture struct {
	Width, Height int // in pixels
	Marks         []Mark
}

// A Mark is a shape, stretched so that the unit square fills a frame.
type Mark struct {
	Shape *Shape
	Frame Frame
}

// A Shape is drawn in the order of its fields, any of which may be nil.
type Shape struct {
	// Image fills the unit square, with its first row at the top.
	Image *image.RGBA
	Areas []Area
	// Lines each join their points in black. They are equally thick in any frame.
	Lines [][]Point
}

func (s *Shape) hasShades() bool { return s.Image != nil || s.Areas != nil }

// An Area is a filled polygon.
type Area struct {
	Grey    uint8
	Outline []Point
}

// A Point is a place, or the step from one place to another. Its numbers must be finite.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point         { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point        { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }
func (p Point) dot(q Point) float64        { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64      { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64            { return math.Sqrt(p.dot(p)) }
func (p Point) rounded() Point             { return Point{math.Round(p.X), math.Round(p.Y)} }

// A Frame is a parallelogram: a corner, and the two edges that leave it.
type Frame struct{ Origin, Edge1, Edge2 Point }

// at returns the place in f of a point of the unit square.
func (f Frame) at(p Point) Point { return f.Origin.plus(f.step(p)) }

func (f Frame) step(p Point) Point { return f.Edge1.times(p.X).plus(f.Edge2.times(p.Y)) }

// within returns f, which is given relative to outer, in outer's own coordinates.
func (f Frame) within(outer Frame) Frame {
	return Frame{outer.at(f.Origin), outer.step(f.Edge1), outer.step(f.Edge2)}
}

// isFlat reports whether f, in pixels, has too little area to show anything but lines.
func (f Frame) isFlat() bool { return math.Abs(f.Edge1.cross(f.Edge2)) < 1e-6 }

// isUpright reports whether the edges of f, in pixels, run along rows and columns.
func (f Frame) isUpright() bool {
	const slack = 1e-6
	return math.Abs(f.Edge1.Y)+math.Abs(f.Edge2.X) < slack || math.Abs(f.Edge1.X)+math.Abs(f.Edge2.Y) < slack
}

// pixelFrame returns a picture's frame in pixels, which count from the upper left,
// less a margin on each side.
func pixelFrame(width, height int, margin float64) Frame {
	w, h := float64(width), float64(height)
	return Frame{Point{margin, h - margin}, Point{w - 2*margin, 0}, Point{0, 2*margin - h}}
}

// lineWidth returns the thickness of lines, in pixels.
func (p Picture) lineWidth() float64 { return max(1, float64(min(p.Width, p.Height))/600) }

// lineFrame returns the frame for lines. Its margin lets a line along the picture's
// edge show in full.
func (p Picture) lineFrame() Frame { return pixelFrame(p.Width, p.Height, p.lineWidth()/2) }

// areaFrame returns the frame for areas and images, which reach the very edge.
func (p Picture) areaFrame() Frame { return pixelFrame(p.Width, p.Height, 0) }
