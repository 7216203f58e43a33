package format

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
)

func writeText(w io.Writer, results Results) error {
	var text strings.Builder
	if results.IsClass {
		classTable(&text, results.Reports)
	} else {
		studentReport(&text, results.Reports[0])
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func studentReport(text *strings.Builder, r *grade.Report) {
	if problems(r) != "" {
		text.WriteString(problems(r) + "\n")
	}
	width := 0
	for _, q := range r.Questions {
		width = max(width, display.Width(heading(q)))
	}
	for _, q := range r.Questions {
		fmt.Fprintf(text, "%s%*s  %7s  %s\n", heading(q), width-display.Width(heading(q)), "", q.Score, q.Verdict.Phrase())
		failures(text, q.Checks)
	}
	fmt.Fprintf(text, "\nScore: %s", r.Score)
	if hasBonus(r) {
		fmt.Fprintf(text, ", bonus %s", r.Bonus)
	}
	text.WriteString("\n")
}

// failures gives the evidence once for a run of checks that failed alike, under the first.
func failures(text *strings.Builder, checks []grade.CheckResult) {
	for i, check := range checks {
		if check.Verdict == grade.Passed {
			continue
		}
		fmt.Fprintf(text, "  %s (%s): %s", display.Escape(check.Name), check.Score, check.Verdict.Phrase())
		if repeats(checks, i) {
			text.WriteString(", for the same reason\n")
		} else {
			text.WriteString("\n" + evidence("    ", check.Outcome))
		}
		text.WriteString(hint("    ", check))
	}
}

// repeats reports whether a check ended just as the one before it did.
func repeats(checks []grade.CheckResult, index int) bool {
	return index > 0 && checks[index-1].Outcome == checks[index].Outcome
}

func hasBonus(r *grade.Report) bool { return r.Bonus.Most > 0 }

func classTable(text *strings.Builder, reports []*grade.Report) {
	hasIDs := slices.ContainsFunc(reports, func(r *grade.Report) bool { return r.ID != "" })
	hasLateness := slices.ContainsFunc(reports, func(r *grade.Report) bool { return r.Late != nil })
	var columns [][]string
	column := func(header string, cell func(r *grade.Report) string) {
		cells := []string{display.Escape(header)}
		for _, r := range reports {
			cells = append(cells, display.Escape(cell(r)))
		}
		columns = append(columns, cells)
	}
	column("Student", func(r *grade.Report) string { return r.Name })
	if hasIDs {
		column("ID", func(r *grade.Report) string { return r.ID })
	}
	if hasLateness {
		column("Late", func(r *grade.Report) string { return map[string]string{"true": "late"}[lateness(r)] })
	}
	for i, q := range reports[0].Questions {
		column("Q"+q.ID, func(r *grade.Report) string { return r.Questions[i].Earned.String() })
	}
	column("Score", func(r *grade.Report) string { return r.Score.String() })
	if hasBonus(reports[0]) {
		column("Bonus", func(r *grade.Report) string { return r.Bonus.String() })
	}
	column("Result", Summary)
	writeColumns(text, columns)
	classNotes(text, reports)
}

// writeColumns pads by the width on a terminal, which for many scripts is not the length.
func writeColumns(text *strings.Builder, columns [][]string) {
	widths := make([]int, len(columns))
	for i, cells := range columns {
		for _, cell := range cells {
			widths[i] = max(widths[i], display.Width(cell))
		}
	}
	last := len(columns) - 1
	for row := range columns[0] {
		for i, cells := range columns[:last] {
			text.WriteString(cells[row] + strings.Repeat(" ", widths[i]+2-display.Width(cells[row])))
		}
		text.WriteString(columns[last][row] + "\n")
	}
}

// classNotes gives the reasons for the marks in the table, and the totals.
func classNotes(text *strings.Builder, reports []*grade.Report) {
	var review, skipped []string
	passed, marked := 0, 0
	for _, r := range reports {
		for _, reason := range r.Review {
			review = append(review, r.Student+": "+reason)
		}
		if problems := r.Skipped(); len(problems) > 1 {
			skipped = append(skipped, fmt.Sprintf("%s: %s (and %d more)", r.Student, problems[0], len(problems)-1))
		} else if len(problems) == 1 {
			skipped = append(skipped, r.Student+": "+problems[0])
		}
		if r.Passed {
			passed++
		}
		if r.NeedsReview {
			marked++
		}
	}
	for _, notes := range []string{paragraph("Not all loaded:", skipped), paragraph("Needs the teacher's eye:", review)} {
		if notes != "" {
			text.WriteString("\n" + notes)
		}
	}
	fmt.Fprintf(text, "\n%d of %d passed all that is required.\n", passed, len(reports))
	if marked > 0 {
		fmt.Fprintf(text, "Look at the %s marked REVIEW before you return the scores.\n", display.Plural(marked, "row"))
	}
}

// Summary says how the required questions failed, as in "wrong: Q1 Q4; missing: Q6".
func Summary(r *grade.Report) string {
	var parts []string
	position := map[grade.Verdict]int{}
	for _, q := range r.Questions {
		if q.Bonus || q.Verdict == grade.Passed {
			continue
		}
		if _, seen := position[q.Verdict]; !seen {
			position[q.Verdict], parts = len(parts), append(parts, q.Verdict.Phrase()+":")
		}
		parts[position[q.Verdict]] += " Q" + q.ID
	}
	if r.Passed {
		parts = append(parts, "passed")
	}
	if len(r.Skipped()) > 0 {
		parts = append(parts, "not all loaded")
	}
	if r.NeedsReview {
		parts = slices.Insert(parts, 0, "REVIEW")
	}
	return strings.Join(parts, "; ")
}
