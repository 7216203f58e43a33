package reader_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A generator makes data that share structure and have cycles.
type generator struct {
	*rand.Rand
	containers []value.Value
}

func (g *generator) text() []rune {
	alphabet := []rune("aAxie019+-./@#!%'`,;\"|\\()[] \n\r\t\x00\x1a\x7f\u00a0\u2028\uFEFF\uFFFDλ“’😀")
	runes := make([]rune, g.IntN(5))
	for i := range runes {
		runes[i] = alphabet[g.IntN(len(alphabet))]
	}
	return runes
}

func (g *generator) atom() value.Value {
	atoms := []value.Value{
		value.Null, value.Bool(g.IntN(2) == 0), value.Fixnum(g.Int64() - g.Int64()),
		value.Flonum(math.Float64frombits(g.Uint64())), value.Rational(big.NewRat(g.Int64(), 1+g.Int64N(99))),
		value.Char(append(g.text(), 'z')[0]), value.StringOf(g.text()), value.BytevectorOf([]byte(string(g.text()))),
		value.Sym(string(g.text())), value.Sym(string(g.text())),
		value.Sym([]string{"define", "let", "if", "quote", "unquote"}[g.IntN(5)]),
	}
	return atoms[g.IntN(len(atoms))]
}

func (g *generator) datum(depth int) value.Value {
	switch choice := g.IntN(12); {
	case choice == 0 && len(g.containers) > 0:
		return g.containers[g.IntN(len(g.containers))]
	case depth == 0 || choice < 4:
		return g.atom()
	case choice == 4:
		v := value.VectorOf(make([]value.Value, g.IntN(4)))
		g.containers = append(g.containers, v)
		for i := range v.Items() {
			v.Items()[i] = g.datum(depth - 1)
		}
		return v
	}
	pair := &value.Pair{}
	g.containers = append(g.containers, pair.Value())
	pair.Car, pair.Cdr = g.datum(depth-1), g.datum(depth-1)
	return pair.Value()
}

func pretty(out printer.Output, v value.Value) error { return out.Pretty(v, 30) }

func checkReadsBack(t *testing.T, v value.Value, print func(printer.Output, value.Value) error) {
	t.Helper()
	out := port.ToString()
	if err := print(printer.Output{Meter: unmetered, Port: out}, v); err != nil {
		t.Fatal(err)
	}
	text, _ := out.Contents()
	in := port.FromString(string(text))
	back, err := reader.Read(unmetered, in)
	if same, _ := value.Equal(unmetered, v, back); err != nil || !same || in.HasPending() {
		t.Fatalf("%s was read as %s, %v", text, written(back), err)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 21))
	for range 3000 {
		v := (&generator{Rand: random}).datum(5)
		if random.IntN(3) == 0 {
			v = value.List(value.Sym("define"), v, value.List(value.Sym("unquote"), (&generator{Rand: random}).atom()))
		}
		checkReadsBack(t, v, printer.Output.Write)
		checkReadsBack(t, v, printer.Output.WriteShared)
		checkReadsBack(t, v, pretty)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range syntaxCases {
		f.Add([]byte(c[0]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := source.Decode("fuzz", data)
		if err != nil {
			return
		}
		for _, p := range []*port.Port{port.FromFile(file), port.FromReader("fuzz", iotest.OneByteReader(strings.NewReader(string(data))))} {
			checkAllForms(t, p, len(data))
		}
	})
}

// checkAllForms checks that reading makes progress, that errors have places, and
// that data can be written.
func checkAllForms(t *testing.T, p *port.Port, size int) {
	for range size + 1 {
		form, err := reader.ReadForm(&tightMeter{1 << 20}, p)
		if e, ok := err.(*value.Error); ok {
			if e.Kind != value.ReadError || e.Span.Text() == "" {
				t.Fatalf("%v at %q", e, e.Span)
			}
			for _, note := range e.Notes {
				if note.Span.Known() && note.Span.Text() == "" {
					t.Fatalf("the note %q marks nothing", note.Text)
				}
			}
			continue
		}
		if err != nil || form.Datum == value.EOF {
			return
		}
		if !strings.Contains(form.Span.Text(), "#!") { // some of those print as #<...>
			checkReadsBack(t, form.Datum, printer.Output.WriteShared)
		}
	}
	t.Fatal("more data and errors than bytes")
}
