package gradecmd

import (
	"path/filepath"
	"strings"
	"testing"
)

const doubling = `(question 1 "f" (answers f) (check "doubles" (expect (f 2) 4)))`

func TestASpecThatWouldTestItself(t *testing.T) {
	for _, body := range []string{
		rightF + doubling,
		"(define f (lambda (x) (if (= x 0) 0 (+ 2 (f (- x 1))))))" + doubling,
		`(begin (include "other.scm" "model.scm"))` + doubling,
		`(question 1 "f" (answers f) (check "doubles" (load "model.scm") (expect (f 2) 4)))`,
		`(question 1 "f" (answers f) (check "doubles" (include "model.scm") (expect (f 2) 4)))`,
	} {
		folder := folderOf(t, tree{"spec.scm": "(grading-spec 1)" + body, "model.scm": rightF, "other.scm": ""})
		if status, _, stderr := run("--spec", folder, fileOf(t, wrongF)); status != 2 || !strings.Contains(stderr, "this definition of f in place of the student's") {
			t.Errorf("%s gave %d and %s", body, status, stderr)
		}
	}
	for _, body := range []string{
		"(define f (let ((theirs f)) (lambda (x) (abs (theirs x)))))" + doubling,
		`(question 1 "f" (answers f) (check "doubles" (expect (f 2) 4)) (check "own" (define (f x) 1) (expect (f 2) 1)))`,
		`(define model (let () (include "model.scm") f)) (question 1 "f" (answers f) (check "doubles" (expect (f 2) (model 2))))`,
	} {
		folder := folderOf(t, tree{"spec.scm": "(grading-spec 1)" + body, "model.scm": rightF})
		if rows := graded(t, "--spec", folder, "--class", folderOf(t, tree{"a.scm": rightF, "b.scm": wrongF})); !rows[0].Passed || rows[1].Passed {
			t.Errorf("%s gave %+v", body, rows)
		}
	}
}

func TestASubmissionCannotReachTheModel(t *testing.T) {
	folder := folderOf(t, tree{
		"hw/spec.scm": `(grading-spec 1 (homework 1)) (load "solutions/model.scm") (load "helpers.scm")
			(question 1 "f" (answers f) (check "a" (hidden) (expect (f 2) (oracle 2))) (check "b" (expect (f 1) (offered 1))))`,
		"hw/helpers.scm":         "(define (oracle x) (* 2 x)) (define (offered x) (+ x x))",
		"hw/solutions/model.scm": "(define (model x) (* 2 x))",
		"hw/solutions/f.scm":     rightF,
		"model.scm":              "(define (f x) (model x))",
		"oracle.scm":             "(define (f x) (oracle x))",
		"offered.scm":            "(define (f x) (offered x))",
		"loads.scm":              `(load "hw/solutions/f.scm")`,
		"reads.scm":              `(define (f x) (call-with-input-file "hw/spec.scm" read))`,
	})
	for name, want := range map[string]string{
		"model.scm": "unbound variable: model", "oracle.scm": "unbound variable: oracle", "loads.scm": "the teacher's own", "reads.scm": "the teacher's own",
		"offered.scm": "", "hw/solutions/f.scm": "",
	} {
		s := graded(t, "--spec", filepath.Join(folder, "hw"), filepath.Join(folder, name))[0]
		if _, evidence := s.failures(); s.Passed != (want == "") || !strings.Contains(evidence, want) {
			t.Errorf("%s got %v, with %s", name, s.Score, evidence)
		}
	}
}

func TestAHiddenCheckDoesNotShowElsewhere(t *testing.T) {
	spec := fileOf(t, `(grading-spec 1) (question 1 "f" (answers f)
		(check "first" (hidden) (expect (f 777) 1554))
		(check "shown" (expect (f 2) 4))
		(check "secret" (hidden) (limits (seconds 1) (steps 1000000000000)) (f 0)))`)
	s := graded(t, "--spec", spec, fileOf(t, `(define seen '())
		(define (f x) (case x ((0) (f x)) ((2) seen) (else (set! seen (cons x seen)) (* 2 x))))`))[0]
	if got := s.Questions[0].Checks[1].Got; got != "()" || len(s.Review) != 1 || !strings.HasPrefix(s.Review[0], "a hidden check was stopped") {
		t.Errorf("got %s, and %q", got, s.Review)
	}
}

func TestIncludeInACheckThatUsesAMacro(t *testing.T) {
	spec := folderOf(t, tree{
		"spec.scm":  `(grading-spec 1) (question 1 "k" (macros k) (check "c" (include "lib/n.scm") (expect (k 1) n)))`,
		"lib/n.scm": `(include "one.scm") (define n one)`, "lib/one.scm": "(define one 1)",
	})
	s := graded(t, "--spec", spec, fileOf(t, "(define-syntax k (syntax-rules () ((_ x) x)))"))[0]
	if _, evidence := s.failures(); !s.Passed {
		t.Error(evidence)
	}
}

func TestRemarksOnCommandsThatMayNotBeMeant(t *testing.T) {
	export := zipFileOf(t, tree{"al_1_11_hw.scm": right, "bo_2_12_hw.scm": rightF})
	for _, args := range [][]string{{export}, {"--class", filepath.Dir(export)}} {
		if _, _, stderr := run(append(args, "--spec", fileOf(t, smallSpec))...); !strings.Contains(stderr, "looks like an export of 2") {
			t.Errorf("%q said %s", args, stderr)
		}
	}
	example := exampleWith(t, nil)
	solved := exampleWith(t, tree{"starter/answers.scm": read(t, example+"/solutions/answers.scm")})
	if status, stderr := handOut(t.TempDir(), "--spec", solved); status != 0 || !strings.Contains(stderr, "the starter gets 10/10") {
		t.Errorf("got %d and %s", status, stderr)
	}
	t.Chdir(example)
	_, _, ofGrade := run("starter/answers.scm")
	_, ofHandout := handOut(t.TempDir())
	if want := "spec.scm here was not used"; !strings.Contains(ofGrade, want) || !strings.Contains(ofHandout, want) {
		t.Errorf("got %q and %q", ofGrade, ofHandout)
	}
}
