package diagram_test

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/diagram"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

var unmetered value.Unmetered

func drawn(t *testing.T, draw func(value.Meter, value.Value) (string, error), text string) string {
	t.Helper()
	v, err := reader.Read(unmetered, port.FromString(text))
	if err != nil {
		t.Fatal(err)
	}
	picture, err := draw(unmetered, v)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"()": `
 ()
`, `((1 2) "b" . c)`: `
[*|*]-->[*|*]--> c
 |       |
 |       v
 |       "b"
 |
 v
[*|*]-->[*|/]
 |       |
 v       v
 1       2
`, "#(1 () 3)": `
[*      |/      |* ]
 |               |
 v               v
 1               3
`, "(n . #0=(e w . #0#))": `
          #0=
[*|*]-->[*|*]-->[*|*]--> #0#
 |       |       |
 v       v       v
 n       e       w

A pointer to #0# goes to the box under #0=.
`, "(#0=(a) #0#)": `
[*|*]-->[*|/]
 |       |
 v#0=    v
[*|/]    #0#
 |
 v
 a

A pointer to #0# goes to the box under #0=.
`} {
		if got := "\n" + drawn(t, diagram.Text, text); got != want {
			t.Errorf("%s: got%swant%s", text, got, want)
		}
	}
}

func TestEveryPairIsDrawnOnceWithinThePage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		pairs := make([]value.Pair, 1+random.IntN(60))
		var free []*value.Value
		for i := range pairs {
			// Hanging each pair on an earlier one keeps them all reachable.
			if i > 0 {
				at := max(0, len(free)-1-random.IntN(3))
				*free[at] = pairs[i].Value()
				free = slices.Delete(free, at, at+1)
			}
			free = append(free, &pairs[i].Car, &pairs[i].Cdr)
		}
		for _, place := range free {
			*place = []value.Value{value.Null, value.Sym(strings.Repeat("字", 1+random.IntN(6))), pairs[random.IntN(len(pairs))].Value()}[random.IntN(3)]
		}
		text, err := diagram.Text(unmetered, pairs[0].Value())
		if err != nil || strings.Count(text, "[") != len(pairs) {
			t.Fatalf("%d pairs were drawn as\n%s%v", len(pairs), text, err)
		}
		for line := range strings.SplitSeq(strings.ReplaceAll(text, "字", "xx"), "\n") {
			if len(line) > 80 {
				t.Fatalf("too wide:\n%s", text)
			}
		}
	}
}

func TestSVGSharesBoxesAndKeepsTextAsText(t *testing.T) {
	var image struct {
		Boxes  []struct{} `xml:"rect"`
		Arrows []struct{} `xml:"polyline"`
		Texts  []string   `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(drawn(t, diagram.SVG, `#1=(#0=("</text>&\x0;\xffff;") #0# . #1#)`)), &image); err != nil {
		t.Fatal(err)
	}
	// There are a background, three pairs of boxes, five pointers and the way in.
	if got, want := fmt.Sprint(len(image.Boxes), len(image.Arrows), image.Texts), `7 6 ["</text>&\x0;\xffff;"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSizeLimit(t *testing.T) {
	for size, fits := range map[int]bool{diagram.MaxBoxes: true, diagram.MaxBoxes + 1: false, 100_000: false} {
		deep := value.Null
		for range size {
			deep = value.List(deep)
		}
		for _, v := range []value.Value{deep, value.List(make([]value.Value, size)...), value.VectorOf(make([]value.Value, size))} {
			if _, err := diagram.SVG(unmetered, v); (err == nil) != fits {
				t.Errorf("size %d: %v", size, err)
			}
		}
	}
}
