package gradecmd

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/grade/format"
)

func TestFilesThatOverrideEachOther(t *testing.T) {
	wantRows(t, folderOf(t, tree{
		"a/hw.scm": right, "a/old/hw.scm": wrongF,
		"b/hw.scm": right, "b/hw_old.scm": wrongF + rightG,
		"c/hw.scm": right, "c/copy.scm": right,
		"d/hw.scm": `(load "given.scm")` + rightF, "d/given.scm": wrongF + rightG,
		"e/hw.scm": right, "e/backup.zip": zipOf(t, tree{"hw.scm": wrongF}),
		"f/hw.scm": right, "f/hw.scm~": wrongF,
	}),
		"a|||2|hw.scm and old/hw.scm both define f; old/hw.scm counted", "b|||2|hw.scm and hw_old.scm both define f, g; hw_old.scm counted",
		"c|||3|", "d|||3|", "e|||3|backup.zip/hw.scm and hw.scm both define f; hw.scm counted", "f|||3|")
}

func TestFilesThatOverrideWhatIsBroughtIn(t *testing.T) {
	const lang, usesTwice = "#lang racket\n", "(define (f x) (twice x))" + rightG
	const twice, wrongTwice = "(define (twice x) (* 2 x))", "(define (twice x) x)"
	wantRows(t, folderOf(t, tree{
		"a/main.scm": `(include "hw.scm")`, "a/hw.scm": right, "a/old.scm": wrongF,
		"b/main.rkt": lang + `(require "hw.rkt")`, "b/hw.rkt": lang + "(provide f g)" + right, "b/old.rkt": lang + wrongF,
		"c/main.rkt": lang + `(require "hw.rkt")`, "c/hw.rkt": lang + "(provide g)" + right, "c/draft.rkt": lang + wrongF,
		"d/hw.scm": usesTwice, "d/lib.scm": twice, "d/old/lib.scm": wrongTwice,
		"e/hw.scm": `(load "lib.scm")` + usesTwice, "e/lib.scm": twice, "e/old/lib.scm": wrongTwice,
		"f/hw.scm": "(define (f x)" + twice + "(twice x))" + rightG, "f/p.scm": twice, "f/q.scm": wrongTwice,
		"g/hw.scm": usesTwice, "g/p.scm": twice, "g/q.scm": twice + "(define other 1)",
	}),
		"a|||2|hw.scm and old.scm both define f; old.scm counted", "b|||2|hw.rkt and old.rkt both define f; old.rkt counted",
		"c|||2|hw.rkt and draft.rkt both define f; draft.rkt counted", "d|||2|lib.scm and old/lib.scm both define twice; old/lib.scm counted",
		"e|||3|old/lib.scm and lib.scm both define twice; lib.scm counted", "f|||3|", "g|||3|")
	const loadsBoth = `(load "hw.scm") (load "old.scm")`
	wantRows(t, folderOf(t, tree{
		"a/hw.scm": wrongTwice + usesTwice, "a/scratch.scm": twice,
		"b/1.scm": twice + "(define (f x) (twice x))", "b/2.scm": "(define (twice x) (- x)) (define (g x) (twice x))",
		"c/hw.scm": right, "c/old.scm": wrongF, "c/tests.scm": loadsBoth,
		"d/hw.scm": right, "d/old/try.scm": `(load "../hw.scm")` + wrongF,
		"e/hw.scm": "(define sample 1)" + right, "e/tests.scm": "(define sample 2)",
	}),
		"a|||3|hw.scm and scratch.scm both define twice; scratch.scm counted", "b|||3|", "c|||2|hw.scm and old.scm both define f; old.scm counted",
		"d|||2|hw.scm and old/try.scm both define f; old/try.scm counted", "e|||3|")
}

func TestWorkAroundTheStarter(t *testing.T) {
	spec := exampleWith(t, nil)
	solution, starter := read(t, spec+"/solutions/answers.scm"), read(t, spec+"/starter/answers.scm")
	for _, c := range []struct {
		files           tree
		score           float64
		review, warning string
	}{
		{tree{"answers.scm": solution + starter}, 10, "", "the starter's nth was skipped, as it would replace the one at answers.scm:7:1"},
		{tree{"answers.scm": starter + solution}, 10, "", ""},
		{tree{"answers.scm": "; Dana\n" + starter, "mine.txt": solution}, 10, "", ""},
		{tree{"answers.scm": "; Dana\n" + starter}, 0, "it has no code but the starter's", ""},
		{tree{"answers.scm": starter, "#answers.scm#": solution}, 0, "#answers.scm# was not graded", ""},
	} {
		s := graded(t, "--spec", spec, folderOf(t, c.files))[0]
		has := func(lines []string, want string) bool {
			return strings.Contains(strings.Join(lines, "\n"), want) && (len(lines) > 0) == (want != "")
		}
		if s.Score != c.score || !has(s.Review, c.review) || !has(s.Warnings, c.warning) {
			t.Errorf("%q got %v, with %q and %q", c.files, s.Score, s.Review, s.Warnings)
		}
	}
}

func TestAnswersThatWereWrittenButNotLoaded(t *testing.T) {
	wantRows(t, folderOf(t, tree{
		"a/spec.scm": smallSpec + rightF, "a/hw.scm": rightG,
		"b.scm": "(define f (compose - -\n(define g (negator))",
		"c.scm": "(define f (doubler))" + rightG,
	}), "a|||2|spec.scm was not graded: it defines f", "b.scm|||0|none of its answers could be loaded", "c.scm|||2|")
}

// These would not end within the test's time if the work grew with the square of the depth.
func TestDeeplyNestedForms(t *testing.T) {
	for _, opener := range []string{"(begin ", "(require ", "(define-values "} {
		const depth = 100_000
		deep := strings.Repeat(opener, depth*7/len(opener)) + strings.Repeat(")", depth*7/len(opener))
		wantRows(t, folderOf(t, tree{"a/hw.scm": right, "a/deep.scm": deep}), "a|||3|")
	}
}

func TestAStrayMarkCostsOnlyItsOwnForm(t *testing.T) {
	wantRows(t, folderOf(t, tree{
		"a.scm": ";; Dana\n(display \"start)\n" + right + "\n\n\n(display \"end\")\n",
		"b.scm": ";; Dana\n(display \"start)\n" + right + "\n\n\n(display end\")\n",
		"c.scm": "(define (f x)\n  (display \"x) (* 2 x))\n" + rightG + "(display \"end\")",
		"d.scm": "#| notes\n" + right,
		"e.scm": "(define (f x) #| twice\n  (* 2 x))\n" + rightG,
		"f.scm": "(define usage \"Try:\n(f 2)\n\")\n" + right + "#|\n" + wrongF + "|#",
		"g.scm": "(define (f x) (* 2 x)\n  (define (g x) (- x))\n  4)",
		"h.scm": "(define (f x) (list \"a\n(b\" \"c\n(d\") (* 2 x))\n" + rightG,
		"i.scm": "(display \"start)\n(define (twice x) (* 2 x))\n(display end\")\n(define (f x) (twice x))\n" + rightG,
	}),
		"a.scm|||3|a.scm:2:10: this \" is not closed", "b.scm|||3|b.scm:2:10: this \" is not closed", "c.scm|||2|c.scm:2:12",
		"d.scm|||3|d.scm:1:1: this #| is not closed", "e.scm|||2|e.scm:1:15", "f.scm|||3|",
		"g.scm|||1|g counts as missing, since it is defined inside the form that starts on line 1", "h.scm|||3|", "i.scm|||3|i.scm:1:10")
}

func TestTheWrongFileOfAHandout(t *testing.T) {
	handout := filesIn(t, handoutOf(t))
	rows := graded(t, "--class", folderOf(t, tree{
		"a/spec.scm":   handout["spec.scm"],
		"b/sheet-1.md": handout["sheet.md"], "b/answers-1.scm": strings.ReplaceAll(handout["answers.scm"], "\n", " \r\n"), "b/mine.txt": plain(t),
	}))
	if wantFullMarks(t, rows[1]); !slices.Equal(rows[0].Review, []string{"it has no code but the starter's"}) || rows[1].NeedsReview {
		t.Errorf("the reasons are %q and %q", rows[0].Review, rows[1].Review)
	}
}

func TestLinksThatLeadNowhere(t *testing.T) {
	class := folderOf(t, tree{"b/f.scm": rightF, "c.pdf": "%PDF-1.4\n"})
	for _, link := range []string{"a.scm", "b/g.scm"} {
		if err := os.Symlink("gone", filepath.Join(class, link)); err != nil {
			t.Skip(err)
		}
	}
	wantRows(t, class, "a.scm|||0|a link that leads nowhere", "b|||1|cannot read g.scm", "c.pdf|||0|PDF")
}

func TestEveryFormatNamesWhatWasNotGraded(t *testing.T) {
	const reason = "g.pdf was not graded: it is a PDF document"
	spec, class := fileOf(t, smallSpec), folderOf(t, tree{"dana/f.scm": rightF, "dana/g.pdf": "%PDF"})
	for _, name := range format.Names() {
		for _, subject := range [][]string{{"--class", class}, {filepath.Join(class, "dana")}} {
			output := filepath.Join(t.TempDir(), "report")
			_, _, stderr := run(append(subject, "--spec", spec, "--format", name, "-o", output)...)
			if name == "gradescope" && len(subject) == 2 {
				output = filepath.Join(output, "dana.json")
			}
			if report := read(t, output); !strings.Contains(report, reason) || stderr != "pontoon: review dana: "+reason+"\n" {
				t.Errorf("%s gave\n%s\nand %q", name, report, stderr)
			}
		}
	}
}

func TestHandAccessorsMayBeMacros(t *testing.T) {
	wantFullMarks(t, graded(t, fileOf(t, `
		(define-syntax make-hand (syntax-rules () ((_ card total) (vector card total))))
		(define-syntax hand-visible-card (syntax-rules () ((_ hand) (vector-ref hand 0))))
		(define-macro (hand-total hand) (list 'vector-ref hand 1))
		(define (make-new-hand card) (make-hand card card))
		(define (hand-add-card hand card) (make-hand (hand-visible-card hand) (+ card (hand-total hand))))
		`+plain(t)))[0])
}

func TestTheReportShowsABustThatWasPlayedPast(t *testing.T) {
	_, report, _ := run("--question", "5", fileOf(t, plain(t)+`
		(define (twenty-one first second)
		  (let* ((a (deal)) (b (deal)) (p (turn first (make-new-hand a) b)) (q (turn second (make-new-hand b) a)))
		    (if (and (not (bust? p)) (or (bust? q) (> p q))) 1 2)))`))
	if !strings.Contains(report, "was not consulted again, as after a bust; player 2") {
		t.Errorf("got\n%s", report)
	}
}

func TestAReadingOfEndedInputHasOnePlace(t *testing.T) {
	s := graded(t, "--spec", fileOf(t, smallSpec), fileOf(t, rightG+"(define (f x) (read) (f x))\n(let loop () (read) (loop))"))[0]
	const message = ": the input has ended, but the program keeps reading it"
	if got := s.Questions[0].Checks[0].Got; got != "hw.scm:2:15"+message || !slices.Equal(s.Problems, []string{"hw.scm:3:14" + message}) {
		t.Errorf("got %q and the problems %q", got, s.Problems)
	}
}

func TestStudentsGetTheInterpretersWarnings(t *testing.T) {
	args := []string{"--spec", fileOf(t, smallSpec), fileOf(t, rightG+"(define (f x)\n  (define (twice) (* 2 x)\n  (twice)))")}
	const warning = "this body ends in the definition of twice"
	s := graded(t, args...)[0]
	if _, report, _ := run(args...); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], warning) || !strings.Contains(report, warning) {
		t.Errorf("got %q and\n%s", s.Warnings, report)
	}
}

func TestAMistakeInALoadedFileCostsOnlyItsForm(t *testing.T) {
	const broken = rightF + "(car 0)\n" + rightG
	wantRows(t, folderOf(t, tree{
		"a/main.scm": `(define (g x) x) (load (string-append "parts" ".txt"))`, "a/parts.txt": broken,
		"b/main.scm": `(begin (load "f.txt") (define g (let ((two (f 1))) (lambda (x) (- two)))))`, "b/f.txt": rightF,
		"c/main.scm": `(define real-load load) (define (load name) (real-load name) (f 1)) (load "f.txt")` + rightG, "c/f.txt": rightF,
		"d/main.rkt": "#lang racket\n(require \"parts.rkt\")", "d/parts.rkt": "#lang racket\n(provide f)\n" + right,
		"e/main.scm": `(include "parts.scm")`, "e/parts.scm": broken,
	}), "a|||3|", "b|||3|", "c|||3|", "d|||3|", "e|||3|")
}

func TestASubmissionMayBeOneModuleForm(t *testing.T) {
	wantRows(t, folderOf(t, tree{"a/hw.rkt": "(module hw racket\n" + right + ")"}), "a|||3|")
}
