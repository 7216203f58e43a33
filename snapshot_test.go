package pontoon_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"weak"

	"github.com/pontoon/pontoon"
)

func (s script) snapshot() *pontoon.Snapshot {
	s.t.Helper()
	snapshot, err := s.Snapshot()
	if err != nil {
		s.t.Fatal(err)
	}
	return snapshot
}

func from(t testing.TB, snapshot *pontoon.Snapshot, config pontoon.Config) script {
	t.Helper()
	in, err := snapshot.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return script{in, t}
}

// Each probe changes what its set-up made, and gives want only if it starts from just that.
var snapshotCases = []struct{ name, setUp, probe, want string }{
	{"variable", `(define n 1)`, `(set! n (+ n 1)) n`, "2"},
	{"standard name", `(define (add a b) (+ a b)) (add 1 2)`, `(let ((before (add 5 3))) (set! + -) (list before (add 5 3)))`, "(8 2)"},
	{"redefined standard name", `(define (head l) (car l)) (define car cdr)`, `(let ((r (head '(1 2)))) (set! car list) r)`, "(2)"},
	{"inlined selector", `(define (x p) (car p)) (define (f p) (+ 1 (x p))) (f '(1)) (f '(1))`,
		`(define before (list (f '(1 5)) (f '(1 5)) (f '(1 5)))) (define (x p) (cadr p)) (cons (f '(1 5)) before)`, "(6 2 2 2)"},
	{"closure", `(define next (let ((n 0)) (lambda () (set! n (+ n 1)) n))) (define same next) (next)`, `(list (next) (same) (eq? next same))`, "(2 3 #t)"},
	{"shared and circular data", `(define a (list 1 2)) (define b (vector a (cdr a))) (set-cdr! (cdr a) a)`,
		`(set-car! (vector-ref b 1) (+ 1 (cadr a))) a`, "#0=(1 3 . #0#)"},
	{"literal", `(define (f) '(1)) (define x (f)) (define (unused) '(7))`,
		`(set-car! x (+ 1 (car x))) (set-car! (unused) (+ 1 (car (unused)))) (list (f) (unused))`, "((2) (8))"},
	{"strings and bytes", `(define s (string #\a)) (define b (bytevector 1))`,
		`(let ((r (list (string-copy s) (bytevector-copy b)))) (string-set! s 0 #\z) (bytevector-u8-set! b 0 9) r)`, `("a" #u8(1))`},
	{"record", `(define-record-type p (make-p x) p? (x p-x set-p-x!)) (define a (make-p 1))`, `(set-p-x! a (+ 1 (p-x a))) (list (p? a) (p-x a))`, "(#t 2)"},
	{"tables", `(define k (list 1)) (define byeq (make-hash-table eq?)) (define byequal (make-equal-hash-table))
		(hash-table-set! byeq k 1) (hash-table-set! byequal (list "k" byeq) 2) (hash-table-set! byeq 'gone 0) (hash-table-delete! byeq 'gone)`,
		`(hash-table-update! byeq k 1+) (list (hash-table->alist byeq) (hash-table-ref byequal (list "k" byeq)))`, "((((1) . 2)) 2)"},
	{"table by identity hash", `(define k (list 1)) (define t (make-hash-table (lambda (a b) (eq? a b)) hash-by-identity)) (hash-table-set! t k 1)`,
		`(hash-table-update! t k 1+) (hash-table-values t)`, "(2)"},
	{"the prelude's state", `(put 'a 'b 1)`, `(put 'a 'b (+ 1 (get 'a 'b))) (get 'a 'b)`, "2"},
	{"parameter", `(define p (make-parameter (list 1) list-copy))`, `(set-car! (p) (+ 1 (car (p)))) (list (p) (parameterize ((p '(5))) (p)))`, "((2) (5))"},
	{"promise", `(define n 0) (define s (let from ((i 0)) (set! n (+ n 1)) (cons-stream i (from (+ i 1))))) (stream-ref s 1)`, `(let ((before n)) (stream-ref s 4) (list before n))`, "(2 5)"},
	{"case-lambda and values", `(define f (let ((n 0)) (case-lambda (() n) ((k) (set! n (+ n k)))))) (f 1)`, `(f 1) (f)`, "2"},
	{"error object", `(define e (guard (e (#t e)) (error "no" (list 1))))`, `(let ((l (car (error-object-irritants e)))) (set-car! l (+ 1 (car l))) l)`, "(2)"},
	{"string ports", `(define in (open-input-string "a b")) (define out (open-output-string)) (write (read in) out)`, `(write (read in) out) (get-output-string out)`, `"ab"`},
	{"random source", `(define r (make-random-source)) (define state (random-source-state-ref r))`,
		`(let ((same (= state (random-source-state-ref r)))) ((random-source-make-integers r) 9) same)`, "#t"},
	{"name defined later", `(define (f) (guard (e (#t 'none)) (later)))`, `(define before (f)) (define (later) 1) (list before (f))`, "(none 1)"},
	{"macro", `(define n 0) (define-syntax bump! (syntax-rules () ((_) (begin (set! n (+ n 1)) n))))`,
		`(define got (let ((n 9)) (bump!))) (define-syntax bump! (syntax-rules () ((_) 'other))) got`, "1"},
	{"macro that finds a later name", `(define-syntax m (syntax-rules () ((_) (later))))`, `(define (later) 3) (m)`, "3"},
	{"macro with hidden state", `(define-syntax counter (syntax-rules () ((_ name) (begin (define n 0) (define-syntax name (syntax-rules () ((_) (begin (set! n (+ n 1)) n))))))))
		(counter tick) (tick)`, `(tick)`, "2"},
	{"macro that is a procedure", `(define uses 0) (define-macro (used) (set! uses (+ uses 1)) uses) (define-macro (unused) (let ((l '(0))) (set-car! l (+ 1 (car l))) (car l))) (used)`,
		`(list (used) (unused))`, "(2 1)"},
	{"library that has run", `(define-library (c) (export next! bump!) (import (scheme base))
		(begin (define n 0) (define (next!) (set! n (+ n 1)) n) (define-syntax bump! (syntax-rules () ((_) (set! n (+ n 10))))))) (import (c)) (next!)`, `(bump!) (next!)`, "12"},
	{"library that has not", `(define-library (c) (export next!) (import (scheme base)) (begin (define l '(0)) (define (next!) (set-car! l (+ 1 (car l))) (car l))))`, `(import (c)) (next!)`, "1"},
	{"environment", `(define e (environment '(scheme base))) (eval '(define x 1) e) (define top (interaction-environment))`,
		`(eval '(define x (+ x 1)) e) (eval '(define y 5) top) (list (eval 'x e) y)`, "(2 5)"},
	{"object in code", `(define l (list 1)) (define f (eval (list 'lambda '() (list 'quote l))))`, `(set-car! (f) (+ 1 (car l))) l`, "(2)"},
	{"traced later", `(define (f) '(1)) (define x (f))`, `(trace f) (set-car! (f) (+ 1 (car x))) x`, "(2)"},
	{"traced before", `(define (f n) (+ n 1)) (trace f)`, `(let ((text (with-output-to-string (lambda () (f 1))))) (untrace f) text)`, `"> (f 1)\n< 2\n"`},
	{"racket", "#lang racket\n(struct p (x) #:mutable) (define k (p 1)) (define h (make-hasheq)) (hash-set! h k 1) (define (f) (add1 (hash-ref h k))) (module+ test 1)",
		"#lang racket\n(hash-set! h k (f)) (define got (f)) (set! add1 sub1) (unless (= got 3) (error 'shared))", "#<unspecified>"},
	{"string in a macro", "(define s (string #\\a)) (eval `(define-syntax m (syntax-rules () ((_) ,s))) (interaction-environment))",
		`(string-set! s 0 #\z) (m)`, `"a"`},
	{"processes", `(define x 0) (define (race) (set! x 0) (parallel-execute (lambda () (set! x (+ x 1))) (lambda () (set! x (+ x 1)))) x) (race)`, `(possible-outcomes race)`, "(1 2)"},
	{"assignment", `(import (assignment))`, `(let ((r (reverse2 '(1 2)))) (set! reverse2 #f) r)`, "(2 1)"},
}

func TestSnapshotsAreIsolated(t *testing.T) {
	for _, c := range snapshotCases {
		t.Run(c.name, func(t *testing.T) {
			limited := pontoon.Config{Limits: pontoon.Limits{Memory: 1 << 20}}
			probe := func(s script) {
				// The garbage makes the memory limit walk all that the interpreter can reach.
				for _, step := range [][2]string{{c.probe, c.want}, {`(do ((i 0 (1+ i))) ((= i 40) 'walked) (make-vector 2000))`, "walked"}} {
					if v, err := s.Eval(t.Context(), step[0]); err != nil || v.String() != step[1] {
						t.Errorf("got %v, %v; want %s", v, err, step[1])
					}
				}
			}
			plain, original := start(t, limited), start(t, limited)
			plain.eval(c.setUp)
			probe(plain)

			original.eval(c.setUp)
			first := original.snapshot()
			second, child := original.snapshot(), from(t, first, limited)
			all := []script{original, child, from(t, first, limited), from(t, second, limited), from(t, child.snapshot(), limited)}
			var group sync.WaitGroup
			for _, s := range all {
				group.Go(func() { probe(s) })
			}
			group.Wait()
			probe(from(t, first, limited))
		})
	}
}

func TestSnapshotOfChangesToASnapshot(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.eval(`(define total 0) (define (add! n) (set! total (+ total (scale n)))) (define (scale n) n)`)
	var snapshots []*pontoon.Snapshot
	for i := 1; i <= 4; i++ {
		s.eval(fmt.Sprintf(`(add! 1) (define (scale n) (* n %d)) (define v%[1]d %[1]d) (define (cons a b) %[1]d)`, i))
		snapshots = append(snapshots, s.snapshot())
		if i%2 == 0 {
			s = from(t, snapshots[i-1], pontoon.Config{})
		}
	}
	for i, want := range []string{"(2 1 1)", "(4 1 2)", "(7 1 3)", "(11 1 4)"} {
		s := from(t, snapshots[i], pontoon.Config{})
		s.gives(`(add! 1) (list total v1 (cons 0 0))`, want)
		s.failsSaying(fmt.Sprint("v", i+2), "unbound variable")
		if v, err := s.Lookup("cons"); err != nil || v.String() != "#<procedure cons>" {
			t.Errorf("got %v, %v", v, err)
		}
	}
}

func TestSnapshotTakesTheNewConfig(t *testing.T) {
	var first, second bytes.Buffer
	s := start(t, pontoon.Config{Stdout: &first, FS: fstest.MapFS{"a.txt": {}}, FoldCase: true})
	s.define("twice", func(f func() error) { f(); f() })
	s.eval(`(define out (current-output-port)) (define (say) (twice (lambda () (display "x" out)))) (define roll (random-source-make-integers default-random-source))
		(define (spin) (spin)) (define hoard (make-list 100000 0))`)
	snapshot := s.snapshot()
	child := from(t, snapshot, pontoon.Config{Stdout: &second, Limits: pontoon.Limits{Steps: 100_000, Memory: 1 << 20}})
	if child.eval(`(SAY)`); first.Len() != 0 || second.String() != "xx" {
		t.Errorf("the original got %q, and the new one %q", first.String(), second.String())
	}
	child.failsSaying(`(open-input-file "a.txt")`, "not granted")
	child.failsWith(`(spin)`, pontoon.ErrSteps)
	child.failsWith(`(car hoard) (do ((i 0 (+ i 1))) ((= i 10000)) (cons i i))`, pontoon.ErrMemory)

	seeded := pontoon.Config{Seed: new(uint64(7))}
	if a, b := from(t, snapshot, seeded).eval(`(roll 1000000000)`), start(t, seeded).eval(`(random-integer 1000000000)`); a.String() != b.String() {
		t.Errorf("with one seed, got %v and %v", a, b)
	}
	_, err := snapshot.New(pontoon.Config{Limits: pontoon.Limits{Steps: -1}})
	mentions(t, err, "cannot be negative")
	_, err = new(pontoon.Snapshot).New(pontoon.Config{})
	mentions(t, err, "expected a snapshot")
}

func TestSnapshotRefusals(t *testing.T) {
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	for text, want := range map[string]string{
		`(define kept (list (call/cc values)))`: "cannot hold the variable kept: it leads to a continuation",
		`(define kept (open-output-file "f"))`:  "cannot hold the variable kept: it leads to an open file",
		`(define kept #f) (define-syntax m (er-macro-transformer (lambda (form rename compare) (set! kept rename) 1))) (m)`: "given to a macro",
	} {
		s := start(t, pontoon.Config{Root: root})
		s.eval(text)
		_, err := s.Snapshot()
		mentions(t, err, want)
		s.eval(`(if (port? kept) (close-port kept) (set! kept 1))`)
		from(t, s.snapshot(), pontoon.Config{}).gives(`(and kept #t)`, "#t")
	}

	s := start(t, pontoon.Config{})
	s.define("take", func() error { _, err := s.Snapshot(); return err })
	s.failsSaying(`(take)`, "cannot be taken during a call")
	s.eval(`(eval (list 'define-syntax 'm (list 'syntax-rules '() (list '(_) (list (lambda () 1))))) (interaction-environment))`)
	from(t, s.snapshot(), pontoon.Config{}).failsSaying(`(m)`, "has an object of one interpreter")
	s.gives(`(m)`, "1")
}

func TestValuesAndCoroutinesOutliveASnapshot(t *testing.T) {
	s := start(t, pontoon.Config{})
	counter := s.eval(`(let ((e (environment '(scheme base)))) (eval '(define n 0) e) (lambda () (eval '(define n (+ n 1)) e) (eval 'n e)))`)
	must(s.Call(t.Context(), counter))
	s.snapshot()
	s.define("counter", counter)
	s.gives(`(counter)`, "2")
	from(t, s.snapshot(), pontoon.Config{}).gives(`(counter) (counter)`, "4")
	s.gives(`(counter)`, "3")
}

func TestSnapshotKeepsNoInterpreterAlive(t *testing.T) {
	output := new(strings.Builder)
	alive := weak.Make(output)
	s := start(t, pontoon.Config{Stdout: output})
	s.define("host", func() {})
	for _, c := range snapshotCases {
		if !strings.Contains(c.setUp, "(define car") {
			s.eval(c.setUp)
		}
	}
	snapshot := s.snapshot()
	s, output = script{}, nil
	if runtime.GC(); alive.Value() != nil {
		t.Error("the snapshot keeps the interpreter's output alive")
	}
	from(t, snapshot, pontoon.Config{}).gives(`(reverse1 '(1 2))`, "(2 1)")
}

func TestSnapshotCopiesOnlyWhatIsUsed(t *testing.T) {
	cost := func(size int) float64 {
		s := start(t, pontoon.Config{})
		s.eval(fmt.Sprintf(`(define big (map list (iota %d))) (define (rule rare?) (if rare? (length big) 0))
			(do ((i 0 (+ i 1))) ((= i %[1]d)) (eval (list 'define (list (symbol 'f i)) i) (interaction-environment)))`, size))
		snapshot := s.snapshot()
		return testing.AllocsPerRun(20, func() {
			s := from(t, snapshot, pontoon.Config{})
			must(s.Call(t.Context(), must(s.Lookup("rule")), false))
		})
	}
	if small, large := cost(2), cost(2000); large > small+2 {
		t.Errorf("a request allocates %v times, and %v with more that it does not use", small, large)
	}
}

func TestCopiesFromASnapshotAreLimited(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.eval(`(define l (iota 400)) (define big (make-vector 1000000 0))`)
	snapshot, small := s.snapshot(), pontoon.Config{Limits: pontoon.Limits{Memory: 1 << 20}}
	from(t, snapshot, small).failsWith(`(do () ((null? l)) (set-car! l (make-vector 20000 0)) (set! l (cdr l)))`, pontoon.ErrMemory)
	from(t, snapshot, small).failsWith(`(vector-length big)`, pontoon.ErrMemory)
	from(t, snapshot, pontoon.Config{Limits: pontoon.Limits{Steps: 1000}}).failsWith(`(vector-length big)`, pontoon.ErrSteps)
}

func TestHostFunctionFindsItsCaller(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("evaluate", func(ctx context.Context, text string) (pontoon.Value, error) {
		return pontoon.Caller(ctx).Eval(ctx, text)
	})
	s.eval(`(define who 'first)`)
	from(t, s.snapshot(), pontoon.Config{}).gives(`(set! who 'second) (evaluate "who")`, "second")
	s.gives(`(evaluate "who")`, "first")
	if in := pontoon.Caller(t.Context()); in != nil {
		t.Error("a context that no host function was given has a caller")
	}
}
