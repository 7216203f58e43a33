// Package archive lists the files in a zip. Nothing is written to a disk, so no entry
// can lead anywhere.
package archive

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// An Entry is a file that is read only if it is needed.
type Entry struct {
	// Name is its path, with slashes.
	Name string
	Open func() (io.ReadCloser, error)
	// Refusal, if not nil, says why the file is not to be read.
	Refusal error
	// IsFolder marks the entry of a folder, which may be all that tells of an empty one.
	IsFolder bool
}

// ErrTooLarge is the error of Read for a file that is over its limit.
var ErrTooLarge = errors.New("it is too large")

// ErrNotFile is the refusal of a link, a device or the like.
var ErrNotFile = errors.New("it is a link, or something else that is not a plain file")

// Read returns what the file holds, unless that is more than limit bytes. With an error,
// it returns as much as it had read.
func (e Entry) Read(limit int) ([]byte, error) {
	if e.Refusal != nil {
		return nil, e.Refusal
	}
	r, err := e.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return data, ErrTooLarge
	}
	return data, err
}

// IsZip reports whether a file is named as a zip.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// List returns the files and folders of a zip, which may have maxEntries of them.
func List(r io.ReaderAt, size int64, maxEntries int) (entries []Entry, err error) {
	contents, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is damaged, or is not a zip archive")
	}
	if len(contents.File) > maxEntries {
		return nil, fmt.Errorf("it has more than %d entries", maxEntries)
	}
	for _, file := range contents.File {
		if name := nameOf(file); !strings.HasSuffix(name, "/") && !file.Mode().IsDir() {
			entries = append(entries, entryOf(path.Clean(name), file))
		} else if name = path.Clean(name); fs.ValidPath(name) && name != "." {
			entries = append(entries, Entry{Name: name, IsFolder: true})
		}
	}
	return entries, nil
}

// nameOf follows the format in taking other names than UTF-8 for code page 437, and
// Windows in taking a backslash for a slash.
func nameOf(file *zip.File) string {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // Every byte decodes.
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func entryOf(name string, file *zip.File) Entry {
	const encryptedFlag = 1
	entry := Entry{Name: name, Open: file.Open}
	switch {
	case !fs.ValidPath(name):
		entry.Refusal = errors.New("its name leads outside the archive")
	case !file.Mode().IsRegular():
		entry.Refusal = ErrNotFile
	case file.Flags&encryptedFlag != 0:
		entry.Refusal = errors.New("it needs a password")
	case file.Method != zip.Store && file.Method != zip.Deflate:
		entry.Refusal = errors.New("it is compressed by another method than Deflate")
	}
	return entry
}
