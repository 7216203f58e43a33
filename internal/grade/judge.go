// Package grade runs a spec's checks on submissions.
//
// Each question gets a new interpreter with the submission in its main
// environment, and so does the check after one that failed. The spec is compiled
// once, and runs in an environment of its own, where nothing that the student
// defines can reach it.
package grade

import (
	"context"
	_ "embed"
	"fmt"
	"slices"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

//go:embed harness.scm
var harnessText string

var bundles = []value.Bundle{course.WithheldAssignment}

// A Judge grades by one spec. It is safe for concurrent use.
type Judge struct {
	spec *spec.Spec
	// unit has the harness and the spec's helpers, and then a form for each check.
	unit *eval.Unit
	// receipts has what the form of each check returns. A submission cannot make
	// one, so it gains nothing by jumping out of a check.
	receipts []value.Value
}

// New compiles a spec.
func New(ctx context.Context, s *spec.Spec) (*Judge, error) {
	given, err := variablesOf(ctx, s)
	if err != nil {
		return nil, err
	}
	harness := source.NewFile("harness.scm", harnessText)
	harness.Builtin = true
	j, forms := &Judge{spec: s}, slices.Clone(s.Helpers)
	for _, q := range s.Questions {
		for _, check := range q.Checks {
			receipt, form := (&value.Opaque{TypeName: "receipt"}).Value(), check.Body
			body := value.ListOnto([]value.Value{value.Sym("let"), value.Null}, form.Datum)
			form.Datum = value.List(value.Sym("begin"), body, value.List(value.Sym("quote"), receipt))
			forms, j.receipts = append(forms, form), append(j.receipts, receipt)
		}
	}
	j.unit, err = course.Compile(ctx, course.Options{Bundles: bundles}, eval.UnitSource{File: harness, Forms: forms, Given: given})
	if err != nil {
		return nil, err
	} else if ref := j.unit.Undefined; ref != nil {
		return nil, &explain.Failure{Kind: value.SyntaxError, Message: "nothing defines " + ref.Global.Name, Span: ref.Span}
	}
	return j, nil
}

// variablesOf returns the variables that a session gives to the checks.
func variablesOf(ctx context.Context, s *spec.Spec) ([]string, error) {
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
	in := course.New(course.Options{})
	for _, name := range s.Watches {
		if v, ok := in.StandardValue(ctx, name); !ok || !v.IsProcedure() {
			return nil, fmt.Errorf("the spec watches %s, which is not a standard procedure", name)
		}
	}
	return slices.Concat(variables, reserved, depthGauge()), nil
}

// Grade runs every check on a submission. It fails only if ctx ends.
func (j *Judge) Grade(ctx context.Context, submission Submission) (*Report, error) {
	report := &Report{Student: submission.Student, Passed: true}
	work := submission.open()
	defer work.close()
	index := 0
	for _, q := range j.spec.Questions {
		result := QuestionResult{ID: q.ID, Title: q.Title, Bonus: q.Bonus, Verdict: Passed}
		var current *session
		for _, check := range q.Checks {
			if current == nil {
				current = j.start(ctx, work)
			}
			outcome := current.run(ctx, check, index)
			if outcome.Verdict != Passed && current.used {
				current = nil // It may have been stopped halfway through a change.
			}
			// Files that do not load each other may not be meant to share one environment.
			if outcome.Verdict != Passed && outcome.Verdict != Missing && work.entryCount > 1 {
				outcome = j.start(ctx, work, check.Needs...).run(ctx, check, index)
			}
			if ctx.Err() != nil {
				return nil, context.Cause(ctx) // The outcome says nothing of the submission.
			}
			result.add(check, outcome)
			index++
		}
		report.add(result)
	}
	report.Problems = work.problemList()
	return report, nil
}
