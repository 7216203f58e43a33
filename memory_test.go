package pontoon_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pontoon/pontoon"
)

const memoryLimit = 1 << 20

// containers has expressions, each of whose values keeps some memory alive.
var containers = map[string]string{
	"pairs":                     `0`,
	"pairs among garbage":       `(length (list (make-vector 30) (make-vector 30)))`,
	"vectors":                   `(make-vector 100 0)`,
	"empty vectors":             `(vector)`,
	"strings":                   `(make-string 1000 #\a)`,
	"substrings":                `(substring (make-string 300 #\a) 0 20)`,
	"bytevectors":               `(make-bytevector 1000)`,
	"bignums":                   `(expt 7 (+ 1000 (modulo i 10)))`,
	"small differences":         `(let ((n (expt 2 10000))) (- (+ n (expt 2 70)) n))`,
	"ratios":                    `(/ (expt 3 500) (expt 2 500))`,
	"complex numbers":           `(make-rectangular (expt 3 500) i)`,
	"symbols":                   `(string->symbol (number->string i))`,
	"read symbols":              `(read (open-input-string (string-append "a" (number->string i) (make-string 500 #\space))))`,
	"gensyms":                   `(gensym)`,
	"closures":                  `(let ((v (make-vector 100 i))) (lambda () v))`,
	"boxes":                     `(let ((v i)) (set! v (make-vector 100 i)) (lambda () v))`,
	"case-lambdas":              `(let ((v (make-vector 100 i))) (case-lambda (() v) ((x) x)))`,
	"rest arguments":            `(apply (lambda rest rest) (iota 100))`,
	"values":                    `(call/cc (lambda (k) (apply k (iota 100))))`,
	"records":                   `(make-thing (make-vector 100 i))`,
	"record types":              `(let () (define-record-type t (new a b c d e f g h i j k l m n o p) t? (a get) (b b1) (c c1) (d d1) (e e1) (f f1) (g g1) (h h1) (i i1) (j j1) (k k1) (l l1) (m m1) (n n1) (o o1) (p p1)) get)`,
	"wide record types":         `(eval (list 'let '() (append '(define-record-type t #f t?) (map list (map gensym (make-list 300 'f)))) 't?))`,
	"tables":                    `(make-equal-hash-table)`,
	"table entries":             `(hash-table-set! table i (make-vector 10 i))`,
	"table keys":                `(hash-table-set! table (make-vector 10 i) 0)`,
	"put":                       `(put i 'key (make-vector 100 i))`,
	"output ports":              `(open-output-string)`,
	"filled ports":              `(let ((p (open-output-string))) (write-string (make-string 1000 #\a) p) p)`,
	"one port":                  `(write-string (make-string 1000 #\a) port)`,
	"input ports":               `(open-input-string "")`,
	"ports of lines":            `(open-input-string (make-string 5000 #\newline))`,
	"byte ports":                `(open-input-bytevector (make-bytevector 1000))`,
	"errors":                    `(guard (e (#t e)) (error "message" (make-vector 100 i)))`,
	"long errors":               `(guard (e (#t e)) (error (make-string 5000 #\a)))`,
	"type errors":               `(guard (e (#t e)) (car i))`,
	"file errors":               `(guard (e (#t e)) (open-input-file (make-string 5000 #\a)))`,
	"read errors":               `(guard (e (#t e)) (read (open-input-string (string-append ")" (make-string 5000 #\space)))))`,
	"syntax errors":             `(guard (e (#t e)) (eval (list 'syntax-error (make-string 5000 #\a))))`,
	"host errors":               `(guard (e (#t e)) (refuse (make-string 5000 #\a)))`,
	"promises":                  `(let ((v (make-vector 100 i))) (delay v))`,
	"streams":                   `(let ((s (let from ((n 0)) (cons-stream n (from (+ n 1)))))) (stream-tail s 50) s)`,
	"parameters":                `(make-parameter (make-vector 100 i))`,
	"continuations":             `(call/cc (lambda (k) k))`,
	"deep continuations":        `(let down ((n 100)) (if (= n 0) (call/cc list) (list (down (- n 1)))))`,
	"parameterizations":         `(parameterize ((parameter (make-vector 100 i))) (call/cc (lambda (k) k)))`,
	"winders":                   `(let ((v (make-vector 100 i))) (dynamic-wind (lambda () v) (lambda () (call/cc values)) list))`,
	"random sources":            `(make-random-source)`,
	"code":                      `(eval (list 'lambda '(x) (cons 'list (make-list 100 '(car x)))))`,
	"code with many variables":  `(eval (list 'lambda (map gensym (make-list 300 'x)) 0))`,
	"literals":                  `(eval (list 'lambda '() (list 'quote (make-vector 1000 i))))`,
	"traced code":               `(let ((f (eval (list 'lambda '(x) (cons 'list (make-list 100 '(car x))))))) (trace f) f)`,
	"loaded code":               `(begin (load "padded.scm") loaded)`,
	"loaded macros":             `(let ((e (environment '(scheme base)))) (load "padded.scm" e) (eval '(define loaded 0) e) e)`,
	"globals":                   `(eval (list 'define (gensym) (make-vector 100 i)))`,
	"macros":                    `(eval (list 'define-syntax (gensym) (list 'syntax-rules '() (list '(_) (iota 100)))))`,
	"local macros":              `(eval (list 'let-syntax (list (list 'm (list 'syntax-rules '() (list '(_) (make-string 20000))))) '(lambda () car)))`,
	"environments":              `(environment '(scheme base))`,
	"closed-over environments":  `(let ((e (environment '(scheme base)))) (eval (list 'define-syntax 'm (list 'syntax-rules '() (list '(_) (make-string 20000)))) e) (eval '(lambda () car) e))`,
	"variables of environments": `(let ((e (environment '(scheme base)))) (eval '(define v (make-vector 10000)) e) e)`,
	"libraries":                 `(eval (list 'define-library (list 'library i) '(export) '(import (scheme base)) (list 'begin (make-string 5000))))`,
	"host results":              `(echo (make-list 100 "text"))`,
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// hoarder returns an interpreter with what the containers need.
func hoarder(t *testing.T) script {
	padded := `(define (loaded) 1) (define-syntax m (syntax-rules () ((_) 1))) ;` + strings.Repeat(" ", 50_000)
	s := start(t, pontoon.Config{
		FS:     fstest.MapFS{"padded.scm": {Data: []byte(padded)}},
		Limits: pontoon.Limits{Memory: memoryLimit},
	})
	s.define("echo", func(texts []string) []string { return texts })
	s.define("refuse", errors.New)
	s.eval(`(define-record-type thing (make-thing content) thing? (content content))
		(define table (make-equal-hash-table))
		(define port (open-output-string))
		(define parameter (make-parameter 0))
		(define hoard '())`)
	return s
}

// watchHeap defines (watch), which fails once the heap has grown by twice the limit.
func watchHeap(s script) (check func() error) {
	before := heapInUse()
	check = func() error {
		if grown := heapInUse() - before; grown > 2*memoryLimit {
			return fmt.Errorf("the heap grew to %.1f times the limit", float64(grown)/memoryLimit)
		}
		return nil
	}
	calls, next := 0, 16
	s.define("watch", func() error {
		if calls++; calls < next {
			return nil
		}
		next *= 2
		return check()
	})
	return check
}

func TestHoardingStops(t *testing.T) {
	for name, item := range containers {
		if testing.Short() && len(item) > 60 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			s := hoarder(t)
			s.eval(`(let ((i 0)) ` + item + `)`)
			check := watchHeap(s)
			s.failsWith(`(do ((i 0 (+ i 1))) (#f) (set! hoard (cons `+item+` hoard)) (watch))`, pontoon.ErrMemory)
			if err := check(); err != nil {
				t.Error(err)
			}
			s.gives(`(set! hoard '()) (+ 1 2)`, "3")
		})
	}
}

func TestDeepStacksCountAsMemory(t *testing.T) {
	s := limited(t, pontoon.Limits{Memory: memoryLimit})
	for _, text := range []string{
		`(let down () (+ 1 (down)))`,
		`(let down () (+ 1 (call/cc (lambda (k) (down)))))`,
		`(let down () (dynamic-wind list down list))`,
		`(let down () (with-exception-handler (lambda (e) (down)) (lambda () (raise 1))))`,
	} {
		s.failsWith(text, pontoon.ErrMemory)
	}
}

// Linking a program's literal allocates, so memory can be measured in mid-call.
func TestMeasuringLeavesCallsIntact(t *testing.T) {
	text := `(define (callee a) (list a (lambda () a) (string-length "` + strings.Repeat("a", 140_000) + `") (lambda () a)))
		(define (caller a) (callee a))
		(car (caller 'kept))`
	program := must(pontoon.Compile(t.Context(), "p.scm", []byte(text), pontoon.Limits{}))
	if v, err := limited(t, pontoon.Limits{Memory: memoryLimit}).Run(t.Context(), program); v.String() != "kept" {
		t.Error(v, err)
	}
}

func TestHoardingOverManyCallsStops(t *testing.T) {
	s := hoarder(t)
	check := watchHeap(s)
	for range 200 {
		s.Eval(t.Context(), `(set! hoard (cons (make-vector 2000) hoard))`)
	}
	if err := check(); err != nil {
		t.Error(err)
	}
	s.gives(`(set! hoard '()) (vector-length (make-vector 50000))`, "50000")
}

func TestGarbageRunsOn(t *testing.T) {
	kept := map[string]bool{"table entries": true, "table keys": true, "put": true, "one port": true, "globals": true, "macros": true, "libraries": true}
	for name, item := range containers {
		if kept[name] || testing.Short() && len(item) > 60 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			s := hoarder(t)
			var before, now runtime.MemStats
			runtime.ReadMemStats(&before)
			s.define("enough?", func() bool {
				runtime.ReadMemStats(&now)
				return now.TotalAlloc-before.TotalAlloc > 8*memoryLimit
			})
			s.eval(`(do ((i 0 (+ i 1))) ((and (= 0 (modulo i 64)) (enough?))) (set! hoard (list ` + item + `)))`)
		})
	}
}
