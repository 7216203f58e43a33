package format

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
)

func writeCSV(w io.Writer, results Results) error {
	header := []string{"student", "passed", "score", "max_score", "bonus", "max_bonus"}
	for _, q := range results.Reports[0].Questions {
		header = append(header, cell("q"+q.ID), cell("q"+q.ID+"_status"))
	}
	rows := [][]string{header}
	for _, r := range results.Reports {
		row := []string{cell(r.Student), strconv.FormatBool(r.Passed), r.Earned.String(), r.Most.String(), r.Bonus.Earned.String(), r.Bonus.Most.String()}
		for _, q := range r.Questions {
			row = append(row, q.Earned.String(), string(q.Verdict))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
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
