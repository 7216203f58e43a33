package format

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"unicode/utf16"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/spec"
)

// jsonVersion stays as it is when a field is added.
const jsonVersion = 1

func writeJSON(w io.Writer, results Results) error {
	return encodeJSON(w, struct {
		Version     int             `json:"version"`
		Title       string          `json:"title"`
		Submissions []*grade.Report `json:"submissions"`
	}{jsonVersion, results.Title, results.Reports})
}

type gradescopeTest struct {
	Name string `json:"name"`
	grade.Score
	Status       string       `json:"status"`
	Output       string       `json:"output"`
	OutputFormat string       `json:"output_format"`
	Visibility   spec.Release `json:"visibility,omitempty"`
}

func writeGradescope(w io.Writer, results Results) error {
	report := results.Reports[0]
	var tests []gradescopeTest
	for _, q := range report.Questions {
		for _, check := range q.Checks {
			test := gradescopeTest{heading(q) + ": " + display.Escape(check.Name), check.Score, "passed", check.Verdict.Phrase(), "text", check.HiddenUntil}
			if check.Verdict != grade.Passed {
				test.Status, test.Output = "failed", test.Output+"\n"+evidence("", check.Outcome)+hint("", check)
			}
			tests = append(tests, test)
		}
	}
	return encodeJSON(w, struct {
		Output       string           `json:"output"`
		OutputFormat string           `json:"output_format"`
		Tests        []gradescopeTest `json:"tests"`
	}{problems(report), "text", tests})
}

// encodeJSON also escapes the control characters that JSON allows raw, since
// its output may go to a terminal.
func encodeJSON[Document any](w io.Writer, document Document) error {
	data, err := json.MarshalIndent(document, "", "  ")
	if err != nil {
		return err
	}
	var out bytes.Buffer
	for _, r := range string(data) {
		if r == '\n' || strconv.IsGraphic(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	out.WriteByte('\n')
	_, err = out.WriteTo(w)
	return err
}
