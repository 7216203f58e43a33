package grade

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/reader"
)

// A Submission is one student's file or folder, or uploads.
type Submission struct {
	Student string
	Identity
	// Path names the file or folder among Files. The student's code gets only its own
	// folder, so Files must be an fs.SubFS if a link could lead out of that.
	Files fs.FS
	Path  string
	// Loose says that a file's neighbours are other students'.
	Loose bool
	// Uploads are the student's files if Files is nil.
	Uploads []archive.Entry
}

// IsClutter reports whether a file or folder is one that systems add unasked.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

// IsInClutter is IsClutter for each part of a name in an archive.
func IsInClutter(name string) bool {
	return fs.ValidPath(name) && slices.ContainsFunc(strings.Split(name, "/"), IsClutter)
}

// IsScheme reports whether a file is named as Scheme source.
func IsScheme(name string) bool {
	return slices.Contains([]string{".scm", ".ss", ".rkt"}, strings.ToLower(filepath.Ext(name)))
}

// open finds the submission's scripts. What goes wrong is a problem in its report.
func (j *Judge) open(s Submission) *work {
	w := &work{spec: j.spec, mended: map[string]mendedFile{}, definitions: map[string][]reader.Node{}}
	w.forgetLoading()
	w.files = &files{
		support: j.support.data, uploads: map[string]archive.Entry{}, unpacked: map[string][]byte{},
		opened: map[string]bool{}, read: map[string]bool{},
	}
	if err := w.find(s); err != nil {
		w.lose(err.Error())
	}
	for _, file := range w.scripts {
		for form := range outline.Forms(w.mend(file).file) {
			for _, name := range outline.Defined(form) {
				w.definitions[name] = append(w.definitions[name], form)
			}
		}
	}
	return w
}

func (w *work) find(s Submission) error {
	if s.Files == nil {
		if s.Loose && !archive.IsZip(s.Uploads[0].Name) {
			w.files.uploads[s.Uploads[0].Name] = s.Uploads[0]
			return w.readOnlyScript(s.Uploads[0].Name, ownFiles{w.files}, s.Uploads[0].Name)
		}
		return w.chooseScripts(w.addUploads(s.Uploads, "", 0))
	}
	name := source.DecodeBytes([]byte(filepath.Base(s.Path)))
	switch info, err := fs.Stat(s.Files, s.Path); {
	case errors.Is(err, fs.ErrNotExist):
		return source.Unreadable(name, errors.New("it is a link that leads nowhere, or is gone"))
	case err != nil:
		return source.Unreadable(name, err)
	case info.IsDir():
		return w.openFolder(s)
	case archive.IsZip(name):
		return w.chooseScripts(w.addUploads([]archive.Entry{EntryOf(s.Files, s.Path, name)}, "", 0))
	}
	if err := w.readOnlyScript(name, plainFiles{s.Files}, s.Path); err != nil || s.Loose {
		return err
	}
	return w.enter(s, filepath.Dir(s.Path))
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

// readOnlyScript makes one file the whole submission, whatever its name ends in.
func (w *work) readOnlyScript(name string, files fs.FS, path string) error {
	opened, err := files.Open(path)
	if err != nil {
		return source.Unreadable(name, err)
	}
	defer opened.Close()
	file, err := source.Read(name, opened, maxFileBytes)
	if err == nil {
		w.scripts, w.entryCount = []*source.File{file}, 1
	}
	return err
}

func (w *work) openFolder(s Submission) error {
	if err := w.enter(s, s.Path); err != nil {
		return err
	}
	var names []string
	var archives []archive.Entry
	fs.WalkDir(w.files.folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			w.lose(source.Unreadable(name, err).Error())
		case name != "." && IsClutter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.IsDir():
		case archive.IsZip(name):
			archives = append(archives, EntryOf(w.files.folder, name, name))
		default:
			names = append(names, name)
		}
		return nil
	})
	return w.chooseScripts(append(w.addUploads(archives, "", 0), names...))
}
