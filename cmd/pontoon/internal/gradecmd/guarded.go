package gradecmd

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
)

var errTeachers = errors.New("it is the teacher's own")

// guardedFiles is the user's files, for a submission that is one file. That may read its
// neighbours, but not the homework's spec and solutions if those are among them.
type guardedFiles struct {
	cli.Files
	private []string
}

func (g guardedFiles) Sub(name string) (fs.FS, error) {
	folder, err := g.Files.Sub(name)
	return guardedFolder{folder, name, g.private}, err
}

type guardedFolder struct {
	files   fs.FS
	name    string
	private []string
}

func (g guardedFolder) Open(name string) (fs.File, error) {
	for part := name; part != path.Dir(part); part = path.Dir(part) {
		if slices.ContainsFunc(g.private, func(private string) bool { return sameFile(private, filepath.Join(g.name, part)) }) {
			return nil, errTeachers
		}
	}
	return g.files.Open(name)
}

func (g guardedFolder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(g.files, name) }

func (g guardedFolder) Close() error {
	if closer, ok := g.files.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}
