package format

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/spec"
)

// SummaryName is the page about the whole class.
const SummaryName = "summary.html"

//go:embed feedback.html
var feedbackTemplates string

// WriteFeedback gives save a page for each student, which needs no other file and tells
// nothing of other students, and then the summary.
func WriteFeedback(results Results, save func(name string, page []byte) error) error {
	templates, err := template.New("").Funcs(template.FuncMap{
		"text": display.Escape, "heading": heading, "outcome": Summary, "plural": display.Plural,
		"isLate": func(r *grade.Report) bool { return lateness(r) == "true" },
		"href":   func(name string) string { return "./" + url.PathEscape(name) },
	}).Parse(feedbackTemplates)
	if err != nil {
		return err
	}
	var page bytes.Buffer
	namer := Namer{Portable: true}
	namer.claim(SummaryName, "")
	summary := classPage{Title: cmp.Or(results.Title, "Homework"), First: results.Reports[0]}
	for _, r := range results.Reports {
		student := studentPage{Report: r, Title: summary.Title, FileName: namer.Name(r, ".html")}
		summary.Students = append(summary.Students, student)
		page.Reset()
		if err := templates.ExecuteTemplate(&page, "student", student); err != nil {
			return err
		}
		if err := save(student.FileName, page.Bytes()); err != nil {
			return err
		}
	}
	page.Reset()
	if err := templates.ExecuteTemplate(&page, "class", summary); err != nil {
		return err
	}
	return save(SummaryName, page.Bytes())
}

type studentPage struct {
	*grade.Report
	Title, FileName string
}

// A checkRow is a check as a student's page shows it.
type checkRow struct {
	grade.CheckResult
	// Repeats says that the check before it failed for the same reason.
	Repeats bool
}

func (studentPage) Rows(q grade.QuestionResult) (rows []checkRow) {
	for i, check := range q.Checks {
		rows = append(rows, checkRow{check, repeats(q.Checks, i)})
	}
	return rows
}

type listing struct {
	Name  string
	Lines []listedLine
	// Omitted counts the lines after those, for which the page has no room.
	Omitted int
}

// maxListedLines bounds the code on one page.
const maxListedLines = 10_000

type listedLine struct {
	Text string
	// Blamed says that a message points to the line.
	Blamed bool
}

func (p studentPage) Listings() (listings []listing) {
	messages := slices.Concat(p.Problems, p.Review, p.Warnings)
	for _, q := range p.Questions {
		for _, check := range q.Checks {
			messages = append(messages, check.Got)
		}
	}
	all := " " + strings.Join(messages, " ")
	room := maxListedLines
	for _, file := range p.Sources {
		blamed := map[string]bool{}
		for _, after := range strings.Split(all, " "+file.Name+":")[1:] {
			line, _, _ := strings.Cut(after, ":")
			blamed[line] = true
		}
		lines := strings.Split(strings.TrimRight(file.Text(), "\n"), "\n")
		shown := min(len(lines), room)
		l := listing{Name: file.Name, Omitted: len(lines) - shown}
		room -= shown
		for i, line := range lines[:shown] {
			parts := strings.Split(line, "\t") // Tabs stay, so that the code lines up as it did in the editor.
			for j := range parts {
				parts[j] = display.Escape(parts[j])
			}
			l.Lines = append(l.Lines, listedLine{strings.Join(parts, "\t"), blamed[fmt.Sprint(i+1)]})
		}
		listings = append(listings, l)
	}
	return listings
}

type classPage struct {
	Title    string
	Students []studentPage
	// First stands for all in what they share: the questions, and the most points.
	First *grade.Report
}

// Graded leaves out the students who have no code, since their zeros say nothing of the class.
func (p classPage) Graded() []studentPage {
	return slices.DeleteFunc(slices.Clone(p.Students), func(s studentPage) bool { return len(s.Sources) == 0 })
}

func (p classPage) ToReview() []studentPage {
	return slices.DeleteFunc(slices.Clone(p.Students), func(s studentPage) bool { return !s.NeedsReview })
}

func (p classPage) HasIDs() bool {
	return slices.ContainsFunc(p.Students, func(s studentPage) bool { return s.ID != "" })
}

type statistics struct {
	Passed                        int
	Mean, Median, Lowest, Highest spec.Points
}

// Statistics is nil if nobody was graded.
func (p classPage) Statistics() *statistics {
	var stats statistics
	var scores []spec.Points
	var sum spec.Points
	for _, s := range p.Graded() {
		if scores, sum = append(scores, s.Earned), sum+s.Earned; s.Passed {
			stats.Passed++
		}
	}
	count := len(scores)
	if count == 0 {
		return nil
	}
	slices.Sort(scores)
	stats.Mean, stats.Median = (sum+spec.Points(count/2))/spec.Points(count), (scores[(count-1)/2]+scores[count/2]+1)/2
	stats.Lowest, stats.Highest = scores[0], scores[count-1]
	return &stats
}

// A failedCheck counts the students who did not pass a check, and those of them who did not try.
type failedCheck struct {
	Question, Name         string
	Failed, Missing, OutOf int
}

// FailedChecks has the most failed first.
func (p classPage) FailedChecks() (checks []failedCheck) {
	graded := p.Graded()
	for i, q := range p.First.Questions {
		for j, check := range q.Checks {
			c := failedCheck{Question: q.ID, Name: check.Name, OutOf: len(graded)}
			for _, s := range graded {
				verdict := s.Questions[i].Checks[j].Verdict
				if verdict != grade.Passed {
					c.Failed++
				}
				if verdict == grade.Missing {
					c.Missing++
				}
			}
			if c.Failed > 0 {
				checks = append(checks, c)
			}
		}
	}
	slices.SortStableFunc(checks, func(a, b failedCheck) int { return b.Failed - a.Failed })
	return checks
}
