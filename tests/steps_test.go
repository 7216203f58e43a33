package tests

import (
	"fmt"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/source"
)

// A spec's limit of steps decides verdicts, so a quicker way to do something must count as the
// old one did. These are the steps that the release takes for a turn of a loop around each expression.
func TestStepsAreAsReleased(t *testing.T) {
	const definitions = `
(define long (iota 100))
(define (variadic . all) all)
(define (second-of l) (cadr l))
(define (tagged? e tag) (and (pair? e) (eq? (car e) tag)))
(define (sum? e) (tagged? e '+))`
	for expression, want := range map[string]int64{
		`(max i 2)`:   2,
		`(min 1.5 i)`: 2,
		`(list (boolean? i) (char? i) (integer? i) (integer? 2.5))`:                    8,
		`(list (list? '(1 2)) (length '(1 2)) (memq 'b '(a b)) (assv 1.5 '((1 . 2))))`: 8,
		`(list (list? long) (length long) (memq 'z long))`:                             132,
		`(assoc '(3) '(((1) . a) ((2) . b) ((3) . c)))`:                                7,
		`(member "c" '("a" "b" "c"))`:                                                  3,
		`(equal? (list i '(a) "x") (list i '(a) "y"))`:                                 8,
		`(equal? '(1 2 3) (list 1 2 4))`:                                               6,
		`(apply + i '(1 2 3 4 5 6 7 8))`:                                               5,
		`(variadic 1 2 3 4 5 6)`:                                                       3,
		`(map second-of '((1 2) (3 4)))`:                                               7,
		`(filter odd? long)`:                                                           296,
		`(if (sum? '(+ 1 2)) (second-of '(+ 1 2)) 0)`:                                  3,
	} {
		steps := func(turns int) int64 {
			in, _ := newCourse(t)
			in.Host().Limits.Steps = 1 << 40
			text := fmt.Sprintf("%s (do ((i 0 (+ i 1))) ((= i %d)) %s)", definitions, turns, expression)
			if _, err := in.Run(t.Context(), eval.Script{File: source.NewFile("steps.scm", text)}); err != nil {
				t.Fatal(err)
			}
			return in.Usage().Steps
		}
		if got := steps(20000) - steps(10000); got != want*10000 {
			t.Errorf("10,000 turns around %s took %d steps, want %d each", expression, got, want)
		}
	}
}
