package queenboard

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Memory is about the most bytes that making an image file allocates.
const Memory = 6 << 20

func (b *Board) png() ([]byte, error) {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	c := pngCanvas{
		image:    image.NewPaletted(image.Rect(0, 0, pictureWidth, pictureHeight), nil),
		indexes:  map[color.RGBA]uint8{},
		typeface: typeface,
	}
	b.draw(&c)
	var file bytes.Buffer
	err = cmp.Or(c.err, png.Encode(&file, c.image))
	return file.Bytes(), err
}

// A pngCanvas builds up a palette as it draws. That makes a small file, and
// encoding it, which cannot be interrupted, takes only milliseconds.
type pngCanvas struct {
	image      *image.Paletted
	indexes    map[color.RGBA]uint8
	typeface   *opentype.Font
	rasterizer vector.Rasterizer
	mask       image.Alpha
	err        error
}

func (c *pngCanvas) index(shade color.RGBA) uint8 {
	index, known := c.indexes[shade]
	if !known {
		if len(c.image.Palette) <= math.MaxUint8 {
			c.image.Palette = append(c.image.Palette, shade)
		}
		index = uint8(c.image.Palette.Index(shade))
		c.indexes[shade] = index
	}
	return index
}

// paint fills r through a mask that is read from origin on.
func (c *pngCanvas) paint(r image.Rectangle, mask *image.Alpha, origin image.Point, fill color.RGBA) {
	const levels = 8 // of smoothing, few enough for the palette
	for y := range r.Dy() {
		for x, alpha := range mask.Pix[mask.PixOffset(origin.X, origin.Y+y):][:r.Dx()] {
			cover := (int(alpha)*levels + 127) / 255
			if cover == 0 {
				continue
			}
			mix := func(under, over uint8) uint8 { return uint8((int(under)*(levels-cover) + int(over)*cover) / levels) }
			under := c.image.At(r.Min.X+x, r.Min.Y+y).(color.RGBA)
			shade := color.RGBA{mix(under.R, fill.R), mix(under.G, fill.G), mix(under.B, fill.B), 0xff}
			c.image.SetColorIndex(r.Min.X+x, r.Min.Y+y, c.index(shade))
		}
	}
}

func (c *pngCanvas) rectangle(r image.Rectangle, fill color.RGBA) {
	index := c.index(fill)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.image.Pix[c.image.PixOffset(r.Min.X, y):][:r.Dx()]
		for x := range row {
			row[x] = index
		}
	}
}

func (c *pngCanvas) polygon(corners []vec, fill color.RGBA) {
	var r image.Rectangle
	for _, corner := range corners {
		r = r.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(corner.x), int(corner.y))))
	}
	c.rasterizer.Reset(r.Dx(), r.Dy())
	trace := c.rasterizer.MoveTo
	for _, corner := range corners {
		trace(float32(corner.x)-float32(r.Min.X), float32(corner.y)-float32(r.Min.Y))
		trace = c.rasterizer.LineTo
	}
	c.rasterizer.ClosePath()
	c.mask = image.Alpha{Pix: append(c.mask.Pix[:0], make([]uint8, r.Dx()*r.Dy())...), Stride: r.Dx(), Rect: r.Sub(r.Min)}
	c.rasterizer.Draw(&c.mask, c.mask.Rect, image.Opaque, image.Point{})
	c.paint(r, &c.mask, image.Point{}, fill)
}

func (c *pngCanvas) circle(centre vec, radius float64, fill color.RGBA) {
	var corners [96]vec
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = vec{centre.x + radius*cos, centre.y + radius*sin}
	}
	c.polygon(corners[:], fill)
}

func (c *pngCanvas) text(s string, at vec, size float64, align alignment, fill color.RGBA) {
	face, err := opentype.NewFace(c.typeface, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		c.err = err
		return
	}
	width := float64(font.MeasureString(face, s).Round())
	dot := fixed.P(int(at.x-float64(align)*width), int(baseline(at, size)))
	for _, char := range s {
		r, mask, origin, advance, _ := face.Glyph(dot, char)
		if mask, ok := mask.(*image.Alpha); ok {
			c.paint(r, mask, origin, fill)
		}
		dot.X += advance
	}
}
