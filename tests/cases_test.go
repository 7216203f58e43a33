package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestPrograms runs each program that has its output beside it.
func TestPrograms(t *testing.T) {
	for _, pattern := range []string{"testdata/cases/*.scm", "bench/symbolic/*.scm", "bench/untuned/*.scm", "bench/programs/*.scm", "bench/larger/*.scm"} {
		programs, err := filepath.Glob(pattern)
		if err != nil || len(programs) == 0 {
			t.Fatal("nothing matches", pattern, err)
		}
		for _, program := range programs {
			t.Run(program, func(t *testing.T) {
				if testing.Short() && strings.HasPrefix(pattern, "bench") {
					t.Skip("a benchmark")
				}
				t.Parallel()
				want, err := os.ReadFile(strings.TrimSuffix(program, ".scm") + ".out")
				if err != nil {
					t.Fatal(err)
				}
				if got, err := exec.Command(binary(t), program).CombinedOutput(); err != nil || string(got) != string(want) {
					t.Errorf("got %q, %v; want %q", got, err, want)
				}
			})
		}
	}
}

// TestR4RS runs the suite that Debian's scm package installs.
func TestR4RS(t *testing.T) {
	const suite = "/usr/share/doc/scm/examples/r4rstest.scm"
	folder := t.TempDir()
	// It reads itself from the working directory.
	if _, err := os.Stat(suite); err != nil || os.Symlink(suite, filepath.Join(folder, "r4rstest.scm")) != nil {
		t.Skip("scm is not installed")
	}
	command := exec.Command(binary(t), suite, "-e", "(test-cont)", "-e", "(test-sc4)", "-e", "(test-delay)")
	command.Dir = folder
	out, err := command.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "testing DELAY and FORCE") {
		t.Fatalf("%v\n%s", err, out[max(0, len(out)-2000):])
	}
	// R7RS requires 0.0 and -0.0 to differ under eqv?, and R4RS forbids it.
	superseded := []string{"(#<procedure eqv?> 0.0 -0.0)  ==> #f", "(#<procedure equal?> 0.0 -0.0)  ==> #f"}
	lines := strings.Split(string(out), "\n")
	for i, line := range lines {
		if strings.Contains(line, "BUT EXPECTED") && !slices.Contains(superseded, lines[i-1]) {
			t.Errorf("%s\n%s", lines[i-1], line)
		}
	}
}
