package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

// TestRacketDialects runs each program that has its output beside it, here and on Racket.
// Racket has no sicp package, so a stand-in of ours is on its path.
func TestRacketDialects(t *testing.T) {
	programs, _ := filepath.Glob("testdata/dialects/*/*.rkt")
	collections, _ := filepath.Abs("testdata/dialects/collections")
	racket, _ := exec.LookPath("racket")
	ran := 0
	for _, program := range programs {
		want, err := os.ReadFile(strings.TrimSuffix(program, ".rkt") + ".out")
		if err != nil {
			continue // Another program requires it.
		}
		check := func(t *testing.T, command *exec.Cmd) {
			t.Parallel()
			var complaints strings.Builder
			command.Args, command.Dir, command.Stderr = append(command.Args, mustAbs(t, program)), t.TempDir(), &complaints
			if got, err := command.Output(); err != nil || string(got) != string(want) {
				t.Errorf("%v\n%s\n%s", err, diff.Diff("want", want, "got", got), &complaints)
			}
		}
		t.Run(program, func(t *testing.T) { check(t, exec.Command(binary(t))) })
		t.Run(program+" on racket", func(t *testing.T) {
			if racket == "" || testing.Short() {
				t.Skip("this needs racket, and time")
			}
			check(t, exec.Command(racket, "-S", collections))
		})
		ran++
	}
	if ran == 0 {
		t.Error("no program has its output beside it")
	}
}

func mustAbs(t *testing.T, path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	return absolute
}
