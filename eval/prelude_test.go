package eval

import (
	"testing"

	"github.com/pontoon/pontoon/builtins"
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

// The prelude is compiled on demand, so a mistake in it would otherwise wait for a user.
func TestPreludeExpands(t *testing.T) {
	for _, err := range newStandard(t).Check() {
		t.Error(err)
	}
}

func TestEveryNameHasHelp(t *testing.T) {
	for _, entry := range newStandard(t).Reference() {
		if entry.Usage == "" || entry.Doc == "" || entry.Topic == "" {
			t.Errorf("incomplete help: %+v", entry)
		}
	}
}
