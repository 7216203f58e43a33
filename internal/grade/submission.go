package grade

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/reader"
)

const (
	maxFiles   = 200  // source files
	maxEntries = 5000 // files of any kind, with those in archives
	maxNesting = 3    // archives inside each other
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

// EntryOf returns one of some files as an upload with this name.
func EntryOf(files fs.FS, file, name string) archive.Entry {
	return archive.Entry{Name: name, Open: func() (io.ReadCloser, error) {
		if info, err := fs.Stat(files, file); err == nil && !info.Mode().IsRegular() {
			return nil, errNotPlain
		}
		return files.Open(file)
	}}
}

// ownFiles has what the student handed in. Opening one does not count as the code's use of it.
type ownFiles struct{ *files }

func (o ownFiles) Open(name string) (fs.File, error) { return o.openOwn(name) }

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

// addUploads makes entries readable under a folder's name, with each archive among them
// as a folder in turn. It returns their names in the order of loading. What is in an
// archive comes first, so that a backup does not have the last word.
func (w *work) addUploads(entries []archive.Entry, folder string, nesting int) (names []string) {
	var loose []string
	byName := func(a, b archive.Entry) int { return strings.Compare(a.Name, b.Name) }
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), byName) {
		name := folder + entry.Name
		_, twice := w.files.uploads[name]
		switch {
		case entry.IsFolder || IsInClutter(entry.Name):
		case entry.Refusal != nil:
			w.leaveOut(name, entry.Refusal)
		case twice:
			w.leaveOut(name, errors.New("it is the second file of that name"))
		case len(w.files.uploads) == maxEntries:
			w.flag(fmt.Sprintf("only the first %d files were looked at", maxEntries))
		case archive.IsZip(name):
			w.files.uploads[name] = entry
			inner, err := w.listArchive(name, nesting)
			if err != nil {
				w.leaveOut(name, err)
			}
			names = append(names, w.addUploads(inner, name+"/", nesting+1)...)
		default:
			w.files.uploads[name], loose = entry, append(loose, name)
		}
	}
	return append(names, loose...)
}

func (w *work) listArchive(name string, nesting int) ([]archive.Entry, error) {
	if nesting == maxNesting {
		return nil, fmt.Errorf("it is inside %d other archives", maxNesting)
	}
	data, err := w.files.unpack(name, maxUnpackedBytes, errUnpacked)
	if err != nil {
		return nil, err
	}
	entries, err := archive.List(bytes.NewReader(data), int64(len(data)), maxEntries)
	if err == nil && len(entries) == 0 {
		err = errors.New("the archive is empty")
	}
	return entries, err
}

// chooseScripts reads those of a submission's files that are the student's source.
func (w *work) chooseScripts(names []string) error {
	found := 0
	for _, name := range names {
		if data, supplied := w.files.support[path.Base(name)]; supplied {
			if original, err := source.Decode(name, data); err == nil && !w.hasText(name, original.Text()) {
				w.flag(name + " is not as it was handed out; the homework's own copy was used")
			}
		} else if !IsScheme(name) {
			w.others = append(w.others, name)
		} else if found++; found > maxFiles {
			w.lose(fmt.Sprintf("only the first %d files were loaded", maxFiles))
		} else if file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes); err != nil {
			w.lose(err.Error())
		} else if outline.IsSpec(file) {
			w.reviewSpec(file)
		} else {
			w.scripts = append(w.scripts, file)
		}
	}
	// An untouched starter that came back with the work is not the student's source.
	if !slices.ContainsFunc(w.scripts, func(file *source.File) bool { return !w.isAsHandedOut(file) }) {
		w.others = slices.DeleteFunc(w.others, w.takeAsScript)
	}
	if len(w.scripts) == 0 && found == 0 {
		return errors.New("there is no .scm, .ss or .rkt file")
	}
	w.putEntriesFirst()
	return nil
}

// takeAsScript adds a file to the scripts if it is Scheme that was saved as .txt.
func (w *work) takeAsScript(name string) bool {
	if !strings.EqualFold(path.Ext(name), ".txt") || len(w.scripts) == maxFiles {
		return false
	}
	file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes)
	if err != nil || !outline.HasDefinition(w.mend(file).file) || w.isAsHandedOut(file) {
		return false
	}
	w.scripts = append(w.scripts, file)
	return true
}

func (w *work) hasText(name, text string) bool {
	file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes)
	return err == nil && sameButForSpacing(file.Text(), text)
}

func sameButForSpacing(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// isAsHandedOut reports whether a file is the sheet or one of the starter's, untouched.
func (w *work) isAsHandedOut(file *source.File) bool {
	original, handedOut := w.spec.HandedOut[path.Base(file.Name)]
	return handedOut && sameButForSpacing(file.Text(), original)
}

// sources returns the scripts, in order of name.
func (w *work) sources() []*source.File {
	sources := slices.Clone(w.scripts)
	for _, name := range w.others {
		if w.files.read[name] {
			if file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes); err == nil && outline.HasDefinition(file) {
				sources = append(sources, file)
			}
		}
	}
	slices.SortFunc(sources, func(a, b *source.File) int { return strings.Compare(a.Name, b.Name) })
	return sources
}

// putEntriesFirst moves to the end the scripts that another seems to load. A wrong
// guess only changes the order, since whatever is left unloaded is loaded last.
func (w *work) putEntriesFirst() {
	mentioned := map[string]bool{}
	for _, file := range w.scripts {
		for _, loaded := range outline.LoadedBy(w.mend(file).file) {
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
