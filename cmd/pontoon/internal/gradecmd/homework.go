package gradecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/scm"
)

const specUsage = "take the homework from `PATH`: its folder, or a spec"

// openHomework takes the name of a spec or of its folder, or "" for the assignment.
func openHomework(name string) (*homework.Homework, error) {
	if name == "" {
		h, err := homework.Assignment()
		if err == nil {
			h.Solutions.Files, h.Solutions.Path = scm.FS, "assignment.scm"
		}
		return h, err
	}
	// As everywhere, the name of a file may lack its ".scm", and that file comes first.
	if _, err := os.Stat(name + ".scm"); err != nil {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			name = filepath.Join(name, homework.SpecName)
		}
	}
	file, err := source.ReadScript(cli.Files{}, name)
	if err != nil {
		return nil, err
	}
	return homework.Open(file, teachersFolder(filepath.Dir(file.Name)))
}

// openHandout returns the homework that was handed out in the working folder, or nil.
func openHandout() (*homework.Homework, error) {
	if info, err := os.Stat(homework.SpecName); err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	file, err := source.ReadScript(cli.Files{}, homework.SpecName)
	if err != nil || !outline.IsSpec(file) {
		return nil, nil // It is the student's own file, which the report will tell of.
	}
	// A student may have edited the spec, so it reads nothing outside the folder.
	folder, err := cli.Files{}.Sub(".")
	if err != nil {
		return nil, err
	}
	switch h, err := homework.Open(file, folder); {
	case err != nil:
		return nil, err
	case h.Spec.IsHandout:
		return h, nil
	case h.Spec.IsHomework:
		return nil, errors.New("this is a homework's own folder, not a student's; to test it, run: pontoon grade --spec . --self-test")
	}
	return nil, nil
}

// A teachersFolder is the folder of a spec that the user has named. Unlike a submission,
// such a spec may include a file from outside its folder.
type teachersFolder string

func (f teachersFolder) Open(name string) (fs.File, error)     { return os.Open(f.path(name)) }
func (f teachersFolder) Stat(name string) (fs.FileInfo, error) { return os.Stat(f.path(name)) }
func (f teachersFolder) Sub(name string) (fs.FS, error)        { return cli.Files{}.Sub(f.path(name)) }
func (f teachersFolder) path(name string) string               { return filepath.Join(string(f), name) }

// filesOf returns the names of a homework's files and folders, none of which is a student.
func filesOf(h *homework.Homework) []string {
	folder, onDisk := h.Spec.Beside.(teachersFolder)
	if !onDisk {
		return nil
	}
	beside := slices.Concat(h.Spec.Support, h.Spec.Spliced)
	if h.Spec.IsHomework {
		beside = append(beside, homework.SheetName, homework.StarterFolder, homework.SolutionsFolder)
	}
	names := []string{h.Spec.File.Name}
	for _, name := range beside {
		names = append(names, folder.path(name))
	}
	return names
}

func selfTest(command *cli.Command, h *homework.Homework, j *grade.Judge) (passed bool, err error) {
	trials, err := h.SelfTest(context.Background(), j)
	if err != nil {
		return false, err
	}
	var text strings.Builder
	passed = true
	for _, trial := range trials {
		verdict := "ok"
		if len(trial.Faults) > 0 {
			verdict, passed = "FAILED", false
		}
		fmt.Fprintf(&text, "%-6s  %s (%v)\n", verdict, trial.Claim, trial.Score)
		for _, fault := range trial.Faults {
			text.WriteString("          " + display.Escape(fault) + "\n")
		}
	}
	_, err = io.WriteString(command.Stdout, text.String())
	return passed, err
}
