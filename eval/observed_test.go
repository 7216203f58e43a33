package eval

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

func newObservedSubject(t testing.TB, std *Standard) subject {
	out := new(strings.Builder)
	return subject{std.New(&value.Options{Stdout: out, Stderr: out, Seed: new(uint64(1)), KeepCase: true, Observed: true}), t, out}
}

func TestObservedAgreesWithPlain(t *testing.T) {
	std := newStandard(t)
	for seed := range 50 + scaled(100) {
		program := (&generator{Rand: rand.New(rand.NewPCG(uint64(seed), 14))}).program()
		var outcomes [2]string
		for i, s := range []subject{newSubject(t, std), newObservedSubject(t, std)} {
			s.Host().RightToLeft, s.Host().Unoptimised = seed%4 == 0, seed%5 == 0
			_, err := s.run(program)
			outcomes[i] = fmt.Sprintln(s.out, err)
		}
		if outcomes[0] != outcomes[1] {
			t.Fatalf("seed %d:\n%s\nplain:    %sobserved: %s", seed, program, outcomes[0], outcomes[1])
		}
	}
}

// chain writes a frame and those around it, as "E2 let y=1 < E1 f x=2".
func chain(frame *value.Frame) string {
	var frames []string
	for ; frame != nil; frame = frame.Parent {
		text := fmt.Sprintf("E%d let", frame.Number)
		if frame.Procedure != nil {
			text = fmt.Sprintf("E%d %s", frame.Number, frame.Procedure.Name)
		}
		for _, b := range frame.Bindings() {
			text += " " + b.Name + "=" + printer.Brief(b.Value)
		}
		frames = append(frames, text)
	}
	return strings.Join(frames, " < ")
}

func TestFramesOfCallsInProgress(t *testing.T) {
	std := newStandard(t)
	for program, want := range map[string]string{
		`(define (f x) (let ((y 2)) (set! x 3) (look))) (f 1)`:                              "E2 let y=2 < E1 f x=3",
		`(define (f x) (let ((y 2)) y) (+ x (look))) (f 1)`:                                 "E1 f x=1",
		`(define (f n) (if (= n 0) (look) (+ 1 (f (- n 1))))) (f 1)`:                        "E2 f n=0; E1 f n=1",
		`(define (f n) (if (= n 0) (look) (f (- n 1)))) (f 1000)`:                           "E1001 f n=0",
		`(define (f n) (if (= n 0) (look) (apply f (list (- n 1))))) (f 9)`:                 "E10 f n=0",
		`(define (f) (define a 1) (define (g) a) (look) (define b 2) b) (f)`:                "E1 f a=1 g=#<procedure g>",
		`(let* ((a 1) (b 2)) (case a ((1) (look))))`:                                        "E2 let b=2 < E1 let a=1",
		`(let loop ((i 0)) (if (< i 1) (loop 1) (look)))`:                                   "E3 loop i=1 < E1 let loop=#<procedure loop>; E1 let loop=#<procedure loop>",
		`(define (f n) (do ((i 0 (+ i 1))) ((= i n) (look)))) (f 2)`:                        "E4 let i=2 < E1 f n=2",
		`(define (g x) (if (= x 3) (look) (or x 0))) (define (f l) (map g l)) (f '(1 2 3))`: "E4 g x=3; E1 f l=(1 2 3)",
		`(define (g k) (+ 1 (k 1))) (define (f) (call/cc g) (look)) (f)`:                    "E1 f",
	} {
		s, got := newObservedSubject(t, std), ""
		s.Define("look", value.Declare("look", "", func(m value.Machine, _ []value.Value) (value.Value, error) {
			var calls []string
			for _, frame := range m.Host().Environments.Calls() {
				calls = append(calls, chain(frame))
			}
			got = strings.Join(calls, "; ")
			return value.Int(0), nil
		}).Value())
		if s.must(program); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", program, got, want)
		}
	}
}

func TestClosuresAndGlobalsAreDescribed(t *testing.T) {
	s := newObservedSubject(t, newStandard(t))
	s.must(`(define (make-withdraw balance) (lambda (amount) (set! balance (- balance amount)) balance))
	        (define w (make-withdraw 100)) (w 30) (define first car)`)
	var got []string
	for _, b := range s.Host().Environments.Globals() {
		if p, ok := s.Host().Environments.Procedure(b.Value); ok {
			b.Name += fmt.Sprintf(" %s %s [%s]", printer.Brief(p.Parameters), printer.Brief(p.Body.Car().Car()), chain(p.Frame))
		}
		got = append(got, b.Name)
	}
	if want := "make-withdraw (balance) lambda []; w (amount) set! [E1 make-withdraw balance=70]; first"; strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}
