package gradecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/roster"
	"github.com/pontoon/pontoon/internal/source"
)

// listClass returns the students in a folder or a zip, without the teacher's own files.
// Their files can be read until class is closed.
func listClass(class *os.File, own ...string) (submissions []grade.Submission, err error) {
	info, err := class.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		submissions, err = roster.FromFolder(cli.Files{}, class.Name(), func(path string) bool {
			return slices.ContainsFunc(own, func(name string) bool { return sameFile(name, path) })
		})
	} else {
		submissions, err = roster.FromZip(class, info.Size())
	}
	if err != nil {
		return nil, source.Unreadable(class.Name(), err)
	} else if len(submissions) == 0 {
		return nil, fmt.Errorf("%s has no submissions", class.Name())
	}
	return submissions, nil
}

func sameFile(name, other string) bool {
	first, err := os.Stat(name)
	if err != nil {
		return false
	}
	second, err := os.Stat(other)
	return err == nil && os.SameFile(first, second)
}

// gradeAll uses every core, and returns the reports in the order of the submissions.
func gradeAll(j *grade.Judge, submissions []grade.Submission, stderr io.Writer) ([]*grade.Report, error) {
	progress := display.Progress{Screen: io.Discard}
	if len(submissions) > 1 && cli.Terminal(stderr) != nil {
		progress.Screen = stderr
	}
	defer progress.Show("")
	reports, errs := make([]*grade.Report, len(submissions)), make([]error, len(submissions))
	next, graded := make(chan int, len(submissions)), make(chan struct{})
	for i := range submissions {
		next <- i
	}
	close(next)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range next {
				reports[i], errs[i] = j.Grade(context.Background(), submissions[i])
				graded <- struct{}{}
			}
		}()
	}
	for done := range submissions {
		progress.Show(fmt.Sprintf("graded %d of %d", done, len(submissions)))
		<-graded
	}
	return reports, errors.Join(errs...)
}
