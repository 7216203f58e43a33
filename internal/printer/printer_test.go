package printer_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

var unmetered value.Unmetered

type printFunc func(printer.Output, value.Value) error

func datum(t testing.TB, text string) value.Value {
	t.Helper()
	v, err := reader.Read(unmetered, port.FromString(text))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func printed(t *testing.T, print printFunc, v value.Value) string {
	t.Helper()
	out := port.ToString()
	if err := print(printer.Output{Meter: unmetered, Port: out}, v); err != nil {
		t.Fatal(err)
	}
	text, _ := out.Contents()
	return string(text)
}

func prettyIn(width int) printFunc {
	return func(out printer.Output, v value.Value) error { return out.Pretty(v, width) }
}

func record(t *value.RecordType, fields ...value.Value) value.Value {
	r := t.New()
	_, slots := r.Record()
	copy(slots, fields)
	return r
}

func nested(depth int, wrap func(value.Value) value.Value) value.Value {
	v := value.Null
	for range depth {
		v = wrap(v)
	}
	return v
}

func inList(v value.Value) value.Value  { return value.List(v) }
func doubled(v value.Value) value.Value { return value.Cons(v, v) }

func TestValuesWithoutNotation(t *testing.T) {
	point := &value.RecordType{Name: "<point>", Fields: []string{"x", "y"}}
	loop := point.New()
	_, fields := loop.Record()
	fields[1] = loop
	for want, v := range map[string]value.Value{
		`#<point x: 1 y: "a">`:    record(point, value.Int(1), value.NewString("a")),
		"#0=#<point x: 0 y: #0#>": loop,
		"#<record-type point>":    point.Value(),
		"#<promise>":              record(&value.RecordType{Name: "promise", Fields: []string{"state"}, Sealed: true}),
		"#<procedure car>":        value.Declare("car pair", "", nil).Value(),
		"#<procedure>":            value.CaseLambda(nil),
		"1 (2)":                   value.MultipleValues(value.Int(1), value.List(value.Int(2))),
		"":                        value.MultipleValues(),
		`#<error "no:" a 2>`:      value.NewError("no:", value.Sym("a"), value.Int(2)).Value(),
		"#<output-port string>":   value.PortValue(port.ToString()),
		`#<a\x1b;>`:               (&value.Opaque{TypeName: "a\x1b"}).Value(),
	} {
		if got := printed(t, printer.Output.Write, v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCyclesOfEveryLengthAndLeadIn(t *testing.T) {
	for leadIn := range 20 {
		for length := 1; length < 20; length++ {
			for _, text := range []string{
				strings.Repeat("(a ", leadIn) + "#0=(" + strings.Repeat("(b) ", length) + ". #0#)" + strings.Repeat(")", leadIn),
				strings.Repeat("#(", leadIn) + "#0=" + strings.Repeat("((c) ", length) + "#0#" + strings.Repeat(" d)", leadIn+length),
			} {
				if got := printed(t, printer.Output.Write, datum(t, text)); got != text {
					t.Fatalf("got %s, want %s", got, text)
				}
			}
		}
	}
}

func TestDeepValues(t *testing.T) {
	depth := 1_000_000
	if testing.Short() {
		depth = 10_000
	}
	v, want := nested(depth, inList), strings.Repeat("(", depth+1)+strings.Repeat(")", depth+1)
	for name, print := range map[string]printFunc{"Write": printer.Output.Write, "Pretty": prettyIn(80)} {
		if printed(t, print, v) != want {
			t.Errorf("%s is wrong", name)
		}
	}
}

var errLimit = errors.New("limit")

type tightMeter struct{ work, bytes int64 }

func (m *tightMeter) Work(units int) error    { return spend(&m.work, int64(units)) }
func (m *tightMeter) Alloc(bytes int64) error { return spend(&m.bytes, bytes) }

func spend(left *int64, amount int64) error {
	if *left -= amount; *left < 0 {
		return errLimit
	}
	return nil
}

func TestEndlessOutputObeysTheMeter(t *testing.T) {
	for name, c := range map[string]struct {
		print printFunc
		v     value.Value
	}{
		"cdr cycle":        {printer.Output.WriteSimple, datum(t, "#0=(a . #0#)")},
		"car cycle":        {printer.Output.WriteSimple, datum(t, "#0=(#0#)")},
		"doubling":         {printer.Output.Write, nested(100, doubled)},
		"doubling, pretty": {prettyIn(80), nested(100, doubled)},
		"long string":      {printer.Output.Display, value.StringOf(make([]rune, 1<<20))},
	} {
		if err := c.print(printer.Output{Meter: &tightMeter{work: 1e5, bytes: 1e9}, Port: port.FromWriter("out", nil)}, c.v); err != errLimit {
			t.Errorf("%s, short of work: %v", name, err)
		}
		if err := c.print(printer.Output{Meter: &tightMeter{work: 1e6, bytes: 1e3}, Port: port.ToString()}, c.v); err != errLimit {
			t.Errorf("%s, short of memory: %v", name, err)
		}
	}
}

func TestBrief(t *testing.T) {
	for want, v := range map[string]value.Value{
		`(1 "a\n\x1b;" #\x9b |\t|)`:                               datum(t, `(1 "a\n\x1b;" #\x9b |\t|)`),
		"#0=(a . #0#)":                                            datum(t, "#0=(a . #0#)"),
		"#(" + strings.Repeat("0 ", 35) + "...)":                  value.VectorOf(make([]value.Value, 1e5)),
		"#u8(" + strings.Repeat("0 ", 34) + "...)":                value.BytevectorOf(make([]byte, 1e5)),
		`"` + strings.Repeat("a", 71) + `..."`:                    value.NewString(strings.Repeat("a", 1e5)),
		strings.Repeat("a", 72) + "...":                           value.Sym(strings.Repeat("a", 1e5)),
		"#<integer of about 301031 digits>":                       value.Integer(new(big.Int).Lsh(big.NewInt(1), 1e6)),
		strings.Repeat("(", 36) + "..." + strings.Repeat(")", 36): nested(1e5, doubled),
	} {
		if got := printer.Brief(v); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestPretty(t *testing.T) {
	for _, want := range []string{`
(short "and" flat)`, `
(define (count-up limit)
  (let loop ((i 0) (found '()))
    (cond ((= i limit) (reverse found))
          ((interesting? i)
           (loop (+ i 1)
                 (cons i found)))
          (else (loop (+ i 1) found)))))`, `
(100 101 102 103 104 105 106 107 108 109
 110 111 112 . 113)`, `
((alpha . 1)
 (beta . #(2 3))
 (gamma (quote delta)))`, `
#0=#((one two three four five)
     (six seven eight . #0#))`, `
("λλλλλλλλλλλλλλλλλ" "λλλλλλλλλλλλλλλλ")`, `
("字字字字字字字字字字"
 "字字字字字字字字字字")`,
	} {
		if got := "\n" + printed(t, prettyIn(40), datum(t, want)); got != want {
			t.Errorf("got%s\nwant%s", got, want)
		}
	}
}

func TestSmallValuesAllocateLittle(t *testing.T) {
	v, out := datum(t, `(1 (a "b") #(c))`), port.FromWriter("out", nil)
	if n := testing.AllocsPerRun(100, func() { (printer.Output{Meter: unmetered, Port: out}).Write(v) }); n > 1 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkWrite(b *testing.B) {
	v, out := datum(b, "("+strings.Repeat(`(name "text" 12345) `, 1000)+")"), port.FromWriter("out", nil)
	for b.Loop() {
		if err := (printer.Output{Meter: unmetered, Port: out}).Write(v); err != nil {
			b.Fatal(err)
		}
	}
}
