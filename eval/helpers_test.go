package eval

import (
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
)

func newStandard(t testing.TB) *Standard {
	t.Helper()
	std, err := NewStandard(builtins.All(), prelude.FS, nil)
	if err != nil {
		t.Fatal(err)
	}
	return std
}

// A subject is an interpreter under test, with what it has written.
type subject struct {
	*Interpreter
	t   testing.TB
	out *strings.Builder
}

func newSubject(t testing.TB, std *Standard) subject {
	out := new(strings.Builder)
	return subject{std.New(&value.Options{Stdout: out, Stderr: out, Seed: new(uint64(1)), KeepCase: true}), t, out}
}

func (s subject) run(text string) (value.Value, error) {
	return s.Run(s.t.Context(), Script{File: source.NewFile("test.scm", text)})
}

// must returns the written value of text.
func (s subject) must(text string) string {
	s.t.Helper()
	v, err := s.run(text)
	if err != nil {
		s.t.Fatalf("%.200s\n%v", text, err)
	}
	return printer.Brief(v)
}

func isInternalError(err error) bool {
	return err != nil && strings.Contains(err.Error(), "internal error")
}

// scaled is huge, or a hundredth of it in a short run.
func scaled(huge int) int {
	if testing.Short() {
		return huge / 100
	}
	return huge
}
