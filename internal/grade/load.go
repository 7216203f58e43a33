package grade

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

const (
	maxProblemsShown = 20
	maxForms         = 20_000
	maxFailures      = 1000
	// After a submission has used this many times the steps of one form, each
	// further form gets a small share of them: enough for a definition.
	fullBudgets, smallShare = 10, 1000
)

// work is a submission that is being graded.
type work struct {
	files *files
	// scripts starts with entryCount entries, which no other script loads.
	scripts    []*source.File
	entryCount int

	problems []string
	// failed has the forms that failed, with true for those not to run again: one
	// that met a limit, or a stray word.
	failed map[place]bool
	// broken has the failure of each definition that had one, by lower-case name.
	broken map[string]Outcome
}

// A place is where a top-level form starts.
type place struct {
	file   string
	offset int32
}

// A loading is one pass over the submission.
type loading struct {
	*work
	in              *eval.Interpreter
	limits          spec.Limits
	steps           int64
	forms, failures int
}

// load evaluates every top-level form under limits of its own, whatever becomes
// of the others. It calls loaded after each script.
func (w *work) load(ctx context.Context, in *eval.Interpreter, limits spec.Limits, loaded func(*source.File)) {
	clear(w.files.opened)
	l := loading{work: w, in: in, limits: limits}
	for i, file := range w.scripts {
		if i >= w.entryCount && w.files.opened[file.Name] {
			continue
		}
		if !l.script(ctx, eval.Script{File: file, Main: i == 0 && w.entryCount == 1}) {
			return
		}
		loaded(file)
	}
}

// script loads one file, and reports whether there is room for more.
func (l *loading) script(ctx context.Context, script eval.Script) bool {
	forms := &formQueue{in: l.in, steps: &l.steps, next: script}
	for more := true; more && ctx.Err() == nil; l.forms++ {
		if l.forms == maxForms {
			l.note(fmt.Sprintf("only the first %d top-level forms were loaded", maxForms))
			return false
		}
		if l.failures == maxFailures {
			return false // this is no Scheme, and the list of problems is full
		}
		more = l.next(ctx, forms)
	}
	return true
}

// next takes one form, if there is one.
func (l *loading) next(ctx context.Context, forms *formQueue) (more bool) {
	limits := l.limits
	if l.steps >= fullBudgets*limits.Steps {
		limits.Steps = max(1, limits.Steps/smallShare)
	}
	var form value.Form
	err := within(ctx, l.in, limits, func(ctx context.Context) (err error) {
		if form, err = forms.take(ctx); err != nil {
			return err
		}
		if l.failed[placeOf(form)] {
			l.steps += limits.Steps
			l.failures++
			return nil
		}
		_, err = l.in.Eval(ctx, form)
		l.steps += l.in.Usage().Steps
		return err
	})
	if err != nil && err != io.EOF {
		l.failures++
		l.fail(form, err, limits)
	}
	return err != io.EOF
}

func placeOf(form value.Form) place {
	if !form.Span.Known() {
		return place{}
	}
	return place{form.Span.File.Name, form.Span.Start}
}

func (w *work) fail(form value.Form, err error, limits spec.Limits) {
	if _, seen := w.failed[placeOf(form)]; seen {
		return
	}
	verdict, message := describe(err, limits)
	w.failed[placeOf(form)] = verdict != Raised || !form.Datum.IsPair()
	if f, ok := err.(*explain.Failure); ok && form.Span.Known() {
		if f.Halted || !f.Span.InUserCode() {
			message = form.Span.String() + ": " + message
		} else if f.Span.File != form.Span.File || f.Span.Start < form.Span.Start || f.Span.End > form.Span.End {
			message = form.Span.String() + ": this led to " + message
		}
		if f.Kind == value.ReadError && len(f.Notes) > 0 && f.Notes[0].Span.Known() {
			message += fmt.Sprintf("; %s: %s", f.Notes[0].Span, f.Notes[0].Text)
		}
	}
	w.note(message)
	// The tree is asked, since the form may be one that cannot be read.
	for node := range reader.NewTree(value.Unmetered{}, source.NewFile("form", form.Span.Text())).TopLevel() {
		for _, name := range node.DefinedNames() {
			w.broken[strings.ToLower(name.Text())] = Outcome{Verdict: verdict, Got: message}
		}
	}
}

func (w *work) note(problem string) {
	if len(w.problems) <= maxProblemsShown && !slices.Contains(w.problems, problem) {
		w.problems = append(w.problems, problem)
	}
}

// explainAbsence tells an answer that was not tried from one whose definition failed.
func (w *work) explainAbsence(names []string) Outcome {
	outcome := Outcome{Verdict: Missing, Got: "none"}
	for _, name := range names {
		if failure, ok := w.broken[strings.ToLower(name)]; ok {
			outcome = failure
		}
	}
	outcome.Expected = "a definition of " + strings.Join(names, " or ")
	return outcome
}

func (w *work) problemList() []string {
	if len(w.problems) > maxProblemsShown {
		return append(w.problems[:maxProblemsShown], "and more")
	}
	return append([]string{}, w.problems...) // not null in JSON
}
