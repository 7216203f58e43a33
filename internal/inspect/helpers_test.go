package inspect

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A rig is an interpreter, which has a debugger if it is observed.
type rig struct {
	*Debugger
	in  *eval.Interpreter
	t   testing.TB
	out *strings.Builder
	// onStop is what the user does whenever the program stops.
	onStop func(Reason) error
}

func newRig(t testing.TB, options course.Options) *rig {
	r := &rig{t: t, out: new(strings.Builder)}
	options.Stdout, options.Seed = r.out, new(uint64(7))
	if r.in = course.New(options); options.Observed {
		r.Debugger = New(r.in, func(reason Reason) error { return r.onStop(reason) })
	}
	return r
}

func debugged(t testing.TB) *rig { return newRig(t, course.Options{Observed: true}) }

func (r *rig) run(program string) (string, error) {
	v, err := r.in.Run(r.t.Context(), eval.Script{File: source.NewFile("test.scm", program)})
	return printer.Brief(v), err
}

func (r *rig) must(program string) string {
	r.t.Helper()
	result, err := r.run(program)
	if err != nil {
		r.t.Fatalf("%s\n%v", program, err)
	}
	return result
}

// ask evaluates an expression in the selected call, and returns its value or its error as text.
func (r *rig) ask(expression string) (answer string) {
	err := r.Aside(r.t.Context(), func(ctx context.Context) error {
		form, err := reader.ReadForm(value.Unmetered{}, port.FromString(expression))
		if err != nil {
			return err
		}
		v, err := r.Eval(ctx, form)
		answer = printer.BriefWithStreams(v)
		return err
	})
	if err != nil {
		return err.Error()
	}
	return answer
}

func (r *rig) wantAnswer(expression, want string) {
	r.t.Helper()
	if got := r.ask(expression); !strings.HasSuffix(got, want) {
		r.t.Errorf("%s gave %s, want %s", expression, got, want)
	}
}

// here describes the step that is being looked at, as "(f 1): (g x) is next".
func (r *rig) here() string {
	step := r.Step()
	return fmt.Sprintf("%s: %s %s", CallText(step.Call), Place(step).Text(), Outcome(step))
}
