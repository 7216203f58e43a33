// Package spec reads the Scheme files that say how to grade a homework.
// docs/grading.md describes their form.
package spec

import (
	_ "embed"
	"strconv"
	"time"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Version is the latest version of the form. Every earlier one is still read.
const Version = 1

//go:embed assignment.scm
var assignment string

// Assignment returns the text of the spec for the course's assignment.
func Assignment() *source.File {
	file := source.NewFile("assignment.scm", assignment)
	file.Builtin = true // a place in it would tell a student nothing
	return file
}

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
}

// A Question is a group of checks.
type Question struct {
	ID, Title string
	Bonus     bool
	Answers   []Answer
	Checks    []Check
}

// An Answer is a name that a submission must define.
type Answer struct {
	Name    string
	Aliases []string
}

// A Check earns its points if its body runs to the end.
type Check struct {
	Name   string
	Points Points
	Needs  []string
	Limits Limits
	// Body has a list of expressions as its datum.
	Body value.Form
}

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
