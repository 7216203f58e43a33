package gradecmd

import (
	"context"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
)

func TestATeachersSpec(t *testing.T) {
	s := graded(t, "--spec", "testdata/homework.scm", "testdata/answers.scm")[0]
	if summary, _ := s.failures(); summary != "2.2:wrong 3a.1:missing" || s.Score != 3.5 || s.MaxScore != 4.5 {
		t.Errorf("got %v of %v, and the failures %s", s.Score, s.MaxScore, summary)
	}
}

func TestWhatASpecCanSay(t *testing.T) {
	const header = `(grading-spec 1 (uses helper) (watches car length))`
	for _, c := range []struct{ questions, answers, failures, evidence string }{
		{`(answers equal?) (check "a" (expect (equal? 1 2) #f))`, `(define (equal? a b) #t)`, "1.1:wrong", "(equal? 1 2) | #f | #t"},
		{`(answers size) (check "a" (expect size 3))`, `(define size 3)`, "", ""},
		{`(answers makeThing) (check "a" (expect (makeThing) 3))`, "#lang racket\n(define (makeThing) 3)", "", ""},
		{`(answers (their-wrong wrong)) (check "a" (expect (their-wrong) 3))`, `(define (wrong) 3)`, "", ""},
		{`(answers f) (check "a" (expect (calls-of (lambda () (f (list 7)))) '((car (7)))))`, `(define (f l) (car l))`, "", ""},
		{`(answers f g) (check "a" (needs f) (guard (e (#t #t)) (g)))`, `(define (f) 1)`, "1.1:missing", "a definition of g"},
		{`(answers f) (check "a" (expect (map answered? '(f helper)) '(#t #f)))`, `(define (f) 1)`, "", ""},
		{`(answers f) (check "a" (limits (steps 500)) (f)) (check "b" (f))`, `(define (f) (do ((i 0 (+ i 1))) ((= i 9000))))`, "1.1:out-of-time", "500 steps"},
		{`(answers f) (check "a" (limits (memory-mib 1)) (f)) (check "b" (f))`, `(define (f) (make-vector 200000))`, "1.1:out-of-memory", "1 MiB"},
		{`(answers f) (check "a" (limits (depth 5)) (f 9)) (check "b" (f 9))`, `(define (f n) (if (= n 0) 0 (+ 1 (f (- n 1)))))`, "1.1:out-of-memory", "5 calls"},
		{`(answers f) (check "a" (limits (seconds 1) (steps 1000000000000)) (f))`, `(define (f) (f))`, "1.1:out-of-time", "by the clock"},
		{`(answers f) (check "a" (expect (f) 0)) (check "b" (expect (f) 1))`, `(define n 0) (define (f) (set! n (+ n 1)) n)`, "1.1:wrong", ""},
	} {
		s := graded(t, "--spec", fileOf(t, header+`(question 1 "q" `+c.questions+")"), fileOf(t, c.answers))[0]
		if summary, evidence := s.failures(); summary != c.failures || !strings.Contains(evidence, c.evidence) {
			t.Errorf("%s failed %q with %s", c.questions, summary, evidence)
		}
	}
}

func TestMistakesInASpec(t *testing.T) {
	const question = `(grading-spec 1) (question 1 "q" (answers f) `
	for text, want := range map[string]string{
		"":                                             "must begin with (grading-spec 1",
		"(grading-spec 2 (future))":                    "needs a newer Pontoon",
		"(grading-spec one)":                           "expected the version",
		"(grading-spec 1)":                             "no questions",
		"(grading-spec 1 (title))":                     "expected one value after title",
		"(grading-spec 1 (uses a 2))":                  "expected a name",
		"(grading-spec 1) (question 1)":                "expected (question ID",
		question:                                       "unclosed parenthesis",
		question + ")":                                 "at least one check",
		question + "(answers f))":                      "f is already in",
		question + "(answers ()))":                     "expected a name",
		question + "(check))":                          `expected (check "name"`,
		question + `(check "a"))`:                      "nothing to run",
		question + `(check "a" (g)))`:                  "1:58: error: nothing defines g",
		question + `(check "a" (if)))`:                 "hw.scm:1:57",
		question + `(check "a" (needs g)))`:            "g is not an answer",
		question + `(check "a" (points -1) 1))`:        "at most two decimals",
		question + `(check "a" (points 1/3) 1))`:       "at most two decimals",
		question + `(check "a" (limits (steps 0)) 1))`: "from 1 to",
		question + `(check "a" 1) (check "a" 2))`:      "already has a check",
		question + `(answers expect) (check "a" 1))`:   "the grader's own",
		`(grading-spec 1 (watches if)) (question 1 "q" (answers f) (check "a" 1))`: "not a standard procedure",
	} {
		status, stdout, stderr := run("--spec", fileOf(t, text), "testdata/answers.scm")
		if status != 2 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s gave status %d and %s\nwant %s", text, status, stderr, want)
		}
	}
}

func TestTheSpecHasTheExactOdds(t *testing.T) {
	in, err := pontoon.New(pontoon.Config{})
	if err != nil {
		t.Fatal(err)
	}
	v, err := in.Eval(context.Background(), `(import (assignment)) (number->string (inexact (win-probability (stop-at 16) (stop-at 15))))`)
	if err != nil {
		t.Fatal(err)
	}
	odds, err := pontoon.As[string](v)
	if err != nil || !strings.Contains(read(t, "../../../../internal/grade/homework/assignment/spec.scm"), "(define exact-odds "+odds+")") {
		t.Errorf("the spec does not have the odds %s (%v)", odds, err)
	}
}
