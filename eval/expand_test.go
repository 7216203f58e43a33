package eval

import (
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func nested(open, middle, close string, depth int) string {
	return strings.Repeat(open, depth) + middle + strings.Repeat(close, depth)
}

func TestRunawayCodeIsRefused(t *testing.T) {
	std := newStandard(t)
	for _, c := range []struct{ name, program, want string }{
		{"calls", nested("(- ", "1", ")", 10_001), "nested too deeply"},
		{"quasiquote", "`" + nested("(", "1", ")", 20_000), "nested too deeply"},
		{"clauses", "(cond " + strings.Repeat("(#f 1)", 60_000) + ")", "nested too deeply"},
		{"circular code", "#0=(list #0#)", "nested too deeply"},
		{"circular arguments", "#0=(list 1 . #0#)", "circular list"},
		{"circular begin", "#0=(begin #0#)", "too long to expand"},
		{"endless macro", "(define-syntax m (syntax-rules () ((_) (m)))) (m)", "too long to expand"},
		{"nesting macro", "(define-syntax m (syntax-rules () ((_) (list (m))))) (m)", "nested too deeply"},
		{"doubling macro", "(define-syntax m (syntax-rules () ((_ x ...) (m x ... x ...)))) (m 1)", "at most 250000 forms"},
	} {
		if testing.Short() && c.want == "too long to expand" {
			continue
		}
		if _, err := newSubject(t, std).run(c.program); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestLargeCodeRuns(t *testing.T) {
	std := newStandard(t)
	for _, c := range []struct{ name, program, want string }{
		{"calls", nested("(+ 1 ", "0", ")", 9_000), "9000"},
		{"lambdas", "(let ((x 7)) " + nested("((values (lambda () ", "x", ")))", 2_000) + ")", "7"},
		{"clauses", "(let ((x 1)) (cond " + strings.Repeat("((= x 0) 0)", 20_000) + "(else 'last)))", "last"},
		{"a long branch", "(let ((x (list 1))) (if (not (pair? x)) (list " + strings.Repeat("(car x)", 20_000) + ") 'far))", "far"},
		{"arguments", "(length (list " + strings.Repeat("1 ", 100_000) + "))", "100000"},
		{"quoted data", "(pair? '" + nested("(", "", ")", scaled(1_000_000)) + ")", "#t"},
	} {
		if got := newSubject(t, std).must(c.program); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestExpandShowsHygiene(t *testing.T) {
	s := newSubject(t, newStandard(t))
	s.must("(define-syntax keep (syntax-rules () ((_ e) (let ((t 1)) e))))")
	form, err := reader.ReadForm(value.Unmetered{}, port.FromString("(lambda (t) (when t (keep t)))"))
	if err != nil {
		t.Fatal(err)
	}
	expanded, err := s.Expand(t.Context(), form)
	if got, want := printer.Brief(ast.Datum(expanded)), "(lambda (t) (if t (let ((t.1 1)) t)))"; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

// FuzzEvaluate expands, compiles and runs any text. A panic in the expander or
// the compiler fails it, and so does one that the VM has caught.
func FuzzEvaluate(f *testing.F) {
	for _, seed := range []string{
		"(define-syntax m (syntax-rules (to) ((_ (a b ...) ... . z) '((a b) ... ... z)) ((_ #(x) to) (... (x ...))))) (m (1 2) . 3)",
		"(let loop ((i 0) (l '())) (cond ((= i 3) `(,@l . ,i)) ((assq i l) => cdr) (else (loop (+ i 1) l))))",
		"(define-record-type p (make a) p? (a a set-a!) (b b)) (case (a (make 1)) ((1) => -) (else 0))",
		"(define-library (l) (export (rename a b)) (import (only (scheme base) define)) (begin (define a 1))) (import (prefix (l) x))",
		"(define ((f a #!optional b) . c) (define-values (x . y) (values 1)) (letrec ((g (lambda () x))) (set! x g))) (trace f) ((f 1))",
		"(guard (e ((string? e))) (dynamic-wind list (lambda () (call/cc (lambda (k) (raise k)))) list))",
		"(do ((i 0 (+ i 1))) ((or (> i 2) (and)) (let*-values (((a) 1)) a)) (let-syntax ((m if)) (cond-expand ((not r7rs)) (else (m 1 2)))))",
		"(parameterize () (fluid-let ((car cdr)) (force (delay-force (delay (eval '(car '#0=(1 . #0#))))))))",
	} {
		f.Add(seed)
	}
	std := newStandard(f)
	f.Fuzz(func(t *testing.T, text string) {
		s := newSubject(t, std)
		s.Host().Limits = value.Limits{Steps: 50_000, Memory: 32 << 20}
		if _, err := s.run(text); isInternalError(err) {
			t.Fatal(err)
		}
	})
}
