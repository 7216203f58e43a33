package eval

import (
	"errors"
	"fmt"
	"testing"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// The garbage before the call grows by a pair each time, so that a measurement
// falls on every step of linking and entering a procedure.
func TestMeasuringDisturbsNoCall(t *testing.T) {
	const limit = 128 << 10
	std := newStandard(t)
	program, err := std.Compile(t.Context(), &value.Options{}, UnitSource{File: source.NewFile("test.scm", `
(define (waste n) (when (> n 0) (cons n n) (waste (- n 1))))
(define (callee a . more) (list "literal" '(1 2) ((lambda () a)) (values (lambda () a)) more))
(define (caller n) (waste n) (callee 42 43))
(define (try n) (let ((result (caller n))) (list (caddr result) (last result))))`)})
	if err != nil {
		t.Fatal(err)
	}
	for pairs := 0; pairs < limit/32; pairs += 1 + 20/(1+scaled(100)) {
		s := newSubject(t, std)
		s.Host().Limits.Memory = limit
		if _, err := s.RunUnit(t.Context(), program); err != nil {
			t.Fatal(err)
		}
		if got, err := s.run(fmt.Sprintf("(try %d)", pairs)); err != nil || printer.Brief(got) != "(42 (43))" {
			t.Fatalf("after %d pairs: %s, %v", pairs, printer.Brief(got), err)
		}
	}
}

// A loop may fall into a rhythm in which the fuel always runs out inside a builtin.
func TestHoardingAroundABuiltinIsStopped(t *testing.T) {
	std := newStandard(t)
	for _, length := range []int{3, 300, 3000} {
		s := newSubject(t, std)
		s.Host().Limits.Memory = 1 << 20
		_, err := s.run(fmt.Sprintf("(define big (iota %d)) (do ((i 0 (+ i 1)) (l '() (cons i l))) ((= i 100000) l) (length big))", length))
		if !errors.Is(err, explain.ErrMemory) {
			t.Errorf("around a list of %d: %v", length, err)
		}
	}
}
