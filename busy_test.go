package pontoon_test

import (
	"context"
	"testing"

	"github.com/pontoon/pontoon"
)

// The nested call makes work busy, so its code changes under the call of pump that is in progress.
func TestAProcedureBecomesBusyDuringAHostFunction(t *testing.T) {
	s, calls := start(t, pontoon.Config{}), 0
	s.define("pump", func(ctx context.Context) (_ int, err error) {
		if calls++; calls == 3 {
			_, err = s.Eval(ctx, "(work 200000)")
		}
		return 7, err
	})
	s.eval(`
(define (square x) (* x (+ x 0)))
(define (work n) (let ((event (pump))) (do ((i 0 (+ i 1)) (sum 0 (+ sum (square i)))) ((= i n) (list event sum)))))`)
	for range 3 {
		s.gives("(list (work 3))", "((7 5))")
	}
}

func TestABusyProgramCallsAnAccessorThatHasABuiltinsName(t *testing.T) {
	s := start(t, pontoon.Config{})
	program, err := pontoon.Compile(t.Context(), "rule.scm", []byte(`
(define (twice s) (* 2 (length s)))
(define (total s) (do ((i 0 (+ i 1)) (sum 0 (+ sum (twice s)))) ((= i 100000) sum)))
(total (make-segment 3))`), pontoon.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	s.eval(`(define-record-type segment (make-segment n) segment? (n length))`)
	s.runs(program, "600000")
}
