package tests

import (
	"os"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/scm"
)

// afterLoading loads one file of scm/ alone, runs text, and returns what was printed.
func afterLoading(t *testing.T, file, text string) string {
	t.Helper()
	in, out := newCourse(t)
	in.Host().Files = grant.Files(scm.FS, nil)
	script := eval.Script{File: source.NewFile("main.scm", `(load "`+file+`") `+text), Main: true}
	if _, err := in.Run(t.Context(), script); err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	return out.String()
}

func TestEachSolutionRunsByItself(t *testing.T) {
	const stop = "(lambda (hand card) #f)"
	for _, c := range []struct{ file, call, want string }{
		{"reverse.scm", "(list (reverse1 '(1 2)) (reverse2 '(3 4)))", "((2 1) (4 3))"},
		{"mapi.scm", "(mapi - '(1 2))", "(-1 -2)"},
		{"substitute.scm", "(substitute '(1 2) 1 5)", "(5 2)"},
		{"remove.scm", "(remove '(1 2) 1)", "(2)"},
		{"twenty-one.scm", "(with-deck '(2 1) (lambda () (test-strategy " + stop + stop + " 1)))", "1"},
		{"stop-at.scm", "((stop-at 16) (make-new-hand 6) 8)", "#t"},
		{"watch-player.scm", "((watch-player " + stop + " 'al) (make-new-hand 6) 8)", "stop -- total 6\n#f"},
		{"both.scm", "((both " + stop + " hit?) (make-new-hand 6) 8)", "#f"},
	} {
		if got := afterLoading(t, c.file, "(write "+c.call+")"); !strings.HasSuffix(got, c.want) {
			t.Errorf("%s: %s printed %q, want %q", c.file, c.call, got, c.want)
		}
	}
}

func TestExamplesFile(t *testing.T) {
	want, err := os.ReadFile("testdata/examples.out")
	if err != nil {
		t.Fatal(err)
	}
	if got := afterLoading(t, "examples.scm", ""); got != string(want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestOnATerminalTheQuestionIsRepeated(t *testing.T) {
	in, out := newCourse(t)
	in.Host().InputIsTerminal = true
	in.Host().Input.Initial = value.PortValue(port.FromReader("stdin", strings.NewReader("maybe\n\nno y\n  Yes \nN\n")))
	script := eval.Script{File: source.NewFile("ask.scm", "(write (list (user-says-y?) (user-says-y?)))")}
	if _, err := in.Run(t.Context(), script); err != nil {
		t.Fatal(err)
	}
	if want := strings.Repeat("Please answer y or n: ", 3) + "(#t #f)"; out.String() != want {
		t.Errorf("got %q, want %q", out, want)
	}
}

func BenchmarkSilentMatch(b *testing.B) {
	in, _ := newCourse(b)
	match := source.NewFile("match.scm", "(import (assignment)) (test-strategy (stop-at 16) (stop-at 15) 100000)")
	for b.Loop() {
		if _, err := in.Run(b.Context(), eval.Script{File: match}); err != nil {
			b.Fatal(err)
		}
	}
}
