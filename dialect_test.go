package pontoon_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
)

func TestALangLineHoldsForItsOwnScript(t *testing.T) {
	var out strings.Builder
	in, err := pontoon.New(pontoon.Config{Stdout: &out})
	if err != nil {
		t.Fatal(err)
	}
	for _, script := range []string{"#lang racket\n(struct p (x) #:transparent) (list (p (* 0 1.5)))", "(print (* 0 1.5) (p-x (p 1)))"} {
		if _, err := in.Eval(t.Context(), script); err != nil {
			t.Fatal(err)
		}
	}
	if want := "(list (p 0))\n0.01\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestCompiledProgramsHaveDialectsAndProceduralMacros(t *testing.T) {
	for _, text := range []string{
		"(define-macro (twice e) (list 'list e e)) (twice (+ 1 1))",
		"#lang racket\n(define (f [x 2]) (displayln x) (print x)) (define (print x) (list x x)) (f)",
	} {
		program, err := pontoon.Compile(t.Context(), "test.scm", []byte(text), pontoon.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		for range 2 {
			in, _ := pontoon.New(pontoon.Config{})
			if v, err := in.Run(t.Context(), program); err != nil || v.String() != "(2 2)" {
				t.Errorf("%s: got %v, %v", text, v, err)
			}
		}
	}
}

func TestGroupsOfARegularExpressionCostSteps(t *testing.T) {
	const search = "#lang racket\n(void (regexp-match (string-append* (make-list 200 %q)) (make-string 200 #\\a)))"
	s := limited(t, pontoon.Limits{Steps: 1_000_000})
	s.eval(fmt.Sprintf(search, "(?:a?)"))
	s.failsWith(fmt.Sprintf(search, "(a?)"), pontoon.ErrSteps)
}
