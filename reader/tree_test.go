package reader

import (
	"slices"
	"testing"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

func treeOf(text string) *Tree { return NewTree(value.Unmetered{}, source.NewFile("test", text)) }

// sketch shows each node as a letter for its kind, with a ? if it is unfinished.
func sketch(nodes []Node) (text string) {
	for _, n := range nodes {
		text += string("wqlpcdD)"[n.Kind])
		if n.Unfinished {
			text += "?"
		}
		if len(n.Children) > 0 {
			text += "<" + sketch(n.Children) + ">"
		}
	}
	return text
}

func TestTreeTakesAnyText(t *testing.T) {
	for text, want := range map[string]string{
		"(a \"b\" ; c\n #|d|# 'e)":  "l<wqccp<w>>",
		"#lang sicp\n#!fold-case x": "DDw",
		"' #;a ; b\n c d":           "p<d<w>cw>w",
		"(a ') b)":                  "l<wp>w)",
		"(a (b \"c":                 "l?<wl?<wq?>>",
		"#0=#(1 #0#) #| open":       "p<l<ww>>c?",
		"')":                        "p",
	} {
		if got := sketch(slices.Collect(treeOf(text).TopLevel())); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestTreeFollowsAGrowingFile(t *testing.T) {
	file := source.NewFile("test", "")
	tree := NewTree(value.Unmetered{}, file)
	for _, c := range [][2]string{{"a (b \"c\n", "wl?<wq?>"}, {"d\" (e\n", "l?<wql?<w>>"}, {")) f\n", "l<wql<w>>w"}} {
		file.Append(c[0])
		if got := sketch(slices.Collect(tree.TopLevel())); got != c[1] {
			t.Errorf("after %q: got %s, want %s", c[0], got, c[1])
		}
	}
}

func TestDefinitions(t *testing.T) {
	const text = `(define a 1) [DEFINE ( ; comment
  (b x) y) (define inner 1)]
#|
(define in-comment 1)
|# #;(define skipped 1) "
(define in-string 1)" '(define quoted 1) (define) (define ())
(begin (define-values (c . d) (values 1 2)) (define-record-type e (f x) g (x h i)))
(define (j)
  (define unclosed 1)
(define k 1)`
	got := ""
	for _, name := range Definitions(value.Unmetered{}, source.NewFile("test", text)) {
		got += name.Text()
	}
	if want := "abc.defghijk"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// FuzzTree checks that the tree and Read agree on where the data of a text are.
func FuzzTree(f *testing.F) {
	f.Add("(a 'b #;(c) . #(d)) #!fold-case `,@\"e\" #|f|# #0=(#0#) )")
	f.Fuzz(func(t *testing.T, text string) {
		in := port.FromString(text)
		for n := range treeOf(text).TopLevel() {
			if n.DefinedNames(); !n.IsDatum() {
				continue
			}
			form, err := ReadForm(value.Unmetered{}, in)
			if err != nil {
				return
			}
			if n.Unfinished || form.Span.Start != n.Start || form.Span.End != n.End {
				t.Fatalf("the tree has %q where Read has %q", n.Text(), form.Span.Text())
			}
		}
	})
}
