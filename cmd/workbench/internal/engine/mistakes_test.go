package engine

import (
	"strings"
	"testing"
)

func TestChecksErrorsHaveTheirPlaces(t *testing.T) {
	m := newPage(t, false).do(request{Type: "check", Program: program("(define (f) (car 'é)) (f)\n(define (mapi f l) \"é\" ac)")}).Marks
	if got := m.Problems[0].Mistake; got == nil || got.Place.Marked != "(car 'é)" || !strings.HasPrefix(got.Message, "car: expected a pair") {
		t.Errorf("%s gives %+v", m.Problems[0].Text, got)
	}
	if c := m.Questions[1].Checks[0]; c.Mistake == nil || c.Mistake.Place.Marked != "ac" || c.Mistake.Place.Line != 2 {
		t.Errorf("%s gives %+v", c.Got, c.Mistake)
	}
}

func TestThePromptSaysWhenAFileHasNotBeenRun(t *testing.T) {
	p, text := newPage(t, false), "(car 1) (define (g x) x)"
	isHinted := func(entry string) bool {
		o := p.do(request{Type: "enter", Program: program(text), Text: entry})
		p.wantFailure(o, "unbound variable")
		return len(o.Failure.Notes) == 1 && strings.HasSuffix(o.Failure.Notes[0].Text, "press Run")
	}
	if !isHinted("(g 1)") || !isHinted("g") || isHinted("(h 1)") {
		t.Error("before Run, the hint should be for g alone")
	}
	if p.run(text); isHinted("(g 1)") {
		t.Error("the file has been run, so Run would not help")
	}
}

func TestAnEndlessFormDoesNotKeepAStrategyFromTheTable(t *testing.T) {
	o := newPage(t, false).do(request{Type: "deal", Program: program("(let l () (l)) (define (s h c) #f)"), House: seat{Code: "s"}})
	if o.Game == nil {
		t.Errorf("the failure is %+v", o.Failure)
	}
}
