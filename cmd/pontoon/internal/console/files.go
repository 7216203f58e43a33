package console

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/source"
)

// files grants a program whatever its user may do.
type files struct{}

func (files) Open(name string) (io.ReadCloser, error)    { return os.Open(name) }
func (files) Create(name string) (io.WriteCloser, error) { return os.Create(name) }
func (files) Remove(name string) error                   { return os.Remove(name) }

func (files) Exists(name string) (bool, error) {
	_, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return false, nil
	}
	return err == nil, err
}

const maxScriptMiB = 256

// ReadScript reads a file of source text, adding a missing .scm to its name.
func ReadScript(name string) (engine.Script, error) {
	if !isFile(name) && isFile(name+".scm") {
		name += ".scm"
	}
	data, err := readAtMost(name, maxScriptMiB<<20+1)
	var failed *fs.PathError
	if errors.As(err, &failed) {
		err = failed.Err
	} else if len(data) > maxScriptMiB<<20 {
		err = fmt.Errorf("it is over the limit of %d MiB", maxScriptMiB)
	}
	if err != nil {
		return engine.Script{}, fmt.Errorf("cannot read %s: %w", name, err)
	}
	file, err := source.Decode(name, data)
	return engine.Script{File: file}, err
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

func readAtMost(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
