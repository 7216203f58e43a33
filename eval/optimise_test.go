package eval

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/explain"
)

func TestOptimisedAgreesWithUnoptimised(t *testing.T) {
	std := newStandard(t)
	for seed := range 100 + scaled(500) {
		program := (&generator{Rand: rand.New(rand.NewPCG(uint64(seed), 21))}).program()
		run := func(unoptimised, impatient bool) (string, error) {
			s := newSubject(t, std)
			s.Host().Unoptimised, s.Host().Impatient, s.Host().RightToLeft = unoptimised, impatient, seed%4 == 0
			_, err := s.run(program)
			if isInternalError(err) || s.out.Len() == 0 {
				t.Fatalf("seed %d: %v\n%s", seed, err, program)
			}
			return fmt.Sprintln(s.out, err), err
		}
		want, _ := run(true, false)
		plain, plainErr := run(false, false)
		inlined, inlinedErr := run(false, true)
		if plain != want || inlined != want {
			t.Fatalf("seed %d:\n%s\nunoptimised: %splain:       %sinlined:     %s", seed, program, want, plain, inlined)
		}
		if plainErr != nil && !sameBacktrace(plainErr, inlinedErr) {
			t.Fatalf("seed %d:\n%s\nplain:   %s\ninlined: %s", seed, program, argumentsShown(plainErr), argumentsShown(inlinedErr))
		}
	}
}

// sameBacktrace lets either have lost a variable that the other has kept.
func sameBacktrace(a, b error) bool {
	same := func(p, q string) bool { return p == q || strings.Contains(p+q, notKept) }
	return slices.EqualFunc(explain.AsFailure(a).Frames, explain.AsFailure(b).Frames, func(x, y explain.Frame) bool {
		return x.Name == y.Name && x.Span.String() == y.Span.String() && x.TailCalled == y.TailCalled &&
			slices.EqualFunc(x.Arguments, y.Arguments, same) && slices.EqualFunc(x.Loops, y.Loops, same)
	})
}

// Each inlined builtin is compared with the builtin itself, on operands in
// variables and in constants.
func TestInlinedBuiltinsAgreeAtTheEdges(t *testing.T) {
	s := newSubject(t, newStandard(t))
	got := s.must(`
(define edges '(0 1 -1 2 -7 2147483648 3037000499 3037000500 4503599627370495 9007199254740993 1152921504606846976
                4611686018427387904 9223372036854775807 -9223372036854775808 9223372036854775808
                1/2 0.0 -0.0 1.5 9007199254740992.0 +inf.0 +nan.0 a #\a))
(define (outcome thunk) (guard (e (#t (condition/report-string e))) (thunk)))
(define (agrees? name args)
  (let ((names (list-head '(x y z) (length args)))
        (quoted (map (lambda (arg) (list 'quote arg)) args))
        (expected (outcome (lambda () (apply (eval name) args)))))
    (every (lambda (operands) (equal? expected (outcome (lambda () (apply (eval (list 'lambda names (cons name operands))) args)))))
           (list names (cons (car quoted) (cdr names)) (cons (car names) (cdr quoted))))))
(define (disagreements names arguments)
  (append-map (lambda (name) (filter-map (lambda (args) (and (not (agrees? name args)) (cons name args))) arguments)) names))
(define (combinations as bs) (append-map (lambda (a) (map (lambda (b) (list a b)) bs)) as))
(define pairs (combinations edges edges))
(define lists
  (append (list edges (map list edges) '(a . b) '((a) 1 (b)) '((1) . 2) '("s" (1)) '(("s") ((1))) #t 5)
          (append-map (lambda (count) (list (iota count) (map list (iota count)))) '(0 1 62 63 64 65))))
(append (disagreements '(1+ dec abs sqrt zero? positive? negative? odd? even? number? char->integer integer? char? boolean? length list?)
                       (map list (append edges lists)))
        (disagreements '(memq memv assq assv) (combinations '(0 62 63 64 1.5 1/2 a b #\a "s" (1)) lists))
        (disagreements '(equal?) (combinations lists (map list-copy lists)))
        (disagreements '(+ - * / quotient remainder modulo = < > <= >= eqv? equal? char=? max min) pairs)
        (disagreements '(+ *) (map (lambda (pair) (cons (cadr pair) pair)) pairs)))`)
	if got != "()" {
		t.Errorf("these differ when inlined: %s", got)
	}
}

// A call that Go stops inlining into the loop would spill its registers on every instruction.
func TestLoopCallsOnlyToAllocate(t *testing.T) {
	listing, err := exec.Command("go", "build", "-gcflags=-S", "./internal/vm").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, listing)
	}
	_, loop, found := strings.Cut(string(listing), "(*Machine).loop STEXT")
	loop, _, _ = strings.Cut(loop, " STEXT")
	if !found {
		t.Fatal("the loop is not in the listing")
	}
	for _, call := range regexp.MustCompile(`\tCALL\t(\S*pontoon\S*)\(SB\)`).FindAllStringSubmatch(loop, -1) {
		if name := call[1][strings.LastIndex(call[1], ".")+1:]; !slices.Contains([]string{"makeClosure", "makeList", "makeRecord"}, name) {
			t.Errorf("the loop calls %s", call[1])
		}
	}
}
