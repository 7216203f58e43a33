package inspect

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/value"
)

const factorial = `(define (fact n)
  (if (= n 0)
      1
      (* n (fact (- n 1)))))
(define (count-down n) (if (> n 0) (count-down (- n 1)) 'done))
`

type move struct {
	do   func(*Debugger) Reason
	want string
}

func into(way Direction, count int64) func(*Debugger) Reason {
	return func(d *Debugger) Reason { return d.Into(way, count) }
}

func going(way Direction, how func(*Debugger, Direction) Reason) func(*Debugger) Reason {
	return func(d *Debugger) Reason { return how(d, way) }
}

// Each row of moves is made twice: while the program runs, and then through its history.
func TestMoves(t *testing.T) {
	over, out := going(Forwards, (*Debugger).Over), going(Forwards, (*Debugger).Out)
	backOver, backOut := going(Backwards, (*Debugger).Over), going(Backwards, (*Debugger).Out)
	for program, moves := range map[string][]move{
		"(fact 2)": {
			{into(Forwards, 1), "(fact 2): (define (fact n) has been called"},
			{over, "(fact 2): (= n 0) is next"},
			{into(Forwards, 3), "(fact 2): (fact (- n 1)) is next"},
			{over, "(fact 2): (fact (- n 1)) gave 1"},
			{into(Backwards, 1), "(fact 1): (* n (fact (- n 1))) gave 1"},
			{backOut, "(fact 2): (- n 1) gave 1"},
			{into(Forwards, 1), "(fact 1): (define (fact n) has been called"},
			{out, "(fact 2): (fact (- n 1)) gave 1"},
			{backOver, "(fact 2): (fact (- n 1)) is next"},
			{out, ": (fact 2) gave 2"},
		},
		"(count-down 2)": {
			{into(Forwards, 7), "(count-down 1): (define (count-down n) has been called"},
			{backOut, "(count-down 2): (- n 1) gave 1"},
			{out, ": (count-down 2) gave done"},
		},
		"(call/cc (lambda (k) (+ 1 (k 5))))": {
			{into(Forwards, 3), "((lambda (k) ...) #<continuation>): (k 5) is next"},
			{over, ": (call/cc (lambda (k) (+ 1 (k 5)))) gave 5"},
		},
		"(let ((n 3)) (stream-cdr (cons-stream 1 (fact n))))": {
			{into(Forwards, 3), "(cons-stream ...): (cons-stream 1 (fact n)) is being forced"},
			{out, ": (stream-cdr (cons-stream 1 (fact n))) gave 6"},
		},
	} {
		r, made := debugged(t), 0
		r.must(factorial)
		check := func() {
			if made > 0 && r.here() != moves[made-1].want {
				t.Errorf("%s, move %d:\ngot  %s\nwant %s", program, made, r.here(), moves[made-1].want)
			}
		}
		var start int64
		r.onStop = func(Reason) error {
			if made == 0 {
				start, _, _ = r.Numbers()
			}
			for check(); made < len(moves); check() {
				if made++; moves[made-1].do(r.Debugger) == Running {
					break
				}
			}
			return nil
		}
		r.StopAtNextStep()
		if r.must(program); made < len(moves) || r.goal != nil {
			t.Fatalf("%s ended during move %d", program, made)
		}
		r.Review()
		r.GoTo(start)
		made = 0
		r.onStop(Arrived)
	}
}

func TestBreakpoints(t *testing.T) {
	const program = `(define (choose flag)
  (if flag
      'yes
      (list 'no (not flag))))
(define (sum items)
  (define (add total rest)
    (cond ((null? rest) total)
          (else
           (add (+ total (car rest)) (cdr rest)))))
  (add 0 items))
(define twice (let ((k 2)) (lambda (x) (* k x))))
`
	for _, row := range []struct {
		procedure string
		line      int
		want      string
	}{
		{procedure: "add", want: "(add 0 (1 2)) (add 1 (2)) (add 3 ())"},
		{procedure: "twice", want: "((lambda (x) ...) 4)"},
		{line: 1, want: "(choose #t) (choose #f)"},
		{line: 2, want: "(choose #t) (choose #f)"},
		{line: 3, want: "(choose #t)"},
		{line: 4, want: "(choose #f)"},
		{line: 8, want: "(add 0 (1 2)) (add 1 (2))"},
		{line: 9, want: "(add 0 (1 2)) (add 1 (2))"},
		{line: 10, want: "(sum (1 2))"},
	} {
		r := debugged(t)
		r.must(program)
		b := r.BreakAtLine("./test.scm", row.line)
		if row.procedure != "" {
			r.Remove(b)
			r.BreakAtProcedure(row.procedure)
		}
		var forwards, backwards []string
		r.onStop = func(Reason) error {
			forwards = append(forwards, CallText(r.Step().Call))
			return nil
		}
		r.must(strings.Repeat("\n", 20) + "(choose #t) (choose #f) (sum '(1 2)) (twice 4)")
		for r.Review(); r.Continue(Backwards) == AtBreakpoint; {
			backwards = slices.Insert(backwards, 0, CallText(r.Step().Call))
		}
		if strings.Join(forwards, " ") != row.want || !slices.Equal(forwards, backwards) {
			t.Errorf("%v: stopped at %v, and going back at %v", row, forwards, backwards)
		}
	}
}

func TestEvaluatingAmongTheLocals(t *testing.T) {
	r := debugged(t)
	r.onStop = func(Reason) error {
		r.wantAnswer("(list x y tmp (helper) (setting))", "(2 3 mine 3 inner)")
		r.wantAnswer("later", "this variable has no value yet: later")
		r.wantAnswer("(set! helper 1)", "the debugger cannot assign an internal procedure: helper")
		r.ask("(display 'shown)")
		r.ask("(define kept (lambda () y))")
		r.ask("(set! y 30)")
		r.Select(int(r.Step().Call.Depth) - 1)
		r.wantAnswer("(list x (setting))", "(1 outer)")
		r.wantAnswer("y", "unbound variable: y")
		return nil
	}
	got := r.must(`
(define setting (make-parameter 'outer))
(define-syntax with-tmp (syntax-rules () ((_ body) (let ((tmp 'macros)) body))))
(define (inner x y tmp)
  (define (helper) y)
  (define early (with-tmp (bkpt)))
  (define later 1)
  (display y))
(define (outer x)
  (list (parameterize ((setting 'inner)) (with-output-to-string (lambda () (inner 2 3 'mine))))))
(list (outer 1) (kept))`)
	if got != `(("30") 30)` || r.out.String() != "shown" {
		t.Errorf("got %s, with the output %q", got, r.out)
	}
}

func TestThePastTakesNoDefinitions(t *testing.T) {
	r := debugged(t)
	r.must("(define (f x) (+ x 1)) (f 1)")
	r.Review()
	for _, back := range []int64{1, 100} { // The first is in f, and the second at top level.
		r.Into(Backwards, back)
		r.wantAnswer("(define if 1)", "define cannot be used at a step in the past")
		r.wantAnswer("(define-syntax f (syntax-rules () ((_ x) 0)))", "define-syntax cannot be used at a step in the past")
		r.wantAnswer("(import (assignment))", "import cannot be used at a step in the past")
		r.wantAnswer("(begin (define if 1) if)", "1")
		r.wantAnswer("(let () (define if 1) if)", "1")
	}
	if r.Leave(); r.must("(if #t (f 1))") != "2" {
		t.Error("the present has changed")
	}
}

func TestQuestionsDoNotDisturbTheProgram(t *testing.T) {
	const program = "(define (endless n) (+ 1 (endless n))) (define (f) (STOP) (random 1000000)) (f)"
	options := course.Options{Limits: value.Limits{Depth: 1000, Steps: 5_000_000, Memory: 32 << 20}}
	want := newRig(t, options).must(strings.Replace(program, "STOP", "list", 1))
	options.Observed = true
	r := newRig(t, options)
	r.onStop = func(Reason) error {
		r.ask("(random 5)")
		r.wantAnswer("(begin (bkpt) 'passed)", "passed")
		r.wantAnswer("(car 1)", "car: expected a pair, got 1")
		if answer := r.ask("(endless 1)"); !strings.Contains(answer, "deep") {
			t.Errorf("endless recursion gave %s", answer)
		}
		r.Into(Backwards, 1)
		r.wantAnswer("(let ((v (make-vector 1000))) (let loop () (vector-fill! v 0) (loop)))", errTooManyChanges.Error())
		return nil
	}
	if got := r.must(strings.Replace(program, "STOP", "bkpt", 1)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFailureIsSeenBeforeItsUnwinding(t *testing.T) {
	r := debugged(t)
	_, err := r.run(`(define (f state) (dynamic-wind list (lambda () (car state)) (lambda () (set! state 'left)))) (f 'inside)`)
	if r.ReviewFailure(errors.New("another")) || !r.ReviewFailure(err) {
		t.Fatalf("the history does not have just this failure: %v", err)
	}
	if got := r.here(); got != "((lambda () ...)): (car state) failed" {
		t.Errorf("got %s", got)
	}
	r.wantAnswer("state", "inside")
	if r.Continue(Forwards) != AtEnd {
		t.Error("the program goes on")
	}
	r.wantAnswer("state", "left")
}

func TestAnInterruptedProgramCanBeAbandoned(t *testing.T) {
	r, abandoned := debugged(t), errors.New("abandoned")
	r.onStop = func(reason Reason) error {
		if reason != Interrupted {
			t.Errorf("the reason is %d", reason)
		}
		return abandoned
	}
	r.in.Define("press-ctrl-c", value.Declare("press-ctrl-c", "", func(value.Machine, []value.Value) (value.Value, error) {
		r.Interrupt()
		return value.Unspecified, nil
	}).Value())
	if _, err := r.run("(guard (e (#t 'caught)) (press-ctrl-c) 'finished)"); !errors.Is(err, abandoned) {
		t.Errorf("got %v", err)
	}
}

func TestFinishedFramesOfThePastLeaveOutLaterOnes(t *testing.T) {
	r := debugged(t)
	r.must(factorial + "(fact 5)")
	r.Review()
	r.BreakAtProcedure("fact")
	r.Continue(Backwards)
	r.Continue(Backwards)
	r.ask("(draw-environment 'finished)")
	if picture := r.out.String(); !strings.Contains(picture, "E5 fact (current)") || strings.Contains(picture, "E6") {
		t.Errorf("got\n%s", picture)
	}
}
