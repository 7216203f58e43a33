// Package format writes reports. Names and evidence come from students, so each
// format keeps them from being taken as anything but text.
package format

import (
	"fmt"
	"io"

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
		{Name: "excel", Write: writeExcel},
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
	return field(indent, "call:", o.Call) + field(indent, "expected:", o.Expected) + field(indent, "got:", o.Got)
}

func hint(indent string, check grade.CheckResult) string { return field(indent, "hint:", check.Hint) }

func field(indent, label, text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf("%s%-9s %s\n", indent, label, display.Escape(text))
}

// problems returns a paragraph on what was not graded, one on what could not be loaded,
// and one of warnings. Each may be absent.
func problems(r *grade.Report) string {
	return paragraph("Needs the teacher's eye:", r.Review) + paragraph("Skipped while loading:", r.Skipped()) + paragraph("Warnings:", r.Warnings)
}

func paragraph(heading string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	text := heading + "\n"
	for _, line := range lines {
		text += "  " + display.Escape(line) + "\n"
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
