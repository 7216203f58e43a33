package outside

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon"
)

func TestError(t *testing.T) {
	in := must(pontoon.New(pontoon.Config{}))
	const text = "(define (fail)\n  (list (raise 'oops)))\n(list (fail))"
	e, ok := errors.AsType[*pontoon.Error](failure(in.EvalFile(t.Context(), "a.scm", []byte(text))))
	if !ok {
		t.Fatal("raise gave no Error")
	}
	place := pontoon.Position{File: "a.scm", Line: 2, Column: 9}
	same(t, e.Position, place)
	same(t, e.Position.String(), "a.scm:2:9")
	same(t, must(pontoon.As[pontoon.Symbol](e.Raised)), "oops")
	same(t, slices.Contains(e.Frames, pontoon.Frame{Procedure: "fail", Position: place}), true)
	same(t, strings.Contains(e.Message, "oops"), true)
	same(t, strings.Contains(e.Error(), "a.scm:2:9"), true)
	same(t, strings.Contains(e.Report(), "(list (raise 'oops))"), true)

	cause := errors.New("from the host")
	same(t, in.Define("host", func() error { return cause }), nil)
	e, ok = errors.AsType[*pontoon.Error](failure(in.Eval(t.Context(), "(host)")))
	same(t, ok && errors.Is(e.Unwrap(), cause), true)
}

func TestLimits(t *testing.T) {
	const text = "(define (build n) (if (= n 0) '() (cons (make-vector 100 n) (build (- n 1))))) (build 10000)"
	for want, limits := range map[error]pontoon.Limits{
		nil:               {},
		pontoon.ErrSteps:  {Steps: 1000},
		pontoon.ErrDepth:  {Depth: 100},
		pontoon.ErrMemory: {Memory: 1 << 20},
	} {
		in := must(pontoon.New(pontoon.Config{Limits: limits}))
		if _, err := in.Eval(t.Context(), text); !errors.Is(err, want) {
			t.Errorf("%+v gave %v, want %v", limits, err, want)
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestBusy(t *testing.T) {
	// A write happens while the interpreter runs, but not in a host function.
	var in *pontoon.Interpreter
	second := make(chan error)
	var err error
	in = must(pontoon.New(pontoon.Config{Stdout: writerFunc(func(p []byte) (int, error) {
		go func() { second <- failure(in.Eval(t.Context(), "1")) }()
		err = <-second
		return len(p), nil
	})}))
	written(t, in, "(display 1)")
	same(t, errors.Is(err, pontoon.ErrBusy), true)
}
