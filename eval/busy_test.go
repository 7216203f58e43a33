package eval

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// repeat makes a procedure busy. Its calls are through a variable, so they are never inlined themselves.
const repeat = `(define (repeat f x) (do ((i 0 (+ i 1)) (result #f (f x))) ((= i 30000) result)))`

// hasInlined reports whether the procedure f, or one inside it, now runs with an inlined call.
func (s subject) hasInlined() bool {
	s.t.Helper()
	f, _ := s.run("f")
	listing, err := s.machine.Disassemble(f)
	if err != nil {
		s.t.Fatal(err)
	}
	return strings.Contains(listing, "fallback")
}

// newBusySubject defines f, and calls it with '(1 2) until it has inlined something.
func newBusySubject(t *testing.T, std *Standard, program string) subject {
	t.Helper()
	s := newSubject(t, std)
	if s.must(repeat + program + "\n(repeat f '(1 2))"); !s.hasInlined() {
		t.Fatalf("nothing was inlined in %s", program)
	}
	return s
}

func TestWhatIsInlined(t *testing.T) {
	std := newStandard(t)
	for program, want := range map[string]bool{
		`(define (g tag e) (and (pair? e) (eq? (car e) tag))) (define (f x) (g 1 x))`:                  true,
		`(define (h e) (null? (cdr e))) (define (g e) (not (h e))) (define (f x) (list (g x)))`:        true,
		`(define (g e) (if (pair? e) (car e) (error "not a pair:" e))) (define (f x) (g x))`:           true,
		`(define head car) (define (f x) (head x))`:                                                    true,
		`(define (f x) (list (member 2 x) (assoc 2 '((2)))))`:                                          true,
		`(define n 0) (define (g e) (set! n (max n (car e))) n) (define (f x) (g x))`:                  true,
		`(define (f x) (define (g i) (+ i (car x))) (+ (g 1) (g 2)))`:                                  true,
		`(define (f x) (define (g i) (+ i (car x))) (map (lambda (i) (- (g i))) x))`:                   true,
		`(define-record-type p (p a) p? (a a)) (define (g e) (a (p e))) (define (f x) (g x))`:          true,
		`(define (g e) (if (null? e) 0 (+ 1 (g (cdr e))))) (define (f x) (g x))`:                       false,
		`(define (g e) (lambda () e)) (define (f x) (g x))`:                                            false,
		`(define (g e) (set-car! e 1) (cdr e)) (define (f x) (g x))`:                                   false,
		`(define (g e) (reverse e)) (define (f x) (g x))`:                                              false,
		`(define (g e) (pair? e)) (define (f x) (g (lambda () x)))`:                                    false,
		`(define g (let ((n (list 1))) (lambda (e) (cons n e)))) (define (f x) (g x))`:                 false,
		`(define (f x) (define (g i) (cons i x)) (set! g (lambda (i) (cons x i))) (list (g 1) (g 2)))`: false,
	} {
		s := newSubject(t, std)
		cold := s.must(repeat + program + "(f '(1 2))")
		hot := s.must("(repeat f '(1 2))")
		if s.hasInlined() != want || hot != cold {
			t.Errorf("%s\ninlined: %v, want %v; got %s, want %s", program, s.hasInlined(), want, hot, cold)
		}
	}
}

func TestAnInlinedCallFailsAsTheRealOneDoes(t *testing.T) {
	std := newStandard(t)
	for program, message := range map[string]string{
		`(define (h e) (+ 1 (cadr e))) (define (g e) (* 2 (h e))) (define (f x) (list (g x)))`:                       "cadr: expected",
		`(define (g e) (if (pair? (cdr e)) 1 (error "too short:" e))) (define (f x) (g x))`:                          "too short: (1)",
		`(define (g e) (if (pair? (cdr e)) 1 nowhere)) (define (f x) (if (g x) 1 2))`:                                "unbound variable: nowhere",
		`(define (g e) (vector-set! (if (pair? (cdr e)) v 0) 0 e)) (define v (vector 0)) (define (f x) (g x) 1)`:     "vector-set!: expected",
		`(define (f x) (list (assoc 5 (if (pair? (cdr x)) '() x))))`:                                                 "assoc: expected",
		`(define (g e) (if (pair? (cdr e)) 1 (cadr e))) (define (f x) (do ((i 0 (+ i 1)) (r 0 (g x))) ((= i 2) r)))`: "cadr: expected",
		`(define head cadr) (define (f x) (let loop ((i 0)) (if (< i (head x)) (loop (+ i 1)))))`:                    "cadr: expected",
		`(define (f x) (define (g) late) (define early (if (null? (cdr x)) (g) 0)) (define late (car x)) (g))`:       "late",
	} {
		cold := newSubject(t, std)
		cold.must(repeat + program)
		_, want := cold.run("(f '(1))")
		_, got := newBusySubject(t, std, program).run("(f '(1))")
		if want == nil || !strings.Contains(want.Error(), message) {
			t.Fatalf("%s\nfailed with %v, want %q", program, want, message)
		}
		if got == nil || explain.Render(got, false) != explain.Render(want, false) {
			t.Errorf("%s\ngot\n%s\nwant\n%s", program, explain.Render(got, false), explain.Render(want, false))
		}
	}
}

func TestInliningIsUndoneInMidRun(t *testing.T) {
	std := newStandard(t)
	const program = `
(define (h e) (+ 1 (car e)))
(define (g e) (* 2 (h e)))
(define (meanwhile) 0)
(define (call thunk) (thunk))
(define (f x) (let* ((before (g x)) (ignored (call meanwhile))) (list before (g x))))`
	for change, want := range map[string]string{
		`(set! meanwhile (lambda () (set! g cdr)))`:                                        "(4 (2))",
		`(set! meanwhile (lambda () (set! h (lambda (e) 7))))`:                             "(4 14)",
		`(set! meanwhile (lambda () (set! car cadr)))`:                                     "(4 6)",
		`(set! meanwhile (lambda () (eval '(define (h e) 10) system-global-environment)))`: "(4 20)",
	} {
		if got := newBusySubject(t, std, program).must(change + "(f '(1 2))"); got != want {
			t.Errorf("%s: got %s, want %s", change, got, want)
		}
	}
	s := newBusySubject(t, std, program)
	s.must("(define again #f) (set! meanwhile (lambda () (call/cc (lambda (k) (set! again k))))) (define result (f '(1 2)))")
	if got := s.must("(define (h e) 10) (if again (let ((k again)) (set! again #f) (k 0))) result"); got != "(4 20)" {
		t.Errorf("a continuation into inlined code gave %s, want (4 20)", got)
	}
}

func TestInlinedCallsCanBeTraced(t *testing.T) {
	for _, program := range []string{
		`(define (g e) (cons 0 (cdr e))) (define (f x) (list (g x))) (define (inner) g)`,
		`(define-values (f inner) (let () (define (g e) (cons 0 (cdr e))) (values (lambda (x) (list (g x))) (lambda () g))))`,
	} {
		s := newBusySubject(t, newStandard(t), program)
		s.must("(trace (inner)) (repeat f '(1 2))")
		if calls := strings.Count(s.out.String(), "> (g (1 2))\n< (0 2)\n"); calls != 30000 {
			t.Errorf("%s: %d of 30000 calls were shown", program, calls)
		}
	}
}

func TestLimitsCountInlinedCalls(t *testing.T) {
	std := newStandard(t)
	const program = `
(define (h e) (+ 1 (car e)))
(define (g e) (* 2 (h e)))
(define (f x) (+ 1 (g x)))
(define (down n) (if (= n 0) (f '(1)) (+ 1 (down (- n 1)))))`
	usage := func(s subject, limits value.Limits, text string) string {
		s.Host().Limits = limits
		_, err := s.run(text)
		return fmt.Sprint(s.Usage(), err)
	}
	cold := newSubject(t, std)
	cold.must(repeat + program + "(f '(1)) (f '(1))")
	limits := value.Limits{Steps: 1 << 40}
	if got, want := usage(newBusySubject(t, std, program), limits, "(repeat f '(1))"), usage(cold, limits, "(repeat f '(1))"); got != want {
		t.Errorf("under a limit of steps it used %s, and without inlining %s", got, want)
	}
	// The form, 51 calls of down of which the last becomes f, and then g and h make 54.
	for depth, isEnough := range map[int]bool{52: false, 53: false, 54: true} {
		got := usage(newBusySubject(t, std, program), value.Limits{Depth: depth}, "(down 50)")
		if strings.Contains(got, explain.ErrDepth.Error()) == isEnough {
			t.Errorf("with a depth of %d it used %s", depth, got)
		}
	}
}

func TestProcessesRaceInsideWhatWasInlined(t *testing.T) {
	s := newBusySubject(t, newStandard(t), `(define n 0) (define (g e) (set! n (+ n (car e)))) (define (f x) (g x) n)`)
	got := s.must(`(sort (possible-outcomes (lambda () (set! n 0) (parallel-execute (lambda () (f '(1))) (lambda () (f '(10)))) n)) <)`)
	if got != "(1 10 11)" {
		t.Errorf("got %s, want (1 10 11)", got)
	}
}

func TestSnapshotOfBusyCode(t *testing.T) {
	s := newBusySubject(t, newStandard(t), `(define (g e) (if (pair? e) '(literal) e)) (define (f x) (g x))`)
	snapshot, err := s.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	copied := subject{snapshot.New(&value.Options{}), t, nil}
	if got := copied.must("(set-car! (repeat f '(1)) 'changed) (g '(1))"); got != "(changed)" || !copied.hasInlined() {
		t.Errorf("the copy gave %s, want (changed); inlined: %v", got, copied.hasInlined())
	}
	if got := s.must("(f '(1))"); got != "(literal)" {
		t.Errorf("the original gave %s, want (literal)", got)
	}
}

// The first call from a place takes the general path, and so does one that makes the stack deeper than ever.
func TestQuickCallsFailAsOthersDo(t *testing.T) {
	std := newStandard(t)
	const program = `
(define (variadic a . b) (car a))
(define (optional a #!optional b) a)
(define (deep n) (if (> n 0) (+ 1 (deep (- n 1))) 0))
(define (try times) (deep 20) (do ((i 0 (+ i 1))) ((= i times)) (guard (e (#t 0)) (f '(1 2)))) (list (f '(1 2))))
`
	for call, message := range map[string]string{
		"(apply vector-ref x)":               "vector-ref: expected",
		"(apply symbol->string x)":           "symbol->string",
		"(apply list-tail '(1) (cdr x))":     "list-tail",
		"(list (apply length (cdr x)))":      "length: expected",
		"(apply + 1 (cadr x))":               "a list as the last argument",
		"(list (list-tail x 5))":             "list-tail",
		"(list (variadic (cadr x) 1 2 3 4))": "car: expected",
		"(variadic (cadr x) 1)":              "car: expected",
		"(list (optional 1 2 3))":            "optional",
	} {
		report := func(times int) string {
			s := newSubject(t, std)
			s.must(fmt.Sprintf("%s(define (f x) %s)\n(define (go) (try %d))", program, call, times))
			_, err := s.run("(go)")
			if err == nil || !strings.Contains(err.Error(), message) {
				t.Fatalf("%s failed with %v, want %q", call, err, message)
			}
			return strings.ReplaceAll(explain.Render(err, false), fmt.Sprint("times = ", times), "")
		}
		if general, quick := report(0), report(2); quick != general {
			t.Errorf("%s: the first call reported\n%s\nand the third\n%s", call, general, quick)
		}
	}
}

func TestALongLoopFollowsRedefinitionAndIsOptimisedAgain(t *testing.T) {
	s := newSubject(t, newStandard(t))
	got := s.must(`
(define-record-type point (point x) point? (x px))
(define (current p) p)
(define (twice n) (+ n (* n 1)))
(define (call thunk) (thunk))
(define (f p)
  (do ((i 0 (+ i 1)) (sum 0 (+ sum (twice (px (current p))))))
      ((= i 200000) sum)
    (if (= i 100000) (call (lambda () (set! current (lambda (p) (point 1000))))))))
(f (point 1))`)
	if got != "200200000" || !s.hasInlined() {
		t.Errorf("got %s, want 200200000; inlined at the end: %v", got, s.hasInlined())
	}
}
