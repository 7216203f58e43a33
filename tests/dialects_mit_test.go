package tests

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// TestMITPrograms holds Pontoon, and MIT Scheme where it is installed, to the output that
// is beside each program. Only those that are named for it depend on --right-to-left.
func TestMITPrograms(t *testing.T) {
	programs, err := filepath.Glob("testdata/dialects/mit/*.scm")
	if err != nil || len(programs) == 0 {
		t.Fatal("there are no programs", err)
	}
	for _, program := range programs {
		name := strings.TrimSuffix(filepath.Base(program), ".scm")
		want, err := os.ReadFile(strings.TrimSuffix(program, ".scm") + ".out")
		if err != nil {
			t.Fatal(err)
		}
		commands := map[string][]string{
			"right to left": {binary(t), "--right-to-left", program},
			"mit-scheme":    {"mit-scheme", "--quiet", "--no-init-file", "--load", program, "--eval", "(exit 0)"},
		}
		if !strings.HasPrefix(name, "right-to-left") {
			commands["left to right"] = []string{binary(t), program}
		}
		for system, words := range commands {
			t.Run(name+"/"+system, func(t *testing.T) {
				if _, err := exec.LookPath(words[0]); err != nil {
					t.Skip(words[0], "is not installed")
				}
				t.Parallel()
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				defer cancel()
				if got, err := exec.CommandContext(ctx, words[0], words[1:]...).CombinedOutput(); err != nil || string(got) != string(want) {
					t.Errorf("%v; got:\n%s\nwant:\n%s", err, got, want)
				}
			})
		}
	}
}
