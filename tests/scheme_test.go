// Package tests tries Pontoon as its users do: from Scheme, from the command
// line and at a terminal.
package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// newCourse returns an interpreter for course code with a scratch folder, and its output.
func newCourse(t testing.TB) (*eval.Interpreter, *strings.Builder) {
	t.Helper()
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	out := new(strings.Builder)
	return course.New(course.Options{
		Stdout: out, Stderr: out, Seed: new(uint64(21)), Files: grant.Files(nil, root), Bundles: []value.Bundle{course.Assignment},
	}), out
}

// TestScheme runs the SRFI 64 suites, optimised and not.
func TestScheme(t *testing.T) {
	suites, err := filepath.Glob("scheme/*.scm")
	if err != nil || len(suites) == 0 {
		t.Fatal("no suites", err)
	}
	for _, suite := range suites {
		t.Run(strings.TrimSuffix(filepath.Base(suite), ".scm"), func(t *testing.T) {
			t.Parallel()
			runSuite(t, suite, false)
			if !testing.Short() && !t.Failed() {
				runSuite(t, suite, true)
			}
		})
	}
}

func runSuite(t *testing.T, name string, unoptimised bool) {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	in, out := newCourse(t)
	in.Host().Unoptimised = unoptimised
	_, err = in.Run(t.Context(), eval.Script{File: source.NewFile(name, string(text)), Main: true})
	switch {
	case err != nil:
		t.Errorf("unoptimised: %v\n%s%s", unoptimised, out, explain.Render(err, false))
	case in.Host().TestFailed || !regexp.MustCompile(`: [1-9]\d* passed`).MatchString(out.String()):
		t.Errorf("unoptimised: %v\n%s", unoptimised, out)
	}
}
