package pontoon_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/pontoon/pontoon"
)

func TestSharedCallsAreApart(t *testing.T) {
	s := start(t, pontoon.Config{Shared: true, Limits: pontoon.Limits{Steps: 3000}})
	s.define("pause", func() { time.Sleep(time.Microsecond) })
	s.define("through-go", func(thunk func() string) string { return thunk() })
	s.define("with-context", func(ctx context.Context, thunk pontoon.Value) (pontoon.Value, error) {
		ctx, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		return s.Call(ctx, thunk)
	})
	handle := s.eval(`(define user (make-parameter "nobody"))
		(lambda (name) (let ((before (user)))
		  (parameterize ((user name))
		    (do ((i 0 (+ i 1))) ((= i 1500)))
		    (pause)
		    (list before (through-go user) (with-context user)))))`)
	var group sync.WaitGroup
	for i := range 3000 {
		group.Go(func() {
			name := string(rune('a' + i%26))
			v, err := s.Call(t.Context(), handle, name)
			var got []string
			if err == nil {
				got, err = pontoon.As[[]string](v)
			}
			if err = errors.Join(err, s.Define("last", name)); err != nil || !slices.Equal(got, []string{"nobody", name, name}) {
				t.Errorf("%s got %v, %v", name, got, err)
			}
		})
	}
	group.Wait()
}

func TestSharedWaitEndsWithItsContext(t *testing.T) {
	s := start(t, pontoon.Config{Shared: true})
	inside, leave, done := make(chan bool), make(chan bool), make(chan bool)
	s.define("block", func() { inside <- true; <-leave })
	go func() { s.Eval(t.Context(), `(block)`); close(done) }()
	<-inside
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := s.Eval(ctx, `1`); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
	close(leave)
	<-done
	s.gives(`1`, "1")
}

func TestSharedHostFunctionNeverWaitsForItself(t *testing.T) {
	s := start(t, pontoon.Config{Shared: true})
	var kept func() (int, error)
	var keptContext context.Context
	s.define("keep", func(ctx context.Context, f func() (int, error)) { kept, keptContext = f, context.WithoutCancel(ctx) })
	s.define("use-kept", func() (int, error) { return kept() })
	s.define("forgetful", func() (pontoon.Value, error) { return s.Eval(context.Background(), `1`) })
	s.define("around", func(f func() (int, error), body func() (int, error)) (int, error) { kept = f; return body() })
	s.eval(`(keep (lambda () 7))`)
	s.gives(`(list (forgetful) (use-kept))`, "(1 7)")
	if n, err := kept(); n != 7 || err != nil {
		t.Errorf("outside any call, got %v, %v", n, err)
	}
	if v, err := s.Eval(keptContext, `2`); err != nil || v.String() != "2" {
		t.Errorf("with the context of a call that is over, got %v, %v", v, err)
	}
	s.gives(`(around (lambda () 8) use-kept)`, "8")
}

func TestSharedHostFunctionMayFanOut(t *testing.T) {
	s := start(t, pontoon.Config{Shared: true})
	s.define("pause", func() { time.Sleep(time.Microsecond) })
	s.define("fan-out", func(f func(int) (int, error)) []int {
		results := make([]int, 50)
		var group sync.WaitGroup
		for i := range results {
			group.Go(func() { results[i] = must(f(i)) })
		}
		group.Wait()
		return results
	})
	s.gives(`(define p (make-parameter 0))
		(parameterize ((p 1)) (equal? (fan-out (lambda (i) (parameterize ((p (+ (p) i))) (pause) (p)))) (iota 50 1)))`, "#t")
}

func TestCallsBackWithAnyContextAreNested(t *testing.T) {
	s := start(t, pontoon.Config{})
	s.define("elsewhere", func() (v pontoon.Value, err error) {
		var group sync.WaitGroup
		group.Go(func() { v, err = s.Eval(context.Background(), `(p)`) })
		group.Wait()
		return v, err
	})
	s.gives(`(define p (make-parameter 0)) (parameterize ((p 1)) (elsewhere))`, "1")
}

type rejection struct{ v pontoon.Value }

func (r rejection) Error() string { return "bad rule: " + r.v.String() }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

func TestTheHostsOtherCodeNeverWaitsForItself(t *testing.T) {
	var s script
	var looked, evaluated error
	s = start(t, pontoon.Config{Shared: true, Stdout: writerFunc(func(data []byte) (int, error) {
		_, looked = s.Lookup("reject")
		_, evaluated = s.Eval(context.Background(), `1`)
		return len(data), nil
	})})
	s.define("reject", func(v pontoon.Value) error { return rejection{v} })
	s.define("give-up", func(v pontoon.Value) { panic(v) })
	s.failsSaying(`(reject (list 1))`, "bad rule: (1)")
	s.failsSaying(`(give-up (list 2))`, "(2)")
	if s.eval(`(display 1)`); !errors.Is(looked, pontoon.ErrBusy) || !errors.Is(evaluated, pontoon.ErrBusy) {
		t.Errorf("Stdout got %v and %v, want ErrBusy", looked, evaluated)
	}
}

func TestSharedHostFunctionWaitsForItsOtherCalls(t *testing.T) {
	s := start(t, pontoon.Config{Shared: true})
	paused := make(chan bool)
	s.define("pause", func() { paused <- true; time.Sleep(20 * time.Millisecond) })
	s.define("both", func(a, b func() (string, error)) (string, error) {
		var group sync.WaitGroup
		defer group.Wait()
		group.Go(func() { must(a()) })
		<-paused
		return b()
	})
	s.gives(`(define user (make-parameter "nobody"))
		(both (lambda () (parameterize ((user "admin")) (pause) "")) (lambda () (user)))`, `"nobody"`)
}

func TestSharedDefineWaitsForItsTurn(t *testing.T) {
	s := start(t, pontoon.Config{Shared: true})
	var group sync.WaitGroup
	s.define("rate", 1)
	s.define("pause", func() {
		group.Go(func() { s.define("rate", 2) })
		time.Sleep(20 * time.Millisecond)
	})
	s.gives(`(let ((before rate)) (pause) (list before rate))`, "(1 1)")
	group.Wait()
	s.gives(`rate`, "2")
}
