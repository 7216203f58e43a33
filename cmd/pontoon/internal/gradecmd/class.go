package gradecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
)

// listClass returns a folder's submissions by name, without the teacher's own files.
func listClass(folder string, own ...string) (submissions []grade.Submission, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !grade.IsClutter(entry.Name()) && !slices.ContainsFunc(own, func(name string) bool { return sameFile(name, path) }) {
			submissions = append(submissions, grade.Submission{Student: entry.Name(), Files: cli.Files{}, Path: path, Loose: true})
		}
	}
	if len(submissions) == 0 {
		return nil, fmt.Errorf("%s has no submissions", folder)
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
