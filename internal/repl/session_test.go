package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/pontoon/pontoon/internal/course"
)

func newSession(input string, out io.Writer) *Session {
	files := fstest.MapFS{
		"lib/cube.scm":  {Data: []byte(";; The third power.\n(define (cube x) (* x x x))")},
		"lib/notes.txt": {},
	}
	return New(course.New(course.Options{Stdin: strings.NewReader(input), Stdout: out}), Setting{Files: files, Width: func() int { return 80 }})
}

func TestASessionNeedsNoTerminal(t *testing.T) {
	var out strings.Builder
	s := newSession(",load lib/cube\n(cube 2)\n(cube $1)\n,help cube\n", &out)
	for {
		action, err := s.Read(t.Context())
		if errors.Is(err, ErrQuit) {
			break
		} else if err == nil {
			err = action(t.Context())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if want := "8\n512\n(cube x)\n  The third power.\n  Defined at lib/cube.scm:2:1.\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}

func TestAnActionEndsWithItsContext(t *testing.T) {
	action, err := newSession("(let loop () (loop))", nil).Read(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if err := action(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
}

func TestComplete(t *testing.T) {
	s := newSession("", nil)
	for before, want := range map[string]string{
		"(map 'VECTOR-GR": "vector-gr [ow]",
		",dis":            ",dis [assemble]",
		",load l":         "l [ib/]",
		`( load  "lib/`:   "lib/ [cube.scm]",
		`(display "lib/`:  " []",
		"car ; vector-fi": " []",
		"(car ":           " []",
	} {
		if word, endings := s.Complete(NewDraft(), before); fmt.Sprint(word, " ", endings) != want {
			t.Errorf("%q: got %q and %q, want %q", before, word, endings, want)
		}
	}
}
