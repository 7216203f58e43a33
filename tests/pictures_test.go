package tests

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

const importPictures = "(import (pontoon pictures))"

func runPainting(t testing.TB, in *eval.Interpreter, program string) error {
	_, err := in.Run(t.Context(), eval.Script{File: source.NewFile("painting.scm", program)})
	return err
}

func pictureSource(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/pictures/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// paintedFile runs a program that saves out.png, and returns that file.
func paintedFile(t *testing.T, program string) []byte {
	t.Helper()
	in, _ := newCourse(t)
	if err := runPainting(t, in, program); err != nil {
		t.Fatal(err)
	}
	file, err := fs.ReadFile(in.Host().Files, "out.png")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func greyImage(t *testing.T, file []byte) *image.Gray {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	grey, isGrey := decoded.(*image.Gray)
	if !isGrey {
		t.Fatalf("got a %T, %v", decoded, err)
	}
	return grey
}

func TestSquareLimitInTheDocsIsCurrent(t *testing.T) {
	const page = "../docs/square-limit.png"
	painting := pictureSource(t, "square-limit.scm") + `(paint (square-limit wave 4) "out.png" #:width 960 #:height 960)`
	for name, definitions := range map[string]string{"the library": importPictures, "a reader's own frames": pictureSource(t, "own-frames.scm")} {
		file := paintedFile(t, definitions+painting)
		if *update {
			if err := os.WriteFile(page, file, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		saved, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		// Processors that fuse a multiplication with an addition may round a shade the other way.
		alike := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
		if !slices.EqualFunc(greyImage(t, file).Pix, greyImage(t, saved).Pix, alike) {
			t.Errorf("with %s, the picture differs from %s; run: go test ./tests -run SquareLimit -update", name, page)
		}
	}
}

func TestSavedPictureSizes(t *testing.T) {
	for program, want := range map[string]image.Point{
		`(paint wave "out.png")`:                                            {600, 600},
		`(paint wave "out.png" #:height 1 #:width 4096)`:                    {4096, 1},
		importPictures + `(paint wave "out.png")`:                           {200, 200},
		importPictures + `(paint-hi-res einstein "out.png" #:width 300)`:    {300, 200},
		"(import (scheme base) (pontoon pictures))(paint gray \"out.png\")": {200, 200},
	} {
		if got := greyImage(t, paintedFile(t, program)).Rect.Size(); got != want {
			t.Errorf("%s: got %v, want %v", program, got, want)
		}
	}
}

func TestLibraryGreys(t *testing.T) {
	row := greyImage(t, paintedFile(t, importPictures+`(paint (beside3 black gray white) "out.png" #:width 3 #:height 1)`))
	if want := []uint8{0, 150, 255}; !slices.Equal(row.Pix, want) {
		t.Errorf("got %v, want %v", row.Pix, want)
	}
	shading := greyImage(t, paintedFile(t, importPictures+`(paint diagonal-shading "out.png" #:width 2 #:height 2)`))
	if want := []uint8{100, 150, 50, 100}; !slices.Equal(shading.Pix, want) {
		t.Errorf("got %v, want %v", shading.Pix, want)
	}
}

func TestShowHookGetsEveryKindOfPicture(t *testing.T) {
	for _, drawing := range []string{"(paint wave)", "(draw '(1 2))", "(wythoff-show 3)"} {
		var out strings.Builder
		var shown []value.Picture
		in := course.New(course.Options{Stdout: &out, Show: func(p value.Picture) error {
			shown = append(shown, p)
			out.WriteString("[picture]")
			return nil
		}})
		// The second picture goes to a string, so it is text as usual.
		err := runPainting(t, in, `(display "before") `+drawing+` (display (with-output-to-string (lambda () `+drawing+`)))`)
		if err != nil || len(shown) != 1 {
			t.Fatalf("%s: %d pictures, %v", drawing, len(shown), err)
		}
		if want := "before[picture]" + shown[0].Text; out.String() != want || shown[0].Text == "" {
			t.Errorf("%s printed %q, want %q", drawing, &out, want)
		}
		if !strings.Contains(shown[0].SVG, "<svg ") {
			t.Errorf("%s: the SVG form is %q", drawing, shown[0].SVG)
		}
	}
}

func TestPaintingKeepsToItsGrantAndLimits(t *testing.T) {
	for _, c := range []struct {
		program string
		limits  value.Limits
		want    string
	}{
		{`(paint wave "out.png" #:width 4096 #:height 4096)`, value.Limits{Memory: 32 << 20}, "memory"},
		{`(paint rogers "out.png" #:width 2000 #:height 2000)`, value.Limits{Steps: 1_000_000}, "step"},
		{`(paint (lambda (frame) (do () (#f) (wave frame))))`, value.Limits{}, "too many lines and figures; the limit is 1000000"},
	} {
		in, _ := newCourse(t)
		in.Host().Limits = c.limits
		if err := runPainting(t, in, c.program); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error about %q", c.program, err, c.want)
		}
		if _, err := in.Host().Files.Stat("out.png"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s left a file: %v", c.program, err)
		}
	}
	for _, program := range []string{`(paint wave "out.png")`, importPictures + `(load-painter "in.png")`} {
		if err := runPainting(t, course.New(course.Options{}), program); err == nil || !strings.Contains(err.Error(), "has not granted access to files") {
			t.Errorf("%s: got %v", program, err)
		}
	}
}

func TestDrawingOutsidePaintWarnsOnce(t *testing.T) {
	var warnings []string
	in := course.New(course.Options{Warn: func(e *value.Error) { warnings = append(warnings, e.Message) }})
	err := runPainting(t, in, importPictures+"((beside wave wave) (frame (vect 0 0) (vect 1 0) (vect 0 1)))")
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "outside paint") {
		t.Errorf("got %q, %v", warnings, err)
	}
}

// BenchmarkSquareLimit includes making an interpreter and loading a reader's definitions.
func BenchmarkSquareLimit(b *testing.B) {
	definitions := pictureSource(b, "own-frames.scm") + pictureSource(b, "square-limit.scm")
	for _, painter := range []string{"wave", "rogers"} {
		for _, form := range [][2]string{{"text", ""}, {"png", `"out.png"`}, {"svg", `"out.svg"`}} {
			b.Run(painter+"/"+form[0], func(b *testing.B) {
				for b.Loop() {
					in, _ := newCourse(b)
					if err := runPainting(b, in, definitions+"(paint (square-limit "+painter+" 4) "+form[1]+")"); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
