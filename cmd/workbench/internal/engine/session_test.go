package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestThePromptSeesTheRun(t *testing.T) {
	p := newPage(t, true)
	p.wantPrinted(p.run(";; Twice x.\n(define (twice x) (* 2 x))\n(twice 4)"), "8\n")
	o := p.enter("(twice 5) (display \"a\")\n(+ $1 1)")
	p.wantPrinted(o, "$1 = 10\na\n$2 = 11\n")
	if !slices.Equal(o.Names, []Name{{"twice", "(twice x)", "Twice x."}}) {
		t.Errorf("the names are %v", o.Names)
	}
	p.wantPrinted(p.enter(",step (twice 1)"), "(twice 1)\n(* 2 1)\n2\n")
	p.wantFailure(p.enter("(car 1) (display 'never)"), "car: expected a pair")
	p.wantPrinted(p.enter("1"), "$3 = 1\n")
	p.wantFailure(p.enter("(twice"), "unclosed parenthesis")
	p.wantPrinted(p.enter("(exit 3)"), "")
	p.run("")
	p.wantFailure(p.enter("twice"), "unbound variable: twice")
}

func TestPlacesCountAsJavaScriptDoes(t *testing.T) {
	p := newPage(t, true)
	o := p.run("\"😀é\"\n(define (f radius) (+ 1 raduis))\n(f 2)")
	p.wantFailure(o, "unbound variable: raduis")
	if place := o.Failure.Place; place.File != "answers.scm" || place.Line != 2 || place.From != 30 || place.To != 36 || place.Marked != "raduis" {
		t.Errorf("the place is %+v", place)
	}
	if f := o.Failure; f.Notes[0].Text != "did you mean radius?" || f.Calls[0].Title != "in f" {
		t.Errorf("the report is %+v", f)
	}
}

func TestACallShowsItsLoop(t *testing.T) {
	p := newPage(t, true)
	o := p.run("(define (f) (let next ((n 1)) (if (= n 3) (car n) (next (+ n 1)))))\n(f)")
	p.wantFailure(o, "car: expected a pair, got 3")
	if asides := o.Failure.Calls[0].Asides; len(asides) != 1 || asides[0] != "looping in next with n = 3" {
		t.Errorf("the asides are %q", asides)
	}
}

func TestNoAdviceIsForTheTerminal(t *testing.T) {
	p := newPage(t, true)
	p.run("(define (f) 1)")
	for _, entry := range []string{"(draw-environment)", "(bkpt)", ",debug (f)", "(draw f)", "(mapi f '())", ",step (set! f 1)"} {
		report := p.enter(entry).Failure
		if report == nil {
			report = p.items[0].Report
		}
		text := report.Message
		for _, note := range report.Notes {
			text += "\n" + note.Text
		}
		if strings.Contains(text, "pontoon") || !strings.Contains(text, "Run") && !strings.Contains(text, "Step") {
			t.Errorf("%s gives: %s", entry, text)
		}
	}
}

func TestStopKeepsTheDefinitions(t *testing.T) {
	p := newPage(t, true)
	for _, endless := range []string{
		"(let loop () (loop))", "(let loop () (display 'x) (loop))", "(read)", "(let loop () (draw '(1)) (loop))",
		"(display (make-string 10000000 #\\x)) (let loop () (loop))", "(let loop () (guard (e (#t (loop))) (let spin () (spin))))",
	} {
		p.stopsWhen = atOnce
		if o := p.run("(define kept 7)" + endless); !o.Stopped || len(p.printed()) > 100_000 || len(p.items) > 2 {
			t.Errorf("%s ended in %+v, after %d bytes in %d items", endless, o, len(p.printed()), len(p.items))
		}
		p.wantPrinted(p.enter("kept"), "$1 = 7\n")
	}
}

func TestOutputComesWholeAndInSmallPulses(t *testing.T) {
	p := newPage(t, true)
	p.wantPrinted(p.run(`(display (make-string 100001 #\λ))`), strings.Repeat("λ", 100001))
	for _, i := range p.items {
		if len(i.Text) > 2*bytesPerPulse {
			t.Fatalf("an item has %d bytes", len(i.Text))
		}
	}
}

func TestQuestions(t *testing.T) {
	p := newPage(t, true)
	p.answers = []string{"(1", "2)"}
	p.wantPrinted(p.run("(list (read) (eof-object? (read)))"), "((1 2) #t)\n")
	if len(p.questions) != 3 || p.questions[0].AsksForCard {
		t.Errorf("the questions were %+v", p.questions)
	}
	for _, own := range []string{"", "(define (user-says-y?) (eq? (read) 'y))"} {
		p.answers = []string{"y"}
		p.run(own + "(interactive-strategy (make-new-hand 5) 3)")
		if !strings.HasSuffix(p.printed(), "#t\n") || !p.questions[0].AsksForCard {
			t.Errorf("with %q it printed %q, and asked %+v", own, p.printed(), p.questions)
		}
	}
	p.answers = []string{"what", "n"}
	if p.enter("(define user-says-y? (eval 'user-says-y? (environment '(pontoon cards)))) (hit? (make-new-hand 5) 3)"); len(p.questions) != 2 || !p.questions[1].AsksForCard {
		t.Errorf("after a wrong answer it asked %+v", p.questions)
	}
}

func TestWrittenFilesAreOfferedAndBounded(t *testing.T) {
	p := newPage(t, true)
	p.run(`(with-output-to-file "out.txt" (lambda () (write 'kept)))`)
	if i := p.items[0]; i.Kind != "file" || i.Text != "out.txt" || string(i.Data) != "kept" {
		t.Errorf("the output is %+v", p.items)
	}
	p.wantPrinted(p.enter(`(call-with-input-file "./out.txt" read)`), "$1 = kept\n")
	p.wantFailure(p.run(`(define out (open-output-file "x")) (let loop () (write-string (make-string 99999 #\a) out) (loop))`), "16 MiB in all")
	p.wantFailure(p.run(`(do ((i 0 (+ i 1))) (#f) (open-output-file (number->string i)))`), "100 files")
}

func TestSolutionsComeFromTheSite(t *testing.T) {
	const text = "(import (assignment)) (reverse2 '(1 2))"
	with, without := newPage(t, true), newPage(t, false)
	with.wantPrinted(with.run(text), "(2 1)\n")
	without.wantFailure(without.run(text), "cannot be used here")
	without.wantFailure(without.run(`(load "solutions/reverse.scm")`), "cannot find the file")
}

func TestCheck(t *testing.T) {
	p := newPage(t, true)
	if m := p.do(request{Type: "check", Program: program(`(load "solutions/assignment.scm")`)}).Marks; m.Score != "100/100" || m.Bonus != "10/10" || !m.Passed {
		t.Errorf("the solutions get %+v", m)
	}
	work := program("(define (mapi f l) l)")
	work.Files["scratch.scm"] = "(define (substitute tree old new) tree)"
	m := p.do(request{Type: "check", Program: work}).Marks
	if c := m.Questions[1].Checks[0]; c.Steppable != "(mapi square '(1 2 3 4))" || c.Expected != "(1 4 9 16)" || m.Questions[2].Verdict != "missing" {
		t.Errorf("the marks are %+v", m)
	}
	work.Main = "scratch.scm"
	if m := p.do(request{Type: "check", Program: work}).Marks; m.Questions[1].Verdict != "missing" || m.Questions[2].Verdict != "wrong" {
		t.Errorf("with another file open, the marks are %+v", m)
	}
}

func TestCheckKeepsToTheTabsLimits(t *testing.T) {
	p := newPage(t, false)
	p.engine.given.Handout["spec.scm"] = []byte(`(grading-spec 1 (limits (memory-mib 4000) (steps 1000000000)))
		(question 1 "Big" (answers big) (check "is big" (expect (vector-length (big)) 20000000)))`)
	o := p.do(request{Type: "check", Program: program("(define (big) (make-vector 20000000 0))")})
	if o.Marks == nil {
		t.Fatalf("%+v", o.Failure)
	} else if c := o.Marks.Questions[0].Checks[0]; !strings.Contains(c.Got, "128 MiB") {
		t.Errorf("the check is %+v", c)
	}
}
