package grade

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/scm"
)

func newJudge(t *testing.T) *Judge {
	t.Helper()
	folder := os.DirFS("homework/assignment")
	file, err := source.ReadScript(folder, "spec.scm")
	if err != nil {
		t.Fatal(err)
	}
	s, err := spec.Parse(file, folder)
	if err != nil {
		t.Fatal(err)
	}
	j, err := New(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestAnyFileSystemCanBeGraded(t *testing.T) {
	class := fstest.MapFS{
		"dana/main.scm":  {Data: []byte("#| (load \"main.scm\") |#\n(load \"lists\")")},
		"dana/lists.scm": {Data: []byte("(define (mapi f l) (if (null? l) l (car 0))")},
	}
	j := newJudge(t)
	model, err := j.Grade(t.Context(), Submission{Files: scm.FS, Path: "."})
	if err != nil || model.Score.String() != "100/100" {
		t.Errorf("the model solutions get %+v, %v", model, err)
	}
	dana, err := j.Grade(t.Context(), Submission{Files: class, Path: "dana"})
	if err != nil || len(dana.Problems) != 1 || !strings.Contains(dana.Questions[1].Checks[0].Got, "lists.scm:1:1: unclosed parenthesis") {
		t.Errorf("an unclosed definition gets %+v, %v", dana, err)
	}
}

func TestGradingEndsWithItsContext(t *testing.T) {
	j, files := newJudge(t), fstest.MapFS{"hw.scm": {Data: []byte(strings.Repeat("(let loop () (loop))", 1000))}}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if report, err := j.Grade(ctx, Submission{Files: files, Path: "hw.scm"}); report != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %+v, %v; want no report and the deadline", report, err)
	}
}
