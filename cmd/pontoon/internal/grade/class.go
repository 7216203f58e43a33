package grade

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/term"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/grade/judge"
)

// listClass returns a folder's submissions by name, without the teacher's own files.
func listClass(folder string, own ...string) (submissions []judge.Submission, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !judge.IsClutter(entry.Name()) && !slices.ContainsFunc(own, func(name string) bool { return sameFile(name, path) }) {
			submissions = append(submissions, judge.Submission{Student: entry.Name(), Path: path, Loose: true})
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
func gradeAll(j *judge.Judge, submissions []judge.Submission, progress *progress) ([]*judge.Report, error) {
	defer progress.erase()
	reports, errs := make([]*judge.Report, len(submissions)), make([]error, len(submissions))
	next := make(chan int)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				reports[i], errs[i] = j.Grade(submissions[i])
				progress.advance()
			}
		})
	}
	for i := range submissions {
		next <- i
	}
	close(next)
	workers.Wait()
	return reports, errors.Join(errs...)
}

// A progress is a line that counts the students who are done.
type progress struct {
	screen      io.Writer
	mutex       sync.Mutex
	done, total int
}

// progressOn returns a progress that is silent unless a terminal is waiting for a class.
func progressOn(stderr io.Writer, total int) *progress {
	p := &progress{screen: io.Discard, total: total}
	if file, ok := stderr.(*os.File); ok && total > 1 && term.IsTerminal(int(file.Fd())) {
		p.screen = stderr
	}
	fmt.Fprint(p.screen, p.line())
	return p
}

func (p *progress) line() string { return fmt.Sprintf("graded %d of %d", p.done, p.total) }

func (p *progress) advance() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done++
	fmt.Fprint(p.screen, "\r", p.line())
}

func (p *progress) erase() { fmt.Fprint(p.screen, "\r", strings.Repeat(" ", len(p.line())), "\r") }
