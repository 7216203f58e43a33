package eval

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/explain"
)

func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestLetStarTakesLinearWork(t *testing.T) {
	steps := func(count int) int64 {
		s := newSubject(t, newStandard(t))
		if got := s.must("(let* ((v0 0)" + repeated(count, "(v%[2]d (+ v%[1]d 1))") + fmt.Sprintf(") v%d)", count)); got != fmt.Sprint(count) {
			t.Errorf("got %s, want %d", got, count)
		}
		return s.Usage().Steps
	}
	if few, many := steps(500), steps(5000); many > 15*few {
		t.Errorf("500 bindings took %d steps, and 5,000 took %d", few, many)
	}
}

func TestRedefinitionReachesEveryInlinedCall(t *testing.T) {
	got := newSubject(t, newStandard(t)).must(`
(define (a x) (car x)) (define (b x) (cdr x))
(define (both x) (list (a x) (b x) (car x)))
(define (twice) (both '(1 . 2)) (both '(1 . 2)) (both '(1 . 2)))
(define first-car car)
(define results (list (twice)))
(define (note!) (set! results (cons (twice) results)))
(define (a x) 'a) (note!)
(define (b x) 'b) (note!)
(set! car (lambda (x) 'car)) (note!)
(reverse results)`)
	if want := "((1 2 1) (a 2 1) (a b 1) (a b car))"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNamesThatNothingCanReachAreFreed(t *testing.T) {
	std := newStandard(t)
	for _, form := range []string{
		"'(define-values (a b) (values 1 2))",
		"(list 'lambda '() (string->symbol (number->string i)))",
		"(list 'guard '(e (#t #f)) (gensym))",
	} {
		s := newSubject(t, std)
		s.Host().Limits.Memory = 256 << 10
		s.must("(do ((i 0 (+ i 1))) ((= i 5000)) (eval " + form + "))")
	}
}

func TestAForwardReferenceOutlivesACollection(t *testing.T) {
	s := newSubject(t, newStandard(t))
	s.must("(define (early) (late))")
	runtime.GC()
	if got := s.must("(define (late) 'found) (early)"); got != "found" {
		t.Errorf("got %s", got)
	}
}

func TestHiddenDefinitionsCountWhileTheyCanBeReached(t *testing.T) {
	std := newStandard(t)
	for _, keeper := range []string{"(define (name) hidden)", "(define-syntax name (syntax-rules () ((_) hidden)))"} {
		s := newSubject(t, std)
		s.Host().Limits.Memory = 4 << 20
		_, err := s.run(`(define-syntax hide (syntax-rules () ((_ name) (begin (define hidden (make-vector 10000)) ` + keeper + `))))
(do ((i 0 (+ i 1))) ((= i 200)) (eval (list 'hide (gensym))))`)
		if !errors.Is(err, explain.ErrMemory) {
			t.Errorf("behind %s: got %v, want the memory limit", keeper, err)
		}
	}
}
