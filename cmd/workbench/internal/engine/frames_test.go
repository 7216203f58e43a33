package engine

import (
	"regexp"
	"testing"
)

func TestNoFrameMovesBetweenSteps(t *testing.T) {
	corner := regexp.MustCompile(`data-frame="(\w+)" (x="\d+" y="\d+")`)
	for name, text := range map[string]string{
		"the global frame and an older frame grow": tally + `(define pears (make-tally 2)) (define items (list 1 2 3))
			(define (both n) (apples n) (pears n)) (both 1)`,
		"a frame gains names and data": `(define (outer x) (define a (list x x)) (define (inner y) (set! a (cons y a)) (other y)) (inner 1) (inner 2))
			(define (other z) (* z z)) (outer 0)`,
		"an older frame goes": `(define (keep n) (lambda () n)) (define (pass n) (car (list (keep n))))
			(define a (pass 1)) (define b (pass 2)) (set! a b) (a)`,
		"a tree of calls": `(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))) (fib 5)`,
	} {
		for _, pixels := range []int{400, 900} {
			p, corners := newPage(t, false), map[string]string{}
			at := p.positionOf(p.do(request{Type: "step", Program: program(text), Stepping: stepping{Model: "environment"}, Pixels: pixels}))
			for at.Number < at.Last {
				at = p.positionOf(p.do(request{Type: "move", Move: move{Kind: "into"}, Pixels: pixels}))
				for _, found := range corner.FindAllStringSubmatch(at.Frames.SVG, -1) {
					if before, ok := corners[found[1]]; ok && before != found[2] {
						t.Errorf("%s, in %d pixels: step %d moved %s from %s to %s", name, pixels, at.Number, found[1], before, found[2])
					}
					corners[found[1]] = found[2]
				}
			}
			if len(corners) < 4 {
				t.Errorf("%s: only %v were drawn", name, corners)
			}
		}
	}
}
