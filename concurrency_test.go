package pontoon_test

import (
	"context"
	"errors"
	"testing"

	"github.com/pontoon/pontoon"
)

const race = `(define x 0)
(define (race)
  (set! x 10)
  (parallel-execute (lambda () (set! x (* x x))) (lambda () (set! x (+ x 1))))
  x)
(define (count-for-ever) (set! x (+ x 1)) (count-for-ever))`

// isNormal checks that no process is left to run, and that new ones can.
func (s script) isNormal() {
	s.t.Helper()
	s.gives(`(set! x 0) (do ((i 0 (+ i 1))) ((= i 5000) x) (set! x (+ x 2)))`, "10000")
	s.gives(`(possible-outcomes race)`, "(11 100 101 110 121)")
}

func TestLimitsStopProcesses(t *testing.T) {
	s := limited(t, pontoon.Limits{Steps: 3_000_000, Memory: 4 << 20, Depth: 10_000})
	s.eval(race)
	for text, want := range map[string]error{
		`(parallel-execute count-for-ever count-for-ever)`:                                 pontoon.ErrSteps,
		`(parallel-execute (lambda () (without-interrupts count-for-ever)) void)`:          pontoon.ErrSteps,
		`(parallel-execute (lambda () (let loop () (loop))) void)`:                         pontoon.ErrSteps,
		`(parallel-execute (lambda () (let loop () (set! x (- x)) (loop))))`:               pontoon.ErrSteps,
		`(possible-outcomes (lambda () (set! x 0) (parallel-execute count-for-ever)))`:     pontoon.ErrSteps,
		`(parallel-execute void (lambda () (let dig () (set! x 1) (+ 1 (dig)))))`:          pontoon.ErrDepth,
		`(parallel-execute (lambda () (do ((l '() (cons (make-vector 9999 x) l))) (#f))))`: pontoon.ErrMemory,
	} {
		s.failsWith(text, want)
		s.isNormal()
	}
}

// A limit may strike at any instruction of a process or of the scheduler.
func TestProcessesStopAnywhere(t *testing.T) {
	for limit := 200; limit < 500; limit++ {
		s := limited(t, pontoon.Limits{Steps: int64(limit) * 3})
		s.eval(race)
		s.failsWith(`(parallel-execute count-for-ever (lambda () (do () (#f) (race))))`, pontoon.ErrSteps)
	}
}

func TestCancellingStopsProcesses(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.eval(race)
	ctx, cancel := context.WithCancel(t.Context())
	s.define("cancel", func() { cancel() })
	_, err := s.Eval(ctx, `(parallel-execute count-for-ever (lambda () (cancel) (count-for-ever)))`)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
	s.isNormal()
}

func TestProcessesCallTheHost(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.eval(race)
	calls := 0
	s.define("ready?", func() bool { calls++; return calls > 2000 })
	s.gives(`(parallel-execute (lambda () (do () ((ready?))))) 'no-deadlock`, "no-deadlock")

	// No process can be switched to under Go's frames.
	s.define("through-go", func(thunk func()) { thunk() })
	s.gives(`(define (bump) (through-go (lambda () (set! x (+ x 1)))))
		(possible-outcomes (lambda () (set! x 0) (parallel-execute bump bump) x))`, "(2)")

	stored := 0
	s.define("store!", func(n int) { stored = n })
	s.define("fetch", func() int { return stored })
	s.gives(`(define (bump) (store! (+ (fetch) 1)))
		(possible-outcomes (lambda () (store! 0) (parallel-execute bump bump) (fetch)))`, "(1 2)")
}
