package eval

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

func TestTailCallsKeepNoFrames(t *testing.T) {
	std := newStandard(t)
	for _, context := range []string{
		"(if #t NEXT 0)", "(cond (#f 0) (else NEXT))", "(cond (n => (lambda (x) NEXT)))", "(case 1 ((1) NEXT))",
		"(case n (else => (lambda (x) NEXT)))", "(and #t NEXT)", "(or #f NEXT)", "(when #t 0 NEXT)", "(unless #f NEXT)",
		"(let* ((a 1)) NEXT)", "(letrec ((a 1)) NEXT)", "(let-values (((a b) (values 1 2))) NEXT)", "(do () (#t NEXT))",
		"(let-syntax () NEXT)", "((case-lambda (() NEXT)))", "(apply spin (list (- n 1)))", "(apply apply spin (list (list (- n 1))))",
		"(call/cc (lambda (k) NEXT))", "(call-with-values (lambda () (- n 1)) spin)", "(eval (list 'spin (- n 1)))",
		"(guard (e (else NEXT)) (raise 1))", "(any (lambda (x) NEXT) '(1))",
		"(hash-table-ref (make-equal-hash-table) 1 (lambda () (call/cc values) NEXT))",
		"(begin (set! abs spin) (abs (- n 1)))",
	} {
		s := newSubject(t, std)
		s.Host().Limits.Depth = 20
		program := "(define (spin n) (if (= n 0) 'done " + strings.ReplaceAll(context, "NEXT", "(spin (- n 1))") + ")) (spin 2000)"
		if _, err := s.run(program); err != nil {
			t.Errorf("%s: %v", context, err)
		}
	}
}

func TestTracingKeepsTailCalls(t *testing.T) {
	s := newSubject(t, newStandard(t))
	s.Host().Limits.Depth = 20
	s.must("(define (spin n) (let loop ((n n)) (cond ((= n 0) 'done) ((odd? n) (spin (- n 1))) (else (call/cc values) (loop (- n 1)))))) (trace spin) (spin 1000)")
	if got := strings.Count(s.out.String(), "\n"); got != 1503 {
		t.Errorf("%d lines were traced", got)
	}
}

func TestDeepRecursion(t *testing.T) {
	s, depth := newSubject(t, newStandard(t)), scaled(1_000_000)
	if got := s.must(fmt.Sprintf("(define (count n) (if (= n 0) 0 (+ 1 (count (- n 1))))) (count %d)", depth)); got != fmt.Sprint(depth) {
		t.Errorf("got %s", got)
	}
	if got := s.Usage().Depth; got != depth+2 {
		t.Errorf("the deepest stack was %d", got)
	}
	s.Host().Limits.Depth = depth
	if _, err := s.run("(count -1)"); !errors.Is(err, explain.ErrDepth) || !strings.Contains(err.Error(), "count: ") {
		t.Errorf("endless recursion gave %v", err)
	}
	if got := s.must("(count 3)"); got != "3" {
		t.Errorf("afterwards, got %s", got)
	}
}

func TestEndlessRecursionOnAGrowingArgumentIsStopped(t *testing.T) {
	s := newSubject(t, newStandard(t))
	s.Host().Limits = value.Limits{Steps: 20_000_000, Memory: 32 << 20}
	if _, err := s.run("(define (grow n) (+ 1 (grow (* n 2)))) (grow 1)"); !errors.Is(err, explain.ErrMemory) || !strings.Contains(err.Error(), "grow: ") {
		t.Errorf("got %v", err)
	}
}

func TestLargeFrames(t *testing.T) {
	var bindings, names strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&bindings, "(v%d (+ n %[1]d))", i)
		fmt.Fprintf(&names, " v%d", i)
	}
	got := newSubject(t, newStandard(t)).must(fmt.Sprintf(`
(define (wide n) (if (= n 0) (call/cc (lambda (k) 0)) (let (%s) (- (+ (wide (- n 1)) %s) (* 3000 n)))))
(wide 20)`, &bindings, &names))
	if want := fmt.Sprint(20 * 2999 * 3000 / 2); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Go's own count of the heap shows what a stale register would keep alive.
func TestLongWalksKeepNothingBehind(t *testing.T) {
	const cells = 200_000
	std := newStandard(t)
	for _, walk := range []string{
		"(walk (from 0))",
		"(let ((s (from 0))) (list (walk s)))",
		"(list (apply walk (list (from 0))))",
		"(let ((s (from 0))) (call/cc values) (list (walk s)))",
		"(let () (define-values (s) (from 0)) (list (walk s)))",
		"(let loop ((s (from 0))) (if (= (car s) cells) (heap) (loop (stream-cdr s))))",
		"(force (let chain ((n 0)) (if (= n cells) (delay (heap)) (delay-force (chain (+ n 1))))))",
		"(let loop ((n 0)) (if (= n cells) (heap) (call/cc (lambda (k) (loop (+ n 1))))))",
	} {
		s := newSubject(t, std)
		var heaps []int64
		s.Define("cells", value.Int(cells))
		s.Define("heap", value.Declare("heap", "", func(value.Machine, []value.Value) (value.Value, error) {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heaps = append(heaps, int64(stats.HeapAlloc))
			return value.Unspecified, nil
		}).Value())
		s.must(`(define (from n) (cons-stream n (from (+ n 1))))
(define (walk s) (if (= (car s) cells) (heap) (walk (stream-cdr s))))
(heap) (define (go) ` + walk + ") (go)")
		if growth := heaps[1] - heaps[0]; growth > cells*8 {
			t.Errorf("%s: the heap grew by %d bytes", walk, growth)
		}
	}
}
