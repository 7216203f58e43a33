package gradecmd

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// exampleWith returns the folder of the example homework, with some of its files replaced.
func exampleWith(t *testing.T, changes tree) string {
	t.Helper()
	folder := t.TempDir()
	if status, _, stderr := run("--example", folder); status != 0 {
		t.Fatal(stderr)
	}
	files := filesIn(t, folder)
	maps.Copy(files, changes)
	return folderOf(t, files)
}

func filesIn(t *testing.T, folder string) tree {
	t.Helper()
	files := tree{}
	if err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = read(t, filepath.Join(folder, name))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func handOut(args ...string) (status int, stderr string) {
	var out, errs strings.Builder
	return Handout(args, nil, &out, &errs), errs.String()
}

func handoutOf(t *testing.T, args ...string) string {
	t.Helper()
	folder := t.TempDir()
	if status, stderr := handOut(append(args, folder)...); status != 0 {
		t.Fatal(stderr)
	}
	return folder
}

func TestAHandoutHasNoSecrets(t *testing.T) {
	files := filesIn(t, handoutOf(t, "--spec", exampleWith(t, tree{
		"spec.scm": `; A secret remark.
			(grading-spec 1 (homework 1) (support "streams.scm" "data/words.txt"))
			(load "helpers.scm")
			(load "solutions/model.scm")
			(include "one.scm" "cases.scm")
			(begin (define (first-of cases) (car cases)) ; A secret remark on a helper.
			       (define cases '(secret-case)))
			(define expected 'secret-value)
			(define mode 'secret-mode)
			(unless (= (first-of (list (secret-helper))) 1) (error "the model is wrong"))
			(define table (list 0))
			(set-car! table 'secret-input)
			(question 1 "nth" (answers nth)
			  (check "shown" ; A secret remark in a check.
			    #;(expect (nth (ones) 7) 'secret) #| secret |#
			    (let ((expected one)) (expect (nth (ones) 0) (first-of (list expected 'mode #\;)))))
			  (check "secret data" (hidden) (list cases expected mode secret-cases (secret-helper)))
			  ; Another secret remark.
			  (check "a secret name" (hidden) (hint "a secret hint") (expect (nth (ones) 9) (secret-model table))))
			(question 2 "g" (answers g) (check "a secret too" (hidden until-due) (expect (g) (secret-helper))))`,
		"helpers.scm": "(define (ones) (cons 1 (delay (ones)))) (define (secret-helper) 1)",
		"one.scm":     "(define one 1)", "cases.scm": "(define secret-cases 1)",
		"solutions/model.scm":  "(define (secret-model table) 1)",
		"starter/answers.scm~": "secret",
		"data/words.txt":       "words",
		"notes.txt":            "secret",
	})))
	if names := slices.Sorted(maps.Keys(files)); strings.Join(names, " ") != "answers.scm data/words.txt sheet.md spec.scm streams.scm" {
		t.Errorf("the handout has %q", names)
	}
	for name, text := range files {
		if strings.Contains(text, "secret") || strings.Contains(text, "(delay rest)") {
			t.Errorf("%s gives something away:\n%s", name, text)
		}
	}
	t.Chdir(folderOf(t, files))
	if _, report, stderr := run("."); !strings.Contains(report, "has 3 more checks") || strings.Contains(report, "passed") || stderr != "" {
		t.Errorf("the starter gets\n%s%s", report, stderr)
	}
}

func TestHandoutsThatAreRefused(t *testing.T) {
	const question = `(question 1 "q" (answers nth) (check "a" (expect (nth '(1) 0) (model))))`
	for want, changes := range map[string]tree{
		"solutions are never handed out": {"spec.scm": `(grading-spec 1 (homework 1)) (load "solutions/m.scm")` + question, "solutions/m.scm": "(define (model) 1)"},
		"in place of the student's":      {"spec.scm": `(grading-spec 1 (homework 1)) (load "m.scm") (define (model) 1)` + question, "m.scm": "(define (nth s i) 1)"},
		"needs a newer Pontoon":          {"spec.scm": `(grading-spec 1 (homework 2))` + question},
		"nothing defines model":          {"spec.scm": `(grading-spec 1 (homework 1))` + question},
		"streams.scm:1:1: error: car":    {"streams.scm": "(car 0)"},
		"both be called streams.scm":     {"starter/streams.scm": ""},
	} {
		folder := t.TempDir()
		if status, stderr := handOut(folder, "--spec", exampleWith(t, changes)); status != 2 || !strings.Contains(stderr, want) || len(filesIn(t, folder)) > 0 {
			t.Errorf("got %d and %s, want %s", status, stderr, want)
		}
	}
	work := tree{"sheet.md": "mine"}
	folder := folderOf(t, work)
	if status, stderr := handOut(folder); status != 2 || !strings.Contains(stderr, "sheet.md is there already") || !maps.Equal(filesIn(t, folder), work) {
		t.Errorf("got %d and %s", status, stderr)
	}
}

func TestAnUntouchedStarterIsMissing(t *testing.T) {
	for _, spec := range [][]string{nil, {"--spec", exampleWith(t, nil)}, {"--spec", fileOf(t, smallSpec)}} {
		folder := handoutOf(t, spec...)
		for _, q := range graded(t, append(spec, folder)...)[0].Questions {
			for _, check := range q.Checks {
				if check.Status != "missing" {
					t.Errorf("%q is %s", check.Name, check.Status)
				}
			}
		}
		t.Chdir(folder)
		if status, report, stderr := run("."); status != 1 || !strings.HasPrefix(report, "Checked by spec.scm in this folder") || !strings.Contains(report, "Score: 0/") || stderr != "" {
			t.Errorf("got %d and\n%s%s", status, report, stderr)
		}
	}
}

func TestOnlyAStudentsOwnCheckTrustsTheirSpec(t *testing.T) {
	teachers := fileOf(t, smallSpec)
	folder := filepath.Join(folderOf(t, tree{
		"dana/spec.scm": `(grading-spec 1 (homework 1 (handout))) (question 1 "forged" (answers f) (check "free" #t))`,
		"dana/hw.scm":   wrongF,
	}), "dana")
	t.Chdir(folder)
	for _, args := range [][]string{{"."}, {".", "--question", "1"}} {
		if status, report, _ := run(args...); status != 0 || !strings.Contains(report, "forged") {
			t.Errorf("%q gave %d and\n%s", args, status, report)
		}
	}
	for _, args := range [][]string{
		{"./"}, {folder}, {"hw.scm"}, {"--class", ".."}, {".", "--spec", teachers}, {".", "--format", "text"},
		{".", "-o", filepath.Join(t.TempDir(), "report")}, {".", "--feedback", t.TempDir()},
	} {
		if status, report, _ := run(args...); status != 1 || strings.Contains(report, "forged") {
			t.Errorf("%q gave %d and\n%s", args, status, report)
		}
	}
	t.Chdir(folderOf(t, tree{"spec.scm": smallSpec, "hw.scm": right}))
	if status, _, stderr := run("."); status != 1 || !strings.Contains(stderr, "those of the built-in assignment") {
		t.Errorf("a spec that is no handout's gave %d and %s", status, stderr)
	}
}

func TestAnswersToTheExample(t *testing.T) {
	spec := exampleWith(t, nil)
	solutions := read(t, filepath.Join(spec, "solutions/answers.scm"))
	const nth = `(define (nth s i) (cond ((< i 0) (error "Negative index")) ((= i 0) (head s)) (else (nth (tail s) (- i 1)))))`
	const macro = `(define-syntax cons-stream (syntax-rules () ((_ a b) (cons a (delay b)))))`
	for _, c := range []struct{ text, failures, evidence, review string }{
		{solutions, "", "", ""},
		{macro + nth, "", "", ""},
		{"#lang sicp\n" + macro + nth, "", "", ""},
		{"#lang racket\n(define-syntax-rule (cons-stream a b) (cons a (delay b)))" + nth, "", "", ""},
		{"(import (scheme base) (scheme lazy))" + macro + nth, "", "", ""},
		{"(define-macro (cons-stream a b) `(cons ,a (delay ,b)))" + nth, "", "", ""},
		{read(t, filepath.Join(spec, "streams.scm")) + macro + nth, "", "", ""},
		{"(define (make a b) (cons a (delay (b)))) (define-macro (cons-stream a b) `(make ,a (lambda () ,b)))" + nth, "", "", ""},
		{"(define-macro (later b) `(delay ,b)) (define-macro (cons-stream a b) `(cons ,a (later ,b))) (define (count-from n) 0)" + nth, "", "", ""},
		{nth, "1.1:missing 1.2:missing", "a definition of cons-stream", ""},
		{"(define (cons-stream a b) (cons a (delay b)))" + nth, "1.2:error", "car: expected a pair", ""},
		{macro + `(define (nth s i) (if (<= i 0) (head s) (nth (tail s) (- i 1))))`, "2.2:wrong", "no error, and the value 10", ""},
		{macro + strings.Replace(nth, "Negative", "Bad", 1), "2.2:wrong", "another error: Bad index", ""},
		{macro + strings.Replace(nth, `(error "Negative index")`, "negative", 1), "2.2:error", "unbound variable: negative", ""},
		{macro + strings.Replace(nth, "(nth (tail s) (- i 1))", "(+ 0 (nth (tail s) (- i 1)))", 1), "2.3:out-of-memory", "100 calls", ""},
		{`(define-syntax cons-stream (syntax-rules () ((_ a b) (list a)))) (define (first-items s n) '(1 2))` + nth, "1.1:wrong", "", "first-items is defined differently"},
		{macro + nth + `(set! head (lambda (s) 1))`, "1.1:wrong 2.1:wrong 2.3:wrong", "", "this replaces the support code's head"},
	} {
		s := graded(t, "--spec", spec, fileOf(t, c.text))[0]
		summary, evidence := s.failures()
		if review := strings.Join(s.Review, "\n"); summary != c.failures || !strings.Contains(evidence, c.evidence) || !strings.Contains(review, c.review) || s.NeedsReview != (c.review != "") {
			t.Errorf("%s\nfailed %q with %s%s", c.text, summary, evidence, review)
		}
	}
	s := graded(t, "--spec", spec, folderOf(t, tree{"answers.scm": solutions, "streams.scm": "(define (head s) 0)"}))[0]
	if s.Score != 10 || len(s.Review) != 1 || !strings.Contains(s.Review[0], "the homework's own copy was used") {
		t.Errorf("a changed support file gave %v and %q", s.Score, s.Review)
	}
}

func TestASpecLooksBesideItselfFirst(t *testing.T) {
	spec := filepath.Join(folderOf(t, tree{
		"common.scm": "(define four 4)",
		"hw/spec.scm": `(grading-spec 1) (include "../common.scm") (load "numbers")
			(question 1 "q" (answers f)
			  (check "top" (expect (f 2) (* one four)))
			  (check "inner" (include "inner.scm") (expect inner 'teacher))
			  (check "the student's" (expect (begin (load "own.txt") (f 1)) 'reloaded)))`,
		"hw/numbers.scm": "(define one 1)", "hw/inner.scm": "(define inner 'teacher)",
	}), "hw", "spec.scm")
	s := graded(t, "--spec", spec, folderOf(t, tree{
		"a.scm": rightF, "numbers.scm": "(define one 0)", "inner.scm": "(define inner 'student)", "own.txt": "(define (other) 1)",
	}))[0]
	if summary, evidence := s.failures(); summary != "1.3:wrong" || !strings.Contains(evidence, "reloaded | 2") || s.NeedsReview {
		t.Errorf("failed %q with %s%q", summary, evidence, s.Review)
	}
}

func TestSelfTest(t *testing.T) {
	example := exampleWith(t, nil)
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{nil, 0, "full marks (110/110)"},
		{[]string{"--spec", example}, 0, "no marks (0/10)"},
		{[]string{"--spec", exampleWith(t, tree{"solutions/answers.scm": "(define (nth s i) 10)"})}, 1, `question 2, "finds an item": wrong`},
		{[]string{"--spec", exampleWith(t, tree{"starter/answers.scm": read(t, example+"/solutions/answers.scm")})}, 1, "FAILED  The starter loads, and gets no marks (10/10)"},
		{[]string{"--spec", fileOf(t, smallSpec)}, 2, "needs a homework's folder"},
		{[]string{"--spec", example, "--format", "csv"}, 2, "does not go with --format"},
	} {
		if status, stdout, stderr := run(append(c.args, "--self-test")...); status != c.status || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%q gave %d and\n%s%s", c.args, status, stdout, stderr)
		}
	}
}

func TestAutogradersThatAreRefused(t *testing.T) {
	class, fresh := zipFileOf(t, tree{"dana.scm": right}), filepath.Join(t.TempDir(), "a.zip")
	for want, args := range map[string][]string{
		"is not an autograder":     {"--autograder", class},
		"must end in .zip":         {"--autograder", fresh + ".scm"},
		"CGO_ENABLED=0 GOOS=linux": {"--autograder", fresh, "--linux-binary", class},
	} {
		if status, _, stderr := run(args...); status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%q gave %d and %s", args, status, stderr)
		}
	}
}
