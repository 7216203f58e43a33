package release

import (
	"os/exec"
	"regexp"
	"testing"
	"time"
)

const grading = "testdata/grading"

func grade(t *testing.T, spec string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := command(t, append([]string{"grade", "--spec", spec}, args...)...)
	cmd.Dir = grading
	return cmd
}

func TestClassReports(t *testing.T) {
	for _, f := range []struct {
		format, file string
		want         func(t *testing.T, got, want string)
	}{{"json", "class.json", wantJSON}, {"csv", "class.csv", wantColumns}, {"junit", "class.xml", wantXML}} {
		t.Run(f.format, func(t *testing.T) {
			f.want(t, run(t, grade(t, "spec.scm", "--class", "class", "--format", f.format), "", 1), read(t, grading, f.file))
		})
	}
}

func TestGradescope(t *testing.T) {
	want, folder := read(t, grading, "gradescope.json"), t.TempDir()
	wantJSON(t, run(t, grade(t, "spec.scm", "class/heavy.scm", "--format", "gradescope"), "", 1), want)
	run(t, grade(t, "spec.scm", "--class", "class", "--format", "gradescope", "--output", folder), "", 1)
	wantJSON(t, read(t, folder, "heavy.scm.json"), want)
}

func TestVerdictsInText(t *testing.T) {
	for _, c := range []struct {
		args   []string
		status int
		lines  []string
	}{
		{[]string{"class/folder"}, 0, []string{`2.75/2.75 +passed`, `0/4 +missing`}},
		{[]string{"class/wrong.scm", "--format", "text"}, 1, []string{`2/5 +wrong`, `5/6 +ran out of time`}},
		{[]string{"class/heavy.scm"}, 1, []string{`0/2.75 +raised an error`, `4/6 +ran out of memory`}},
	} {
		report := run(t, grade(t, "spec.scm", c.args...), "", c.status)
		for _, line := range c.lines {
			if !regexp.MustCompile(`(?m) ` + line + `$`).MatchString(report) {
				t.Errorf("no line ends with %q in\n%s", line, report)
			}
		}
	}
}

func TestLimitInSeconds(t *testing.T) {
	t.Parallel()
	cmd := grade(t, "seconds.scm", "class/right.scm", "--format", "json")
	start := time.Now()
	wantJSON(t, run(t, cmd, "", 1), `{"submissions": [{"questions": [{"status": "out-of-time"}]}]}`)
	// The default of 30 seconds would give the same verdict.
	if took := time.Since(start); took < time.Second || took > 25*time.Second {
		t.Errorf("a limit of one second ended the check after %v", took)
	}
}
