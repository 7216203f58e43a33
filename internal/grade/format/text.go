package format

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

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
	if len(r.Problems) > 0 {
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

// failures gives the evidence once for a run of checks that failed alike.
func failures(text *strings.Builder, checks []grade.CheckResult) {
	for i, check := range checks {
		if check.Verdict == grade.Passed {
			continue
		}
		fmt.Fprintf(text, "  %s (%s): %s\n", display.Escape(check.Name), check.Score, check.Verdict.Phrase())
		if i+1 == len(checks) || checks[i+1].Outcome != check.Outcome {
			text.WriteString(evidence("    ", check.Outcome))
		}
	}
}

func hasBonus(r *grade.Report) bool { return r.Bonus.Most > 0 }

func classTable(text *strings.Builder, reports []*grade.Report) {
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	row := func(cells []string) { fmt.Fprintln(table, strings.Join(cells, "\t")) }
	header := []string{"Student"}
	for _, q := range reports[0].Questions {
		header = append(header, "Q"+display.Escape(q.ID))
	}
	if header = append(header, "Score"); hasBonus(reports[0]) {
		header = append(header, "Bonus")
	}
	row(append(header, "Result"))
	passed := 0
	for _, r := range reports {
		cells := []string{display.Escape(r.Student)}
		for _, q := range r.Questions {
			cells = append(cells, q.Earned.String())
		}
		if cells = append(cells, r.Score.String()); hasBonus(r) {
			cells = append(cells, r.Bonus.String())
		}
		row(append(cells, summary(r)))
		if r.Passed {
			passed++
		}
	}
	table.Flush()
	fmt.Fprintf(text, "\n%d of %d passed all that is required.\n", passed, len(reports))
}

// summary says how the required questions failed, as in "wrong: Q1 Q4; missing: Q6".
func summary(r *grade.Report) string {
	var parts []string
	position := map[grade.Verdict]int{}
	for _, q := range r.Questions {
		if q.Bonus || q.Verdict == grade.Passed {
			continue
		}
		if _, seen := position[q.Verdict]; !seen {
			position[q.Verdict], parts = len(parts), append(parts, q.Verdict.Phrase()+":")
		}
		parts[position[q.Verdict]] += " Q" + display.Escape(q.ID)
	}
	if r.Passed {
		parts = append(parts, "passed")
	}
	if len(r.Problems) > 0 {
		parts = append(parts, "not all loaded")
	}
	return strings.Join(parts, "; ")
}
