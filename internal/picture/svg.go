package picture

import (
	"encoding/base64"
	"fmt"
	"math"
	"strconv"

	"github.com/pontoon/pontoon/internal/value"
)

const (
	maxSVGSize = 64 << 20
	// Programs that read XML refuse very long attributes, so a path ends after this many bytes.
	maxPathSize = 32 << 10
)

// SVG returns p as the contents of an SVG file.
func (p Picture) SVG(m value.Meter) ([]byte, error) { return p.svgWithin(m, maxSVGSize) }

func (p Picture) svgWithin(m value.Meter, maxSize int) ([]byte, error) {
	w := svgWriter{meter: m, picture: p, maxSize: maxSize, window: p.window(), ids: map[*Shape]string{}}
	w.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n", p.Width, p.Height)
	w.printf(`<rect width="%d" height="%d" fill="#fff"/>`+"\n", p.Width, p.Height)
	for _, mark := range p.Marks {
		if frame := mark.Frame.within(p.areaFrame()); mark.Shape.hasShades() && !frame.isFlat() {
			w.use(mark.Shape, frame)
		}
		// Lines are written out in each frame, since a transform would change their thickness.
		for _, line := range mark.Shape.Lines {
			w.work(1 + len(line))
			w.window.eachSegment(line, mark.Frame.within(p.lineFrame()), w.segment)
		}
		if w.work(1); w.err != nil {
			return nil, w.err
		}
	}
	w.endPath()
	w.printf("</svg>\n")
	return w.text, w.err
}

// An svgWriter writes nothing more once it has met an error.
type svgWriter struct {
	meter   value.Meter
	picture Picture
	window  window
	text    []byte
	maxSize int
	charged int // the bytes of text that the meter has granted
	err     error
	// ids has the shapes that have been defined.
	ids map[*Shape]string
	// pathStart is where in text the open path of lines starts, or 0, and pen is where it has got to.
	pathStart int
	pen       Point
}

func (w *svgWriter) work(units int) {
	if w.err == nil {
		w.err = w.meter.Work(units)
	}
}

// hasRoom accounts for what has been written, and reports whether more may be.
func (w *svgWriter) hasRoom() bool {
	switch {
	case w.err != nil:
	case len(w.text) > w.maxSize:
		w.err = value.NewError(fmt.Sprintf("the picture would take more than %d MiB as SVG, which is the limit; save it as .png", w.maxSize>>20))
	case cap(w.text) > w.charged:
		w.charged, w.err = cap(w.text), w.meter.Alloc(int64(cap(w.text)-w.charged))
	}
	return w.err == nil
}

func (w *svgWriter) printf(format string, args ...any) {
	if w.hasRoom() {
		w.text = fmt.Appendf(w.text, format, args...)
	}
}

// point writes a letter and two coordinates, rounded to a part in precision.
func (w *svgWriter) point(letter byte, p Point, precision float64) {
	if w.hasRoom() {
		w.text = appendNumber(append(w.text, letter), p.X, precision)
		w.text = appendNumber(append(w.text, ' '), p.Y, precision)
	}
}

func appendNumber(text []byte, x, precision float64) []byte {
	// Adding zero turns -0 into 0.
	return strconv.AppendFloat(text, math.Round(x*precision)/precision+0, 'f', -1, 64)
}

func (w *svgWriter) segment(start, end Point) {
	const precision = 100
	if len(w.text)-w.pathStart > maxPathSize {
		w.endPath()
	}
	if w.pathStart == 0 {
		w.pathStart = len(w.text)
		w.printf(`<path fill="none" stroke="#000" stroke-width="%.3g" stroke-linecap="round" stroke-linejoin="round" d="`, w.picture.lineWidth())
		w.point('M', start, precision)
	} else if start.minus(w.pen).length() > 0.1/precision {
		w.point('M', start, precision)
	}
	w.point('L', end, precision)
	w.pen = end
}

func (w *svgWriter) endPath() {
	if w.pathStart != 0 {
		w.printf("\"/>\n")
		w.pathStart = 0
	}
}

// use draws the image and the areas of a shape, which are written only once.
func (w *svgWriter) use(shape *Shape, frame Frame) {
	const precision = 1000
	w.endPath()
	if w.ids[shape] == "" {
		w.define(shape)
	}
	w.printf(`<use xlink:href="#%s" transform="matrix`, w.ids[shape])
	w.point('(', frame.Edge1, precision)
	w.point(' ', frame.Edge2, precision)
	w.point(' ', frame.Origin, precision)
	if frame.isUpright() {
		// Smoothed edges would let the paper show between neighbouring frames.
		w.printf(`)" shape-rendering="crispEdges"/>` + "\n")
	} else {
		w.printf(`)"/>` + "\n")
	}
}

func (w *svgWriter) define(shape *Shape) {
	const precision = 10000
	w.ids[shape] = "shape" + strconv.Itoa(len(w.ids)+1)
	w.printf(`<defs><g id="%s">`+"\n", w.ids[shape])
	if shape.Image != nil {
		w.image(shape)
	}
	for _, area := range shape.Areas {
		w.work(len(area.Outline))
		w.printf(`<path fill="#%02x%02[1]x%02[1]x"`, area.Grey)
		if hasSlantedSide(area.Outline) {
			w.printf(` shape-rendering="auto"`)
		}
		w.printf(` d="`)
		letter := byte('M')
		for _, corner := range area.Outline {
			w.point(letter, corner, precision)
			letter = 'L'
		}
		w.printf("Z\"/>\n")
	}
	w.printf("</g></defs>\n")
}

func hasSlantedSide(corners []Point) bool {
	for i, corner := range corners {
		if side := corners[(i+1)%len(corners)].minus(corner); side.X != 0 && side.Y != 0 {
			return true
		}
	}
	return false
}

func (w *svgWriter) image(shape *Shape) {
	if w.err != nil {
		return
	}
	var file []byte
	pixels, err := reductions{}.toFit(w.meter, shape.Image, float64(w.picture.Width), float64(w.picture.Height))
	if err == nil {
		file, err = encodePNG(w.meter, pixels)
	}
	w.err = err
	w.printf(`<image width="1" height="1" preserveAspectRatio="none" transform="matrix(1 0 0 -1 0 1)" xlink:href="data:image/png;base64,%s"/>`+"\n",
		base64.StdEncoding.EncodeToString(file))
}
