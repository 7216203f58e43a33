package grade

// This file reads the files of a submission that are in no folder, such as those of a zip.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/archive"
)

const (
	maxEntries = 5000 // files of any kind, with those in archives
	maxNesting = 3    // archives inside each other
	// maxUnpackedBytes bounds all that is read from the archives and uploads of one student.
	maxUnpackedBytes = 64 << 20
	// maxWastedBytes is the same for files that turn out too large or damaged.
	maxWastedBytes = 4 * maxUnpackedBytes
)

// EntryOf returns one of some files as an upload with this name.
func EntryOf(files fs.FS, file, name string) archive.Entry {
	return archive.Entry{Name: name, Open: func() (io.ReadCloser, error) {
		if info, err := fs.Stat(files, file); err == nil && !info.Mode().IsRegular() {
			return nil, errNotPlain
		}
		return files.Open(file)
	}}
}

// addUploads makes entries readable under a folder's name, with each archive among them
// as a folder in turn. It returns their names in the order of loading. What is in an
// archive comes first, so that a backup does not have the last word.
func (w *work) addUploads(entries []archive.Entry, folder string, nesting int) (names []string) {
	var loose []string
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), inOrderOfLoading) {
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

// inOrderOfLoading goes by name, but puts a file that was uploaded again after the earlier ones.
func inOrderOfLoading(a, b archive.Entry) int {
	firstA, countA := FirstName(a.Name)
	firstB, countB := FirstName(b.Name)
	return cmp.Or(strings.Compare(firstA, firstB), cmp.Compare(countA, countB))
}

// FirstName takes off the number that Canvas gives a file which is uploaded again, as in
// hw-1.scm. The number is 0 if there is none.
func FirstName(name string) (first string, number uint64) {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	at := strings.LastIndex(stem, "-")
	if number, err := strconv.ParseUint(stem[at+1:], 10, 64); at > 0 && err == nil {
		return stem[:at] + extension, number
	}
	return name, 0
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

// unpack reads an upload once. What is read in vain has a budget of its own, so that one
// large or damaged archive does not cost a student the other files.
func (f *files) unpack(name string, limit int, tooLarge error) ([]byte, error) {
	if data, ok := f.unpacked[name]; ok {
		return data, nil
	}
	room := min(maxUnpackedBytes-f.unpackedBytes, max(0, maxWastedBytes-f.wastedBytes))
	if room < limit {
		limit, tooLarge = room, errUnpacked
	}
	upload := f.uploads[name]
	data, err := upload.Read(limit)
	if errors.Is(err, archive.ErrTooLarge) {
		err = tooLarge
	}
	if err != nil {
		upload.Refusal = err
		f.uploads[name], f.wastedBytes = upload, f.wastedBytes+len(data)
		return nil, err
	}
	f.unpacked[name], f.unpackedBytes = data, f.unpackedBytes+len(data)
	return data, nil
}
