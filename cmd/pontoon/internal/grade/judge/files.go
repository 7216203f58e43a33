package judge

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pontoon/pontoon/internal/source"
)

const mostFileBytes = 1 << 20

var (
	errLooseFile = errors.New("a loose file in a class cannot read others; hand in a folder")
	errOutside   = errors.New("it is outside the submission's folder")
	errReadOnly  = errors.New("files cannot be changed while grading")
	errTooLarge  = errors.New("it is larger than 1 MiB")
	errNotPlain  = errors.New("it is not a plain file")
)

// files is the value.Files of a submission: its own folder, for reading only.
type files struct {
	root *os.Root // nil for no folder at all
	// contents saves reading a file again for each question.
	contents map[string][]byte
	// opened has the names that the current session has opened.
	opened map[string]bool
}

func (f *files) Open(name string) (io.ReadCloser, error) {
	data, err := f.read(filepath.Clean(name))
	if err != nil {
		return nil, err
	}
	return io.NopCloser(bytes.NewReader(data)), nil
}

func (f *files) read(name string) (data []byte, err error) {
	const mostCached = 64
	data, cached := f.contents[name]
	switch {
	case cached:
	case f.root == nil:
		return nil, errLooseFile
	case !filepath.IsLocal(name):
		return nil, errOutside
	default:
		if data, err = readPlain(name, f.root.Stat, f.root.ReadFile); err != nil {
			return nil, err
		}
		if len(f.contents) < mostCached {
			f.contents[name] = data
		}
	}
	f.opened[name] = true
	return data, nil
}

// readPlain looks before it reads, since a pipe or a device might never end.
func readPlain(name string, stat func(string) (fs.FileInfo, error), read func(string) ([]byte, error)) ([]byte, error) {
	switch info, err := stat(name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotPlain
	case info.Size() > mostFileBytes:
		return nil, errTooLarge
	}
	return read(name)
}

func (f *files) source(name string) (*source.File, error) {
	data, err := f.read(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	return source.Decode(name, data)
}

// unreadable names a file as the student knows it, wherever the class is kept.
func unreadable(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return &fs.PathError{Op: "cannot read", Path: name, Err: err}
}

func (f *files) Exists(name string) (bool, error) {
	if f.root == nil {
		return false, nil
	}
	_, err := f.root.Stat(name)
	return err == nil, nil
}

func (f *files) Create(string) (io.WriteCloser, error) { return nil, errReadOnly }
func (f *files) Remove(string) error                   { return errReadOnly }
