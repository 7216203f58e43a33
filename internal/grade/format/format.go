// Package format writes reports. Names and evidence come from students, so each
// format keeps them from being taken as anything but text.
package format

import (
	"fmt"
	"io"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
)

// Results are the reports of one run.
type Results struct {
	Title string
	// Reports has at least one, and all have the same questions.
	Reports []*grade.Report
	IsClass bool
}

// A Format is a way to write results.
type Format struct {
	Name string
	// PerStudent says that it can describe only one submission.
	PerStudent bool
	Write      func(io.Writer, Results) error
}

// All returns the formats, with the default first.
func All() []Format {
	return []Format{
		{Name: "text", Write: writeText},
		{Name: "json", Write: writeJSON},
		{Name: "csv", Write: writeCSV},
		{Name: "junit", Write: writeJUnit},
		{Name: "gradescope", PerStudent: true, Write: writeGradescope},
	}
}

// Names returns the names of the formats, in the order of All.
func Names() (names []string) {
	for _, f := range All() {
		names = append(names, f.Name)
	}
	return names
}

// evidence returns a line for each thing that is known about a failure.
func evidence(indent string, o grade.Outcome) string {
	var text strings.Builder
	for _, field := range [][2]string{{"call:", o.Call}, {"expected:", o.Expected}, {"got:", o.Got}} {
		if field[1] != "" {
			fmt.Fprintf(&text, "%s%-9s %s\n", indent, field[0], display.Escape(field[1]))
		}
	}
	return text.String()
}

// problems returns a paragraph on what could not be loaded, or "".
func problems(r *grade.Report) string {
	if len(r.Problems) == 0 {
		return ""
	}
	text := "Skipped while loading:\n"
	for _, problem := range r.Problems {
		text += "  " + display.Escape(problem) + "\n"
	}
	return text
}

func heading(q grade.QuestionResult) string {
	text := "Question " + q.ID + ": " + q.Title
	if q.Bonus {
		text += " (bonus)"
	}
	return display.Escape(text)
}
