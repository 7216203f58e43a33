package pontoon_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
)

func TestErrorStructure(t *testing.T) {
	s := start(t, pontoon.Config{})
	_, err := s.EvalFile(t.Context(), "a.scm", []byte("\uFEFF(define (f x)\r\n  (+ 1 (car x)))\r\n(f 'é)"))
	e, ok := errors.AsType[*pontoon.Error](err)
	if !ok {
		t.Fatal(err)
	}
	at := func(line, column int) pontoon.Position {
		return pontoon.Position{File: "a.scm", Line: line, Column: column}
	}
	if want := "a.scm:2:8: car: expected a pair, got é"; e.Error() != want || e.Position != at(2, 8) {
		t.Errorf("got %v, want %s", e, want)
	}
	if want := []pontoon.Frame{{Procedure: "f", Position: at(2, 8)}, {Position: at(3, 1)}}; !slices.Equal(e.Frames, want) {
		t.Errorf("got the frames %v, want %v", e.Frames, want)
	}
	if !strings.Contains(e.Report(), "  (+ 1 (car x)))") {
		t.Errorf("no source line in\n%s", e.Report())
	}
	if v, err := s.Call(t.Context(), s.eval("error-object-irritants"), e.Raised); v.String() != "(é)" {
		t.Error(v, err)
	}
	s.failsSaying("(+ 1", "<eval>:1:1: ")
}

func TestHostErrorsAndPanics(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("fail", func() error { return fmt.Errorf("reading: %w", io.EOF) })
	s.define("panic", func() { panic(io.EOF) })
	s.define("divide", func(n int) int { return 1 / n })
	s.define("typed-nil", func() error { return (*fs.PathError)(nil) })
	s.gives(`(guard (e (#t (error-object-message e))) (fail))`, `"reading: EOF"`)
	s.failsWith(`(fail)`, io.EOF)
	s.failsWith(`(guard (e ((string? e) 0)) (fail))`, io.EOF)
	s.failsWith(`(panic)`, io.EOF)
	s.failsSaying(`(divide 0)`, "divide: the host's code panicked: runtime error: integer divide by zero")
	s.gives(`(guard (e (#t 'caught)) (typed-nil))`, "caught")

	s.define("leave", runtime.Goexit)
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.Eval(t.Context(), `(leave)`)
	}()
	<-done
	s.gives(`(+ 1 2)`, "3")
}

func TestControlAcrossGo(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("call", func(f pontoon.Value) (pontoon.Value, error) { return s.Call(t.Context(), f) })
	s.gives(`(let ((mine (list 1))) (guard (e (#t (eq? e mine))) (call (lambda () (raise mine)))))`, "#t")
	s.gives(`(call (lambda () (call/cc (lambda (k) (k 'inside)))))`, "inside")
	s.gives(`(define p (make-parameter 1)) (parameterize ((p 2)) (call p))`, "2")
	s.failsSaying(`(call/cc (lambda (k) (call (lambda () (k 1)))))`, "a continuation cannot jump")
	s.failsSaying(`((call (lambda () (call/cc values))) 1)`, "a continuation cannot jump")
	s.failsSaying(`(define log '()) (dynamic-wind list (lambda () (error "out")) (lambda () (set! log 'left)))`, "out")
	s.gives("log", "left")
}

func TestLookup(t *testing.T) {
	s := start(t, pontoon.Config{FoldCase: true})
	s.eval(`(DEFINE Answer 42)`)
	if v, err := s.Lookup("answer"); v.String() != "42" {
		t.Error(v, err)
	}
	for _, name := range []string{"question", "car", "if"} {
		if _, err := s.Lookup(name); !errors.Is(err, pontoon.ErrUndefined) {
			t.Error(name, err)
		}
	}
}

func TestTheHostsNamesAreFoldedToo(t *testing.T) {
	s := start(t, pontoon.Config{FoldCase: true})
	s.define("unitPrice", 3)
	if err := s.DefineLibrary("(Shop)", map[string]any{"VAT": 20}); err != nil {
		t.Fatal(err)
	}
	s.eval(`(import (Shop)) (define Total (+ unitPrice VAT))`)
	if v, err := s.Lookup("Total"); v.String() != "23" {
		t.Error(v, err)
	}
	mentions(t, s.DefineLibrary("(shop)", map[string]any{"VAT": 1, "vat": 2}), "exports vat twice")
}

func TestLibraries(t *testing.T) {
	s := start(t, pontoon.Config{})
	if err := s.DefineLibrary("(shop v 2)", map[string]any{"tax": 20}); err != nil {
		t.Fatal(err)
	}
	s.failsSaying(`tax`, "unbound")
	s.gives(`(import (scheme base) (prefix (shop v 2) shop:)) shop:tax`, "20")
	for _, name := range []string{"", "shop", "(shop", `("shop")`, "(shop) prices"} {
		mentions(t, s.DefineLibrary(name, nil), "cannot define the library")
	}
}

func TestEvalDoesNotGuessAnEncoding(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.failsSaying("\"λ\xe9\"", "not UTF-8")
	if v, err := s.EvalFile(t.Context(), "old.scm", []byte("\"\xe9\"")); v.String() != `"é"` {
		t.Error(v, err)
	}
}

func TestRunNeedsACompiledProgram(t *testing.T) {
	for _, program := range []*pontoon.Program{nil, {}} {
		_, err := start(t, pontoon.Config{}).Run(t.Context(), program)
		mentions(t, err, "a program that Compile returned")
	}
}

func TestCompile(t *testing.T) {
	_, err := pontoon.Compile(t.Context(), "p.scm", []byte("1\n(if)"), pontoon.Limits{})
	mentions(t, err, "p.scm:2:1")
	_, err = pontoon.Compile(t.Context(), "p.scm", []byte(`(include "p.scm")`), pontoon.Limits{})
	mentions(t, err, "not granted")
	_, err = pontoon.Compile(t.Context(), "p.scm", []byte(hardWork+"(grow 1)"), pontoon.Limits{Memory: 1 << 20})
	if !errors.Is(err, pontoon.ErrMemory) {
		t.Error(err)
	}
}

func TestStringShowsCyclesAndLongLists(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.gives(`(circular-list 1 2)`, "#0=(1 2 . #0#)")
	s.gives(`(make-list 100000 0)`, "("+strings.Repeat("0 ", 99999)+"0)")
}

func TestReportPointsAtAnExtraParenthesis(t *testing.T) {
	_, err := start(t, pontoon.Config{}).EvalFile(t.Context(), "f.scm", []byte("(define (f x)\n  (display x))\n  (* x 2))\n"))
	failure, ok := errors.AsType[*pontoon.Error](err)
	if !ok || !strings.Contains(failure.Report(), "f.scm:2:14: note: judging by the indentation, this is the extra one") {
		t.Fatalf("got %v", err)
	}
}

func TestADocumentIsRefusedWithAnError(t *testing.T) {
	in, _ := pontoon.New(pontoon.Config{})
	_, evalErr := in.EvalFile(t.Context(), "a.scm", []byte("%PDF-1.4\n"))
	_, compileErr := pontoon.Compile(t.Context(), "a.scm", []byte("%PDF-1.4\n"), pontoon.Limits{})
	for _, err := range []error{evalErr, compileErr} {
		if refusal, ok := errors.AsType[*pontoon.Error](err); !ok || !strings.Contains(refusal.Error(), "is a PDF document") {
			t.Errorf("got %#v", err)
		}
	}
}
