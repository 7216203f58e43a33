package grade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/outline"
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
	spec  *spec.Spec
	files *files
	// others has the files that are not source, which count only if the code reads them.
	others []string
	// scripts starts with entryCount entries, which no other script loads.
	scripts    []*source.File
	entryCount int

	// definitions has the top-level definitions in scripts, by lower-case name.
	definitions map[string][]reader.Node
	// mended has, by name, each file that has been readied for loading.
	mended map[string]mendedFile

	problems, review, warnings []string
	// loadedOnce says that the fields below are complete.
	loadedOnce bool
	// definers has, for each name, the files that defined it, in order.
	definers map[string][]definer
	// failedImports has the files that a form which failed would have brought in.
	failedImports map[string]bool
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
	session         *session
	in              *eval.Interpreter
	limits          spec.Limits
	steps           int64
	forms, failures int
	// entry is the script in progress.
	entry *source.File
}

func (w *work) forgetLoading() {
	w.warnings = nil
	w.failed, w.broken = map[place]bool{}, map[string]Outcome{}
	w.definers, w.failedImports = map[string][]definer{}, map[string]bool{}
}

// promoteFailedImports makes entries of the scripts that could not be brought in whole,
// and reports whether there were any.
func (w *work) promoteFailedImports() bool {
	var promoted, others []*source.File
	for _, file := range w.scripts[w.entryCount:] {
		if w.failedImports[file.Name] && w.files.opened[file.Name] {
			promoted = append(promoted, file)
		} else {
			others = append(others, file)
		}
	}
	w.scripts = slices.Concat(promoted, w.scripts[:w.entryCount], others)
	w.entryCount += len(promoted)
	return len(promoted) > 0
}

// load evaluates every top-level form under limits of its own, whatever becomes
// of the others. It calls loaded after each script.
func (w *work) load(ctx context.Context, s *session, loaded func(*source.File)) {
	clear(w.files.opened)
	l := loading{work: w, session: s, in: s.in, limits: w.spec.Limits}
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
	forms := &formQueue{loading: l, next: script}
	l.entry = script.File
	for more := true; more && ctx.Err() == nil; l.forms++ {
		if l.forms == maxForms {
			l.lose(fmt.Sprintf("only the first %d top-level forms were loaded", maxForms))
			return false
		}
		if l.failures == maxFailures {
			l.flag(fmt.Sprintf("loading ended after %d forms had failed", maxFailures))
			return false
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
		if l.skipsStub(form.Span) {
			return nil
		}
		err = forms.evaluate(ctx, form)
		if l.steps += l.in.Usage().Steps; err == nil && !l.loadedOnce && forms.next.File == nil {
			l.noteDefiners(form.Span)
		}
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
		if hasPlace := f.Span.InUserCode() && strings.HasPrefix(message, f.Span.String()); !hasPlace {
			message = form.Span.String() + ": " + message
		} else if f.Span.File != form.Span.File || f.Span.Start < form.Span.Start || f.Span.End > form.Span.End {
			message = form.Span.String() + ": this led to " + message
		}
		if f.Kind == value.ReadError && len(f.Notes) > 0 && f.Notes[0].Span.Known() {
			message += notesOf(f.Notes[:1])
		}
	}
	w.note(message)
	if errors.Is(err, context.DeadlineExceeded) {
		w.flag(message + ", perhaps because the machine was busy")
	}
	// The tree is asked, since the form may be one that cannot be read.
	for node := range outline.Forms(source.NewFile("form", form.Span.Text())) {
		for _, name := range outline.Defined(node) {
			w.broken[name] = Outcome{Verdict: verdict, Got: message}
		}
		for _, name := range filesMeant(form.Span.File, outline.Loaded(node)) {
			w.failedImports[name] = true
		}
	}
}

func (w *work) note(problem string) {
	if len(w.problems) <= maxProblemsShown && !slices.Contains(w.problems, problem) {
		w.problems = append(w.problems, problem)
	}
}

// warn keeps what there is to say of likely mistakes in the first loading.
func (w *work) warn(text string) {
	if text = shorten(text); !w.loadedOnce && len(w.warnings) < maxProblemsShown && !slices.Contains(w.warnings, text) {
		w.warnings = append(w.warnings, text)
	}
}

func notesOf(notes []value.Note) (text string) {
	for _, note := range notes {
		if text += "; "; note.Span.Known() {
			text += note.Span.String() + ": "
		}
		text += note.Text
	}
	return text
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
