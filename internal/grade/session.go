package grade

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

const seed = 21

// A session is one interpreter that has loaded a submission.
type session struct {
	judge *Judge
	in    *eval.Interpreter
	// forms has a procedure for each form of the judge's unit.
	forms []value.Value
	// unanswered has the outcome for a check that needs such a name.
	unanswered map[string]Outcome
	// used says that a check has run.
	used bool

	// trying has the call in progress, and what is expected of it.
	trying Outcome
	output recording[byte]
	calls  recording[value.Value]
}

// start loads a submission into a new interpreter, with the files that define
// the favoured names last.
func (j *Judge) start(ctx context.Context, work *work, favoured ...string) *session {
	s := &session{judge: j, unanswered: map[string]Outcome{}}
	s.output.limit, s.calls.limit = maxOutput, maxCalls
	s.in = course.New(course.Options{
		Stdout: writerTo{&s.output}, Stderr: writerTo{&s.output}, Files: work.files, Bundles: bundles, CanExit: true,
		Seed: new(uint64(seed)), Now: tickingClock(), Watched: j.spec.Watches, OnCall: s.recordCall,
	})
	if len(favoured) == 0 {
		work.load(ctx, s.in, j.spec.Limits, func(*source.File) {})
	} else {
		s.loadFavouring(ctx, *work, favoured)
	}
	s.forms = s.in.Instantiate(j.unit, s.given(work))
	return s
}

// tickingClock is a second later at each reading, so that results repeat even if a
// submission seeds itself with the time.
func tickingClock() func() time.Time {
	seconds := int64(-1)
	return func() time.Time {
		seconds++
		return time.Unix(seconds, 0)
	}
}

func (s *session) recordCall(name string, args []value.Value) {
	if s.calls.on > 0 {
		s.calls.add(value.Cons(value.Sym(name), value.List(args...)))
	}
}

// loadFavouring loads a folder twice: first to see which files have the last word
// on some names, and then with those at the end. So a file gets what it needs from
// any other, and keeps its own helpers where another has some of the same name.
func (s *session) loadFavouring(ctx context.Context, w work, names []string) {
	// What goes wrong in this order is not for the report.
	w.problems, w.failed, w.broken = nil, maps.Clone(w.failed), map[string]Outcome{}
	values, homes := make([]value.Value, len(names)), make([]*source.File, len(names))
	w.load(ctx, s.in, s.judge.spec.Limits, func(file *source.File) {
		for i, name := range names {
			if v, ok := s.definedInAnyCase(s.spellingsOf(name)); ok && v != values[i] {
				values[i], homes[i] = v, file
			}
		}
	})
	var first, last []*source.File
	for _, file := range w.scripts[:w.entryCount] {
		if slices.Contains(homes, file) {
			last = append(last, file)
		} else {
			first = append(first, file)
		}
	}
	w.scripts = slices.Concat(first, last, w.scripts[w.entryCount:])
	w.load(ctx, s.in, s.judge.spec.Limits, func(*source.File) {})
}

// spellingsOf returns a name with its aliases.
func (s *session) spellingsOf(name string) []string {
	for _, answer := range s.judge.spec.Answers() {
		if answer.Name == name {
			return slices.Concat([]string{name}, answer.Aliases)
		}
	}
	return []string{name}
}

// given returns the variables of the checks: their own procedures, and the student's.
func (s *session) given(work *work) map[string]value.Value {
	given := map[string]value.Value{}
	for _, b := range s.builtins() {
		given[b.Name] = b.Value()
	}
	for _, name := range depthGauge() {
		given[name], _ = s.in.StandardValue(context.Background(), name)
	}
	for _, name := range s.judge.spec.Uses {
		if v, ok := s.defined(name); ok {
			given[name] = v
		} else {
			s.unanswered[name] = work.explainAbsence([]string{name})
		}
	}
	for _, answer := range s.judge.spec.Answers() {
		names := s.spellingsOf(answer.Name)
		v, ok := s.definedInAnyCase(names)
		if !ok {
			outcome := work.explainAbsence(names)
			s.unanswered[answer.Name] = outcome
			v = value.Declare("answer obj...", "", func(value.Machine, []value.Value) (value.Value, error) {
				return value.Value{}, conclude(outcome)
			}).Value()
		}
		given[answer.Name] = v
	}
	return given
}

// defined returns the student's own value for a name. A definition that fails
// leaves the standard one in place, which does not count.
func (s *session) defined(name string) (value.Value, bool) {
	v, ok := s.in.Lookup(name)
	if ok && v.IsProcedure() {
		standard, exists := s.in.StandardValue(context.Background(), name)
		ok = !exists || standard != v
	}
	return v, ok
}

// definedInAnyCase is for files that keep case, such as those with #lang.
func (s *session) definedInAnyCase(names []string) (value.Value, bool) {
	for _, name := range names {
		if v, ok := s.defined(name); ok {
			return v, true
		}
	}
	bound := s.in.Names()
	for _, name := range names {
		for _, spelling := range bound {
			if !strings.EqualFold(spelling, name) {
				continue
			}
			if v, ok := s.defined(spelling); ok {
				return v, true
			}
		}
	}
	return value.Value{}, false
}

// run runs the check that has this index among all those of the spec.
func (s *session) run(ctx context.Context, check spec.Check, index int) Outcome {
	for _, name := range check.Needs {
		if outcome, absent := s.unanswered[name]; absent {
			return outcome
		}
	}
	s.trying = Outcome{}
	s.output.reset()
	s.calls.reset()
	*s.in.Host().Random = *value.NewRandom(seed)
	var result value.Value
	firstCheck := len(s.forms) - len(s.judge.receipts)
	err := within(ctx, s.in, check.Limits, func(ctx context.Context) (err error) {
		for i := 0; !s.used && i < firstCheck && err == nil; i++ {
			_, err = s.in.Call(ctx, s.forms[i])
		}
		if s.used = true; err == nil {
			result, err = s.in.Call(ctx, s.forms[firstCheck+index])
		}
		return err
	})
	outcome := s.trying
	if c, ok := errors.AsType[conclusion](err); ok {
		return c.Outcome
	} else if err != nil {
		outcome.Verdict, outcome.Got = describe(err, check.Limits)
	} else if result != s.judge.receipts[index] {
		outcome.Verdict, outcome.Got = Raised, "it jumped out of the check, by a continuation from before"
	} else {
		outcome = Outcome{Verdict: Passed}
	}
	return outcome
}

func within(ctx context.Context, in *eval.Interpreter, limits spec.Limits, work func(context.Context) error) error {
	in.Host().Limits = limits.Limits
	ctx, cancel := context.WithTimeout(ctx, limits.Time)
	defer cancel()
	return work(ctx)
}

// describe tells how a run failed. Where it met a limit is left out, as that
// says little.
func describe(err error, limits spec.Limits) (Verdict, string) {
	_, exited := errors.AsType[*value.Exit](err)
	switch {
	case errors.Is(err, explain.ErrSteps):
		return OutOfTime, fmt.Sprintf("still running after %d steps", limits.Steps)
	case errors.Is(err, context.DeadlineExceeded):
		return OutOfTime, fmt.Sprintf("still running after %v by the clock", limits.Time)
	case errors.Is(err, explain.ErrDepth):
		return OutOfMemory, fmt.Sprintf("a recursion more than %d calls deep", limits.Depth)
	case errors.Is(err, explain.ErrMemory):
		return OutOfMemory, fmt.Sprintf("more than %d MiB in use", limits.Memory>>20)
	case exited:
		return Raised, "a call of exit"
	}
	if f, ok := err.(*explain.Failure); ok && !f.Span.InUserCode() {
		return Raised, shorten(f.Message)
	}
	return Raised, shorten(err.Error())
}
