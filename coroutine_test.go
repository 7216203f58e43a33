package pontoon_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"

	"github.com/pontoon/pontoon"
)

func (s script) coroutine(text string) *pontoon.Coroutine {
	s.t.Helper()
	co, err := s.Coroutine(s.eval(text))
	if err != nil {
		s.t.Fatal(err)
	}
	return co
}

func (s script) resumes(co *pontoon.Coroutine, want string, wantDone bool, args ...any) {
	s.t.Helper()
	if v, done, err := co.Resume(s.t.Context(), args...); err != nil || v.String() != want || done != wantDone {
		s.t.Errorf("got %v, %v, %v; want %s, %v", v, done, err, want, wantDone)
	}
}

func TestCoroutinePassesValuesBothWays(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("wait", func(frames int) error { return pontoon.Yield([]int{frames}) })
	s.define("ask", func() any { return pontoon.Yield("?") })
	co := s.coroutine(`(lambda (a b)
		(let* ((c (coroutine-yield (+ a b))) (d (map wait '(1 2))) (e (apply ask '())))
		  (receive two (coroutine-yield) (list c d e two))))`)
	s.resumes(co, "3", false, 1, 2)
	s.resumes(co, "(1)", false, "c")
	s.resumes(co, "(2)", false, 10)
	s.resumes(co, `"?"`, false, 20)
	s.resumes(co, "#<unspecified>", false)
	s.resumes(co, `("c" (10 20) #<unspecified> (1 2))`, true, 1, 2)
	_, done, err := co.Resume(t.Context())
	if mentions(t, err, "the coroutine has ended"); !done {
		t.Error("an ended coroutine is not done")
	}
}

func TestCoroutineStartsInAHostFunction(t *testing.T) {
	s := start(t, pontoon.Config{})
	var co *pontoon.Coroutine
	s.define("spawn", func(ctx context.Context, thunk pontoon.Value) (first pontoon.Value, err error) {
		if co, err = s.Coroutine(thunk); err == nil {
			first, _, err = co.Resume(ctx)
		}
		return first, err
	})
	s.gives(`(define user (make-parameter "nobody")) (define log '()) (define (note x) (set! log (cons x log)))
		(parameterize ((user "admin"))
		  (spawn (lambda ()
		    (coroutine-yield (user))
		    (guard (e (#t (list e (user) (reverse log))))
		      (dynamic-wind (lambda () (note 'in))
		                    (lambda () (parameterize ((user "own")) (coroutine-yield 1) (coroutine-yield (user)) (raise 'up)))
		                    (lambda () (note 'out)))))))`, `"nobody"`)
	s.resumes(co, "1", false)
	s.gives(`(user)`, `"nobody"`)
	s.resumes(co, `"own"`, false)
	s.resumes(co, `(up "nobody" (in out))`, true)
}

func TestCoroutineKeepsItsContinuations(t *testing.T) {
	s := start(t, pontoon.Config{})
	co := s.coroutine(`(define again #f) (define (step n) (+ n 1))
		(lambda () (let ((n (call/cc (lambda (k) (set! again k) 0)))) (coroutine-yield n) (again (step n))))`)
	s.resumes(co, "0", false)
	s.resumes(co, "1", false)
	s.eval(`(set! + -)`)
	s.resumes(co, "0", false)
	s.failsSaying(`(again 5)`, "cannot jump into or out of")
}

func TestEachResumeHasItsOwnLimits(t *testing.T) {
	s := limited(t, pontoon.Limits{Steps: 5000, Depth: 300, Memory: 1 << 20})
	s.eval(`(define (work n) (do ((i 0 (+ i 1))) ((= i n))))`)
	co := s.coroutine(`(lambda (n) (let loop ((n n)) (work n) (loop (coroutine-yield 'ok))))`)
	for range 1000 {
		s.resumes(co, "ok", false, 3000)
	}
	if _, done, err := co.Resume(t.Context(), 6000); !done || !errors.Is(err, pontoon.ErrSteps) {
		t.Errorf("got %v, %v; want ErrSteps", done, err)
	}
	for text, want := range map[string]error{
		`(lambda () (let dig () (coroutine-yield) (+ 1 (dig))))`:                       pontoon.ErrDepth,
		`(lambda () (do ((l '() (cons (make-vector 999) l))) (#f) (coroutine-yield)))`: pontoon.ErrMemory,
	} {
		co, done, err := s.coroutine(text), false, error(nil)
		for i := 0; i < 1000 && !done; i++ {
			_, done, err = co.Resume(t.Context())
		}
		if !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

func TestCoroutineSurvivesAResumeThatNeverRan(t *testing.T) {
	s := start(t, pontoon.Config{})
	co := s.coroutine(`(lambda () (coroutine-yield 1))`)
	s.resumes(co, "1", false)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, done, err := co.Resume(cancelled); done || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", done, err)
	}
	_, _, err := co.Resume(t.Context(), "\xff")
	mentions(t, err, "argument 1: the string is not UTF-8")
	s.resumes(co, "2", true, 2)
}

func TestCoroutineRefusals(t *testing.T) {
	s := start(t, pontoon.Config{})
	var co *pontoon.Coroutine
	s.define("through-go", func(thunk func() error) error { return thunk() })
	s.define("resume-self", func(ctx context.Context) error { _, _, err := co.Resume(ctx); return err })
	s.define("wait", func() error { return pontoon.Yield(1) })
	s.define("wrapped", func() error { return fmt.Errorf("waiting: %w", pontoon.Yield(1)) })
	for text, want := range map[string]string{
		`(through-go coroutine-yield)`:       "cannot yield across a call from Go",
		`(resume-self)`:                      "the coroutine is running",
		`(parallel-execute coroutine-yield)`: "a process of parallel-execute cannot yield",
		`(wrapped)`:                          "without wrapping it",
		`(car 1)`:                            "<eval>:1:12: car: expected a pair",
	} {
		co = s.coroutine("(lambda () " + text + ")")
		_, done, err := co.Resume(t.Context())
		if mentions(t, err, want); !done {
			t.Errorf("%s: the coroutine goes on", text)
		}
	}
	s.failsSaying(`(coroutine-yield 1)`, "no coroutine is running")
	s.failsSaying(`(wait)`, "wait: cannot yield")
	_, err := s.Coroutine(s.eval(`(list 1)`))
	mentions(t, err, "expected a procedure, got (1)")
	_, err = s.Coroutine(start(t, pontoon.Config{}).eval(`(lambda () 1)`))
	mentions(t, err, "another interpreter")
}

func TestTenThousandCoroutines(t *testing.T) {
	const count = 10_000
	s := start(t, pontoon.Config{})
	walker := s.eval(`(lambda (x) (let loop ((x x)) (coroutine-yield x) (loop (+ x 1))))`)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	goroutines, all := runtime.NumGoroutine(), make([]*pontoon.Coroutine, count)
	for frame := range 3 {
		for i := range all {
			if frame == 0 {
				all[i] = must(s.Coroutine(walker))
			}
			s.resumes(all[i], fmt.Sprint(i+frame), false, i)
		}
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	if each := (int64(after.HeapAlloc) - int64(before.HeapAlloc)) / count; each > 1000 || runtime.NumGoroutine() > goroutines {
		t.Errorf("each takes %d bytes, and there are %d more goroutines", each, runtime.NumGoroutine()-goroutines)
	}
	runtime.KeepAlive(all)
}

func TestNoYieldWhileAnErrorUnwinds(t *testing.T) {
	s := start(t, pontoon.Config{})
	co := must(s.Coroutine(s.eval(`(define cleaned #f)
		(lambda () (dynamic-wind list
		  (lambda () (dynamic-wind list (lambda () (error "failed")) coroutine-yield))
		  (lambda () (set! cleaned #t))))`)))
	_, _, err := co.Resume(t.Context())
	mentions(t, err, "failed")
	s.gives(`cleaned`, "#t")
	_, _, err = new(pontoon.Coroutine).Resume(t.Context())
	mentions(t, err, "expected a coroutine")
}
