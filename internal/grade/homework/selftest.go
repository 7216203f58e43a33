package homework

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/spec"
)

// A Trial is one part of a self-test.
type Trial struct {
	// Claim is what should be so, and Faults say how it is not.
	Claim  string
	Faults []string
	// Score has the bonus in it.
	Score grade.Score
}

// SelfTest grades the solutions, by all the checks and by the handout's, and the starter.
func (h *Homework) SelfTest(ctx context.Context, full *grade.Judge) ([]Trial, error) {
	if h.Solutions.Files == nil {
		return nil, fmt.Errorf("a self-test needs a homework's folder, whose spec has (homework %d) in its header", spec.FolderVersion)
	} else if !h.hasSolutions() {
		return nil, fmt.Errorf("a self-test needs the folder %s beside the spec", SolutionsFolder)
	}
	handout, err := h.Handout(ctx)
	if err != nil {
		return nil, err
	}
	public, err := judgeOf(ctx, "handout", handout)
	if err != nil {
		return nil, err
	}
	var trials []Trial
	for _, part := range []struct {
		claim      string
		judge      *grade.Judge
		submission grade.Submission
		fault      func(grade.CheckResult) string
	}{
		{"The solutions get full marks", full, h.Solutions, faultInSolution},
		{"The solutions pass the handout's checks", public, h.Solutions, faultInSolution},
		{"The starter loads, and gets no marks", full, Untouched(handout), faultInStarter},
	} {
		report, err := part.judge.Grade(ctx, part.submission)
		if err != nil {
			return nil, err
		}
		trial := Trial{Claim: part.claim, Faults: slices.Clone(report.Problems), Score: report.Total()}
		for _, q := range report.Questions {
			for _, check := range q.Checks {
				if fault := part.fault(check); fault != "" {
					trial.Faults = append(trial.Faults, fmt.Sprintf("question %s, %q: %s", q.ID, check.Name, fault))
				}
			}
		}
		trials = append(trials, trial)
	}
	return trials, nil
}

func (h *Homework) hasSolutions() bool {
	if h.Solutions.Files == nil {
		return false
	}
	_, err := fs.Stat(h.Solutions.Files, h.Solutions.Path)
	return err == nil
}

func faultInSolution(check grade.CheckResult) string {
	if check.Verdict == grade.Passed {
		return ""
	}
	fault := check.Verdict.Phrase()
	for _, field := range [][2]string{{"call", check.Call}, {"expected", check.Expected}, {"got", check.Got}} {
		if field[1] != "" {
			fault += "; " + field[0] + " " + field[1]
		}
	}
	return fault
}

func faultInStarter(check grade.CheckResult) string {
	if check.Earned == 0 {
		return ""
	}
	return "passed, and earns " + check.Earned.String()
}

// Untouched returns a handout as the work of a student who has done nothing.
func Untouched(handout []File) grade.Submission {
	submission := grade.Submission{Student: StarterFolder}
	for _, file := range handout {
		submission.Uploads = append(submission.Uploads, archive.Entry{Name: file.Name, Open: func() (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(file.Data)), nil
		}})
	}
	return submission
}
