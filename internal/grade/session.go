package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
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
	// macros has, for each of the judge's macros that the submission defines, its own name for it.
	macros map[string]string
	// supported has the values that the support files gave their variables.
	supported map[string]value.Value
	// helperFailure is the first failure of a helper that may use a submission's macro.
	helperFailure error
	// takeOverLoad is set while a top-level load runs.
	takeOverLoad func(*source.File, source.Span) bool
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
	s := &session{judge: j, unanswered: map[string]Outcome{}, macros: map[string]string{}}
	s.output.limit, s.calls.limit = maxOutput, maxCalls
	s.in = course.New(course.Options{
		Stdout: writerTo{&s.output}, Stderr: writerTo{&s.output}, Files: work.files, Bundles: bundles, CanExit: true,
		Seed: new(uint64(seed)), Now: tickingClock(), Watched: j.spec.Watches, OnCall: s.recordCall,
		Warn: func(warning *value.Error) {
			if !work.loadedOnce && !j.support.has(warning.Span) {
				failure := explain.AsFailure(warning)
				work.warn(failure.Error() + notesOf(failure.Notes))
			}
		},
		TakeOverLoad: func(file *source.File, from source.Span) bool {
			return s.takeOverLoad != nil && s.takeOverLoad(file, from)
		},
	})
	s.supported, _ = j.support.load(ctx, s.in, j.spec.Limits) // New has seen that they load.
	if len(favoured) == 0 {
		work.load(ctx, s, func(*source.File) {})
	} else {
		s.loadFavouring(ctx, *work, favoured)
	}
	given := s.given(ctx, work)
	if len(j.macros) == 0 {
		s.forms = s.in.Instantiate(j.unit, given)
		return s
	}
	var placeholders []value.Form
	for _, name := range j.macros {
		if s.macros[name] == "" {
			placeholders = append(placeholders, absentMacro(name))
		}
	}
	s.forms = s.in.InstantiateForms(slices.Concat(placeholders, j.forms), given, s.macros)
	return s
}

// startFirst is start for a submission that has not been loaded yet. One mistake in a
// required or included file fails all of it, so such a file is then loaded by itself,
// a form at a time.
func (j *Judge) startFirst(ctx context.Context, work *work) *session {
	const maxRounds = 5
	for round, problems := 1, len(work.problems); ; round++ {
		s := j.start(ctx, work)
		if round == maxRounds || !work.promoteFailedImports() {
			work.loadedOnce = true
			return s
		}
		work.problems = work.problems[:problems]
		work.forgetLoading()
	}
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
	w.problems, w.review, w.failed, w.broken = nil, nil, maps.Clone(w.failed), map[string]Outcome{}
	values, homes := make([]value.Value, len(names)), make([]*source.File, len(names))
	w.load(ctx, s, func(file *source.File) {
		for i, name := range names {
			if v, ok := s.defined(ctx, s.spellingOf(ctx, &w, spellingsOf(s.judge.spec, name))); ok && v != values[i] {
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
	w.load(ctx, s, func(*source.File) {})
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
			// A wrong macro must cost only the checks that need the helper which uses it.
			if _, err = s.in.Call(ctx, s.forms[i]); err != nil && len(s.judge.macros) > 0 {
				s.helperFailure, err = cmp.Or(s.helperFailure, err), nil
			}
		}
		if s.used = true; err == nil {
			result, err = s.in.Call(ctx, s.forms[firstCheck+index])
		}
		return err
	})
	if err != nil && s.helperFailure != nil && explain.AsFailure(err).Kind == value.UnboundError {
		err = s.helperFailure
	}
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
		return OutOfTime, byTheClock(limits)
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

func byTheClock(limits spec.Limits) string {
	return fmt.Sprintf("still running after %v by the clock", limits.Time)
}
