package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pontoon/pontoon/internal/value"
)

var (
	unitSquare = []Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	unitFrame  = Frame{Point{0, 0}, Point{1, 0}, Point{0, 1}}
	outline    = &Shape{Lines: [][]Point{append(unitSquare[:4:4], Point{0, 0})}}
	diagonal   = &Shape{Lines: [][]Point{{{0, 0}, {1, 1}}}}
)

func filled(grey uint8) *Shape { return &Shape{Areas: []Area{{grey, unitSquare}}} }

// imageOf returns an opaque image with these rows of greys.
func imageOf(rows ...[]uint8) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, grey := range row {
			pixels.Set(x, y, color.Gray{grey})
		}
	}
	return pixels
}

func greysOf(pixels image.Image) (greys []uint8) {
	for y := range pixels.Bounds().Dy() {
		for x := range pixels.Bounds().Dx() {
			greys = append(greys, color.GrayModel.Convert(pixels.At(x, y)).(color.Gray).Y)
		}
	}
	return greys
}

func decodedPNG(t *testing.T, file []byte, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func painted(t *testing.T, p Picture) image.Image {
	t.Helper()
	file, err := p.PNG(value.Unmetered{})
	return decodedPNG(t, file, err)
}

func TestPixels(t *testing.T) {
	corners := &Shape{Image: imageOf([]uint8{10, 20}, []uint8{30, 40})}
	stripes := &Shape{Image: imageOf(slices.Repeat([]uint8{0, 200}, 64))}
	halfClear := &Shape{Image: &image.RGBA{Pix: []uint8{0, 0, 0, 128}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
	for name, c := range map[string]struct {
		picture Picture
		want    []uint8
	}{
		"lines on the edges show":     {Picture{3, 3, []Mark{{outline, unitFrame}}}, []uint8{0, 0, 0, 0, 255, 0, 0, 0, 0}},
		"the origin is at lower left": {Picture{2, 2, []Mark{{filled(9), Frame{Point{}, Point{.5, 0}, Point{0, .5}}}}}, []uint8{255, 255, 9, 255}},
		"later marks cover lines":     {Picture{2, 1, []Mark{{outline, unitFrame}, {filled(9), unitFrame}}}, []uint8{9, 9}},
		"later lines cover marks":     {Picture{2, 1, []Mark{{filled(9), unitFrame}, {outline, unitFrame}}}, []uint8{0, 0}},
		"neighbours leave no seam": {Picture{3, 1, []Mark{
			{filled(0), Frame{Point{}, Point{.5, 0}, Point{0, 1}}}, {filled(0), Frame{Point{1, 0}, Point{-.5, 0}, Point{0, 1}}},
		}}, []uint8{0, 0, 0}},
		"a huge frame is cut off":       {Picture{2, 1, []Mark{{filled(9), Frame{Point{0, -1e6}, Point{1e6, 1e6}, Point{-1e6, 1e6}}}}}, []uint8{9, 9}},
		"a flat frame shows no image":   {Picture{1, 1, []Mark{{corners, Frame{Point{}, Point{1, 1}, Point{1, 1}}}}}, []uint8{255}},
		"an image is the right way up":  {Picture{2, 2, []Mark{{corners, unitFrame}}}, []uint8{10, 20, 30, 40}},
		"an image turns with its frame": {Picture{2, 2, []Mark{{corners, Frame{Point{1, 0}, Point{0, 1}, Point{-1, 0}}}}}, []uint8{20, 40, 10, 30}},
		"a small image is an average":   {Picture{3, 1, []Mark{{stripes, unitFrame}}}, []uint8{100, 100, 100}},
		"paper shows through an image":  {Picture{1, 1, []Mark{{filled(200), unitFrame}, {halfClear, unitFrame}}}, []uint8{100}},
	} {
		if got := greysOf(painted(t, c.picture)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestLinesAreSmoothAndNoDarkerTwice(t *testing.T) {
	once := []Mark{{filled(150), unitFrame}, {diagonal, unitFrame}}
	greys := greysOf(painted(t, Picture{50, 31, once}))
	if shades := len(slices.Compact(slices.Sorted(slices.Values(greys)))); shades < 20 {
		t.Errorf("a slanted line on grey has only %d shades", shades)
	}
	if !slices.Equal(greys, greysOf(painted(t, Picture{50, 31, append(once, once[1])}))) {
		t.Error("drawing a line again changed it")
	}
}

func TestImagesKeepTheirColour(t *testing.T) {
	red := image.NewRGBA(image.Rect(0, 0, 1, 1))
	red.SetRGBA(0, 0, color.RGBA{200, 10, 20, 255})
	if got := painted(t, Picture{2, 2, []Mark{{&Shape{Image: red}, unitFrame}}}).At(1, 1); got != red.At(0, 0) {
		t.Errorf("got %v", got)
	}
}

// randomPicture has every kind of shape, in frames that are up to reach from the origin.
func randomPicture(random *rand.Rand, width, height int, reach float64) Picture {
	point := func() Point { return Point{random.Float64()*2 - 1, random.Float64()*2 - 1}.times(reach) }
	shapes := []*Shape{
		outline, diagonal, filled(90), {Areas: []Area{{30, unitSquare[:3]}}},
		{Image: imageOf(slices.Repeat([][]uint8{slices.Concat(bytes.Repeat([]byte{40}, 30), bytes.Repeat([]byte{200}, 30))}, 60)...)},
	}
	p := Picture{Width: width, Height: height}
	for _, shape := range slices.Concat(shapes, shapes) {
		p.Marks = append(p.Marks, Mark{shape, Frame{point().plus(Point{.5, .5}), point(), point()}})
	}
	return p
}

func TestSVGLooksLikePNG(t *testing.T) {
	if _, err := exec.LookPath("rsvg-convert"); err != nil {
		t.Skip("rsvg-convert is not installed")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		p := randomPicture(random, 300, 200, 0.6)
		svg, err := p.SVG(value.Unmetered{})
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		command := exec.CommandContext(ctx, "rsvg-convert")
		command.Stdin = bytes.NewReader(svg)
		file, err := command.Output()
		cancel()
		ours, theirs, different := greysOf(painted(t, p)), greysOf(decodedPNG(t, file, err)), 0
		for i := range ours {
			if max(ours[i], theirs[i])-min(ours[i], theirs[i]) > 100 {
				different++
			}
		}
		if different > 20 {
			t.Errorf("%d pixels differ for\n%s", different, svg)
		}
	}
}

func TestAnyFrameAtAnySize(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		p := randomPicture(random, 1+random.IntN(40), 1+random.IntN(40), math.Pow(10, float64(random.IntN(19)-12)))
		if size := painted(t, p).Bounds().Size(); size != image.Pt(p.Width, p.Height) {
			t.Errorf("got the size %v", size)
		}
		if svg, err := p.SVG(value.Unmetered{}); err != nil || bytes.Contains(svg, []byte("NaN")) || bytes.Contains(svg, []byte("Inf ")) {
			t.Errorf("got %s, %v", svg, err)
		}
		screen := Screen{Columns: random.IntN(30) - 1, Rows: random.IntN(30) - 1}
		text, err := p.Text(value.Unmetered{}, screen)
		tooWide := func(line string) bool { return len([]rune(line)) > max(1, screen.Columns) }
		if err != nil || strings.Count(text, "\n") > max(1, screen.Rows) || slices.ContainsFunc(strings.Split(text, "\n"), tooWide) {
			t.Errorf("on %+v, got %q, %v", screen, text, err)
		}
	}
}

func TestText(t *testing.T) {
	lowerHalf := Mark{filled(128), Frame{Point{}, Point{1, 0}, Point{0, .5}}}
	for _, c := range []struct {
		mark   Mark
		screen Screen
		want   string
	}{
		{Mark{outline, unitFrame}, Screen{80, 2, false}, "⡏⠉⠉⢹\n⣇⣀⣀⣸\n"},
		{Mark{diagonal, unitFrame}, Screen{4, 80, false}, "  ⡠⠊\n⡠⠊\n"},
		{Mark{diagonal, unitFrame}, Screen{2, 1, true}, blackOnWhite + "⡠⠊" + plain + "\n"},
		{lowerHalf, Screen{4, 2, false}, "\n⢕⢕⢕⢕\n"},
		{lowerHalf, Screen{2, 1, true}, blackOnWhite + "\x1b[38;5;231;48;5;244m▀▀" + plain + "\n"},
	} {
		if got, err := (Picture{100, 100, []Mark{c.mark}}).Text(value.Unmetered{}, c.screen); got != c.want || err != nil {
			t.Errorf("on %+v, got %q, %v; want %q", c.screen, got, err, c.want)
		}
	}
}

func TestSVGHasALimit(t *testing.T) {
	p := Picture{100, 100, slices.Repeat([]Mark{{outline, unitFrame}}, 100_000)}
	if _, err := p.svgWithin(value.Unmetered{}, 1<<20); err == nil || !strings.Contains(err.Error(), "more than 1 MiB as SVG") {
		t.Errorf("got %v", err)
	}
}

var errSpent = errors.New("the meter has run out")

// A failingMeter refuses the call that has a given number, and no other.
type failingMeter struct{ calls, refused int }

func (m *failingMeter) Alloc(int64) error { return m.Work(0) }
func (m *failingMeter) Work(int) error {
	if m.calls++; m.calls == m.refused {
		return errSpent
	}
	return nil
}

func TestEveryRefusalOfTheMeterIsPassedOn(t *testing.T) {
	p := randomPicture(rand.New(rand.NewPCG(5, 6)), 16, 16, 0.6)
	file, _ := p.PNG(value.Unmetered{})
	for name, work := range map[string]func(value.Meter) error{
		"PNG":    func(m value.Meter) error { _, err := p.PNG(m); return err },
		"SVG":    func(m value.Meter) error { _, err := p.SVG(m); return err },
		"Text":   func(m value.Meter) error { _, err := p.Text(m, Screen{Columns: 8, Rows: 8}); return err },
		"Decode": func(m value.Meter) error { _, err := Decode(m, bytes.NewReader(file)); return err },
	} {
		counter := new(failingMeter)
		if err := work(counter); err != nil || counter.calls == 0 {
			t.Fatalf("%s: %d calls, %v", name, counter.calls, err)
		}
		for call := 1; call <= counter.calls; call++ {
			if err := work(&failingMeter{refused: call}); err != errSpent {
				t.Errorf("%s: refusing call %d gave %v", name, call, err)
			}
		}
	}
}
