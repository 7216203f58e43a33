// Package tests tries Pontoon as its users do: from Scheme, from the command
// line and at a terminal.
package tests

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// newCourse returns an interpreter for course code with a scratch folder, and its output.
func newCourse(t testing.TB) (*eval.Interpreter, *strings.Builder) {
	t.Helper()
	return newCourseWith(t, course.Options{})
}

func newCourseWith(t testing.TB, options course.Options) (*eval.Interpreter, *strings.Builder) {
	t.Helper()
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	out := new(strings.Builder)
	options.Stdout, options.Stderr, options.Seed = out, out, new(uint64(21))
	options.Files, options.Bundles = grant.Files(nil, root), []value.Bundle{course.Assignment}
	return course.New(options), out
}

// TestScheme runs the SRFI 64 suites, optimised, unoptimised, and observed with the debugger's history on.
func TestScheme(t *testing.T) {
	suites, err := filepath.Glob("scheme/*.scm")
	if err != nil || len(suites) == 0 {
		t.Fatal("no suites", err)
	}
	for _, suite := range suites {
		t.Run(strings.TrimSuffix(filepath.Base(suite), ".scm"), func(t *testing.T) {
			t.Parallel()
			runSuite(t, suite, "optimised", course.Options{})
			if !testing.Short() && !t.Failed() {
				runSuite(t, suite, "unoptimised", course.Options{Unoptimised: true})
				runSuite(t, suite, "inlined", course.Options{Impatient: true})
				runSuite(t, suite, "observed", course.Options{Observed: true})
			}
		})
	}
}

func runSuite(t *testing.T, name, mode string, options course.Options) {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	in, out := newCourseWith(t, options)
	if options.Observed {
		inspect.New(in, func(inspect.Reason) error { return errors.New("the debugger stopped unasked") })
	}
	_, err = in.Run(t.Context(), eval.Script{File: source.NewFile(name, string(text)), Main: true})
	switch {
	case err != nil:
		t.Errorf("%s:\n%s%s", mode, out, explain.Render(err, false))
	case in.Host().TestFailed || !regexp.MustCompile(`: [1-9]\d* passed`).MatchString(out.String()):
		t.Errorf("%s:\n%s", mode, out)
	}
}
