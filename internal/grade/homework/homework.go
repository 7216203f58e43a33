// Package homework reads the folder in which a teacher keeps a homework, and makes of it
// what is handed out. docs/grading.md describes the folder.
package homework

import (
	"embed"
	"errors"
	"io/fs"
	"path"

	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
)

// The parts of a homework's folder.
const (
	SpecName        = "spec.scm"
	SheetName       = "sheet.md"
	StarterFolder   = "starter"
	SolutionsFolder = spec.SolutionsFolder
)

// A Homework is a spec, and what is beside it.
type Homework struct {
	Spec *spec.Spec
	// Sheet is Markdown. It and Starter are empty for a spec that stands alone.
	Sheet   []byte
	Starter []File
	// Solutions has no Files for a spec that stands alone, nor for the assignment, whose
	// solutions are in package scm.
	Solutions grade.Submission
}

// A File has a name with slashes.
type File struct {
	Name string
	Data []byte
}

//go:embed assignment
var assignment embed.FS

//go:embed example
var example embed.FS

// Assignment returns the course's assignment.
func Assignment() (*Homework, error) {
	folder, err := fs.Sub(assignment, "assignment")
	if err != nil {
		return nil, err
	}
	file, err := source.ReadFile(folder, SpecName, source.MaxScriptSize)
	if err != nil {
		return nil, err
	}
	file.Builtin = true // A place in it would tell a student nothing.
	h, err := Open(file, folder)
	if err == nil {
		h.Solutions.Files = nil
	}
	return h, err
}

// Example returns the files of a small homework for a teacher to copy.
func Example() ([]File, error) { return filesIn(example, "example") }

// Open reads a spec and, if that says it is in a homework's folder, the rest of the folder.
func Open(file *source.File, folder fs.FS) (*Homework, error) {
	s, err := spec.Parse(file, folder)
	if err != nil || !s.IsHomework {
		return &Homework{Spec: s}, err
	}
	h := &Homework{Spec: s, Solutions: grade.Submission{Student: SolutionsFolder, Files: folder, Path: SolutionsFolder}}
	if h.Sheet, err = fs.ReadFile(folder, SheetName); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, source.Unreadable(SheetName, err)
	}
	if _, err := fs.Stat(folder, StarterFolder); err == nil && !s.IsHandout {
		if h.Starter, err = filesIn(folder, StarterFolder); err != nil {
			return nil, err
		}
	}
	s.HandedOut = map[string]string{}
	for _, handed := range append([]File{{SheetName, h.Sheet}}, h.Starter...) {
		if file, err := source.Decode(handed.Name, handed.Data); err == nil {
			s.HandedOut[path.Base(handed.Name)] = file.Text()
			noteDefinitions(s, file)
		}
	}
	return h, nil
}

func noteDefinitions(s *spec.Spec, starter *source.File) {
	if !grade.IsScheme(starter.Name) {
		return
	}
	for form := range outline.Forms(starter) {
		for _, name := range outline.Defined(form) {
			s.Starter[name] = outline.Fingerprint(form)
		}
	}
}

// filesIn reads all that is under a folder, and names it from there.
func filesIn(files fs.FS, folder string) (found []File, err error) {
	err = fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case grade.IsClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || grade.IsClutter(entry.Name()) || isBackup(name):
		case name == folder || !entry.Type().IsRegular():
			err = errors.New("it is a link, or not what belongs there") // A link might lead to the solutions.
		default:
			var data []byte
			data, err = fs.ReadFile(files, name)
			found = append(found, File{name[len(folder)+1:], data})
		}
		if err != nil {
			return source.Unreadable(name, err)
		}
		return nil
	})
	return found, err
}

// isBackup reports whether an editor made a file. It may hold an earlier text, with the
// answers that were taken out of the starter.
func isBackup(name string) bool {
	last := name[len(name)-1]
	return last == '~' || last == '#' || path.Ext(name) == ".bak" || path.Ext(name) == ".zo"
}
