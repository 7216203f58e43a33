package eval

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

const notKept = "#<not kept>"

// churn makes enough calls for a poll to clear the dead registers.
const churn = `(define (churn) (do ((i 0 (+ i 1))) ((= i 70000) 0)))`

// argumentsShown returns the arguments of each call in a failure's backtrace, as "f(a = 1) g()".
func argumentsShown(err error) string {
	var calls []string
	for _, frame := range explain.AsFailure(err).Frames {
		if frame.Name != "" {
			calls = append(calls, frame.Name+"("+strings.Join(frame.Arguments, ", ")+")")
		}
		if frame.Repeats > 0 {
			calls = append(calls, "...("+strings.Join(frame.OutermostArguments, ", ")+")")
		}
	}
	return strings.ReplaceAll(strings.Join(calls, " "), notKept, "?")
}

func TestBacktraceArguments(t *testing.T) {
	std := newStandard(t)
	for program, want := range map[string]string{
		`(define (f a b) (car a)) (f 1 "two")`:                                               `f(a = 1, b = "two")`,
		`(define (f l) (map car l)) (f '(1))`:                                                `f(l = (1))`,
		`(define (f a b) (nowhere b a)) (f 1 2)`:                                             `f(a = 1, b = 2)`,
		`(define (f a b) (string-append 5 a)) (f 1 2)`:                                       `f(a = 1, b = ?)`,
		`(define (f a b) (f (+ a 1) (car b))) (f 1 2)`:                                       `f(a = ?, b = 2)`,
		`(define (f) (define (g a l) (+ 1 (car l)) (g (+ a 1) (cdr l))) g) ((f) 0 '(1 2 x))`: `g(a = 2, l = (x))`,
		`(define (f l) (let next ((l l)) (next (cdr l)))) (f '(1 2))`:                        `f(l = (1 2))`,
		`(define (f a b) (set! a 5) (car b)) (f 1 2)`:                                        `f(a = ?, b = 2)`,
		`(define (f a) (let ((b a)) (set! b 5) (churn) (car b))) (f '(1))`:                   `f(a = ?)`,
		`(define (f a #!optional b . c) (car a)) (f 1)`:                                      `f(a = 1, b = #!default, c = ())`,
		`(define (f a #!optional b . c) (car a)) (f 1 2 3 4)`:                                `f(a = 1, b = 2, c = (3 4))`,
		`(define (f a b c) (churn) (car c)) (f 1 '(2) "3")`:                                  `f(a = 1, b = ?, c = "3")`,
		`(define (f a b c) (call/cc list) (car c)) (f 1.5 '(2) "3")`:                         `f(a = 1.5, b = ?, c = "3")`,
		`(define (top p) (car p)) (define (f p) (+ 1 (top p))) (f '(1)) (f '(1)) (f 7)`:      `top(p = 7) f(p = 7)`,
		`(define (f n) (if (= n 0) (car n) (+ 1 (f (- n 1))))) (f 100000)`:                   `f(n = 0) f(n = 1) ...(n = 100000)`,
		`(define (f n) (+ 1 (g n))) (define (g m) (/ (f (- (/ (* m m) m) 1)))) (g 3)`:        `g(m = 0) f(n = 0) g(m = 1) ...(m = 3)`,
		`(define (f n) (+ 1 (g n))) (define (g m) (/ (f (- (/ (* m m) m) 1)))) (f 3)`:        `g(m = 0) f(n = 0) g(m = 1) ...(m = 3) f(n = 3)`,
		`(define (f a) (let-values (((b c) (values 2 3))) (car b))) (f 1)`:                   `let-values(b = 2, c = 3)`,
		`(define (f a) (+ 1 (guard (e ((car e) 1)) (raise 2)))) (f 1)`:                       `guard(e = 2) f(a = 1)`,
		`(define (f a b c d e f g h i) (car a)) (apply f (iota 9))`:                          `f(a = 0, b = 1, c = 2, d = 3, e = 4, f = 5, g = 6, h = 7, ...)`,
		`(define (f |a\x1b;| b) (car b)) (f '|\x7;| "\x1b;[2J\n")`:                           `f(a\x1b; = |\a|, b = "\x1b;[2J\n")`,
		`(define (f a) (vector-ref a 0)) (f (let ((l (list 1))) (set-cdr! l l) l))`:          `f(a = #0=(1 . #0#))`,
		`(define (f a b) (car b) 0) (trace f) (f 1 2)`:                                       `f(a = 1, b = 2)`,
		`(define (f a b) (* 2 (+ a 1))) (set! + (lambda (x y) (car x))) (f 1 2)`:             `lambda(x = 1, y = 1) f(a = 1, b = 2)`,
	} {
		if _, err := newSubject(t, std).run(churn + program); err == nil || argumentsShown(err) != want {
			t.Errorf("%s\ngot  %s, from %v\nwant %s", program, argumentsShown(err), err, want)
		}
	}
}

func TestBacktraceLoops(t *testing.T) {
	std := newStandard(t)
	for program, want := range map[string]string{
		`(define (f n) (define (iter k p) (if (> k n) (car p) (iter (+ k 1) (* k p)))) (iter 1 1)) (f 5)`:        `looping in iter with k = 6, p = 120`,
		`(define (f l) (+ 1 (let next ((l l)) (next (cdr l))))) (f '(1 2))`:                                      `looping in next with l = ()`,
		`(do ((i 0 (+ i 1))) (#f) (vector-ref '#(1 2) i))`:                                                       `looping with i = 2`,
		`(let rows ((r 3)) (let columns ((c 2)) (if (= c 0) (rows (- r 1)) (begin (/ c r) (columns (- c 1))))))`: `looping in rows with r = 0; looping in columns with c = 2`,
		`(define (f) (let next ((a 1) (b '(2))) (next (+ a 1) (car b)))) (f)`:                                    `looping in next with a = ?, b = 2`,
		`(define (f) (let next ((a 1) (b 2)) (set! a 5) (car b))) (f)`:                                           `looping in next with a = ?, b = 2`,
		`(define (f) (let next ((a (list 1)) (b 2)) (churn) (car b))) (f)`:                                       `looping in next with a = ?, b = 2`,
		`(define (f) (let next ((a 1)) (if (< a 3) (next (+ a 1)))) (car 0)) (f)`:                                ``,
		`(define (f) (let next ((a (car 0))) (next a))) (f)`:                                                     ``,
		`(define (f) (let next () (car 0) (next))) (f)`:                                                          ``,
	} {
		_, err := newSubject(t, std).run(churn + program)
		if err == nil {
			t.Fatalf("%s did not fail", program)
		}
		if got := strings.ReplaceAll(strings.Join(explain.AsFailure(err).Frames[0].Loops, "; "), notKept, "?"); got != want {
			t.Errorf("%s\ngot  %s, from %v\nwant %s", program, got, err, want)
		}
	}
}

func TestAnObservedRunKeepsTheArgumentsOfAFailedResult(t *testing.T) {
	std := newStandard(t)
	for _, body := range []string{"(car b)", "(let ((c (* a 2))) (car c))", "(string-append a b)", "nowhere", "(set! nowhere (car a))"} {
		if _, err := newObservedSubject(t, std).run("(define (f a b) " + body + ") (f 1 2)"); err == nil || argumentsShown(err) != "f(a = 1, b = 2)" {
			t.Errorf("%s: got %s, from %v", body, argumentsShown(err), err)
		}
	}
}

func TestBacktraceOfAnEndlessLoop(t *testing.T) {
	std := newStandard(t)
	for _, definition := range []string{`(define (f a b) (f b a))`, `(define f (let () (define (f a b) (f b a)) f))`} {
		s := newSubject(t, std)
		s.Host().Limits.Steps = 1000
		_, err := s.run(definition + "(f 1 2)")
		if got := argumentsShown(err); got != "f(a = 1, b = 2)" && got != "f(a = 2, b = 1)" {
			t.Errorf("%s: got %s, from %v", definition, got, err)
		}
	}
}

func TestBacktraceCutsLongArguments(t *testing.T) {
	_, err := newSubject(t, newStandard(t)).run(`(define (f a b c) (car c)) (f (iota 100000) (make-string 100000 #\a) (expt 7 100000))`)
	if got := argumentsShown(err); len(got) > 250 || !strings.Contains(got, "a = (0 1 2 3") || !strings.Contains(got, `b = "aaa`) {
		t.Errorf("got %.1000s", got)
	}
}

// programWithCalls writes procedures p0 to p5, each of which calls the next, or itself, in
// one of many ways. Every call is logged by its caller, so that the callee's code stays
// as plain as a student's. Its first argument is its index in the log. The program ends
// at an error, or at the limit of steps.
func (g *generator) programWithCalls() string {
	var text strings.Builder
	text.WriteString(g.preamble() + churn + `
(define calls '())
(define (log! . arguments) (set! calls (cons arguments calls)) (length calls))
(define (as-number x) (if (pair? x) (car x) x))
(define (p6 id a b . c) (+ 1 (first 'end)))
`)
	variables := []string{"x", "y"}
	operand := func() string {
		return g.pick("a", "b", "a", "b", "x", "(list y)", "(list (as-number a))", g.number(1, variables))
	}
	for i := range 6 {
		call := func(callee string) string {
			return fmt.Sprintf(g.pick(
				"(let ((u %[2]s) (v %[3]s)) (%[1]s (log! u v) u v))",
				"(let* ((u %[2]s) (v %[3]s) (n (log! u v))) (%[1]s n u v))",
				"(let ((u %[2]s) (v %[3]s)) (apply %[1]s (log! u v) u (list v)))",
				"(let ((u %[2]s) (v %[3]s)) (car (map %[1]s (list (log! u v)) (list u) (list v))))",
			), callee, operand(), operand())
		}
		onward := fmt.Sprintf(g.pick(
			"%s", "(+ 1 %s)", "(+ %s (as-number b))", "(list a %s)", "(begin (churn) (list %s))", "(begin (set! a (list x)) (list %s a))",
			"(begin (for-each (lambda (z) (set! b z)) '(77)) (list %s))", "(let ((z a)) (set! z 78) (list %s z))",
			"(let again ((z a) (n 2)) (if (= n 0) (list %s) (again b (- n 1))))", "(list (call/cc (lambda (k) (list %s))))",
			"(let ((k #f) (n 0)) (call/cc (lambda (c) (set! k c))) (set! n (+ n 1)) (if (< n 3) (k 0) (list %s)))",
			"(guard (e (#f 0)) %s)", "(list (parallel-execute (lambda () (list %s))))",
		), call(fmt.Sprint("p", i+1)))
		if g.IntN(8) == 0 {
			onward = g.pick("(string-append b a)", "(nowhere b id a)", "(p6 b)", "(map car (list id b))", "(third a)", "(times b 'end)", "(error \"end\" b)")
		}
		definition := fmt.Sprintf("(define (p%d id a %s)\n  (let* ((x (as-number a)) (y %s)) (if (odd? id) %s %s)))\n",
			i, g.pick("b", "b", "#!optional b", "b . c"), g.number(2, []string{"x"}), g.pick(onward, call(fmt.Sprint("p", i))), onward)
		// An internal procedure's tail call of itself is compiled as a loop.
		text.WriteString(g.pick(definition, fmt.Sprintf("(define p%d (let () %s p%[1]d))\n", i, definition)))
	}
	return text.String()
}

func TestShownArgumentsAreTheTrueOnes(t *testing.T) {
	std := newStandard(t)
	compared, lost, loops := 0, 0, 0
	for seed := range 40 + scaled(100) {
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 4))}
		program, s := g.programWithCalls(), newSubject(t, std)
		if seed%6 == 0 {
			s = newObservedSubject(t, std)
		}
		s.Host().Unoptimised, s.Host().Impatient, s.Host().RightToLeft = seed%5 == 0, seed%2 == 1, seed%7 == 0
		s.must(program)
		// The later rounds find the selectors inlined, and are stopped at some call or loop.
		for _, steps := range []int64{0, 0, 20 + g.Int64N(60), 20 + g.Int64N(200)} {
			s.Host().Limits = value.Limits{Steps: steps}
			_, err := s.run("(p0 (log! 3 '(4)) 3 '(4))")
			if s.Host().Limits = (value.Limits{}); err == nil || isInternalError(err) {
				t.Fatalf("seed %d: %v\n%s", seed, err, program)
			}
			previous := 1 << 30
			for _, frame := range explain.AsFailure(err).Frames {
				if len(frame.Name) != 2 || frame.Name[0] != 'p' {
					continue
				}
				// A call whose index is lost is one of those before the call that it led to.
				var id int
				candidates := fmt.Sprintf("(iota (min %d (length calls)) 1)", previous-1)
				if _, err := fmt.Sscanf(frame.Arguments[0], "id = %d", &id); err == nil && id < previous {
					candidates, previous = fmt.Sprintf("'(%d)", id), id
				}
				ids, _ := s.run(candidates)
				if !slices.ContainsFunc(slices.Collect(ids.Elements()), func(id value.Value) bool { return agrees(frame.Arguments, s.loggedCall(id.Int())) }) {
					t.Fatalf("seed %d: %s was never called with %v\n%s\n%s", seed, frame.Name, frame.Arguments, explain.Render(err, false), program)
				}
				if len(frame.Loops) > 0 && strings.Contains(frame.Loops[0], " again ") && !strings.Contains(frame.Loops[0]+frame.Arguments[2], notKept) {
					loops++
					if !strings.Contains(frame.Loops[0], "z = "+strings.TrimPrefix(frame.Arguments[2], "b = ")+",") {
						t.Fatalf("seed %d: z is not b in\n%s\n%s", seed, explain.Render(err, false), program)
					}
				}
				compared += len(frame.Arguments)
				lost += strings.Count(strings.Join(frame.Arguments, ""), notKept)
			}
		}
	}
	if t.Logf("%d arguments, of which %d were not kept", compared, lost); lost == 0 || lost > compared/2 {
		t.Errorf("%d of %d arguments were not kept", lost, compared)
	}
	if loops == 0 {
		t.Error("no loop's variable was compared")
	}
}

// loggedCall returns the true arguments of a call in a program from programWithCalls.
func (s subject) loggedCall(id int) []string {
	call := fmt.Sprintf("(list-ref (reverse calls) %d)", id-1)
	return []string{fmt.Sprint("id = ", id), "a = " + s.must("(car "+call+")"), "b = " + s.must("(cadr "+call+")"), "c = ()"}
}

func agrees(shown, truth []string) bool {
	return slices.EqualFunc(shown, truth[:len(shown)], func(shown, truth string) bool { return shown == truth || strings.HasSuffix(shown, notKept) })
}
