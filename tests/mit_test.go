package tests

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// A row of the manual's table has an expression, its value in Pontoon, and its value in MIT Scheme.
var differenceRow = regexp.MustCompile("(?m)^\\| `(.+)` \\| `?([^`|]+)`? \\| `?([^`|]+)`? \\|$")

// TestDifferencesFromMIT checks both columns of the manual's table.
func TestDifferencesFromMIT(t *testing.T) {
	manual, err := os.ReadFile("../docs/mit.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "## What differs")
	section, _, _ = strings.Cut(section, "\n#")
	rows := differenceRow.FindAllStringSubmatch(section, -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no table of differences")
	}
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&text, "(write (guard (e (#t 'error)) (eval '%s system-global-environment))) (newline)\n", row[1])
	}
	program := filepath.Join(t.TempDir(), "differences.scm")
	if err := os.WriteFile(program, []byte(text.String()+"(exit 0)\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	checkColumn := func(t *testing.T, column int, command string, args ...string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		out, err := exec.CommandContext(ctx, command, args...).Output()
		values := strings.Split(strings.TrimSpace(string(out)), "\n")
		if err != nil || len(values) != len(rows) {
			t.Fatalf("%v\n%s", err, out)
		}
		for i, row := range rows {
			if values[i] != row[column] {
				t.Errorf("%s is %s, and the manual says %s", row[1], values[i], row[column])
			}
		}
	}
	t.Run("Pontoon", func(t *testing.T) { checkColumn(t, 2, binary(t), program) })
	t.Run("MIT", func(t *testing.T) {
		if version, _ := exec.Command("mit-scheme", "--version").Output(); !strings.Contains(string(version), "Scheme 12.1") {
			t.Skip("MIT Scheme 12.1 is not installed")
		}
		checkColumn(t, 3, "mit-scheme", "--quiet", "--load", program)
	})
}
