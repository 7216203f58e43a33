package grade

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

const maxFiles = 200

// A Submission is one student's file or folder.
type Submission struct {
	Student string
	// Path names the file or folder among Files. The student's code gets only its own
	// folder, so Files must be an fs.SubFS if a link could lead out of that.
	Files fs.FS
	Path  string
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
	w.files = &files{opened: map[string]bool{}}
	info, err := fs.Stat(s.Files, s.Path)
	switch {
	case err != nil:
		err = source.Unreadable(filepath.Base(s.Path), err)
	case info.IsDir():
		err = w.openFolder(s)
	default:
		err = w.openFile(s)
	}
	if err != nil {
		w.problems = append(w.problems, err.Error())
	}
	return w
}

// enter makes a folder of the submission the one that its code can read.
func (w *work) enter(s Submission, name string) error {
	sub := func(name string) (fs.FS, error) { return fs.Sub(s.Files, name) }
	if files, ok := s.Files.(fs.SubFS); ok {
		sub = files.Sub // fs.Sub would refuse an absolute name without asking.
	}
	folder, err := sub(name)
	if err != nil {
		return source.Unreadable(filepath.Base(name), err)
	}
	w.files.folder = folder
	return nil
}

func (w *work) close() {
	if folder, ok := w.files.folder.(io.Closer); ok {
		folder.Close()
	}
}

func (w *work) openFile(s Submission) error {
	name := filepath.Base(s.Path)
	opened, err := plainFiles{s.Files}.Open(s.Path)
	if err != nil {
		return source.Unreadable(name, err)
	}
	defer opened.Close()
	file, err := source.Read(name, opened, maxFileBytes)
	if err != nil {
		return err
	}
	if w.scripts, w.entryCount = []*source.File{file}, 1; s.Loose {
		return nil
	}
	return w.enter(s, filepath.Dir(s.Path))
}

func (w *work) openFolder(s Submission) error {
	if err := w.enter(s, s.Path); err != nil {
		return err
	}
	found := 0
	err := fs.WalkDir(w.files.folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			w.problems = append(w.problems, source.Unreadable(name, err).Error())
		case name != "." && IsClutter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && IsScheme(name):
			if found++; found > maxFiles {
				return fmt.Errorf("only the first %d files were loaded", maxFiles)
			}
			if file, err := source.ReadFile(w.files, name, maxFileBytes); err != nil {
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
	w.putEntriesFirst()
	return err
}

// putEntriesFirst moves to the end the scripts that another seems to load. A wrong
// guess only changes the order, since whatever is left unloaded is loaded last.
func (w *work) putEntriesFirst() {
	mentioned := map[string]bool{}
	for _, file := range w.scripts {
		for _, loaded := range filesLoadedBy(file) {
			name := path.Join(path.Dir(file.Name), loaded)
			mentioned[name], mentioned[name+".scm"] = true, true
		}
	}
	var entries, others []*source.File
	for _, file := range w.scripts {
		if mentioned[file.Name] {
			others = append(others, file)
		} else {
			entries = append(entries, file)
		}
	}
	w.scripts, w.entryCount = append(entries, others...), len(entries)
}

func filesLoadedBy(file *source.File) (names []string) {
	for top := range reader.NewTree(value.Unmetered{}, file).TopLevel() {
		for form := range top.All() {
			if slices.Contains([]string{"load", "include", "require"}, strings.ToLower(form.Head())) {
				if parts := form.Parts(); len(parts) > 1 && parts[1].Kind == reader.Quoted {
					names = append(names, strings.Trim(parts[1].Text(), `"`))
				}
			}
		}
	}
	return names
}
