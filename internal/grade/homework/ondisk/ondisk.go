// Package ondisk opens the homework that a teacher names to a command.
package ondisk

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pontoon/pontoon/internal/grade/homework"
	"github.com/pontoon/pontoon/internal/osfiles"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/scm"
)

// Open takes the name of a spec or of its folder, or "" for the assignment.
func Open(name string) (*homework.Homework, error) {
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
	file, err := source.ReadScript(osfiles.Files{}, name)
	if err != nil {
		return nil, err
	}
	return homework.Open(file, teachersFolder(filepath.Dir(file.Name)))
}

// A teachersFolder is the folder of a spec that the user has named. Unlike a submission,
// such a spec may include a file from outside its folder.
type teachersFolder string

func (f teachersFolder) Open(name string) (fs.File, error)     { return os.Open(f.path(name)) }
func (f teachersFolder) Stat(name string) (fs.FileInfo, error) { return os.Stat(f.path(name)) }
func (f teachersFolder) Sub(name string) (fs.FS, error)        { return osfiles.Files{}.Sub(f.path(name)) }
func (f teachersFolder) path(name string) string               { return filepath.Join(string(f), name) }

// FilesOf returns the names of a homework's files and folders, none of which is a student.
func FilesOf(h *homework.Homework) []string {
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

// SecretsOf returns the names of a homework's spec and solutions.
func SecretsOf(h *homework.Homework) []string {
	folder, onDisk := h.Spec.Beside.(teachersFolder)
	if !onDisk {
		return nil
	} else if !h.Spec.IsHomework {
		return []string{h.Spec.File.Name}
	}
	return []string{h.Spec.File.Name, folder.path(homework.SolutionsFolder)}
}
