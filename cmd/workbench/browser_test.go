package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestInChromium(t *testing.T) {
	files, err := filepath.Glob("page/tests/*.test.mjs")
	if err != nil || len(files) == 0 {
		t.Fatalf("there are no tests in page/tests: %v", err)
	}
	for _, file := range files {
		command := inChromium(t, file)
		t.Run(strings.TrimSuffix(filepath.Base(file), ".test.mjs"), func(t *testing.T) {
			t.Parallel()
			report, err := command.CombinedOutput()
			if t.Logf("%s", report); err != nil {
				t.Error(err)
			}
		})
	}
}

// BenchmarkPage prints how long Run and Stop take in the browser.
func BenchmarkPage(b *testing.B) {
	sites(b)
	for b.Loop() {
		command := inChromium(b, "page/tests/measure.mjs")
		command.Stdout, command.Stderr = os.Stdout, os.Stderr
		if err := command.Run(); err != nil {
			b.Fatal(err)
		}
	}
}

// inChromium returns the command that runs a file of tests.
func inChromium(t testing.TB, file string) *exec.Cmd {
	folder := sites(t)
	browser, err := exec.LookPath(chromium())
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", file)
	command.Env = append(os.Environ(), "WORKBENCH_SITES="+folder, "WORKBENCH_CHROMIUM="+browser)
	return command
}
