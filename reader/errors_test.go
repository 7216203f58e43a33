package reader_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func firstMistake(t *testing.T, text string) *value.Error {
	p := port.FromFile(source.NewFile("f.scm", text))
	for p.HasPending() {
		if _, err := reader.ReadForm(unmetered, p); err != nil {
			return err.(*value.Error)
		}
	}
	t.Fatalf("%q has no mistake", text)
	return nil
}

func TestMessages(t *testing.T) {
	const (
		unclosed = "1:1 unclosed parenthesis: this ( has no matching )\n"
		missing  = " judging by the indentation, a ) is probably missing after this"
		extra    = " extra closing parenthesis: this ) has nothing to close\n"
	)
	for _, c := range [][2]string{
		{"(define (f x)\n  (* x x)\n\n(f 2)\n", unclosed + "2:9" + missing},
		{"(define (f x)\n  (if (= x 0\n      1\n      2))\n(f 2)", unclosed + "2:12" + missing + ", to close the ( at line 2, column 7"},
		{"(define (f x\n  (g x))", unclosed + "1:12" + missing + ", to close the ( at line 1, column 9"},
		{"(cond ((a) (b)\n\t(else c)\n      (d))", unclosed + "2:9" + missing + ", to close the ( at line 1, column 7"},
		{"(define f (lambda (x)\n  (g x))\n(f 1)", unclosed + "2:8" + missing},
		{"(f (g ; (\n", unclosed + "1:5 a ) is probably missing after this, to close the ( at line 1, column 4\n2 closing parentheses are missing in all"},
		{"(f 1))", "1:6" + extra + "1:1 the form that starts here is already closed"},
		{"(define (f)\n  (a))\n  (b))", "3:6" + extra + "2:6 judging by the indentation, this is the extra one: it closes the ( at line 1, column 1 too early"},
		{"(let ((a 1))\n  (if (p a))\n      1\n      2))", "4:9" + extra + "2:12 judging by the indentation, this is the extra one: it closes the ( at line 2, column 3 too early"},
		{"(let ([a 1)) a)", "1:11 expected ] to close [, got )\n1:7 the [ is here"},
		{"(f \"abc)\n(g)", "1:4 unclosed string: this \" has no matching \"\n1:7 it was probably meant to end after this"},
		{"(f \"aé)\n(g \"b\")", "1:4 unclosed string: this \" has no matching \" on its line\n1:6 it was probably meant to end after this\n" +
			"2:6 the quotes after it pair up wrongly, which leaves this one open"},
		{`(f "a”)`, "1:4 unclosed string: this \" has no matching \"\n1:6 this curly quote does not end it; Scheme needs a straight \""},
		{"(f “a”)", "1:4 curly quote “ where Scheme needs a straight \"\nword processors and PDFs put in curly quotes; retype them in a text editor"},
		{"(f ’a)", "1:4 curly quote ’ where Scheme needs a straight '\nword processors and PDFs put in curly quotes; retype them in a text editor"},
		{"a #| b", "1:3 unclosed comment: this #| has no matching |#"},
		{`"C:\dir"`, "1:4 unknown escape \\d\nwrite \\\\ for a backslash"},
		{"(\x00d\x00", "1:2 unexpected control character U+0000\nif this file is meant to be text, save it as UTF-8"},
		{"#b102", "1:1 #b102 is not a valid number"},
	} {
		e := firstMistake(t, c[0])
		got := e.Span.String() + " " + e.Message
		for _, note := range e.Notes {
			got += "\n" + strings.TrimSpace(note.Span.String()+" "+note.Text)
		}
		if got = strings.ReplaceAll(got, "f.scm:", ""); got != c[1] {
			t.Errorf("%s\n--- got\n%s\n--- want\n%s", c[0], got, c[1])
		}
	}
}

func TestOnlyUnfinishedInputAsksForMore(t *testing.T) {
	for text, want := range map[string]bool{
		"(a": true, "#(a [b": true, `"a`: true, `"a\`: true, "|a": true, "#|": true, "'": true, "#;": true, "#0=": true, "(a .": true, `#\`: true,
		")": false, "(a #bad": false, "(a]": false,
	} {
		if got := errors.Is(firstMistake(t, text), io.ErrUnexpectedEOF); got != want {
			t.Errorf("%s: unfinished is %v", text, got)
		}
	}
}
