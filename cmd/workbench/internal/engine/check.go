package engine

import (
	"context"
	"path"
	"slices"
	"testing/fstest"

	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/reader"
)

// marks are what the grader says of the user's answers.
type marks struct {
	Files     []string   `json:"files"`
	Score     string     `json:"score"`
	Bonus     string     `json:"bonus,omitempty"`
	Passed    bool       `json:"passed"`
	Withheld  int        `json:"withheld"`
	Problems  []problem  `json:"problems,omitempty"`
	Questions []question `json:"questions"`
}

// A problem is one that the grader met while loading.
type problem struct {
	Text    string         `json:"text"`
	Mistake *report.Report `json:"mistake,omitempty"`
}

type question struct {
	ID     string  `json:"id"`
	Bonus  bool    `json:"bonus"`
	Checks []check `json:"checks"`
	mark
}

type check struct {
	Call     string `json:"call,omitempty"`
	Expected string `json:"expected,omitempty"`
	Got      string `json:"got,omitempty"`
	Hint     string `json:"hint,omitempty"`
	// Steppable is the expression that Call starts with, if it does.
	Steppable string `json:"steppable,omitempty"`
	// Mistake is the error that Got tells of, if it has a place.
	Mistake *report.Report `json:"mistake,omitempty"`
	mark
}

type mark struct {
	Title   string        `json:"title"`
	Score   string        `json:"score"`
	Verdict grade.Verdict `json:"verdict"`
	Phrase  string        `json:"phrase"`
}

func (e *Engine) homework() (*homework.Homework, error) {
	folder := project.Folder(e.given.Handout)
	file, err := source.ReadFile(folder, homework.SpecName, source.MaxScriptSize)
	if err != nil {
		return nil, err
	}
	h, err := homework.Open(file, folder)
	if err != nil {
		return nil, err
	}
	fitInTab(&h.Spec.Limits)
	for _, q := range h.Spec.Questions {
		for i := range q.Checks {
			fitInTab(&q.Checks[i].Limits)
		}
	}
	return h, nil
}

// fitInTab lowers limits that a teacher may have set for a large machine.
func fitInTab(l *spec.Limits) {
	l.Memory, l.Depth = min(l.Memory, limits.Memory), min(l.Depth, limits.Depth)
}

// answerFiles returns the files to grade. That is the open one, unless it came with the
// homework: then it is all the Scheme of the starter.
func (e *Engine) answerFiles(p project.Program) []string {
	starter := slices.DeleteFunc(slices.Clone(e.given.Starter), func(name string) bool {
		_, exists := p.Files[name]
		return !exists || !grade.IsScheme(name)
	})
	if _, handedOut := e.given.Handout[p.Main]; handedOut && len(starter) > 0 {
		return starter
	}
	return []string{p.Main}
}

// check takes no pulses. The page gives it a worker of its own, and ends that to stop it.
func (e *Engine) check(ctx context.Context, p project.Program) (*marks, error) {
	h, err := e.homework()
	if err != nil {
		return nil, err
	}
	judge, err := grade.New(ctx, h.Spec)
	if err != nil {
		return nil, err
	}
	names, all := e.answerFiles(p), e.given.Folder(p)
	submission := grade.Submission{Files: all, Path: names[0]}
	if len(names) > 1 {
		folder := fstest.MapFS{}
		for _, name := range p.WithLoaded(e.given.Starter...) {
			folder[path.Join("work", name)] = all[name]
		}
		submission = grade.Submission{Files: folder, Path: "work"}
	}
	graded, err := judge.Grade(ctx, submission)
	if err != nil {
		return nil, err
	}
	m := marksOf(graded, p)
	m.Files, m.Withheld = names, h.Spec.Withheld
	return m, nil
}

func marksOf(r *grade.Report, p project.Program) *marks {
	m := &marks{Score: r.Score.String(), Passed: r.Passed}
	for _, text := range slices.Concat(r.Skipped(), r.Review, r.Warnings) {
		m.Problems = append(m.Problems, problem{text, mistakeIn(text, p)})
	}
	if r.Bonus.Most > 0 {
		m.Bonus = r.Bonus.String()
	}
	for _, q := range r.Questions {
		marked := question{ID: q.ID, Bonus: q.Bonus, mark: mark{q.Title, q.Score.String(), q.Verdict, q.Verdict.Phrase()}}
		for _, c := range q.Checks {
			marked.Checks = append(marked.Checks, check{
				Call: c.Call, Expected: c.Expected, Got: c.Got, Hint: c.Hint, Steppable: leadingCall(c.Call), Mistake: mistakeIn(c.Got, p),
				mark: mark{c.Name, c.Score.String(), c.Verdict, c.Verdict.Phrase()},
			})
		}
		m.Questions = append(m.Questions, marked)
	}
	return m
}

// leadingCall returns the list that a text starts with, or "". A check may describe its call in words.
func leadingCall(text string) string {
	for form := range outline.Forms(source.NewFile("", text)) {
		if form.Kind == reader.List && !form.Unfinished {
			return form.Text()
		}
		break
	}
	return ""
}
