package format

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
)

func writeCSV(w io.Writer, results Results) error { return csv.NewWriter(w).WriteAll(rowsOf(results)) }

// writeExcel starts with a byte order mark, without which Excel does not take a file for UTF-8.
func writeExcel(w io.Writer, results Results) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rowsOf(results))
}

func rowsOf(results Results) [][]string {
	header := []string{"student", "passed", "score", "max_score", "bonus", "max_bonus"}
	for _, q := range results.Reports[0].Questions {
		header = append(header, cell("q"+q.ID), cell("q"+q.ID+"_status"))
	}
	rows := [][]string{append(header, "name", "id", "late", "needs_review", "review", "problems")}
	for _, r := range results.Reports {
		row := []string{cell(r.Student), strconv.FormatBool(r.Passed), r.Earned.String(), r.Most.String(), r.Bonus.Earned.String(), r.Bonus.Most.String()}
		for _, q := range r.Questions {
			row = append(row, q.Earned.String(), string(q.Verdict))
		}
		rows = append(rows, append(row, cell(r.Name), cell(r.ID), lateness(r), strconv.FormatBool(r.NeedsReview),
			cell(strings.Join(r.Review, " | ")), cell(strings.Join(r.Skipped(), " | "))))
	}
	return rows
}

// lateness is "" where it is not known.
func lateness(r *grade.Report) string {
	if r.Late == nil {
		return ""
	}
	return strconv.FormatBool(*r.Late)
}

// cell puts a ' before what a spreadsheet would take for a formula. In many
// countries a spreadsheet splits lines at semicolons, so a cell may start there too.
func cell(text string) string {
	parts := strings.Split(display.Escape(text), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
