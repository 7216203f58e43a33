package eval

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/prelude"
	"github.com/pontoon/pontoon/scm"
)

func newStandard(t testing.TB) *standard {
	t.Helper()
	std, err := NewStandard(builtins.All(), prelude.FS, scm.FS)
	if err != nil {
		t.Fatal(err)
	}
	return std.(*standard)
}

// A subject is an interpreter under test, with what it has written.
type subject struct {
	engine.Interpreter
	t   testing.TB
	out *strings.Builder
}

func newSubject(t testing.TB, std *standard) subject {
	out := new(strings.Builder)
	output := &value.Parameter{Initial: value.PortValue(port.FromWriter("out", out))}
	input := &value.Parameter{Initial: value.PortValue(port.FromReader("in", nil))}
	host := &value.Host{Input: input, Output: output, Error: output, Random: rand.New(rand.NewPCG(1, 2))}
	return subject{std.New(host), t, out}
}

func (s subject) run(text string) (value.Value, error) {
	return s.Run(s.t.Context(), engine.Script{File: source.NewFile("test.scm", text)})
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
