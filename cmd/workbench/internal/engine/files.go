package engine

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"testing/fstest"
)

const maxWrittenBytes, maxWrittenFiles = 16 << 20, 100

var errFull = errors.New("a program in the workbench may write 100 files, and 16 MiB in all")

// files are what a program reads and writes. What it writes is its own until the next Run, and
// is offered for download, so that no program can spoil the user's saved files.
type files struct {
	page    *link
	folder  fstest.MapFS
	written fstest.MapFS
}

func newFiles(folder fstest.MapFS, page *link) *files {
	return &files{page: page, folder: folder, written: fstest.MapFS{}}
}

// refresh takes the user's files as they are now.
func (f *files) refresh(folder fstest.MapFS) {
	maps.Copy(folder, f.written)
	f.folder = folder
}

func (f *files) Open(name string) (fs.File, error)     { return f.folder.Open(path.Clean(name)) }
func (f *files) Stat(name string) (fs.FileInfo, error) { return f.folder.Stat(path.Clean(name)) }

func (f *files) Create(name string) (io.WriteCloser, error) {
	name = path.Clean(name)
	if !fs.ValidPath(name) || name == "." {
		return nil, &fs.PathError{Op: "create", Path: name, Err: fs.ErrPermission}
	} else if f.written[name] == nil && len(f.written) == maxWrittenFiles {
		return nil, &fs.PathError{Op: "create", Path: name, Err: errFull}
	}
	file := &fstest.MapFile{}
	f.folder[name], f.written[name] = file, file
	return writtenFile{f, name, file}, nil
}

func (f *files) Remove(name string) error {
	name = path.Clean(name)
	if f.folder[name] == nil {
		return &fs.PathError{Op: "remove", Path: name, Err: fs.ErrNotExist}
	}
	delete(f.folder, name)
	delete(f.written, name)
	return nil
}

type writtenFile struct {
	files *files
	name  string
	file  *fstest.MapFile
}

func (w writtenFile) Write(data []byte) (int, error) {
	total := len(data)
	for _, file := range w.files.written {
		total += len(file.Data)
	}
	// A file that has been deleted or replaced may still be open.
	if w.files.written[w.name] != w.file {
		return len(data), nil
	} else if total > maxWrittenBytes {
		return 0, errFull
	}
	w.file.Data = append(w.file.Data, data...)
	return len(data), nil
}

func (w writtenFile) Close() error {
	w.files.page.show(item{Kind: "file", Text: w.name, Data: w.file.Data})
	return nil
}
