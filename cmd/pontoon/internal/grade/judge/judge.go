// Package judge runs a spec's checks on submissions.
//
// Each question gets a new interpreter with the submission in its main
// environment, and so does the check after one that failed. The spec is compiled
// once, as an annex, where nothing that the student defines can reach it.
package judge

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"slices"

	"github.com/pontoon/pontoon"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

//go:embed harness.scm
var harnessText string

// A Judge grades by one spec. It is safe for concurrent use.
type Judge struct {
	spec  *spec.Spec
	annex engine.Annex
	// The annex has this many forms of set-up, and then one for each check.
	setupForms int
	// receipts has what the form of each check returns. A submission cannot make
	// one, so it gains nothing by jumping out of a check.
	receipts []value.Value
}

func newInterpreter(output io.Writer) (engine.Interpreter, error) {
	in, err := pontoon.New(pontoon.Config{Stdout: output, Stderr: output, Seed: new(uint64(seed)), FoldCase: true})
	if err != nil {
		return nil, err
	}
	return (*engine.Handle)(in).Interpreter(), nil
}

// New compiles a spec.
func New(s *spec.Spec) (*Judge, error) {
	in, err := newInterpreter(io.Discard)
	if err != nil {
		return nil, err
	}
	variables, err := variablesOf(s, in)
	if err != nil {
		return nil, err
	}
	harness := source.NewFile("harness.scm", harnessText)
	harness.Builtin = true
	forms, err := spec.ReadForms(harness)
	if err != nil {
		return nil, err
	}
	forms = append(forms, s.Helpers...)
	j := &Judge{spec: s, setupForms: len(forms)}
	for _, q := range s.Questions {
		for _, check := range q.Checks {
			receipt, form := (&value.Opaque{TypeName: "receipt"}).Value(), check.Body
			body := value.ListOnto([]value.Value{value.Sym("let"), value.Null}, form.Datum)
			form.Datum = value.List(value.Sym("begin"), body, value.List(value.Sym("quote"), receipt))
			forms, j.receipts = append(forms, form), append(j.receipts, receipt)
		}
	}
	in.Settings().HideAssignment = true
	j.annex, err = in.CompileAnnex(context.Background(), variables, forms)
	return j, err
}

// variablesOf returns the variables that a session gives to the checks.
func variablesOf(s *spec.Spec, in engine.Interpreter) ([]string, error) {
	reserved := []string{"expect", "output-of", "depth-of", "calls-of"}
	for _, b := range new(session).builtins() {
		reserved = append(reserved, b.Name)
	}
	variables := slices.Clone(s.Uses)
	for _, answer := range s.Answers() {
		variables = append(variables, answer.Name)
	}
	for _, name := range variables {
		if slices.Contains(reserved, name) {
			return nil, fmt.Errorf("the name %s is the grader's own: write (answers (their-%[1]s %[1]s)), and use their-%[1]s in the checks", name)
		}
	}
	for _, name := range s.Watches {
		if v, ok := in.Standard(context.Background(), name); !ok || !v.IsProcedure() {
			return nil, fmt.Errorf("the spec watches %s, which is not a standard procedure", name)
		}
	}
	return slices.Concat(variables, reserved, depthGauge()), nil
}

// Grade runs every check on a submission. An error is never the submission's fault.
func (j *Judge) Grade(submission Submission) (*Report, error) {
	report := &Report{Student: submission.Student, Passed: true}
	work := submission.open()
	defer work.close()
	index := 0
	for _, q := range j.spec.Questions {
		result := QuestionResult{ID: q.ID, Title: q.Title, Bonus: q.Bonus, Verdict: Passed}
		var current *session
		for _, check := range q.Checks {
			if current == nil {
				var err error
				if current, err = j.start(work); err != nil {
					return nil, err
				}
			}
			outcome := current.run(check, index)
			if outcome.Verdict != Passed && current.used {
				current = nil // it may have been stopped halfway through a change
			}
			// Files that do not load each other may not be meant to share one environment.
			if outcome.Verdict != Passed && outcome.Verdict != Missing && work.tops > 1 {
				second, err := j.start(work, check.Needs...)
				if err != nil {
					return nil, err
				}
				outcome = second.run(check, index)
			}
			result.add(check, outcome)
			index++
		}
		report.add(result)
	}
	report.Problems = work.problemList()
	return report, nil
}
