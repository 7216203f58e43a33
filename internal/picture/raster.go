package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/vector"

	"github.com/pontoon/pontoon/internal/value"
)

// pixelsPerUnit is how many pixels make a unit of the meter's work.
const pixelsPerUnit = 16

// PNG returns p as the contents of a PNG file.
func (p Picture) PNG(m value.Meter) ([]byte, error) {
	pixels, err := p.rasterise(m, false)
	if err != nil {
		return nil, err
	}
	return encodePNG(m, pixels)
}

func encodePNG(m value.Meter, pixels *image.RGBA) ([]byte, error) {
	if err := m.Alloc(int64(len(pixels.Pix))); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err := png.Encode(meteredWriter{m, &file}, greyIfPossible(pixels))
	return file.Bytes(), err
}

type meteredWriter struct {
	meter value.Meter
	file  *bytes.Buffer
}

func (w meteredWriter) Write(data []byte) (int, error) {
	if err := w.meter.Work(len(data)); err != nil {
		return 0, err
	}
	return w.file.Write(data)
}

// greyIfPossible returns the same image, in the form that makes the smaller file.
func greyIfPossible(pixels *image.RGBA) image.Image {
	grey := image.NewGray(pixels.Rect)
	for i := range grey.Pix {
		pixel := pixels.Pix[4*i:][:4]
		if pixel[0] != pixel[1] || pixel[0] != pixel[2] || pixel[3] != 0xff {
			return pixels
		}
		grey.Pix[i] = pixel[0]
	}
	return grey
}

// A raster is a picture while it is turned into pixels.
type raster struct {
	meter     value.Meter
	pixels    *image.RGBA
	window    window
	lineWidth float64
	reduced   reductions
	// wetInk says how much of each pixel the latest lines cover, all within wetBounds.
	// Lines gather there so that where two overlap, as at a join, they are no darker.
	wetInk    *image.Alpha
	wetBounds image.Rectangle

	// These are kept from one polygon to the next only to save allocation.
	rasteriser vector.Rasterizer
	corners    []Point
	coverage   []uint8
}

// rasterise draws p. If inDots, its lines are not smooth but one black pixel wide, so
// that they stay unbroken when shades are turned into dots.
func (p Picture) rasterise(m value.Meter, inDots bool) (*image.RGBA, error) {
	const bytesPerPixel = 4 + 1 + 4 + 1 // the picture, the wet ink, the rasteriser and the coverage
	if err := value.AllocItems(m, p.Width*p.Height, bytesPerPixel); err != nil {
		return nil, err
	}
	paper := &image.RGBA{Pix: bytes.Repeat([]byte{0xff}, 4*p.Width*p.Height), Stride: 4 * p.Width, Rect: image.Rect(0, 0, p.Width, p.Height)}
	r := raster{meter: m, pixels: paper, window: p.window(), lineWidth: p.lineWidth(), reduced: reductions{}, wetInk: image.NewAlpha(paper.Rect)}
	stroke := r.smoothSegment
	if inDots {
		stroke = r.dottedSegment
	}
	for _, mark := range p.Marks {
		if err := r.fillShape(mark.Shape, snapped(mark.Frame.within(p.areaFrame()))); err != nil {
			return nil, err
		}
		if err := r.strokeLines(mark.Shape.Lines, mark.Frame.within(p.lineFrame()), stroke); err != nil {
			return nil, err
		}
	}
	return paper, r.dryInk()
}

// snapped moves the corners of an upright frame to whole pixels. Otherwise the paper
// would show in the pixels that two neighbouring frames each cover in part.
func snapped(f Frame) Frame {
	if !f.isUpright() {
		return f
	}
	// The nudge makes neighbours round the same way when they meet in mid-pixel.
	from := f.Origin.plus(Point{1e-4, 1e-4})
	origin := from.rounded()
	return Frame{origin, from.plus(f.Edge1).rounded().minus(origin), from.plus(f.Edge2).rounded().minus(origin)}
}

func (r *raster) fillShape(shape *Shape, frame Frame) error {
	if !shape.hasShades() || frame.isFlat() {
		return r.meter.Work(1)
	}
	if err := r.dryInk(); err != nil {
		return err
	}
	if shape.Image != nil {
		source, err := r.reduced.toFit(r.meter, shape.Image, frame.Edge1.length(), frame.Edge2.length())
		if err == nil {
			err = r.fill([]Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}, frame, sampler(source, frame))
		}
		if err != nil {
			return err
		}
	}
	for _, area := range shape.Areas {
		grey := color.RGBA{area.Grey, area.Grey, area.Grey, 0xff}
		if err := r.fill(area.Outline, frame, func(Point) color.RGBA { return grey }); err != nil {
			return err
		}
	}
	return nil
}

// fill paints a polygon with smooth edges, asking colourAt about the centre of each pixel.
func (r *raster) fill(outline []Point, frame Frame, colourAt func(Point) color.RGBA) error {
	if err := r.meter.Work(len(outline)); err != nil {
		return err
	}
	r.corners = r.corners[:0]
	for _, corner := range outline {
		r.corners = append(r.corners, frame.at(corner))
	}
	mask := r.cover(r.window.clipPolygon(r.corners))
	return r.paintThrough(&mask, mask.Rect, colourAt)
}

// paintThrough paints the pixels within bounds as far as mask covers them, and clears mask.
func (r *raster) paintThrough(mask *image.Alpha, bounds image.Rectangle, colourAt func(Point) color.RGBA) error {
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		if err := r.meter.Work(1 + bounds.Dx()/pixelsPerUnit); err != nil {
			return err
		}
		row := mask.Pix[mask.PixOffset(bounds.Min.X, y):][:bounds.Dx()]
		for i, coverage := range row {
			if x := bounds.Min.X + i; coverage > 0 {
				r.blend(x, y, colourAt(centreOf(x, y)), uint32(coverage))
			}
		}
		clear(row)
	}
	return nil
}

func centreOf(x, y int) Point { return Point{float64(x) + 0.5, float64(y) + 0.5} }

// cover returns how much of each pixel a polygon covers. The result lasts until the next call.
func (r *raster) cover(corners []Point) image.Alpha {
	var bounds image.Rectangle
	for _, corner := range corners {
		x, y := int(math.Floor(corner.X)), int(math.Floor(corner.Y))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	if bounds = bounds.Intersect(r.pixels.Rect); bounds.Empty() {
		return image.Alpha{}
	}
	r.rasteriser.Reset(bounds.Dx(), bounds.Dy())
	for i, corner := range corners {
		x, y := float32(corner.X-float64(bounds.Min.X)), float32(corner.Y-float64(bounds.Min.Y))
		if i == 0 {
			r.rasteriser.MoveTo(x, y)
		} else {
			r.rasteriser.LineTo(x, y)
		}
	}
	r.rasteriser.ClosePath()
	r.coverage = append(r.coverage[:0], make([]uint8, bounds.Dx()*bounds.Dy())...)
	mask := image.Alpha{Pix: r.coverage, Stride: bounds.Dx(), Rect: bounds.Sub(bounds.Min)}
	r.rasteriser.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}

// blend lays a colour over a pixel, of which it covers from 0 to 255 parts.
func (r *raster) blend(x, y int, over color.RGBA, coverage uint32) {
	pixel := r.pixels.Pix[r.pixels.PixOffset(x, y):][:3]
	remaining := 0xff - uint32(over.A)*coverage/0xff
	for i, channel := range [...]uint8{over.R, over.G, over.B} {
		pixel[i] = uint8(min(0xff, (uint32(channel)*coverage+uint32(pixel[i])*remaining+0x7f)/0xff))
	}
}
