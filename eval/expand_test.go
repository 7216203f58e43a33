package eval

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval/internal/lower"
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
		{"calls", nested("(- ", "1", ")", value.MaxNesting()+1), "nested too deeply"},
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
	if runtime.GOARCH == "wasm" {
		t.Skip("the limit on nesting is lower here")
	}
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

// growStack makes Go's stack large beforehand. WebAssembly empties the JavaScript
// stack whenever Go's grows, which would hide an overflow.
//
//go:noinline
func growStack(frames int) byte {
	var space [100_000]byte
	if space[frames] = 1; frames > 0 {
		return growStack(frames-1) + space[frames/2]
	}
	return 0
}

// Whatever the shape of deep code, it runs up to the limit and is an error beyond it.
func TestNestingUpToTheLimit(t *testing.T) {
	std, links := newStandard(t), 10
	if runtime.GOARCH == "wasm" {
		links = 4
	}
	for name, shape := range map[string]func(levels int) string{
		"calls":   func(n int) string { return nested("(+ 1 ", "0", ")", n) },
		"lambdas": func(n int) string { return nested("(lambda () ", "0", ")", n) },
		"do":      func(n int) string { return nested("(do () (#t) ", "0", ")", n) },
		"and":     func(n int) string { return "(and " + strings.Repeat("car ", links*n) + ")" },
		"or":      func(n int) string { return "(or " + strings.Repeat("car ", links*n) + ")" },
		"definitions": func(n int) string {
			var text strings.Builder
			for i := range links * n {
				fmt.Fprintf(&text, "(define (f%d) (list (f%d)))", i, i+1)
			}
			return "(let () " + text.String() + "f0)"
		},
		"quasiquote": func(n int) string { return "`" + nested("(", ",car", ")", n) },
	} {
		if runtime.GOARCH != "wasm" && (testing.Short() || name == "definitions" || name == "do") {
			continue // These take seconds at the usual limit.
		}
		growStack(100)
		s := newSubject(t, std)
		s.must("(define (deep) " + shape(value.MaxNesting()-5) + ") (deep)")
		if _, err := s.run(shape(value.MaxNesting() + 1)); err == nil || !strings.Contains(err.Error(), "nested too deeply") {
			t.Errorf("%s: got %v, want code that is nested too deeply", name, err)
		}
	}
}

func TestNestingOfDataNeedsNoStack(t *testing.T) {
	growStack(100)
	got := newSubject(t, newStandard(t)).must(`
(define (deep wrap) (do ((i 0 (+ i 1)) (x '() (wrap x))) ((= i 30000) x)))
(define table (make-equal-hash-table))
(map (lambda (wrap)
       (hash-table-set! table (deep wrap) 'found)
       (hash-table-ref table (read (open-input-string (write-to-string (deep wrap))))))
     (list list vector))`)
	if got != "(found found)" {
		t.Errorf("got %s", got)
	}
}

// Tools mark the source by the tree, so even what a macro makes has a place.
func TestEveryNodeHasASpan(t *testing.T) {
	const text = `(define (f a . b)
	  (define-record-type p (make x) p? (x p-x)) (define-values (c d) (values 1 2)) (define e)
	  (set! a (and)) (set! f (or)) (if a b) (unless a 'b) (cond (a) (b => car) (else))
	  (case a ((1) => -) ((1 2 3 4 5 6 7 8 9) 0)) (do ((i 0)) (a)) (let* () (letrec () ` + "`#(,1 ,@a)" + `))
	  (guard (e (#f 1)) (let loop () (begin))))`
	form, err := reader.ReadForm(value.Unmetered{}, port.FromString(text))
	if err != nil {
		t.Fatal(err)
	}
	written, err := newSubject(t, newStandard(t)).Expand(t.Context(), form)
	if err != nil {
		t.Fatal(err)
	}
	before := fmt.Sprint(printer.Brief(ast.Datum(written)), countNodes(t, written, form))
	lowered, err := lower.Expr(value.Unmetered{}, written, lower.LeftToRight)
	if err != nil || countNodes(t, lowered, form) < 50 {
		t.Fatalf("lowering lost the program: %v", err)
	}
	if after := fmt.Sprint(printer.Brief(ast.Datum(written)), countNodes(t, written, form)); after != before {
		t.Errorf("lowering changed the written tree from %s to %s", before, after)
	}
}

// countNodes also checks that each lies within the form.
func countNodes(t *testing.T, tree ast.Expr, form value.Form) (count int) {
	ast.Walk(tree, func(e ast.Expr) bool {
		if count++; !form.Span.Contains(e.Place()) {
			t.Errorf("a %T has no place in the form", e)
		}
		return true
	})
	return count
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
