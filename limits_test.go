package pontoon_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pontoon/pontoon"
)

const hardWork = `
	(define (doubled n make) (do ((i 0 (+ i 1)) (x 0 (make x x))) ((= i n) x)))
	(define (nested n wrap x) (if (= n 0) x (nested (- n 1) wrap (wrap x))))
	(define-syntax grow (syntax-rules () ((_ x ...) (grow x ... x ...))))
	(define-syntax spin (syntax-rules () ((_) (spin))))
	(define (ignoring-errors thunk) (do () (#f) (guard (e (#t #f)) (thunk))))
	(define long (iota 20000))`

// endless has scripts that run for ever, or as good as.
var endless = map[string]string{
	"a loop":                 `(do () (#f))`,
	"a named let":            `(let loop () (loop))`,
	"tail calls":             `(define (f) (f)) (f)`,
	"apply":                  `(let ((l (list apply #f))) (set-car! (cdr l) l) (apply apply l))`,
	"continuations":          `((call/cc call/cc) (call/cc call/cc))`,
	"eval":                   `(define form '(eval form)) (eval form)`,
	"guard":                  `(ignoring-errors (lambda () (do () (#f))))`,
	"a handler":              `(with-exception-handler (lambda (e) 0) (lambda () (do () (#f))))`,
	"an after thunk":         `(dynamic-wind list (lambda () (error "out")) (lambda () (do () (#f))))`,
	"a macro":                `(ignoring-errors (lambda () (eval '(spin))))`,
	"a growing macro":        `(ignoring-errors (lambda () (eval '(grow 1))))`,
	"shared code":            `(ignoring-errors (lambda () (eval (doubled 60 (lambda (a b) (list '+ a b))))))`,
	"wide code":              `(eval (make-list 20000 long))`,
	"a wide import":          `(environment (make-list 20000 long))`,
	"captured variables":     `(let ((names (map gensym (make-list 5000 'x)))) (eval (list 'lambda names (nested 9000 (lambda (x) (list 'lambda '() x)) (cons 'list names)))))`,
	"printing":               `(write-simple (doubled 60 cons))`,
	"pretty printing":        `(pp (doubled 60 list))`,
	"a long builtin":         `(do () (#f) (length long))`,
	"a list's type check":    `(ignoring-errors (lambda () (ghost-first-wins? long)))`,
	"bignums":                `(do () (#f) (number->string (expt 7 300000)))`,
	"errors on a deep stack": `(eval '(let down ((n 20000)) (if (= n 0) (ignoring-errors (lambda () (eval '(car 0)))) (+ 1 (down (- n 1))))))`,
	"conversion":             `(ignoring-errors (lambda () (take-any (doubled 60 list))))`,
	"a swallowed limit":      `(do () (#f) (swallow (lambda () (do () (#f)))))`,
}

func init() {
	if runtime.GOARCH == "wasm" {
		delete(endless, "captured variables") // It is nested more deeply than is allowed there.
	}
}

func workshop(t testing.TB, limits pontoon.Limits) script {
	s := limited(t, limits)
	s.define("take-any", func(any) {})
	s.define("swallow", func(f func() error) { _ = f() })
	s.eval(hardWork)
	return s
}

func TestStepsStopEverything(t *testing.T) {
	for name, text := range endless {
		t.Run(name, func(t *testing.T) {
			s := workshop(t, pontoon.Limits{Steps: 200_000})
			s.failsWith(text, pontoon.ErrSteps)
			s.gives(`(length long)`, "20000")
		})
	}
}

func TestCancellationStopsEverything(t *testing.T) {
	for name, text := range endless {
		t.Run(name, func(t *testing.T) {
			s := workshop(t, pontoon.Limits{})
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			defer cancel()
			if _, err := s.Eval(ctx, text); !errors.Is(err, context.DeadlineExceeded) {
				t.Error(err)
			}
			s.gives(`(length long)`, "20000")
		})
	}
}

// BenchmarkCancellation reports how long after its deadline each endless script stops.
func BenchmarkCancellation(b *testing.B) {
	for name, text := range endless {
		b.Run(name, func(b *testing.B) {
			var worst time.Duration
			for b.Loop() {
				s := workshop(b, pontoon.Limits{})
				ctx, cancel := context.WithTimeout(b.Context(), 200*time.Millisecond)
				s.Eval(ctx, text)
				deadline, _ := ctx.Deadline()
				worst = max(worst, time.Since(deadline))
				cancel()
			}
			b.ReportMetric(worst.Seconds()*1000, "ms-late")
		})
	}
}

func TestNoCodeRunsAfterALimit(t *testing.T) {
	for text, limit := range map[string]error{
		`(do () (#f))`:                     pontoon.ErrSteps,
		`(let down () (+ 1 (down)))`:       pontoon.ErrDepth,
		`(let again () (call again) 0)`:    pontoon.ErrDepth,
		`(do ((l '() (cons 0 l))) (#f l))`: pontoon.ErrMemory,
		`(make-vector 1000000000)`:         pontoon.ErrMemory,
	} {
		var out strings.Builder
		s := start(t, pontoon.Config{Stdout: &out, Limits: pontoon.Limits{Steps: 1_000_000, Depth: 1000, Memory: 4 << 20}})
		s.define("call", func(f func() error) error { return f() })
		s.define("swallow", func(f func() error) { _ = f() })
		for _, body := range []string{text, `(swallow (lambda () ` + text + `)) (display "on")`} {
			s.failsWith(`(guard (e (#t (display "caught")))
				(dynamic-wind list (lambda () `+body+`) (lambda () (display "after"))))`, limit)
		}
		s.eval(`(display "usable")`)
		if out.String() != "usable" {
			t.Errorf("%s printed %q", text, &out)
		}
	}
}

func TestAnIgnoredStopEndsTheScriptAtOnce(t *testing.T) {
	for stop, want := range map[string]string{`(do () (#f))`: "step limit", `(exit 2)`: "status 2"} {
		s := start(t, pontoon.Config{AllowExit: true, Limits: pontoon.Limits{Steps: 10_000}})
		s.define("swallow", func(f func() error) { _ = f() })
		s.eval(`(define went-on #f) (define (stop) ` + stop + `)`)
		s.failsSaying(`(swallow stop)`, want)
		s.failsSaying(`(let () (swallow stop) (set! went-on #t))`, want)
		s.gives(`went-on`, "#f")
	}
}

func TestALimitUndoesParameterize(t *testing.T) {
	s := limited(t, pontoon.Limits{Steps: 100_000})
	s.failsWith(`(define p (make-parameter 1)) (parameterize ((p 2)) (do () (#f)))`, pontoon.ErrSteps)
	s.gives(`(p)`, "1")
}

func TestStepsCountPerCall(t *testing.T) {
	s := limited(t, pontoon.Limits{Steps: 10_000})
	const work = `(do ((i 0 (+ i 1))) ((= i 6000)))`
	for range 5 {
		s.eval(work)
	}
	s.define("nested", func(ctx context.Context) (pontoon.Value, error) { return s.Eval(ctx, work) })
	s.failsWith(`(nested) (nested)`, pontoon.ErrSteps)
}

func TestDepthIsExact(t *testing.T) {
	s := limited(t, pontoon.Limits{Depth: 1000})
	s.gives(`(define (down n) (if (= n 0) 0 (+ 1 (down (- n 1))))) (down 990)`, "990")
	s.failsWith(`(down 1001)`, pontoon.ErrDepth)
}

func TestNegativeLimitsAreRefused(t *testing.T) {
	_, err := pontoon.New(pontoon.Config{Limits: pontoon.Limits{Memory: -1}})
	mentions(t, err, "negative")
}

func TestCancelledHostFunctionCannotBeCaught(t *testing.T) {
	s := start(t, pontoon.Config{})
	cause := errors.New("shutting down")
	ctx, cancel := context.WithCancelCause(t.Context())
	s.define("wait", func(ctx context.Context) error {
		cancel(cause)
		<-ctx.Done()
		return ctx.Err()
	})
	s.define("detached", func(f func(context.Context) error) error { return f(context.Background()) })
	_, err := s.Eval(ctx, `(guard (e (#t 'caught)) (detached wait))`)
	if !errors.Is(err, context.Canceled) || !errors.Is(err, cause) {
		t.Error(err)
	}
}

func TestNestedContextEndsOnlyItsCall(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("times-out?", func(ctx context.Context, f func(context.Context) error) bool {
		ctx, cancel := context.WithTimeout(ctx, time.Millisecond)
		defer cancel()
		return errors.Is(f(ctx), context.DeadlineExceeded)
	})
	s.gives(`(list (times-out? (lambda () (do () (#f)))) 'on)`, "(#t on)")
}

func TestBlockedStdinEndsWithTheContext(t *testing.T) {
	stdin, typist := io.Pipe()
	defer typist.Close()
	s := start(t, pontoon.Config{Stdin: stdin})
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := s.Eval(ctx, `(guard (e (#t 'caught)) (read-line))`); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
	go io.WriteString(typist, "late\n")
	s.gives(`(read-line)`, `"late"`)
}

// endlessText is a reader of one byte, for ever.
type endlessText byte

func (e endlessText) Read(into []byte) (int, error) {
	return copy(into, bytes.Repeat([]byte{byte(e)}, len(into))), nil
}

func TestEndlessInputMeetsALimit(t *testing.T) {
	for _, filler := range "a (;\"#" {
		for _, text := range []string{`(read)`, `(read-line)`, `(read-string 1000000000)`} {
			s := start(t, pontoon.Config{Stdin: endlessText(filler), Limits: pontoon.Limits{Memory: 1 << 20, Steps: 200_000}})
			_, err := s.Eval(t.Context(), `(do () (#f) `+text+`)`)
			if !errors.Is(err, pontoon.ErrMemory) && !errors.Is(err, pontoon.ErrSteps) {
				t.Errorf("%s of %q: %v", text, filler, err)
			}
		}
	}
}

func TestHundredInterpreters(t *testing.T) {
	program, err := pontoon.Compile(t.Context(), "shared.scm", []byte(`
		(define-syntax bump! (syntax-rules () ((_ l) (set-car! l (+ (car l) id)))))
		(define (literal) '(0 2))
		(bump! (literal))
		(define (cdr x) id)`), pontoon.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for id := range 100 {
		group.Go(func() {
			in := must(pontoon.New(pontoon.Config{Limits: pontoon.Limits{Memory: 1 << 20}}))
			_, err := in.Run(t.Context(), must(program, in.Define("id", id)))
			v, evalErr := in.Eval(t.Context(), `
				(import (srfi 1) (only (scheme char) char-upcase))
				(put 'key 'op id)
				(bump! (literal))
				(do ((i 0 (+ i 1))) ((= i 5)) (sort (iota 500) >))
				(list (literal) (get 'key 'op) (guard (e (#t (force (delay id)))) (assert #f)))`)
			if want := fmt.Sprintf("((%d 2) %d %d)", 2*id, id, id); v.String() != want {
				t.Errorf("got %v, want %s (%v, %v)", v, want, err, evalErr)
			}
		})
	}
	group.Wait()
	start(t, pontoon.Config{}).gives(`(list (cdr '(1 2)) (get 'key 'op))`, "((2) #f)")
}

func TestConcurrentUse(t *testing.T) {
	stdin, typist := io.Pipe()
	s := start(t, pontoon.Config{Stdin: stdin})
	list, done := s.eval(`(list 1)`), make(chan error)
	go func() {
		_, err := s.Eval(t.Context(), `(read-line)`)
		done <- err
	}()
	io.WriteString(typist, "half a line")
	s.failsWith(`1`, pontoon.ErrBusy)
	_, asErr := pontoon.As[[]int](list)
	_, lookupErr := s.Lookup("x")
	for _, err := range []error{asErr, lookupErr, s.Define("x", 1)} {
		if !errors.Is(err, pontoon.ErrBusy) {
			t.Errorf("got %v, want ErrBusy", err)
		}
	}
	typist.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestSharedInterpreterNeverRaces(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("yield", func(n int) int { time.Sleep(time.Microsecond); return n })
	var group sync.WaitGroup
	for id := range 8 {
		group.Go(func() {
			for range 100 {
				v, err := s.Eval(t.Context(), fmt.Sprintf(`(map yield '(%d 0))`, id))
				var got []int
				if err == nil {
					got, err = pontoon.As[[]int](v)
				}
				if !errors.Is(err, pontoon.ErrBusy) && !slices.Equal(got, []int{id, 0}) {
					t.Error(id, got, err)
				}
			}
		})
	}
	group.Wait()
}
