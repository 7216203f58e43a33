// Package osfiles is the operating system's files, for the commands.
package osfiles

import (
	"io"
	"io/fs"
	"os"
)

// Files is every file that the user may use, by the names that the operating
// system has for them.
type Files struct{}

func (Files) Open(name string) (fs.File, error)          { return os.Open(name) }
func (Files) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (Files) Create(name string) (io.WriteCloser, error) { return os.Create(name) }
func (Files) Remove(name string) error                   { return os.Remove(name) }
func (Files) StartFolder() (string, error)               { return os.Getwd() }

// Sub returns a folder that no name or link leads out of. The caller closes it.
func (Files) Sub(folder string) (fs.FS, error) {
	root, err := os.OpenRoot(folder)
	return rootFiles{root}, err
}

// rootFiles differs from the root's own FS in taking names that are not UTF-8.
type rootFiles struct{ *os.Root }

func (r rootFiles) Open(name string) (fs.File, error) { return r.Root.Open(name) }
