package diagram

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/value"
)

// A heap stands in for an interpreter. Its procedures are parameter objects, since
// only the VM can make a closure.
type heap struct {
	globals    []value.Binding
	calls      []*value.Frame
	frames     []*value.Frame
	procedures map[value.Value]value.Procedure
}

func newHeap() *heap { return &heap{procedures: map[value.Value]value.Procedure{}} }

func (h *heap) Calls() []*value.Frame    { return h.calls }
func (h *heap) Recent() []*value.Frame   { return h.frames }
func (h *heap) Globals() []value.Binding { return h.globals }

func (h *heap) Current() *value.Frame {
	if len(h.calls) == 0 {
		return nil
	}
	return h.calls[0]
}

func (h *heap) Procedure(v value.Value) (value.Procedure, bool) {
	p, ok := h.procedures[v]
	return p, ok
}

func (h *heap) define(name string, v value.Value) {
	h.globals = append(h.globals, value.Binding{Name: name, Value: v})
}

func (h *heap) frame(parent *value.Frame, maker string) *value.Frame {
	f := &value.Frame{Number: len(h.frames) + 1, Parent: parent, Scope: &value.Scope{Procedure: &value.Signature{Name: maker}}}
	h.frames = append(h.frames, f)
	return f
}

func (h *heap) call(parent *value.Frame, maker string) *value.Frame {
	h.calls = slices.Insert(h.calls, 0, h.frame(parent, maker))
	return h.calls[0]
}

func bind(f *value.Frame, name string, v value.Value) {
	f.Variables, f.Slots = append(f.Variables, value.Variable{Name: name}), append(f.Slots, v)
}

func (h *heap) procedure(frame *value.Frame, body ...value.Value) value.Value {
	v := new(value.Parameter).Value()
	h.procedures[v] = value.Procedure{Frame: frame, Parameters: value.List(value.Sym("x")), Body: value.List(body...)}
	return v
}

func (h *heap) environment() Environment { return Environment{Environments: h, Marked: h.Current()} }

// randomHeap has frames, procedures, pairs, vectors and records that point to each
// other at random, so with much sharing and many cycles.
func randomHeap(random *rand.Rand, size int) *heap {
	h := newHeap()
	word := func() string { return strings.Repeat([]string{"a", "字", "x-"}[random.IntN(3)], 1+random.IntN(5)) }
	anyFrame := func() *value.Frame {
		if i := random.IntN(len(h.frames) + 2); i < len(h.frames) {
			return h.frames[i]
		}
		return nil
	}
	for range random.IntN(size) {
		[]func(*value.Frame, string) *value.Frame{h.frame, h.call}[random.IntN(2)](anyFrame(), word())
	}
	objects := []value.Value{value.Null, value.Int(7), value.Sym(word()), value.NewString(word())}
	var places []*value.Value
	for range random.IntN(3 * size) {
		var items []value.Value
		switch random.IntN(9) {
		case 0, 1:
			objects = append(objects, h.procedure(anyFrame(), slices.Repeat([]value.Value{value.Sym(word())}, 1+random.IntN(8))...))
		case 2:
			items = make([]value.Value, random.IntN(5))
			objects = append(objects, value.VectorOf(items))
		case 3:
			record := (&value.RecordType{Name: word(), Fields: []string{word(), word()}[:random.IntN(3)]}).New()
			_, items = record.Record()
			objects = append(objects, record)
		case 4:
			promise := (&value.RecordType{Name: "promise", Sealed: true, Fields: []string{"state", "content"}}).New()
			_, fields := promise.Record()
			fields[0], items = value.Sym([]string{"done", "delayed"}[random.IntN(2)]), fields[1:]
			objects = append(objects, promise)
		default:
			pair := new(value.Pair)
			objects, places = append(objects, pair.Value()), append(places, &pair.Car, &pair.Cdr)
		}
		for i := range items {
			places = append(places, &items[i])
		}
	}
	anyObject := func() value.Value { return objects[random.IntN(len(objects))] }
	for _, place := range places {
		*place = anyObject()
	}
	for _, f := range h.frames {
		for range random.IntN(4) {
			bind(f, word(), anyObject())
		}
	}
	for range random.IntN(size) {
		h.define(word(), anyObject())
	}
	return h
}

func overlap(a, b rect) bool {
	return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

func encloses(outer, inner rect) bool {
	return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom
}

func stretches(a arrow) (all []rect) {
	for i, to := range a.path[1:] {
		from := a.path[i]
		all = append(all, rect{min(from.x, to.x), min(from.y, to.y), max(from.x, to.x), max(from.y, to.y)})
	}
	return all
}

// flaw returns the first thing in a layout that would spoil a slide, or "".
func flaw(l *layout) string {
	page := rect{0, 0, l.width, l.height}
	for i, b := range l.boxes {
		if !encloses(page, b.rect) || slices.ContainsFunc(l.boxes[:i], func(other box) bool { return overlap(b.rect, other.rect) }) {
			return fmt.Sprintf("the box at %v is off the page or on another", b.rect)
		}
	}
	for i, text := range l.labels {
		if !encloses(page, text.rect) || slices.ContainsFunc(l.labels[:i], func(other label) bool { return overlap(text.rect, other.rect) }) {
			return fmt.Sprintf("%q is off the page or on other text", text.text)
		}
		if slices.ContainsFunc(l.boxes, func(b box) bool { return overlap(text.rect, b.rect) && !encloses(b.rect, text.rect) }) {
			return fmt.Sprintf("%q is on the edge of a box", text.text)
		}
	}
	for i, a := range l.arrows {
		if problem := arrowFlaw(l, a, l.arrows[:i]); problem != "" {
			return fmt.Sprintf("the arrow %v %s", a.path, problem)
		}
	}
	return ""
}

func arrowFlaw(l *layout, a arrow, others []arrow) string {
	tip := a.path[len(a.path)-1]
	target := slices.IndexFunc(l.boxes, func(b box) bool { return b.distanceTo(tip) == 0 })
	for i, stretch := range stretches(a) {
		if stretch.left != stretch.right && stretch.top != stretch.bottom || !encloses(rect{0, 0, l.width, l.height}, stretch) {
			return "is slanted or off the page"
		}
		for _, b := range l.boxes {
			// An arrow may be in the box that it starts in, until it first leaves.
			isLeaving := !slices.ContainsFunc(a.path[:i+1], func(p point) bool { return b.distanceTo(p) > 0 })
			isArriving := i == len(a.path)-2 && b.distanceTo(tip) == 0 && !overlap(stretch, b.rect)
			if overlap(stretch.grown(1), b.rect) && !isLeaving && !isArriving {
				return "crosses a box"
			}
		}
		if slices.ContainsFunc(l.labels, func(text label) bool { return overlap(stretch, text.rect) }) {
			return "crosses text"
		}
		for _, other := range others {
			if target >= 0 && l.boxes[target].distanceTo(other.path[len(other.path)-1]) == 0 {
				continue
			}
			for _, s := range stretches(other) {
				if min(s.right, stretch.right)-max(s.left, stretch.left) > 0 && s.top == stretch.top && s.bottom == stretch.bottom ||
					min(s.bottom, stretch.bottom)-max(s.top, stretch.top) > 0 && s.left == stretch.left && s.right == stretch.right {
					return "runs along one that leads elsewhere"
				}
			}
		}
	}
	return ""
}

func TestNothingOverlapsAndNoArrowCrossesABox(t *testing.T) {
	for seed := range uint64(100) {
		env := randomHeap(rand.New(rand.NewPCG(seed, 1)), 2+int(seed%12)).environment()
		if env.Whole, env.ForSlide = seed%5 == 0, seed%7 < 2; seed%3 == 0 {
			env.Finished = env.Recent()
		}
		if !env.ForSlide && seed%2 == 0 {
			// Another heap's frames have the same numbers, and so leave gaps of all kinds.
			other := randomHeap(rand.New(rand.NewPCG(seed, 3)), 8).environment()
			env.Places, env.RowLength = &Places{}, 900
			other.Places, other.RowLength = env.Places, env.RowLength
			if _, err := other.Reserve(value.Unmetered{}); err != nil {
				t.Fatal(err)
			}
		}
		l, err := layOutEnvironment(value.Unmetered{}, env)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if problem := flaw(l); problem != "" {
			t.Errorf("seed %d: %s", seed, problem)
		}
	}
}

// Every pointer is a dot with an arrow, or a slash, in the SVG, and a star or a slash in the text.
func TestBothFormsShowEveryPointer(t *testing.T) {
	for seed := range uint64(100) {
		env := randomHeap(rand.New(rand.NewPCG(seed, 2)), 2+int(seed%8)).environment()
		l, err := layOutEnvironment(value.Unmetered{}, env)
		if err != nil {
			t.Fatal(err)
		}
		text, err := env.Text(value.Unmetered{}, 80)
		if err != nil {
			t.Fatal(err)
		}
		dots := len(slices.DeleteFunc(l.arrows, func(a arrow) bool { return !a.hasDot }))
		if strings.Count(text, "*") != dots || strings.Count(text, "/") != len(l.slashes) {
			t.Fatalf("seed %d: the SVG has %d dots and %d slashes, and the text is\n%s", seed, dots, len(l.slashes), text)
		}
		picture, _, _ := strings.Cut(text, "A pointer to")
		for label := 0; strings.Contains(picture, fmt.Sprintf("#%d#", label)); label++ {
			if strings.Count(picture, fmt.Sprintf("#%d=", label)) != 1 {
				t.Fatalf("seed %d: #%d# does not lead to one place in\n%s", seed, label, text)
			}
		}
	}
}

func TestACallMovesNoOlderFrame(t *testing.T) {
	h := newHeap()
	h.define("f", h.procedure(nil, value.Sym("x")))
	h.define("account", h.procedure(h.frame(nil, "make-account"), value.Sym("x")))
	items := value.List(value.Int(1), value.Int(2), value.Int(3))
	h.define("items", items)
	places := map[string]point{}
	for i := range 12 {
		bind(h.call(nil, "f"), "x", []value.Value{items, items.Cdr(), value.Int(i), value.List(value.Int(i))}[i%4])
		l, err := layOutEnvironment(value.Unmetered{}, h.environment())
		if err != nil {
			t.Fatal(err)
		}
		for f, place := range l.frameRects {
			if before, ok := places[f.name()]; ok && before != (point{place.left, place.top}) {
				t.Errorf("call %d moved %s from %v to %v", i+1, f.name(), before, place)
			}
			places[f.name()] = point{place.left, place.top}
		}
	}
}

func TestASlideHasAStructureAboveItsNamedParts(t *testing.T) {
	h := newHeap()
	x := value.List(value.Sym("a"), value.Sym("b"))
	h.define("x", x)
	h.define("z1", value.Cons(x, x))
	env := h.environment()
	env.ForSlide = true
	l, err := layOutEnvironment(value.Unmetered{}, env)
	if err != nil {
		t.Fatal(err)
	}
	places := map[string]rect{}
	for _, k := range l.links {
		if k.inside != nil {
			places[k.inside.rows[slices.IndexFunc(k.inside.rows, func(r frameRow) bool { return r.target == k.node })].text] = l.nodeRects[k.node]
		}
	}
	if whole, part := places["z1:"], places["x:"]; whole.left != part.left || whole.bottom >= part.top || l.crossings > 0 {
		t.Errorf("z1 is at %v and x at %v, with %d crossings", whole, part, l.crossings)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const hostile = "</text>&\x1b[2J\uffff字"
	h := newHeap()
	f := h.call(nil, hostile)
	bind(f, hostile, value.Sym(hostile))
	bind(f, "r", (&value.RecordType{Name: hostile, Fields: []string{hostile}}).New())
	h.define("p", h.procedure(f, value.NewString(hostile)))
	picture, err := h.environment().Picture(value.Unmetered{}, 80)
	if err != nil {
		t.Fatal(err)
	}
	var image struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(picture.SVG), &image); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{picture.Text, strings.Join(image.Texts, "\n")} {
		if strings.Count(text, `</text>&\x1b;[2J`) != 6 || strings.ContainsAny(text, "\x1b\uffff") {
			t.Errorf("got %s", text)
		}
	}
	lines := strings.Split(picture.Text, "\n")
	top := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "E1 <") })
	if display.Width(lines[top]) != display.Width(lines[top+1]) {
		t.Errorf("the frame's side is not straight:\n%s", picture.Text)
	}
}

func TestBigEnvironmentsAreCutShort(t *testing.T) {
	const size = 10_000
	h := newHeap()
	deep, chain := value.Null, value.Null
	var nested *value.Frame
	for range size {
		deep, nested = value.List(deep), h.frame(nested, "f")
		link := h.frame(nil, "cons")
		bind(link, "next", chain)
		chain = h.procedure(link, value.Sym("x"))
		h.calls = append(h.calls, link)
	}
	h.define("long", value.List(make([]value.Value, size)...))
	h.define("wide", value.VectorOf(make([]value.Value, size)))
	h.define("deep", deep)
	h.define("chain", chain)
	h.define("nested", h.procedure(nested, value.Sym("x")))
	for whole, want := range map[bool]limits{false: usualLimits, true: wholeLimits} {
		env := h.environment()
		env.Whole = whole
		l, err := layOutEnvironment(value.Unmetered{}, env)
		if err != nil {
			t.Fatal(err)
		}
		if len(l.frameRects) != 1+want.frames || len(l.nodeRects) > want.boxes+want.procedures+2 {
			t.Errorf("%d frames and %d other boxes are drawn within %+v", len(l.frameRects), len(l.nodeRects), want)
		}
		if problem := flaw(l); problem != "" {
			t.Error(problem)
		}
		if text, err := env.Text(value.Unmetered{}, 80); err != nil || !strings.Contains(text, fmt.Sprintf("Not drawn: %d more frames.", size-want.frames*3/4)) {
			t.Errorf("got %s%v", text, err)
		}
	}
}
