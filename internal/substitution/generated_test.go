package substitution

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/course"
)

// A generator writes programs that end with a number. Its few variables are named like the
// globals and keywords that substituted values need, so that a careless substitution captures them.
type generator struct {
	*rand.Rand
	// procedures is how many of f0, f1 and so on may be called.
	procedures int
	prints     bool
}

const generatedPreamble = `
(define x 7)
(define (y n) (- n x))
(define (get-x) (lambda (n) (+ n x)))
(define (get-y) y)
(define (get-list) (list y (get-x)))
(define (get-symbol) 'a)
(define (twice f) (lambda (x) (f (f x))))
(define (pair-of x y) (define (dispatch m) (if (= m 0) x y)) dispatch)
(define (from n) (cons-stream n (from (+ n 1))))
(define-syntax minus-x (syntax-rules () ((_ e) (let ((y x)) (- e y)))))
(define-record-type point (point across down) point? (across across) (down down))
`

var variableNames = []string{"x", "y", "list", "dispatch", "x.1", "loop"}

var templates = map[rune][]string{
	'N': {
		"(+ N N)", "(- N N)", "(remainder (* N N) 100)", "(if T N N)", "(cond (T N) (T N) (else N))", "(cond ((and T N) => P) (else N))",
		"(or (and T N) N)", "(case N ((0 1) N) (else N))", "(let ((A N) (B N)) M)", "(let* ((A N) (B N)) M)", "((lambda (A B) M) N N)",
		"(let again ((count 2) (A N) (B N)) (if (= count 0) M (again (- count 1) B M)))",
		"(let () (define first N) (define (near A B) (if (> A 0) (far 0 B) (+ first M))) (define (far A B) (near A B)) (far N N))",
		"(letrec ((spin (lambda (n A B) (if (= n 0) M (spin (- n 1) B A))))) (spin 1 N N))",
		"(do ((items '(1 2) (cdr items)) (total N (+ total (car items)))) ((null? items) total))",
		"(P N)", "(P N)", "((lambda (f) (let ((A N) (B N)) (f M))) P)", "((pair-of N N) N)", "(minus-x N)", "(down (point N N))",
		"(apply + L)", "(fold-left - N L)", "(fold-right - N L)", "(length L)", "((lambda (A B . more) (apply + M more)) N N N)",
		"(let ((fs (get-list))) ((lambda (A B) ((cadr fs) ((car fs) M))) N N))",
		"(let ((s (get-symbol))) ((lambda (quote) (if (symbol? s) quote 0)) N))",
		"(force (delay N))", "(stream-ref (stream-map P (from N)) 1)", "(let-values (((A B) (values N N))) M)",
		"((case-lambda ((A) N) ((A B) M)) N N)", "(vector-ref (vector N N) 1)",
	},
	'T': {"(< N N)", "(even? N)", "(not T)", "(and T T)", "(or T T)", "(null? L)", "(equal? L L)"},
	'P': {"(get-x)", "(get-y)", "(twice P)", "(let ((A N)) (lambda (B) M))", "(if T P P)", "(pair-of N N)"},
	'L': {"(cons N L)", "(map P L)", "(filter (lambda (n) T) L)", "(append L L)", "`(1 ,N ,@L)"},
}

var leaves = map[rune][]string{'T': {"#t", "#f"}, 'P': {"-", "(get-x)", "(get-y)"}, 'L': {"'()", "'(1 2)"}}

func (g *generator) pick(choices []string) string { return choices[g.IntN(len(choices))] }

// expression returns a number, test, procedure or list, for the kind N, T, P or L.
func (g *generator) expression(kind rune, depth int, variables []string) string {
	switch {
	case depth <= 0 && kind != 'N':
		return g.pick(leaves[kind])
	case depth <= 0 && len(variables) > 0 && g.IntN(3) > 0:
		return g.pick(variables)
	case depth <= 0:
		return fmt.Sprint(g.IntN(7) - 2)
	case kind == 'N' && g.procedures > 0 && g.IntN(4) == 0:
		return g.fill(fmt.Sprintf("(f%d N N)", g.IntN(g.procedures)), depth, variables)
	case kind == 'N' && g.prints && g.IntN(8) == 0:
		return g.fill("(begin (display N) N)", depth, variables)
	}
	return g.fill(g.pick(templates[kind]), depth, variables)
}

// fill also replaces A and B by two variables, and M by a number that may use them.
func (g *generator) fill(template string, depth int, variables []string) string {
	order := g.Perm(len(variableNames))
	a, b := variableNames[order[0]], variableNames[order[1]]
	var text strings.Builder
	for _, r := range template {
		switch r {
		case 'A':
			text.WriteString(a)
		case 'B':
			text.WriteString(b)
		case 'M':
			text.WriteString(g.expression('N', depth-1-g.IntN(2), append(slices.Clip(variables), a, b)))
		case 'N', 'T', 'P', 'L':
			text.WriteString(g.expression(r, depth-1-g.IntN(2), variables))
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

func (g *generator) program() (definitions, expression string) {
	definitions = generatedPreamble
	for g.procedures = 0; g.procedures < 2; g.procedures++ {
		definitions += fmt.Sprintf("(define (f%d x list) %s)\n", g.procedures, g.expression('N', 2, []string{"x", "list"}))
	}
	return definitions, g.expression('N', 3, []string{"x"})
}

// Each step is read back from its text and evaluated. It must give the program's value, and
// print what the program has still to print.
func TestEveryStepHasTheSameValue(t *testing.T) {
	const programs = 150
	checked, renamed, unfinished := 0, 0, 0
	for seed := range programs {
		options := Options{NormalOrder: seed%4 == 1, Limit: 150, Width: 30 * (seed % 3)}
		// Normal order may print a thing twice, or never.
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 14)), prints: !options.NormalOrder}
		definitions, expression := g.program()
		s := newSubject(t, course.Options{RightToLeft: seed%4 == 2, Observed: seed%5 == 0}, definitions)
		want, toPrint := s.outcome(expression)
		steps, err := s.steps(expression, options)
		if errors.Is(err, ErrLimit) {
			unfinished++
		} else if err != io.EOF || steps[len(steps)-1].Text != want {
			t.Fatalf("seed %d: %s\n%s\nended with %v after %s, want %s", seed, definitions, expression, err, steps[len(steps)-1].Text, want)
		}
		for _, step := range steps {
			var isNext bool
			if toPrint, isNext = strings.CutPrefix(toPrint, step.Output); !isNext {
				t.Fatalf("seed %d: step %d printed %q before %q", seed, step.Number, step.Output, toPrint)
			} else if got, printed := s.outcome(step.Text); got != want || printed != toPrint {
				t.Fatalf("seed %d: %s\n%s\nstep %d:\n%s\ngives %s and prints %q, want %s and %q", seed, definitions, expression, step.Number, step.Text, got, printed, want, toPrint)
			}
			s.checkMarks(step)
			if checked++; strings.Contains(step.Text, "y.") || strings.Contains(step.Text, "list.") {
				renamed++
			}
		}
		// The short form passes through the same rewritings, a few of them sooner.
		if options.Short = true; err == io.EOF {
			if short, err := s.steps(expression, options); err != io.EOF || short[len(short)-1].Text != want {
				t.Fatalf("seed %d: the short form ended with %v after %s, want %s", seed, err, short[len(short)-1].Text, want)
			}
		}
	}
	t.Logf("%d steps, %d with a renamed variable; %d of %d programs met the limit", checked, renamed, unfinished, programs)
	if renamed == 0 || unfinished > programs/4 {
		t.Error("the programs no longer try what they are meant to")
	}
}
