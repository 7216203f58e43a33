package substitution

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A subject is an interpreter that has run some definitions.
type subject struct {
	*testing.T
	in      *eval.Interpreter
	printed *strings.Builder
}

func newSubject(t *testing.T, options course.Options, definitions string) subject {
	t.Helper()
	printed := &strings.Builder{}
	options.Stdout = printed
	s := subject{t, course.New(options), printed}
	if _, err := s.in.Run(t.Context(), eval.Script{File: source.NewFile("definitions", definitions), Main: true}); err != nil {
		t.Fatalf("%v\n%s", err, definitions)
	}
	return s
}

func (s subject) read(expression string) value.Form {
	s.Helper()
	text := port.FromFile(source.NewFile("expression", expression))
	text.Lang = s.in.Host().Lang
	form, err := reader.ReadForm(value.Unmetered{}, text)
	if err != nil {
		s.Fatalf("%v\n%s", err, expression)
	}
	return form
}

// outcome evaluates an expression, and returns its value or error and what it printed.
func (s subject) outcome(expression string) (result, printed string) {
	s.printed.Reset()
	v, err := s.in.Eval(s.Context(), s.read(expression))
	if err == nil {
		result, _, err = printer.Code(value.Unmetered{}, v, false, 0)
	}
	if err != nil {
		result = err.Error()
	}
	return result, s.printed.String()
}

func (s subject) stepper(expression string, options Options) *Stepper {
	s.Helper()
	stepper, err := New(s.Context(), s.in, s.read(expression), options)
	if err != nil {
		s.Fatal(err)
	}
	return stepper
}

// steps returns all the steps, and what ended them.
func (s subject) steps(expression string, options Options) (steps []Step, end error) {
	for stepper := s.stepper(expression, options); ; {
		step, err := stepper.Next(s.Context())
		if err != nil {
			return steps, err
		}
		steps = append(steps, step)
	}
}

// checkMarks wants each mark to be around one whole expression.
func (s subject) checkMarks(step Step) {
	s.Helper()
	for _, mark := range []Range{step.Changing, step.Result} {
		if part := step.Text[mark.Start:mark.End]; part != "" && s.read(part).Span.Text() != part {
			s.Fatalf("%q is marked in %s", part, step.Text)
		}
	}
	if (step.Changing == Range{}) != (step.Rule == "") || (step.Result == Range{}) != (step.Number == 0) {
		s.Fatalf("a mark is missing in %+v", step)
	}
}

// bracketed returns a step with [] around its changing part, and {} around its result.
func bracketed(step Step) string {
	var text strings.Builder
	for _, piece := range step.Pieces(Range{End: len(step.Text)}) {
		if piece.IsChanging {
			piece.Text = "[" + piece.Text + "]"
		}
		if piece.IsResult {
			piece.Text = "{" + piece.Text + "}"
		}
		text.WriteString(piece.Text)
	}
	return text.String()
}

func TestMarks(t *testing.T) {
	s := newSubject(t, course.Options{}, `(define (länge s) (+ (string-length s) (string-length "zwölf")))`)
	steps, _ := s.steps(`(- (länge "é"))`, Options{Width: 40})
	var got []string
	for _, step := range steps {
		got = append(got, bracketed(step))
	}
	want := []string{
		`(- [(länge "é")])`,
		`(- {(+ }{[(string-length "é")]}` + "\n      " + `{(string-length "zwölf"))})`,
		`(- (+ {1} [(string-length "zwölf")]))`,
		`(- [(+ 1 ]{[5]}[)])`,
		`[(- ]{[6]}[)]`,
		`{-6}`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestSteps(t *testing.T) {
	for _, c := range []struct{ name, definitions, steps string }{
		{"a global is not captured", "(define (f g) (lambda (abs) (g abs)))",
			"(f (lambda (x) (abs x))) | (lambda (abs.1) ((lambda (x) (abs x)) abs.1))"},
		{"nor is a keyword", "(define (f g) (lambda (if) g))",
			"(f (lambda () (if 1 2 3))) | (lambda (if.1) (lambda () (if 1 2 3)))"},
		{"an inner variable hides a parameter", "(define (f x) (list x (lambda (x) x)))", "(f 1) | (list 1 (lambda (x) x))"},
		{"a closure shows its variables' values", "(define add-2 (let ((n 2)) (lambda (x) (+ x n))))", "(add-2 1) | (+ 1 2) | 3"},
		{"the user's list is not the standard one", "(define (list . all) 0) (define (f . all) all)", "(f 1 2) | '(1 2)"},
		{"a stream", "(define (from n) (cons-stream n (from (+ n 1))))",
			"(stream-cdr (from 1)) | (stream-cdr (cons-stream 1 (from (+ 1 1)))) | (from (+ 1 1)) | (from 2) | (cons-stream 2 (from (+ 2 1)))"},
		{"a call that looks like an abbreviation", "(define (unquote x) x)", ",(+ 1 2) | ,3 | 3"},
		{"an object that is there twice, to no effect", "(define (has? x) (member x (list 0 x)))",
			"(has? '(1)) | (member '(1) (list 0 '(1))) | (member '(1) '(0 (1))) | '((1))"},
		{"a procedure is the same as itself by its name", "(define (f) 1)", "(eq? f f) | #t"},
		{"append-map may end in what is no list", "", "(append-map - '(5)) | (- 5) | -5"},
		{"a macro", "", "(when (= 1 1) 2) | (if (= 1 1) 2) | (if #t 2) | 2"},
		{"guard takes one step", "(define (safe x) (guard (e (#t 0)) (car x)))", "(+ 1 (safe 2)) | (+ 1 0) | 1"},
		{"also when it is the expression", "", "(guard (e (#t 0)) (car 2)) | 0"},
		{"#lang sicp prints", "#lang sicp\n(define (Show x) (display x) (inc x))",
			"(Show 1) | (begin (display 1) (inc 1)) | (inc 1) | 2"},
		{"match takes one step", "#lang racket\n(define (f l) (match l [(list a) a]))", "(add1 (f '(1))) | (add1 1) | 2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			want := strings.Split(c.steps, " | ")
			steps, end := newSubject(t, course.Options{}, c.definitions).steps(want[0], Options{})
			var got []string
			for _, step := range steps {
				got = append(got, step.Text)
			}
			if end != io.EOF || !slices.Equal(got, want) {
				t.Errorf("got %s, and then %v", strings.Join(got, " | "), end)
			}
		})
	}
}

func TestStopsBeforeAnythingChanges(t *testing.T) {
	s := newSubject(t, course.Options{}, `
(define total 0)
(define items (list 2 1))
(define (bump! . ignored) (set! total (+ total 1)) #t)
(define next (let ((n 0)) (lambda () (set! n (+ n 1)) n)))
(define (twice) (define a 1) (define a 2) a)
(define-record-type cell (cell content) cell? (content content fill))
(define box (cell 0))
(define ring (circular-list 1 2))`)
	for _, c := range []struct {
		expression, why string
		hasDiagram      bool
	}{
		{"(bump!)", "set! changes total", true},
		{"(next)", "set! changes n", true},
		{"(let ((x 1)) (set! x 2) x)", "set! changes x", true},
		{"(twice)", "a is defined a second time", true},
		{"(set-car! items 0)", "set-car! changes its argument", true},
		{"(fill box 1)", "fill changes its argument", true},
		{"(for-each set-cdr! (list items) '(0))", "set-cdr! changes its argument", true},
		{"(sort items bump!)", "set! changes total", true},
		{"(guard (e (#t 0)) (bump!))", "set! changes total", true},
		{"(eq? items items)", "the very same object", true},
		{"(let ((f (lambda () 1))) (equal? f f))", "equal? finds that two expressions stand for the very same object", true},
		{"(let ((c (cell 1))) (member c (list 0 c)))", "member finds that two", true},
		{"(delq items (list items 0))", "delq finds that two", true},
		{"(let ((x (list 1))) (find (lambda (y) (eq? x y)) (list x)))", "find finds that two", true},
		{"(cadr ring)", "#0=(1 2 . #0#) is circular", true},
		{"(put 'a 'b 1)", "put changes the table of operations", true},
		{"(environment-define (interaction-environment) 'total 1)", "environment-define changes a variable", true},
		{"(random 6)", "random may give another value each time", false},
		{"(read)", "read works on what lies outside", false},
		{"(eval '(bump!))", "eval works on what lies outside", false},
		{"(call/cc (lambda (k) 1))", "call/cc takes hold of", false},
		{"(define total 1)", "a definition has no value", false},
	} {
		_, end := s.steps(c.expression, Options{})
		report := explain.Render(end, false)
		if !errors.Is(end, ErrBeyondModel) || !strings.Contains(report, c.why) || strings.Contains(report, "(draw-environment)") != c.hasDiagram {
			t.Errorf("%s ended with %s", c.expression, report)
		}
	}
	if got, _ := s.outcome("(list total items (next) (content box) (get 'a 'b))"); got != "(0 (2 1) 1 0 #f)" {
		t.Errorf("the state has become %s", got)
	}
}

func TestTheShortFormLeavesAnOperandThatUsesALaterDefinition(t *testing.T) {
	s := newSubject(t, course.Options{}, `
(define (same x) x)
(define (f) (define a (list (same 1) (cons 2 (lambda () b)))) (define b 3) (car a))`)
	if steps, end := s.steps("(f)", Options{Short: true}); end != io.EOF || steps[len(steps)-1].Text != "1" {
		t.Errorf("got %+v, and then %v", steps, end)
	}
}

func TestASecondEvaluationPrintsNothing(t *testing.T) {
	s := newSubject(t, course.Options{}, "(define (show x) (display x) #f)")
	steps, end := s.steps("(let ((x '(1))) (find show (list x x)))", Options{})
	if last := steps[len(steps)-1]; end != io.EOF || last.Output != "(1)(1)" || s.printed.Len() > 0 {
		t.Errorf("got %+v, and then %v, with %q on stdout", last, end, s.printed)
	}
}

func TestLimits(t *testing.T) {
	s := newSubject(t, course.Options{}, "(define (p) (p)) (define (grow x) (grow (cons x x))) (define (fact n) (if (= n 1) 1 (* n (fact (- n 1)))))")
	if steps, end := s.steps("(fact 0)", Options{}); len(steps) > 510 || !errors.Is(end, ErrLimit) || !strings.Contains(explain.Render(end, false), "does fact have a base case") {
		t.Errorf("with no base case: %d steps, and then %v", len(steps), end)
	}
	if _, end := s.steps("(fact 130)", Options{Short: true, Limit: 2 * DefaultLimit}); end != io.EOF {
		t.Errorf("with a higher limit: %v", end)
	}
	if steps, end := s.steps("(p)", Options{}); len(steps) != DefaultLimit+1 || !errors.Is(end, ErrLimit) {
		t.Errorf("%d steps, and then %v", len(steps), end)
	}
	if steps, end := s.steps("(+ 1 (+ 2 3))", Options{Limit: 2}); len(steps) != 3 || end != io.EOF {
		t.Errorf("with just enough: %d steps, and then %v", len(steps), end)
	}
	for _, options := range []Options{{}, {NormalOrder: true}, {Short: true}} {
		if _, end := s.steps("(grow 1)", options); !errors.Is(end, ErrLimit) || !strings.Contains(end.Error(), "more than 2000 parts") {
			t.Errorf("%+v: %v", options, end)
		}
	}
	stepper := s.stepper("(p)", Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	history := NewHistory(stepper)
	if history.At(ctx, 5); !errors.Is(history.End, context.Canceled) {
		t.Errorf("once cancelled: %v", history.End)
	}
}

func TestHistory(t *testing.T) {
	history := NewHistory(newSubject(t, course.Options{}, "").stepper("(+ 1 (* 2 3))", Options{}))
	for _, c := range []struct {
		number int
		want   string
	}{{1, "(+ 1 6)"}, {9, "7"}, {0, "(+ 1 (* 2 3))"}, {-1, "(+ 1 (* 2 3))"}} {
		if step, _ := history.At(t.Context(), c.number); step.Text != c.want {
			t.Errorf("step %d is %s", c.number, step.Text)
		}
	}
}
