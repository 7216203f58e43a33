package judge

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
)

const mostFiles = 200

// A Submission is one student's file or folder.
type Submission struct {
	Student, Path string
	// Loose says that a file's neighbours are other students'.
	Loose bool
}

// IsClutter reports whether a file or folder is one that systems add unasked.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

// IsScheme reports whether a file is named as Scheme source.
func IsScheme(name string) bool {
	return slices.Contains([]string{".scm", ".ss", ".rkt"}, strings.ToLower(filepath.Ext(name)))
}

// open finds the submission's scripts. What goes wrong is a problem in its report.
func (s Submission) open() *work {
	w := &work{failed: map[place]bool{}, broken: map[string]Outcome{}}
	w.files = &files{contents: map[string][]byte{}, opened: map[string]bool{}}
	info, err := os.Stat(s.Path)
	switch {
	case err != nil:
		err = unreadable(filepath.Base(s.Path), err)
	case info.IsDir():
		err = w.openFolder(s.Path)
	default:
		err = w.openFile(s)
	}
	if err != nil {
		w.problems = append(w.problems, err.Error())
	}
	return w
}

func (w *work) close() {
	if w.files.root != nil {
		w.files.root.Close()
	}
}

func (w *work) openFile(s Submission) error {
	name := filepath.Base(s.Path)
	data, err := readPlain(s.Path, os.Stat, os.ReadFile)
	if err != nil {
		return unreadable(name, err)
	}
	file, err := source.Decode(name, data)
	if err != nil {
		return err
	}
	w.scripts, w.tops = []*source.File{file}, 1
	if !s.Loose {
		w.files.root, err = os.OpenRoot(filepath.Dir(s.Path))
	}
	return err
}

func (w *work) openFolder(folder string) (err error) {
	if w.files.root, err = os.OpenRoot(folder); err != nil {
		return unreadable(filepath.Base(folder), err)
	}
	found := 0
	err = fs.WalkDir(w.files.root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			w.problems = append(w.problems, unreadable(name, err).Error())
		case name != "." && IsClutter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && IsScheme(name):
			if found++; found > mostFiles {
				return fmt.Errorf("only the first %d files were loaded", mostFiles)
			}
			if file, err := w.files.source(filepath.FromSlash(name)); err != nil {
				w.problems = append(w.problems, err.Error())
			} else {
				w.scripts = append(w.scripts, file)
			}
		}
		return nil
	})
	if found == 0 {
		return errors.New("the folder has no .scm, .ss or .rkt file")
	}
	w.putTopsFirst()
	return err
}

// putTopsFirst moves to the end the scripts that another seems to load. A wrong
// guess only changes the order, since whatever is left unloaded is loaded last.
func (w *work) putTopsFirst() {
	mention := regexp.MustCompile(`(?im)^[^;\n]*\((?:load|include|require)\s+"([^"]+)"`)
	mentioned := map[string]bool{}
	for _, file := range w.scripts {
		for _, match := range mention.FindAllStringSubmatch(file.Text(), -1) {
			name := filepath.Join(filepath.Dir(file.Name), match[1])
			mentioned[name], mentioned[name+".scm"] = true, true
		}
	}
	var tops, others []*source.File
	for _, file := range w.scripts {
		if mentioned[file.Name] {
			others = append(others, file)
		} else {
			tops = append(tops, file)
		}
	}
	w.scripts, w.tops = append(tops, others...), len(tops)
}
