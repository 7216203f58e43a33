package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// MaxScriptSize is the most bytes that are read from a file of Scheme.
const MaxScriptSize = 256 << 20

// Read decodes all that r holds, unless that is more than limit bytes.
func Read(name string, r io.Reader, limit int) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err == nil && len(data) > limit {
		err = fmt.Errorf("it is larger than %d MiB", limit>>20)
	}
	if err != nil {
		return nil, Unreadable(name, err)
	}
	file, err := Decode(name, data)
	if err == nil {
		file.stored = true
	}
	return file, err
}

// ReadFile is Read for one of some files.
func ReadFile(files fs.FS, name string, limit int) (*File, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	defer file.Close()
	return Read(name, file, limit)
}

// ReadScript reads a file of Scheme that a user has named, perhaps without its ".scm".
func ReadScript(files fs.FS, name string) (*File, error) {
	isFile := func(name string) bool {
		info, err := fs.Stat(files, name)
		return err == nil && !info.IsDir()
	}
	if !isFile(name) && isFile(name+".scm") {
		name += ".scm"
	}
	return ReadFile(files, name, MaxScriptSize)
}

// Unreadable returns an error that calls a file by the name that the user knows.
func Unreadable(name string, err error) *fs.PathError {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return &fs.PathError{Op: "cannot read", Path: name, Err: err}
}
