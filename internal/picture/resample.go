package picture

import (
	"image"
	"image/color"

	"github.com/pontoon/pontoon/internal/value"
)

// reductions keeps the smaller copies of images, since a picture often has one image in
// hundreds of small frames.
type reductions map[halving]*image.RGBA

// A halving asks for an image with half the columns, or else half the rows.
type halving struct {
	source  *image.RGBA
	columns bool
}

// toFit halves source until neither side is twice the size that is asked for. From there
// on, sampling skips no pixel.
func (known reductions) toFit(m value.Meter, source *image.RGBA, width, height float64) (*image.RGBA, error) {
	for {
		across, down := float64(source.Rect.Dx())/max(width, 1), float64(source.Rect.Dy())/max(height, 1)
		if max(across, down) < 2 {
			return source, nil
		}
		next := halving{source, across > down}
		if known[next] == nil {
			half, err := next.make(m)
			if err != nil {
				return nil, err
			}
			known[next] = half
		}
		source = known[next]
	}
}

func (h halving) make(m value.Meter) (*image.RGBA, error) {
	size, neighbour := h.source.Rect.Size(), image.Pt(0, 1)
	if h.columns {
		neighbour = image.Pt(1, 0)
	}
	// An odd row or column at the end is averaged with itself.
	half, err := newImage(m, (size.X+neighbour.X)/(1+neighbour.X), (size.Y+neighbour.Y)/(1+neighbour.Y))
	if err != nil {
		return nil, err
	}
	for y := range half.Rect.Dy() {
		if err := m.Work(1 + half.Rect.Dx()/pixelsPerUnit); err != nil {
			return nil, err
		}
		for x := range half.Rect.Dx() {
			at := image.Pt(x+x*neighbour.X, y+y*neighbour.Y)
			first := h.source.Pix[h.source.PixOffset(at.X, at.Y):][:4]
			second := h.source.Pix[h.source.PixOffset(min(at.X+neighbour.X, size.X-1), min(at.Y+neighbour.Y, size.Y-1)):][:4]
			pixel := half.Pix[half.PixOffset(x, y):][:4]
			for i := range pixel {
				// Rounding goes up and down by turns, so that halving again and again keeps the brightness.
				pixel[i] = uint8((int(first[i]) + int(second[i]) + (x+y)%2) / 2)
			}
		}
	}
	return half, nil
}

func newImage(m value.Meter, width, height int) (*image.RGBA, error) {
	if err := value.AllocItems(m, width*height, 4); err != nil {
		return nil, err
	}
	return image.NewRGBA(image.Rect(0, 0, width, height)), nil
}

// sampler returns the colour that source has at each point when it fills frame, mixed
// from the four nearest pixels.
func sampler(source *image.RGBA, frame Frame) func(Point) color.RGBA {
	size, area := source.Rect.Size(), frame.Edge1.cross(frame.Edge2)
	return func(p Point) color.RGBA {
		offset := p.minus(frame.Origin)
		left, right, across := neighbours(offset.cross(frame.Edge2)/area, size.X)
		top, bottom, down := neighbours(1-frame.Edge1.cross(offset)/area, size.Y)
		upper, lower := source.Pix[top*source.Stride:], source.Pix[bottom*source.Stride:]
		var mixed [4]uint8
		for i := range mixed {
			above := mix(float64(upper[4*left+i]), float64(upper[4*right+i]), across)
			below := mix(float64(lower[4*left+i]), float64(lower[4*right+i]), across)
			mixed[i] = uint8(mix(above, below, down) + 0.5)
		}
		return color.RGBA{mixed[0], mixed[1], mixed[2], mixed[3]}
	}
}

// neighbours returns the two of count pixels whose centres lie around a fraction of
// the way along them, and the second one's share.
func neighbours(fraction float64, count int) (first, second int, share float64) {
	place := min(max(fraction*float64(count)-0.5, 0), float64(count-1))
	first = int(place)
	return first, min(first+1, count-1), place - float64(first)
}

func mix(a, b, share float64) float64 { return a + (b-a)*share }
