package grade

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"time"

	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/spec"
)

const maxFileBytes = 1 << 20

var (
	errLooseFile = errors.New("a loose file in a class cannot read others; hand in a folder")
	errOutside   = errors.New("it is outside the submission's folder")
	errReadOnly  = errors.New("files cannot be changed while grading")
	errTooLarge  = errors.New("it is larger than 1 MiB")
	errUnpacked  = errors.New("the submission unpacks to more than 64 MiB")
	errNotPlain  = errors.New("it is not a plain file")
)

// files is the value.Files of a submission: its own, and the support files, for reading only.
type files struct {
	readOnly
	folder fs.FS // nil for no folder at all
	// uploads has the files that are in no folder, such as those of an archive.
	uploads map[string]archive.Entry
	// unpacked has the uploads that have been read, and unpackedBytes their size.
	// wastedBytes is what was read of those that were then refused.
	unpacked                   map[string][]byte
	unpackedBytes, wastedBytes int
	// support has the support files by their base names. They come before a student's copies.
	support map[string][]byte
	// opened has the names that the current session has opened, and read those that
	// any has.
	opened, read map[string]bool
}

func (f *files) Open(name string) (fs.File, error) {
	name = path.Clean(filepath.ToSlash(name))
	if data, ok := f.support[path.Base(name)]; ok {
		return newMemoryFile(name, data), nil
	}
	file, err := f.openOwn(name)
	if err == nil {
		f.opened[name], f.read[name] = true, true
	}
	return file, err
}

// openOwn opens a file that the student handed in.
func (f *files) openOwn(name string) (fs.File, error) {
	switch _, uploaded := f.uploads[name]; {
	case uploaded:
		data, err := f.unpack(name, maxFileBytes, errTooLarge)
		if err != nil {
			return nil, err
		}
		return newMemoryFile(name, data), nil
	case f.folder == nil && len(f.uploads) == 0:
		return nil, errLooseFile
	case !filepath.IsLocal(name):
		return nil, errOutside
	case f.folder == nil:
		return nil, fs.ErrNotExist
	}
	return plainFiles{f.folder}.Open(name)
}

func (f *files) Stat(name string) (fs.FileInfo, error) {
	name = path.Clean(filepath.ToSlash(name))
	_, uploaded := f.uploads[name]
	if _, supplied := f.support[path.Base(name)]; uploaded || supplied {
		return newMemoryFile(name, nil), nil
	}
	if f.folder != nil {
		if info, err := fs.Stat(f.folder, name); err == nil {
			return info, nil
		}
	}
	return nil, fs.ErrNotExist
}

// ownFiles has what the student handed in. Opening one does not count as the code's use of it.
type ownFiles struct{ *files }

func (o ownFiles) Open(name string) (fs.File, error) { return o.openOwn(name) }

// specFiles is the value.Files of a spec while it is compiled: the folder that it is in.
type specFiles struct {
	readOnly
	spec *spec.Spec
}

func (f specFiles) Open(name string) (fs.File, error) { return f.spec.Beside.Open(f.spec.NameOf(name)) }

func (f specFiles) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(f.spec.Beside, f.spec.NameOf(name))
}

type readOnly struct{}

func (readOnly) Create(string) (io.WriteCloser, error) { return nil, errReadOnly }
func (readOnly) Remove(string) error                   { return errReadOnly }

// A memoryFile is an open file, and its own fs.FileInfo.
type memoryFile struct {
	*bytes.Reader
	name string
}

func newMemoryFile(name string, data []byte) memoryFile {
	return memoryFile{bytes.NewReader(data), path.Base(name)}
}

func (m memoryFile) Stat() (fs.FileInfo, error) { return m, nil }
func (m memoryFile) Name() string               { return m.name }
func (memoryFile) Close() error                 { return nil }
func (memoryFile) Mode() fs.FileMode            { return 0o444 }
func (memoryFile) ModTime() time.Time           { return time.Time{} }
func (memoryFile) IsDir() bool                  { return false }
func (memoryFile) Sys() any                     { return nil }

// plainFiles looks at a file before it opens it, since a pipe or a device might never end.
type plainFiles struct{ fs.FS }

func (p plainFiles) Open(name string) (fs.File, error) {
	switch info, err := fs.Stat(p.FS, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotPlain
	case info.Size() > maxFileBytes:
		return nil, errTooLarge
	}
	return p.FS.Open(name)
}
