package builtins

import (
	"image"
	"path"
	"strings"
	"unsafe"

	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/picture"
	"github.com/pontoon/pontoon/internal/value"
)

// The prelude has checked what it passes to these. A point is a pair of reals, a grey is
// a byte, and a mark is a vector of a shape and the six coordinates of its frame.
func pictureBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("%line-shape lines:list", "A shape of lines, each a list of points.", lineShape),
		value.Declare("%area-shape areas:list", "A shape of filled polygons, each a grey and then its corners.", areaShape),
		value.Declare("%grey-image-shape side:index greys:bytevector", "A square image, given row by row from the top.", greyImageShape),
		value.Declare("%load-image-shape file:string", "The image in a PNG or JPEG file.", onFile(loadImageShape)),
		value.Declare("%show-marks marks:list width:index height:index", "Shows a picture on the current output.", showMarks),
		value.Declare("%save-marks marks:list file:string width:index height:index", "Saves a picture as SVG or PNG.", saveMarks),
		value.Declare("%longest-side", "The most pixels along a side of a picture.",
			func(value.Machine, []value.Value) (value.Value, error) { return value.Int(picture.MaxSide), nil }),
		value.Declare("%warn-of-stray-marks", "Says why a painter that is called outside paint shows nothing.",
			func(m value.Machine, _ []value.Value) (value.Value, error) {
				if warn := m.Host().Warn; warn != nil {
					warn(value.NewError("something was drawn outside paint, so it is not shown yet").
						Hint("(paint painter) shows a painter, and (paint) shows what has been drawn outside it"))
				}
				return value.Unspecified, nil
			}),
	}
}

// A heldShape is a shape as a Scheme value, with its size for the memory limit.
type heldShape struct {
	picture.Shape
	size int64
}

func (s *heldShape) Holds(func(value.Value)) int64 { return int64(unsafe.Sizeof(*s)) + s.size }

// CopyFor shares the shape, which never changes.
func (s *heldShape) CopyFor(value.Copying) any { return nil }

func (s *heldShape) value() value.Value {
	return (&value.Opaque{TypeName: "shape", Content: s}).Value()
}

// points converts a list of points that is to be a part of s.
func (s *heldShape) points(m value.Meter, list value.Value) ([]picture.Point, error) {
	count, _ := list.Spine()
	size := int64(unsafe.Sizeof(picture.Area{})) + int64(count)*int64(unsafe.Sizeof(picture.Point{}))
	if err := m.Alloc(size); err != nil {
		return nil, err
	}
	s.size += size
	points := make([]picture.Point, 0, count)
	for point := range list.Elements() {
		points = append(points, pointAt(point.Car(), point.Cdr()))
	}
	return points, nil
}

func pointAt(x, y value.Value) picture.Point {
	return picture.Point{X: number.Float(x), Y: number.Float(y)}
}

func lineShape(m value.Machine, args []value.Value) (value.Value, error) {
	shape := new(heldShape)
	for line := range args[0].Elements() {
		points, err := shape.points(m, line)
		if err != nil {
			return value.Value{}, err
		}
		shape.Lines = append(shape.Lines, points)
	}
	return shape.value(), nil
}

func areaShape(m value.Machine, args []value.Value) (value.Value, error) {
	shape := new(heldShape)
	for area := range args[0].Elements() {
		corners, err := shape.points(m, area.Cdr())
		if err != nil {
			return value.Value{}, err
		}
		shape.Areas = append(shape.Areas, picture.Area{Grey: uint8(area.Car().Int()), Outline: corners})
	}
	return shape.value(), nil
}

func imageShape(pixels *image.RGBA) value.Value {
	return (&heldShape{Shape: picture.Shape{Image: pixels}, size: int64(len(pixels.Pix))}).value()
}

func greyImageShape(m value.Machine, args []value.Value) (value.Value, error) {
	side, greys := args[0].Int(), args[1].Bytes()
	if err := value.AllocItems(m, len(greys), 4); err != nil {
		return value.Value{}, err
	}
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	for i, grey := range greys {
		copy(pixels.Pix[4*i:], []uint8{grey, grey, grey, 0xff})
	}
	return imageShape(pixels), nil
}

func loadImageShape(m value.Machine, name string) (value.Value, error) {
	file, err := m.Host().Files.Open(name)
	if err != nil {
		return value.Value{}, err
	}
	defer file.Close()
	pixels, err := picture.Decode(m, file)
	if err != nil {
		return value.Value{}, err
	}
	return imageShape(pixels), nil
}

func pictureOf(m value.Meter, marks, width, height value.Value) (picture.Picture, error) {
	count, _ := marks.Spine()
	if err := value.AllocItems(m, count, int(unsafe.Sizeof(picture.Mark{}))); err != nil {
		return picture.Picture{}, err
	}
	p := picture.Picture{Width: width.Int(), Height: height.Int(), Marks: make([]picture.Mark, 0, count)}
	for mark := range marks.Elements() {
		parts := mark.Items()
		p.Marks = append(p.Marks, picture.Mark{
			Shape: &opaqueContent[heldShape](parts[0]).Shape,
			Frame: picture.Frame{Origin: pointAt(parts[1], parts[2]), Edge1: pointAt(parts[3], parts[4]), Edge2: pointAt(parts[5], parts[6])},
		})
	}
	return p, nil
}

func showMarks(m value.Machine, args []value.Value) (value.Value, error) {
	p, err := pictureOf(m, args[0], args[1], args[2])
	if err != nil {
		return value.Value{}, err
	}
	// Away from a terminal the size is fixed, so that the output is the same for everyone.
	screen := picture.Screen{Columns: 64, Rows: 32, Colour: printsInColour(m)}
	if size := m.Host().ScreenSize; size != nil && printsToStdout(m) {
		screen.Columns, screen.Rows = size()
	}
	text, err := p.Text(m, screen)
	if err != nil {
		return value.Value{}, err
	}
	return showPicture(m, text, func() ([]byte, error) { return p.SVG(m) })
}

func saveMarks(m value.Machine, args []value.Value) (value.Value, error) {
	p, err := pictureOf(m, args[0], args[2], args[3])
	if err != nil {
		return value.Value{}, err
	}
	return savePicture(m, args[:2], func(name string) ([]byte, error) {
		switch strings.ToLower(path.Ext(name)) {
		case ".svg":
			return p.SVG(m)
		case ".png":
			return p.PNG(m)
		}
		return nil, value.OutOfRange(1, "a file name that ends in .png or .svg", args[1])
	})
}
