package queenboard

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/png"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins/wythoff"
)

func newBoard(t testing.TB, size, row, column int) *Board {
	t.Helper()
	b, err := New(big.NewInt(int64(size)), wythoff.Square(square(row, column)), wythoff.WinningMoves)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func render(t testing.TB, b *Board, name string) []byte {
	t.Helper()
	format, _ := FormatOf(name)
	file, err := format(b)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestPNGHasTheSheetsColours(t *testing.T) {
	b := newBoard(t, 8, 7, 7)
	picture, err := png.Decode(bytes.NewReader(render(t, b, "board.PNG")))
	if err != nil {
		t.Fatal(err)
	}
	sheet := [][2]int{{0, 3}, {2, 4}, {3, 0}, {4, 2}, {5, 6}, {6, 5}, {7, 7}}
	for i := range 64 {
		row, column, want := i/8, i%8, red
		if slices.Contains(sheet, [2]int{row, column}) {
			want = blue
		}
		if corner := b.bounds(image.Pt(column, row)).Min; picture.At(corner.X+5, corner.Y+5) != want {
			t.Errorf("row %d, column %d is not %v", row, column, want)
		}
	}
}

func TestExtremeBoardsDraw(t *testing.T) {
	for _, size := range []int{1, 2, 3, 26, MaxSize} {
		for _, corner := range []int{0, size - 1} {
			b := newBoard(t, size, corner, 0)
			if _, err := png.Decode(bytes.NewReader(render(t, b, "a.png"))); err != nil {
				t.Errorf("size %d: %v", size, err)
			}
			var svg struct {
				Rectangles []struct {
					Fill string `xml:"fill,attr"`
				} `xml:"rect"`
			}
			if err := xml.Unmarshal(render(t, b, "a.svg"), &svg); err != nil {
				t.Errorf("size %d: %v", size, err)
			}
			blues := -1 // for the legend
			for _, r := range svg.Rectangles {
				if r.Fill == hex(blue) {
					blues++
				}
			}
			if blues != len(b.blue) {
				t.Errorf("size %d: the SVG has %d blue squares, want %d", size, blues, len(b.blue))
			}
		}
	}
}

func TestColourAddsNothingElse(t *testing.T) {
	escape := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, size := range []int{8, maxRuledSize + 1} {
		b := newBoard(t, size, 1, 0)
		coloured := b.Text(true)
		if escape.ReplaceAllString(coloured, "") != b.Text(false) {
			t.Errorf("size %d: the texts differ", size)
		}
		// The legend has two swatches of each colour.
		if got, want := strings.Count(coloured, onBlue), len(b.blue)+2; got != want {
			t.Errorf("size %d: %d blue patches, want %d", size, got, want)
		}
	}
}

func TestTheManualsPictureIsCurrent(t *testing.T) {
	saved, err := os.ReadFile("../../docs/wythoff.svg")
	if err != nil {
		t.Fatal(err)
	}
	// Coordinates may round differently on another processor, and Git may change line ends.
	varying := regexp.MustCompile(`\d+\.\d|\r`)
	if !bytes.Equal(varying.ReplaceAll(saved, nil), varying.ReplaceAll(render(t, newBoard(t, 8, 1, 0), "a.svg"), nil)) {
		t.Error("run: go run ./cmd/pontoon wythoff -o docs/wythoff.svg")
	}
}

func BenchmarkLargestPNG(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		render(b, newBoard(b, MaxSize, 0, 0), "a.png")
	}
}
