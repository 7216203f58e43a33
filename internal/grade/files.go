package grade

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
)

const maxFileBytes = 1 << 20

var (
	errLooseFile = errors.New("a loose file in a class cannot read others; hand in a folder")
	errOutside   = errors.New("it is outside the submission's folder")
	errReadOnly  = errors.New("files cannot be changed while grading")
	errTooLarge  = errors.New("it is larger than 1 MiB")
	errNotPlain  = errors.New("it is not a plain file")
)

// files is the value.Files of a submission: its own folder, for reading only.
type files struct {
	folder fs.FS // nil for no folder at all
	// opened has the names that the current session has opened.
	opened map[string]bool
}

func (f *files) Open(name string) (fs.File, error) {
	switch name = path.Clean(filepath.ToSlash(name)); {
	case f.folder == nil:
		return nil, errLooseFile
	case !filepath.IsLocal(name):
		return nil, errOutside
	}
	file, err := plainFiles{f.folder}.Open(name)
	if err == nil {
		f.opened[name] = true
	}
	return file, err
}

func (f *files) Stat(name string) (fs.FileInfo, error) {
	if f.folder != nil {
		if info, err := fs.Stat(f.folder, path.Clean(filepath.ToSlash(name))); err == nil {
			return info, nil
		}
	}
	return nil, fs.ErrNotExist
}

func (f *files) Create(string) (io.WriteCloser, error) { return nil, errReadOnly }
func (f *files) Remove(string) error                   { return errReadOnly }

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
