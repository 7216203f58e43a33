package command

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRefusals(t *testing.T) {
	taken := t.TempDir()
	for name, text := range map[string]string{"index.html": "mine", "spec.scm": "(grading-spec 1 (colour red))"} {
		if err := os.WriteFile(filepath.Join(taken, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", "")
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"site"}, statusUsage, "expected only flags"},
		{[]string{"--port", "65536"}, statusUsage, "out of range"},
		{[]string{"-o", "site", "--port", "1"}, statusUsage, "takes no --port"},
		{[]string{"--spec="}, statusUsage, "got an empty one"},
		{[]string{"-o", taken}, statusError, "is not a workbench's"},
		{[]string{"-o", t.TempDir(), "--spec", "nowhere"}, statusError, "cannot read nowhere"},
		{[]string{"-o", t.TempDir(), "--spec", taken}, statusError, "spec.scm:1:"},
		{[]string{"-o", t.TempDir()}, statusError, "node was not found"},
	} {
		var complaint strings.Builder
		if status := Run(t.Context(), c.args, io.Discard, &complaint); status != c.status || !strings.Contains(complaint.String(), c.want) {
			t.Errorf("%v: got %d, %q; want %d, %q", c.args, status, &complaint, c.status, c.want)
		}
	}
}
