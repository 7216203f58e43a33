// Package spec reads the Scheme files that say how to grade a homework.
// docs/grading.md describes their form.
package spec

import (
	"io/fs"
	"slices"
	"strconv"
	"time"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Version is the latest version of the form. Every earlier one is still read.
const Version = 1

// FolderVersion is the same for the layout of a homework's folder.
const FolderVersion = 1

// SolutionsFolder is where a homework's folder has the teacher's answers.
const SolutionsFolder = "solutions"

// A Spec is the checks of one homework.
type Spec struct {
	Title string
	// Limits are for each top-level form of a submission.
	Limits Limits
	// Uses names what the checks take from a submission if it is defined there.
	Uses []string
	// Watches names the standard procedures whose calls the checks can see.
	Watches []string
	// Helpers are the forms that are not questions.
	Helpers   []value.Form
	Questions []Question

	// File is the spec's text, and Beside the folder that it is in.
	File   *source.File
	Beside fs.FS
	// Spliced names the files in Beside whose forms took the place of a load or an include.
	Spliced []string
	// Shared names what the loaded ones define. A submission gets those that it lacks,
	// so the solutions' names and those for hidden checks alone are not among them.
	Shared []string
	// Support names the files in Beside that every submission has.
	Support []string

	// IsHomework says that Beside is a homework's folder, and IsHandout that it is a student's.
	IsHomework, IsHandout bool
	// Withheld counts the hidden checks that were left out of a handout's spec.
	Withheld int
	// Starter has the fingerprint of each definition in the starter, by its name.
	Starter map[string]string
	// HandedOut has the text of the sheet and of the starter's files, by their base names.
	HandedOut map[string]string

	header value.Form
}

// A Question is a group of checks.
type Question struct {
	ID, Title string
	Bonus     bool
	Answers   []Answer
	Checks    []Check

	form value.Form
}

// An Answer is a name that a submission must define.
type Answer struct {
	Name    string
	Aliases []string
	// IsMacro says that the checks use it as a keyword.
	IsMacro bool
}

// A Check earns its points if its body runs to the end.
type Check struct {
	Name   string
	Points Points
	Needs  []string
	Limits Limits
	// Body has a list of expressions as its datum.
	Body value.Form
	Hint string
	// HiddenUntil is "" for a public check.
	HiddenUntil Release
}

// A Release says when Gradescope shows a hidden check, in Gradescope's words.
type Release string

// The releases.
const (
	AfterPublished Release = "after_published"
	AfterDueDate   Release = "after_due_date"
)

// Limits bound one check.
type Limits struct {
	value.Limits
	// Time is a backstop, for whatever might not count its steps.
	Time time.Duration
}

func defaultLimits() Limits {
	return Limits{value.Limits{Steps: 10_000_000, Depth: 100_000, Memory: 64 << 20}, 30 * time.Second}
}

// Points are counted in hundredths, so that their sums are exact.
type Points int64

// OnePoint is what a check is worth unless it says otherwise.
const OnePoint Points = 100

func (p Points) String() string {
	return strconv.FormatFloat(float64(p)/float64(OnePoint), 'f', -1, 64)
}

// MarshalJSON writes p as a number of whole points.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// Answers returns the answers of all the questions.
func (s *Spec) Answers() (answers []Answer) {
	for _, q := range s.Questions {
		answers = append(answers, q.Answers...)
	}
	return answers
}

// Spellings returns the names under which a submission may define the answer.
func (a Answer) Spellings() []string { return append([]string{a.Name}, a.Aliases...) }

// Defines reports whether a name is one that the spec gives a meaning of its own.
func (s *Spec) Defines(name string) bool {
	return slices.Contains(s.Uses, name) || slices.Contains(definedBy(s.Helpers), name) ||
		slices.ContainsFunc(s.Answers(), func(a Answer) bool { return a.Name == name })
}
