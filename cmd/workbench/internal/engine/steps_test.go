package engine

import (
	"strings"
	"testing"
)

const factorial = `(define (fact n)
  (if (= n 1)
      1
      (* n (fact (- n 1)))))
(+ (fact 3) (fact 2))
`

const tally = `(define (make-tally total)
  (lambda (amount)
    (set! total (+ total amount))
    (display total)))
(define apples (make-tally 1))
(apples 3)
`

func (p *fakePage) start(text, expression string, how stepping) *position {
	p.Helper()
	return p.positionOf(p.do(request{Type: "step", Program: program(text), Text: expression, Stepping: how, Columns: 200}))
}

func (p *fakePage) move(m move) *position {
	p.Helper()
	return p.positionOf(p.do(request{Type: "move", Move: m}))
}

func (p *fakePage) positionOf(o outcome) *position {
	p.Helper()
	if o.Position == nil || o.Failure != nil {
		p.Fatalf("there is no position: %+v", o.Failure)
	}
	return o.Position
}

// expression returns the current step, with what changes next in brackets.
func expression(at *position) (text string) {
	for _, piece := range at.Rewritings[len(at.Rewritings)-1].Pieces {
		if piece.IsChanging {
			piece.Text = "[" + piece.Text + "]"
		}
		text += piece.Text
	}
	return strings.ReplaceAll(text, "][", "")
}

func TestMovesBySubstitution(t *testing.T) {
	p := newPage(t, true)
	if at := p.start(factorial, "", stepping{}); !at.Complete || at.Last != 23 || at.Place.Line != 5 {
		t.Errorf("the start is %+v", at)
	}
	onLine4 := []breakpoint{{"answers.scm", 4}}
	for _, c := range []struct {
		move
		want string
	}{
		{move{Kind: "over"}, "(+ 6 [(fact 2)])"},
		{move{Kind: "into", Backwards: true}, "(+ [(* 3 2)] (fact 2))"},
		{move{Kind: "continue", Backwards: true}, "(+ [(fact 3)] (fact 2))"},
		{move{Kind: "continue", Breakpoints: onLine4}, "(+ (* 3 (fact [(- 3 1)])) (fact 2))"},
		{move{Kind: "out"}, "(+ [(* 3 2)] (fact 2))"},
		{move{Kind: "goto", To: 999}, "8"},
	} {
		if got := expression(p.move(c.move)); got != c.want {
			t.Errorf("after %+v: got %s, want %s", c.move, got, c.want)
		}
	}
}

func TestSubstitutionPointsToEnvironments(t *testing.T) {
	p := newPage(t, true)
	p.start(tally, "(apples 1)", stepping{})
	if at := p.move(move{Kind: "continue"}); !at.NeedsEnvironments || !strings.Contains(at.Failure.Message, "set! changes total") {
		t.Errorf("the end is %+v", at)
	}
}

func TestTheLastExpressionIsNotRunFirst(t *testing.T) {
	p := newPage(t, true)
	p.start("(define (p) (p)) (define (test x y) (if (= x 0) 0 y)) (test 0 (p))", "", stepping{NormalOrder: true})
	if got := expression(p.move(move{Kind: "continue"})); got != "0" {
		t.Errorf("the value is %s", got)
	}
}

func TestACheckedCallOutlivesMistakesAndHasItsHelpers(t *testing.T) {
	p := newPage(t, true)
	p.start("(car 1) (let loop () (loop)) (read) (define (mapi f l) l)", "(square-all '(1 2))", stepping{FromCheck: true})
	if len(p.items) != 2 || len(p.questions) != 0 {
		t.Errorf("loading gave %+v and asked %+v", p.items, p.questions)
	}
	if got := expression(p.move(move{Kind: "into"})); got != "[(mapi square '(1 2))]" {
		t.Errorf("the second step is %s", got)
	}
}

func TestEnvironmentsSayWhatChanged(t *testing.T) {
	p := newPage(t, true)
	at := p.start(tally, "", stepping{Model: "environment"})
	printedAt := p.items[0].Step
	var changes []string
	for at.Number < at.Last {
		at = p.move(move{Kind: "into"})
		for _, c := range at.Frames.Changes {
			changes = append(changes, c.Says)
		}
		if at.Number == printedAt && at.Code+" "+at.Says != "(display total) is next" {
			t.Errorf("the output follows %+v", at)
		}
	}
	want := `E1 is new, made by make-tally
apples is defined in global, as #<procedure>
E2 is new, made by lambda
total in E1 was 1, and is now 4`
	if got := strings.Join(changes, "\n"); got != want {
		t.Errorf("the changes are:\n%s", got)
	}
	at = p.move(move{Kind: "continue", Backwards: true, Breakpoints: []breakpoint{{"answers.scm", 3}}})
	if at.Place.Line != 3 || at.Remark != atBreakpoint || !strings.Contains(at.Frames.Text, "total: 1") || at.Frames.Calls[0].Title != "((lambda (amount) ...) 3)" {
		t.Errorf("the past is %+v, with %+v", at, at.Frames)
	}
}

func TestAnExpressionStartsAtItsOwnFirstStep(t *testing.T) {
	p := newPage(t, true)
	if at := p.start(tally, "(apples 10)", stepping{Model: "environment"}); at.Number != 1 || at.Code != "(apples 10)" || !strings.Contains(at.Frames.Text, "total: 4") {
		t.Errorf("the start is %+v, with %+v", at, at.Frames)
	}
	if at := p.move(move{Kind: "over"}); len(at.Frames.Changes) != 1 || at.Frames.Changes[0].Says != "total in E1 was 4, and is now 14" {
		t.Errorf("the call changed %+v", at.Frames.Changes)
	}
}

func TestStopPausesASteppedProgram(t *testing.T) {
	p := newPage(t, true)
	if at := p.start("(let loop ((i 0)) (loop (+ i 1)))", "", stepping{Model: "environment"}); at.Complete || at.Last != stepsAhead+1 {
		t.Errorf("the start is %+v", at)
	}
	p.stopsWhen = atOnce
	paused := p.move(move{Kind: "continue"})
	if next := p.move(move{Kind: "into"}); paused.Remark != "Paused." || next.Number != paused.Number+1 {
		t.Errorf("it paused at %+v, and went on to %+v", paused, next)
	}
	// A program that takes no more steps cannot pause.
	p.stopsWhen = atOnce
	p.start("(define ones (cons-stream 1 ones)) (stream-ref ones (expt 10 18))", "", stepping{Model: "environment"})
	p.stopsWhen = atOnce
	if at := p.move(move{Kind: "continue"}); at.Failure == nil || at.Failure.Message != "stopped" {
		t.Errorf("it ended at %+v", at.Failure)
	}
}

func TestAnErrorIsTheLastStep(t *testing.T) {
	p := newPage(t, true)
	p.start("(define (f x) (car x)) (f 1)", "", stepping{Model: "environment"})
	if at := p.move(move{Kind: "continue"}); at.Says != "failed" || !strings.Contains(at.Failure.Message, "expected a pair") {
		t.Errorf("the end is %+v", at)
	}
	p.wantFailure(p.do(request{Type: "step", Program: program("(f"), Stepping: stepping{Model: "environment"}}), "unclosed parenthesis")
	p.wantFailure(p.do(request{Type: "move"}), "press Start")
	p.wantFailure(p.do(request{Type: "step", Program: program("(define x 1)")}), "no expression to step")
	p.wantFailure(p.do(request{Type: "step", Program: program(""), Text: "1 2"}), "expected one expression")
}

func TestEveryDialectIsStepped(t *testing.T) {
	const body = "\n(define (Twice x) (* 2 x))\n(Twice 4)\n"
	p := newPage(t, true)
	for _, text := range []string{
		"#lang racket\n(require racket/list)" + body, "#lang sicp" + body, "(import (scheme base))" + body, "(module twice racket" + body + ")",
	} {
		p.wantPrinted(p.run(text), "8\n")
		for _, typed := range []string{"", "(Twice 4)"} {
			p.start(text, typed, stepping{})
			if got := expression(p.move(move{Kind: "continue"})); got != "8" || len(p.items) > 0 {
				t.Errorf("%s\nwith %q, the rewriting ends in %s", text, typed, got)
			}
			p.start(text, typed, stepping{Model: "environment"})
			if at := p.move(move{Kind: "continue"}); at.Says != "gave 8" {
				t.Errorf("%s\nwith %q, the last step is %+v", text, typed, at)
			}
		}
	}
}
