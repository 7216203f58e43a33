package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
)

func TestFilesAndArguments(t *testing.T) {
	for _, c := range []struct{ args, files, commandLine string }{
		{"", "", "pontoon"},
		{"script a.scm B.SCM x c.scm", "script a.scm B.SCM", "script x c.scm"},
		{"a.scm x --echo y -e 1", "a.scm", "a.scm x y"},
		{"a.scm -- b.scm -i", "a.scm", "a.scm b.scm -i"},
		{"-e 1 -- a.scm", "", "pontoon a.scm"},
	} {
		command := cli.New("pontoon", nil, nil, nil)
		v := newInvocation(command)
		if err := command.Parse(strings.Fields(c.args)); err != nil {
			t.Fatal(err)
		}
		v.takeWords(command)
		if !slices.Equal(v.files, strings.Fields(c.files)) || !slices.Equal(v.options.CommandLine, strings.Fields(c.commandLine)) {
			t.Errorf("%q: files %q, command line %q", c.args, v.files, v.options.CommandLine)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]int64{"0": 0, "100": 100, "64M": 64 << 20, "64 mb": 64 << 20, "1.5GiB": 3 << 29, "0.1": 1} {
		if got, err := parseSize(text); err != nil || got != want {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "M", "-1", "1e3", "1.2.3", "12 parsecs", "9999999999T"} {
		if got, err := parseSize(text); err == nil {
			t.Errorf("%q: got %d", text, got)
		}
	}
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]time.Duration{"0": 0, "2": 2 * time.Second, "0.5": time.Second / 2, "1m30s": 90 * time.Second} {
		if got, err := parseDuration(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "-1s", "soon", "99999999999999"} {
		if got, err := parseDuration(text); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
