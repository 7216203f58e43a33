// Package grade runs a spec's checks on submissions.
//
// Each question gets a new interpreter with the submission in its main
// environment, and so does the check after one that failed or is hidden. The spec is compiled
// once, and runs in an environment of its own, where nothing that the student
// defines can reach it.
package grade

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

var bundles = []value.Bundle{course.WithheldAssignment}

// A Judge grades by one spec. It is safe for concurrent use.
type Judge struct {
	spec    *spec.Spec
	support support
	// forms has the harness and the spec's helpers, and then a form for each check.
	// Unit is the same compiled, which serves unless the checks use a submission's macros.
	forms []value.Form
	unit  *eval.Unit
	// macros has the keywords that the checks take from a submission.
	macros []string
	// receipts has what the form of each check returns. A submission cannot make
	// one, so it gains nothing by jumping out of a check.
	receipts []value.Value
	// only is the id of the one question to grade, or "".
	only string
}

// New compiles a spec.
func New(ctx context.Context, s *spec.Spec) (j *Judge, err error) {
	j = &Judge{spec: s}
	if j.support, err = readSupport(ctx, s); err != nil {
		return nil, err
	}
	given, err := j.variables(ctx)
	if err != nil {
		return nil, err
	}
	j.forms = slices.Concat(harnessFor(s), s.Helpers)
	for _, name := range s.Shared {
		j.forms = append(j.forms, sharing(name))
	}
	for _, q := range s.Questions {
		for _, check := range q.Checks {
			receipt, form := (&value.Opaque{TypeName: "receipt"}).Value(), check.Body
			body := value.ListOnto([]value.Value{value.Sym("let"), value.Null}, form.Datum)
			form.Datum = value.List(value.Sym("begin"), body, value.List(value.Sym("quote"), receipt))
			j.forms, j.receipts = append(j.forms, form), append(j.receipts, receipt)
		}
	}
	var placeholders []value.Form
	for _, name := range j.macros {
		placeholders = append(placeholders, absentMacro(name))
	}
	from := eval.UnitSource{File: source.NewFile("", ""), Forms: slices.Concat(placeholders, j.forms), Given: given}
	if j.unit, err = course.Compile(ctx, course.Options{Bundles: bundles, Files: specFiles{spec: s}}, from); err != nil {
		return nil, err
	} else if ref := j.unit.Undefined; ref != nil && !j.mayBeDefinedByMacro(ref.Global.Name) {
		return nil, &explain.Failure{Kind: value.SyntaxError, Message: "nothing defines " + ref.Global.Name, Span: ref.Span}
	}
	return j, nil
}

// Only returns a judge that grades one question.
func (j *Judge) Only(id string) (*Judge, error) {
	var ids []string
	for _, q := range j.spec.Questions {
		ids = append(ids, q.ID)
	}
	if !slices.Contains(ids, id) {
		return nil, fmt.Errorf("there is no question %s; choose from %s", display.Quote(id), strings.Join(ids, ", "))
	}
	narrowed := *j
	narrowed.only = id
	return &narrowed, nil
}

// variables returns those that a session gives to the checks, and notes the macros.
func (j *Judge) variables(ctx context.Context) ([]string, error) {
	s, reserved := j.spec, []string{"expect", "output-of", "depth-of", "calls-of"}
	for _, b := range new(session).builtins() {
		reserved = append(reserved, b.Name)
	}
	variables := slices.Concat(s.Uses, j.support.variables)
	j.macros = slices.Clone(j.support.macros)
	for _, answer := range s.Answers() {
		if answer.IsMacro {
			j.macros = append(j.macros, answer.Name)
		} else {
			variables = append(variables, answer.Name)
		}
	}
	for _, name := range slices.Concat(variables, j.macros) {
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
	return slices.Concat(variables, reserved, slices.Collect(maps.Keys(standardHelpers()))), nil
}

// Grade runs every check on a submission. It fails only if ctx ends.
func (j *Judge) Grade(ctx context.Context, submission Submission) (*Report, error) {
	report := &Report{Student: submission.Student, Identity: submission.Identity, Passed: true}
	report.Name = cmp.Or(report.Name, report.Student)
	work := j.open(submission)
	defer work.close()
	current := j.startFirst(ctx, work)
	work.reviewAbsences(current.unanswered)
	rivalry := work.findRivalry()
	index := 0
	for _, q := range j.spec.Questions {
		if j.only != "" && q.ID != j.only {
			index += len(q.Checks)
			continue
		}
		result := QuestionResult{ID: q.ID, Title: q.Title, Bonus: q.Bonus, Verdict: Passed}
		for _, check := range q.Checks {
			if current == nil {
				current = j.start(ctx, work)
			}
			outcome := current.run(ctx, check, index)
			// A failure may have stopped the code halfway through a change, and what it
			// remembers of a hidden check must not show in the report of a public one.
			if current.used && (outcome.Verdict != Passed || check.HiddenUntil != "") {
				current = nil
			}
			outcome = rivalry.weigh(check, outcome, func() Outcome { return j.start(ctx, work, check.Needs...).run(ctx, check, index) })
			if ctx.Err() != nil {
				return nil, context.Cause(ctx) // The outcome says nothing of the submission.
			}
			result.add(check, work.reconsider(check, outcome))
			index++
		}
		if current != nil && current.used {
			current = nil
		}
		report.add(result)
	}
	rivalry.review()
	work.reviewRedefinitions(j.support)
	work.reviewUnused()
	report.Problems, report.Review, report.Sources = work.problemList(), work.reviewList(), work.sources()
	report.NeedsReview, report.Warnings = len(report.Review) > 0, append([]string{}, work.warnings...)
	return report, nil
}
