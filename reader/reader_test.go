package reader_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

var unmetered value.Unmetered

func written(v value.Value) string {
	out := port.ToString()
	if err := (printer.Output{Meter: unmetered, Port: out}).WriteShared(v); err != nil {
		return err.Error()
	}
	text, _ := out.Contents()
	return string(text)
}

// readAll writes each datum of p, with ERROR for each mistake.
func readAll(p *port.Port) string {
	var results []string
	for {
		switch v, err := reader.Read(unmetered, p); {
		case err != nil:
			results = append(results, "ERROR")
		case v == value.EOF:
			return strings.Join(results, " ")
		default:
			results = append(results, written(v))
		}
	}
}

var syntaxCases = [][2]string{
	{"", ""},
	{"a Bc + - ... 1+ -1+ .a a.b x' λ", "a Bc + - ... 1+ -1+ .a a.b x' λ"},
	{"1 -2/4 .5 #xFF #e1.5 #x#e10 +i", "1 -1/2 0.5 255 3/2 16 +i"},
	{"#t #F #true #false #!default (#!eof #!unspecific)", "#t #f #t #f #!default (#<eof> #<unspecified>)"},
	{"#!optional #!rest #%require", "#!optional #!rest #%require"},
	{"(a . b) (a . (b . ())) [a [b]] (a b . c)(d)", "(a . b) (a b) (a (b)) (a b . c) (d)"},
	{"#(1 #(2)) #() #u8(0 #xff) #U8()", "#(1 #(2)) #() #u8(0 255) #u8()"},
	{"'a `(b ,c ,@ d)", "(quote a) (quasiquote (b (unquote c) (unquote-splicing d)))"},
	{`#\a #\A #\( #\) #\; #\x #\x41 #\λ #\Space #\nul #\  (#\))`, `#\a #\A #\( #\) #\; #\x #\A #\λ #\space #\null #\space (#\))`},
	{`"a\a\b\t\n\r\"\\\|\x3bb;" "a"b"c"`, `"a\a\b\t\n\r\"\\|λ" "a" b "c"`},
	{"\"a\\  \n  b\" \"a\\\r\n\tb\" \"a\r\nb\" \"a\\\n\n b\"", `"ab" "ab" "a\nb" "a\n b"`},
	{`|a b| || |\x41;\|| |1|`, `|a b| || |A\|| |1|`},
	{"1 ; c\n2 ; c\r3 #| a #| b |# |# 4 #||# 5 ;", "1 2 3 4 5"},
	{"#;a b #; #; c d e (f #;g) (h . #;i j #;k) '#;l m #;n", "b e (f) (h . j) (quote m)"},
	{"a\fb\u00a0c\vd\u200be\x1a", "a b c d e"},
	{"#0=(a . #0#) (#1=(b) #01#) #0=#(#0# '#0#)", "#0=(a . #0#) (#0=(b) #0#) #0=#(#0# (quote #0#))"},
	{"#0=(#1=#0# #1#) (#0=a #0=b #0#)", "#0=(#0# #0#) (a b b)"},
	{`A #!fold-case B |C| #\D Straße #!no-fold-case E`, `A b C #\D strasse E`},
	{"#!/usr/bin/env pontoon\na", "a"},
	{"#! /bin/sh\na", "a"},
	{"#!fold-case\n#lang sicp\nA", "A"},

	// One mistake is one error, and what follows is read.
	{`(a #\bad (b "\q") c) d`, "ERROR d"},
	{"(a))) b", "(a) ERROR b"},
	{"(a] b", "ERROR b"},
	{"(f “a ) b”) “c d” e", "ERROR ERROR e"},
	{"(a . b c) (. a) (a .) #(a . b) . (a . b . c) d", "ERROR ERROR ERROR ERROR ERROR ERROR d"},
	{"(a ') (a #;) (a . #;b) (#;a . b) c", "ERROR ERROR ERROR ERROR c"},
	{"#0# #0=#0# #0=(#0=a) #u8(256) #u8(a) #e1e1000000000 #xg z", "ERROR ERROR ERROR ERROR ERROR ERROR ERROR z"},
	{`#\xD800 #\x110000 "\xD800;" "\x41" "\x;" z`, "ERROR ERROR ERROR ERROR ERROR z"},
	{"(define (f)\n  (g)\n(define x 1)\ny", "ERROR (define x 1) y"},
	{"(display \"a)\n(display \"b\")\n", `ERROR (display "b")`},
}

func TestSyntax(t *testing.T) {
	for _, c := range syntaxCases {
		if got := readAll(port.FromString(c[0])); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestConsoleReadsNoFurtherThanItsLine(t *testing.T) {
	stop := &value.Halt{Cause: errors.New("interrupt")}
	p := port.FromReader("in", io.MultiReader(strings.NewReader("(a\n b) c  \n"), iotest.ErrReader(stop)))
	for _, want := range []string{"in:1:1 (a\n b)", "in:2:5 c"} {
		form, err := reader.ReadForm(unmetered, p)
		if got := form.Span.String() + " " + form.Span.Text(); err != nil || got != want {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
	if p.HasPending() {
		t.Error("the end of the line was not dropped")
	}
	if _, err := reader.Read(unmetered, p); err != stop {
		t.Errorf("got %v, want the reader's own error", err)
	}
}

func TestLangIsRecorded(t *testing.T) {
	p := port.FromString("; header\n#lang planet neil/sicp ; old\n1")
	if got := readAll(p); got != "1" || p.Lang != "planet neil/sicp" {
		t.Errorf("read %s in %q", got, p.Lang)
	}
}

func TestEveryCarHasItsSpan(t *testing.T) {
	form, err := reader.ReadForm(unmetered, port.FromString(` (f 'X #((1)) . ("s"))`))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for pair, span := range form.Cars {
		got = append(got, span.Text()+" is "+written(pair.Car))
	}
	slices.Sort(got)
	want := []string{`"s" is "s"`, "#((1)) is #((1))", "' is quote", "'X is (quote X)", "1 is 1", "X is X", "f is f"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDeepNesting(t *testing.T) {
	depth := 1_000_000
	if testing.Short() {
		depth = 10_000
	}
	text := strings.Repeat("(#(", depth/2) + strings.Repeat(")", depth)
	if readAll(port.FromString(text)) != text {
		t.Error("deep lists and vectors do not read back")
	}
	for _, unfinished := range []string{"(\n", "'", "#|"} {
		if got := readAll(port.FromString(strings.Repeat(unfinished, depth/10))); got != "ERROR" {
			t.Errorf("a run of %q gave %.40s", unfinished, got)
		}
	}
}

// A tightMeter halts once a fixed amount of work is done.
type tightMeter struct{ left int64 }

func (m *tightMeter) Work(units int) error { return m.Alloc(int64(units)) }

func (m *tightMeter) Alloc(bytes int64) error {
	if m.left -= bytes; m.left < 0 {
		return &value.Halt{Cause: errors.New("limit")}
	}
	return nil
}

type endless byte

func (b endless) Read(space []byte) (int, error) {
	for i := range space {
		space[i] = byte(b)
	}
	return len(space), nil
}

func TestEndlessInputObeysTheMeter(t *testing.T) {
	for _, text := range []string{"((", "aa", `"a`, "; ", "  ", "#|", "''"} {
		p := port.FromReader("in", io.MultiReader(strings.NewReader(text), endless(text[1])))
		var halt *value.Halt
		if _, err := reader.Read(&tightMeter{1 << 20}, p); !errors.As(err, &halt) {
			t.Errorf("%s... gave %v", text, err)
		}
	}
}

func BenchmarkReadForm(b *testing.B) {
	text := strings.Repeat("(define (fib n) ; slowly\n  (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))\n", 100)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		p := port.FromString(text)
		for p.HasPending() {
			if _, err := reader.ReadForm(unmetered, p); err != nil {
				b.Fatal(err)
			}
		}
	}
}
