package gradecmd

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// awkwardClass has a student with full marks, after one whose name and evidence
// would upset a careless format. That one loses 6 points and the bonus.
func awkwardClass(t *testing.T) (folder, name string) {
	name = "=1+1;@x,&\u009b\u202e.scm"
	if runtime.GOOS != "windows" {
		name = "=1+1;@x,\"<a>\x1b[2J\n\t&\u009b\u202e.scm"
	}
	return folderOf(t, map[string]string{
		"good.scm": plain(t),
		name: plain(t) + `(error "\x1b;[31m]]><b>\x0;\xFFFE;")
			(define ((watch-player s name) h c) (display "\x1b;]0;</failure>\r\x9b;") (s h c))
			(define (both a b) (error "\x7;<&"))`,
	}), name
}

func reportIn(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := run(args...)
	if status != 1 || stderr != "" {
		t.Fatalf("the status is %d: %s", status, stderr)
	}
	wantOnlyText(t, stdout)
	return stdout
}

func wantOnlyText(t *testing.T, text string) {
	t.Helper()
	if i := strings.IndexFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }); i >= 0 {
		t.Errorf("there is a control character at %q", text[i:min(len(text), i+20)])
	}
}

func TestText(t *testing.T) {
	folder, name := awkwardClass(t)
	table := strings.Split(reportIn(t, "--class", folder), "\n")
	if len(table) != 9 || table[4] != "Not all loaded:" || !strings.HasSuffix(table[1], "94/100   0/10   wrong: Q6; not all loaded") {
		t.Errorf("the table is %q", table)
	}
	if report := reportIn(t, filepath.Join(folder, name)); !strings.Contains(report, `\x1b;]0;</failure>\r`) {
		t.Errorf("the output is not shown in\n%s", report)
	}
}

func TestJSON(t *testing.T) {
	folder, name := awkwardClass(t)
	reportIn(t, "--class", folder, "--format", "json")
	s := graded(t, "--class", folder)[0]
	if _, evidence := s.failures(); s.Student != name || s.Score != 94 || !strings.Contains(evidence, "\x1b]0;</failure>\r") {
		t.Errorf("got %q with %v and %q", s.Student, s.Score, evidence)
	}
}

func TestCSV(t *testing.T) {
	folder, _ := awkwardClass(t)
	rows, err := csv.NewReader(strings.NewReader(reportIn(t, "--class", folder, "--format", "csv"))).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatal(rows, err)
	}
	if !strings.HasPrefix(rows[1][0], "'=1+1;'@x,") || !slices.Equal(rows[1][1:6], []string{"false", "94", "100", "0", "10"}) {
		t.Errorf("the first student is %q", rows[1])
	}
	if i := slices.Index(rows[0], "q6_status"); rows[1][i] != "wrong" || rows[2][i] != "passed" || rows[1][i-1] != "14" {
		t.Errorf("question 6 is wrong in %q", rows)
	}
}

func TestExcel(t *testing.T) {
	folder, _ := awkwardClass(t)
	want := "\uFEFF" + strings.ReplaceAll(reportIn(t, "--class", folder, "--format", "csv"), "\n", "\r\n")
	if _, got, _ := run("--class", folder, "--format", "excel"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJUnit(t *testing.T) {
	folder, _ := awkwardClass(t)
	var document struct {
		Suites []struct {
			Name     string   `xml:"name,attr"`
			Tests    int      `xml:"tests,attr"`
			Failures int      `xml:"failures,attr"`
			Skipped  int      `xml:"skipped,attr"`
			Evidence []string `xml:"testcase>failure"`
		} `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(reportIn(t, "--class", folder, "--format", "junit")), &document); err != nil {
		t.Fatal(err)
	}
	bad, good := document.Suites[0], document.Suites[1]
	if bad.Tests != 19 || bad.Failures != 1 || bad.Skipped != 1 || len(bad.Evidence) != 1 || !strings.Contains(bad.Evidence[0], "</failure>") {
		t.Errorf("the first suite is %+v", bad)
	}
	if wantOnlyText(t, bad.Name+bad.Evidence[0]); good.Name != "good.scm" || good.Failures+good.Skipped != 0 {
		t.Errorf("the second suite is %+v", good)
	}
}

func TestGradescope(t *testing.T) {
	folder, name := awkwardClass(t)
	output := filepath.Join(folder, "results")
	for range 2 { // the second time, the results must not count as a student
		reportIn(t, "--class", folder, "--format", "gradescope", "--output", output)
	}
	if files, _ := filepath.Glob(filepath.Join(output, "*")); len(files) != 2 {
		t.Errorf("wrote %q", files)
	}
	alone := reportIn(t, filepath.Join(folder, name), "--format", "gradescope")
	if alone != read(t, filepath.Join(output, name+".json")) {
		t.Error("the student's file differs from the report for that student alone")
	}
	var results struct {
		Tests []struct {
			Name, Output string
			Score        float64
			MaxScore     float64 `json:"max_score"`
		}
	}
	if err := json.Unmarshal([]byte(alone), &results); err != nil {
		t.Fatal(err)
	}
	var score, most float64
	for _, test := range results.Tests {
		score, most = score+test.Score, most+test.MaxScore
		if wantOnlyText(t, test.Output); test.Name == "" || test.Output == "" {
			t.Errorf("incomplete: %+v", test)
		}
	}
	if score != 94 || most != 110 {
		t.Errorf("the tests add up to %v of %v, want 94 of 110", score, most)
	}
}
