package pontoon_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/pontoon/pontoon"
)

func (s script) compile(text string) *pontoon.Program {
	s.t.Helper()
	program, err := s.Compile(s.t.Context(), "rule.scm", []byte(text))
	if err != nil {
		s.t.Fatalf("%s: %v", text, err)
	}
	return program
}

func (s script) runs(program *pontoon.Program, want string) {
	s.t.Helper()
	if v, err := s.Run(s.t.Context(), program); err != nil || v.String() != want {
		s.t.Errorf("got %v, %v; want %s", v, err, want)
	}
}

func (s script) refusesToCompile(text, want string) {
	s.t.Helper()
	_, err := s.Compile(s.t.Context(), "rule.scm", []byte(text))
	mentions(s.t, err, want)
}

func TestCompileSeesTheHostsNames(t *testing.T) {
	host := func(factor int) script {
		s := start(t, pontoon.Config{})
		s.define("delay", func(n int) int { return n * factor })
		s.define("time", func() int { return factor })
		s.eval(`(define (car x) 'mine) (define-syntax twice (syntax-rules () ((_ e) (helper e e)))) (define helper list)
			(define-macro (at-expansion) (time))`)
		return s
	}
	s := host(2)
	program := s.compile(`(list (delay 5) (time) (car 0) (let ((helper 0)) (twice (cdr '(1)))) (at-expansion))`)
	s.runs(program, "(10 2 mine (() ()) 2)")
	host(3).runs(program, "(15 3 mine (() ()) 2)")
	s.eval(`(define helper vector)`)
	from(t, s.snapshot(), pontoon.Config{}).runs(program, "(10 2 mine #(() ()) 2)")
}

func TestCompileReportsUnboundNames(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("discount", 1)
	s.eval(`(define ran #f) (define (f) mentioned)`)
	_, err := s.Compile(t.Context(), "rule.scm", []byte("(set! ran #t)\n(define (g) (if #f (+ 1 discont) (h)))\n(define (h) 1)"))
	failure, ok := errors.AsType[*pontoon.Error](err)
	if !ok || failure.Error() != "rule.scm:2:25: unbound variable: discont" || !strings.Contains(failure.Report(), "did you mean discount?") {
		t.Fatalf("got %v", err)
	}
	s.refusesToCompile(`(set! dicsount 2)`, "rule.scm:1:7: unbound variable: dicsount")
	s.refusesToCompile(`mentioned`, "unbound variable: mentioned")
	s.refusesToCompile(`(g)`, "unbound variable: g")
	s.refusesToCompile(`(if)`, "if: expected")
	s.refusesToCompile(`(define-library (a) (export) (import (scheme base)))`, "a library can be defined only")
	s.refusesToCompile(`(define-macro (m) (list car ''(1))) (m)`, "which a compiled program cannot hold")
	s.gives(`ran`, "#f")
}

func TestCompileChangesNothingUntilItRuns(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.eval(`(define n 1) (import (only (srfi 1) fold))`)
	program := s.compile(`(define fresh (fold + n '(1 2))) (set! n 5) (define-syntax m (syntax-rules () ((_) (* n fresh)))) (define (cdr x) 0)`)
	s.failsSaying(`fresh`, "unbound variable")
	s.gives(`(list n (cdr '(1)))`, "(1 ())")
	must(s.Run(t.Context(), program))
	s.gives(`(list (m) (cdr '(1)) (fold + 0 '(1)))`, "(20 0 1)")
}

func TestCompileSeesLibraries(t *testing.T) {
	s := start(t, pontoon.Config{FS: fstest.MapFS{
		"filed.sld": {Data: []byte(`(define-library (filed) (export filed) (import (scheme base)) (begin (define filed 4)))`)},
		"part.scm":  {Data: []byte(`5`)},
	}})
	early := s.snapshot()
	if err := s.DefineLibrary("(shop)", map[string]any{"price": func() int { return 3 }}); err != nil {
		t.Fatal(err)
	}
	s.eval(`(define-library (count) (export next) (import (scheme base)) (begin (define n 0) (define-syntax next (syntax-rules () ((_) (begin (set! n (+ n 1)) n))))))`)
	const text = `(import (prefix (shop) shop:) (count) (filed)) (list (shop:price) (next) filed (include "part.scm"))`
	before, snapshot, after := s.compile(text), s.snapshot(), s.compile(text)
	var group sync.WaitGroup
	for _, runner := range []script{s, from(t, snapshot, pontoon.Config{}), from(t, snapshot, pontoon.Config{})} {
		group.Go(func() {
			runner.runs(before, "(3 1 4 5)")
			runner.runs(after, "(3 2 4 5)")
		})
	}
	group.Wait()
	for _, stranger := range []script{start(t, pontoon.Config{}), from(t, early, pontoon.Config{})} {
		_, err := stranger.Run(t.Context(), before)
		mentions(t, err, "from the interpreter that compiled it")
	}
}

func TestCompileBetweenDefinitions(t *testing.T) {
	s := start(t, pontoon.Config{FoldCase: true})
	s.define("run", func(text string) (pontoon.Value, error) {
		program, err := s.Compile(t.Context(), "inner", []byte(text))
		if err != nil {
			return pontoon.Value{}, err
		}
		return s.Run(t.Context(), program)
	})
	s.eval(`(define v0 0)`)
	for i := 1; i <= 50; i++ {
		s.gives(fmt.Sprintf(`(define (f) (time)) (define v%d (run "(+ V%d 1)")) (define (time) v%[1]d) (f)`, i, i-1), fmt.Sprint(i))
	}
	s.failsSaying(`(define-macro (m) (run "1")) (m)`, "while one of its macros is running")
}

func TestCompileIsLimited(t *testing.T) {
	s := limited(t, pontoon.Limits{Steps: 100_000})
	s.eval(`(define-macro (spin) (let loop () (loop)))`)
	if _, err := s.Compile(t.Context(), "rule.scm", []byte(`(spin)`)); !errors.Is(err, pontoon.ErrSteps) {
		t.Errorf("got %v, want ErrSteps", err)
	}
}

func TestAProgramHoldsNoLiveObject(t *testing.T) {
	for _, result := range []string{"`(car '(,(lambda () 1)))", "(vector (make-equal-hash-table))", "car"} {
		text := []byte("(define-macro (m) " + result + ") (m)")
		_, err := pontoon.Compile(t.Context(), "p.scm", text, pontoon.Limits{})
		mentions(t, err, "which a compiled program cannot hold")
		_, err = start(t, pontoon.Config{}).Compile(t.Context(), "p.scm", text)
		mentions(t, err, "which a compiled program cannot hold")
	}
	s := start(t, pontoon.Config{})
	s.eval("(define text (string #\\a)) (define-macro (m) `'(,text))")
	program := must(s.Compile(t.Context(), "p.scm", []byte("(m)")))
	s.eval(`(string-set! text 0 #\z)`)
	if v, err := s.Run(t.Context(), program); err != nil || v.String() != `("a")` {
		t.Errorf("got %v, %v", v, err)
	}
}

func TestWhatAMacroRaisesStaysWithItsCompilation(t *testing.T) {
	_, err := pontoon.Compile(t.Context(), "p.scm", []byte(`(define-macro (m) (let ((l (list 1))) (set-car! l l) (raise l))) (m)`), pontoon.Limits{})
	mentions(t, start(t, pontoon.Config{}).Define("raised", err.(*pontoon.Error).Raised), "belongs to another interpreter")
}

func TestCompilingNeitherLiftsNorTightensTheMemoryLimit(t *testing.T) {
	const garbage = `(do ((i 0 (+ i 1))) ((= i 20)) (make-vector 2000))`
	for _, c := range []struct {
		round string
		want  error
	}{
		{"(eval `(define-syntax mN (syntax-rules () ((_) ,(make-string 20000 #\\a)))) (interaction-environment))", pontoon.ErrMemory},
		{"(eval `(define (fN) ,(make-string 20000 #\\a)) (interaction-environment))", pontoon.ErrMemory},
		{"(define vN (make-vector 5000))", pontoon.ErrMemory},
		{"(define (fN) (+ N (later)))", nil},
		{"(define v (make-vector 5000))", nil},
	} {
		s := limited(t, pontoon.Limits{Memory: 1 << 20})
		var err error
		for i := 0; i < 150 && err == nil; i++ {
			if _, err = s.Eval(t.Context(), strings.ReplaceAll(c.round, "N", fmt.Sprint(i))+garbage); err == nil {
				_, err = s.Compile(t.Context(), "p.scm", []byte("1"))
			}
		}
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.round, err, c.want)
		}
	}
}

func TestCompileKnowsABundlesNames(t *testing.T) {
	s := start(t, pontoon.Config{})
	_, err := s.Compile(t.Context(), "p.scm", []byte(`(reverse2 '(1 2))`))
	mentions(t, err, "unbound variable: reverse2")
	if v, err := s.Run(t.Context(), must(s.Compile(t.Context(), "p.scm", []byte(`(import (assignment)) (reverse2 '(1 2))`)))); err != nil || v.String() != "(2 1)" {
		t.Errorf("got %v, %v", v, err)
	}
	_, err = s.Compile(t.Context(), "p.scm", []byte(`(define (helper) 1) (define-macro (m) (helper)) (m)`))
	if report := err.(*pontoon.Error).Report(); !strings.Contains(report, "define them inside it") {
		t.Errorf("the report does not say why the helper is unbound:\n%s", report)
	}
}
