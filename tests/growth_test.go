package tests

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/source"
)

func sized(template string) func(int) string {
	return func(n int) string { return strings.ReplaceAll(template, "SIZE", fmt.Sprint(n)) }
}

func definitions(n int) string {
	return numbered(n, "(define (f%d x) (if (< x 1) (list x \"s\") (f%[1]d (- x 1))))\n(f%[1]d 2)\n")
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func redefinedSelectors(n int) string {
	return numbered(n, "(define (s%d x) (car x)) (define (use%[1]d x) (list (s%[1]d x))) (use%[1]d '(1)) (use%[1]d '(1))\n") +
		numbered(n, "(define (s%d x) (cdr x))\n")
}

// BenchmarkUnboundNames gives the REPL some definitions, and then as many misspellings of them.
func BenchmarkUnboundNames(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			input, path := numbered(n, "(define (price-%d x) x)\n")+numbered(n, "(prize-%d 1)\n"), binary(b)
			for b.Loop() {
				command := exec.Command(path)
				command.Stdin = strings.NewReader(input)
				if out, _ := command.CombinedOutput(); strings.Count(string(out), "unbound variable") != n {
					b.Fatalf("%.500s", out)
				}
			}
		})
	}
}

func benchmarkProgram(b *testing.B, text string) {
	file := source.NewFile("benchmark.scm", text)
	for b.Loop() {
		in, _ := newCourse(b)
		if _, err := in.Run(b.Context(), eval.Script{File: file}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkGrowth runs each program at a size and at ten times that size.
func BenchmarkGrowth(b *testing.B) {
	for _, c := range []struct {
		name    string
		size    int
		program func(int) string
	}{
		{"list", 200_000, sized("(apply + (filter even? (map - (reverse (append (iota SIZE) (iota SIZE))))))")},
		{"string", 200_000, sized(`(define out (open-output-string))
(do ((i 0 (+ i 1))) ((= i SIZE)) (write-string "λx" out))
(define s (get-output-string out))
(do ((i 0 (+ i 1))) ((= i SIZE)) (string-set! s i (char-upcase (string-ref s i))))`)},
		{"table", 100_000, sized(`(define t (make-equal-hash-table))
(do ((i 0 (+ i 1))) ((= i SIZE)) (hash-table-set! t (list i) i))
(do ((i 0 (+ i 1))) ((= i SIZE)) (hash-table-ref t (list i)))`)},
		{"source", 5_000, definitions},
		{"redefinitions", 1_000, redefinedSelectors},
		{"let*", 4_000, func(n int) string { return "(let* (" + numbered(n, "(v%d (list 1))") + ") 0)" }},
		{"games", 50_000, sized("(import (assignment)) (test-strategy (stop-at 16) (stop-at 15) SIZE)")},
	} {
		for _, n := range []int{c.size, 10 * c.size} {
			b.Run(fmt.Sprint(c.name, "/", n), func(b *testing.B) { benchmarkProgram(b, c.program(n)) })
		}
	}
}

// BenchmarkCapture makes a million captures under a shallow stack and a deep one.
func BenchmarkCapture(b *testing.B) {
	program := sized(`
(define (capture) (do ((i 0 (+ i 1))) ((= i 1000000) 0) (call/cc (lambda (k) (k i)))))
(let dive ((n SIZE)) (if (= n 0) (capture) (+ 1 (dive (- n 1)))))`)
	for _, depth := range []int{10, 100_000} {
		b.Run(fmt.Sprint(depth), func(b *testing.B) { benchmarkProgram(b, program(depth)) })
	}
}
