// Package roster finds the students in a folder or a zip: a plain one, or what Canvas
// or Moodle exports.
package roster

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/source"
)

const maxEntries = 100_000

// An item is a file or a folder at the top of a class.
type item struct {
	name  string
	isDir bool
	// alone is the item as a student of its own.
	alone grade.Submission
	// contents returns the file, or the files in the folder by their names there.
	contents func() []archive.Entry
}

// FromFolder returns the students in one of files' folders, by name. It leaves out the
// paths for which isTeachers is true. Files is as for a grade.Submission.
func FromFolder(files fs.FS, folder string, isTeachers func(path string) bool) ([]grade.Submission, error) {
	entries, err := fs.ReadDir(files, folder)
	var items []item
	for _, entry := range entries {
		path, name := filepath.Join(folder, entry.Name()), source.DecodeBytes([]byte(entry.Name()))
		if grade.IsClutter(name) || isTeachers(path) {
			continue
		}
		info, err := fs.Stat(files, path)
		isDir := err == nil && info.IsDir()
		items = append(items, item{name, isDir, grade.Submission{Files: files, Path: path, Loose: true}, func() []archive.Entry {
			if isDir {
				return filesIn(files, path)
			}
			return []archive.Entry{grade.EntryOf(files, path, name)}
		}})
	}
	return students(items, isCanvasExport(items, false)), err
}

// filesIn refuses links, which might lead to another student's work.
func filesIn(files fs.FS, folder string) (entries []archive.Entry) {
	fs.WalkDir(files, folder, func(path string, entry fs.DirEntry, err error) error {
		name, _ := filepath.Rel(folder, path)
		file := grade.EntryOf(files, path, source.DecodeBytes([]byte(filepath.ToSlash(name))))
		if name == "." {
			file.Name = filepath.Base(folder)
		}
		if file.Refusal = err; err == nil && !entry.Type().IsRegular() {
			file.Refusal = archive.ErrNotFile
		}
		if err != nil || !entry.IsDir() {
			entries = append(entries, file)
		}
		return nil
	})
	return entries
}

// FromZip returns the students in a zip, by name. Their files are read from r when they are graded.
func FromZip(r io.ReaderAt, size int64) ([]grade.Submission, error) {
	entries, err := archive.List(r, size, maxEntries)
	items := itemsOf(withoutClutter(entries))
	// A class that was zipped by hand is often inside the folder that was zipped.
	if len(items) == 1 && items[0].isDir {
		if _, isStudent := moodleUpload(items[0].name); !isStudent {
			items = itemsOf(items[0].contents())
		}
	}
	return students(items, isCanvasExport(items, true)), err
}

// withoutClutter keeps the folder that clutter is in, since nothing else may tell of its student.
func withoutClutter(entries []archive.Entry) (kept []archive.Entry) {
	for _, entry := range entries {
		parts := strings.Split(entry.Name, "/")
		if !grade.IsInClutter(entry.Name) {
			kept = append(kept, entry)
		} else if at := slices.IndexFunc(parts, grade.IsClutter); at > 0 {
			kept = append(kept, archive.Entry{Name: strings.Join(parts[:at], "/"), IsFolder: true})
		}
	}
	return kept
}

func itemsOf(entries []archive.Entry) (items []item) {
	add := func(name string, isDir bool, files []archive.Entry) {
		items = append(items, item{name, isDir, grade.Submission{Uploads: files, Loose: !isDir}, func() []archive.Entry { return files }})
	}
	folders := map[string][]archive.Entry{}
	for _, entry := range entries {
		if folder, rest, inFolder := strings.Cut(entry.Name, "/"); inFolder && fs.ValidPath(entry.Name) {
			entry.Name = rest
			folders[folder] = append(folders[folder], entry)
		} else if entry.IsFolder {
			folders[entry.Name] = slices.Clip(folders[entry.Name]) // This lists it even if it is empty.
		} else {
			add(entry.Name, false, []archive.Entry{entry})
		}
	}
	for folder, files := range folders {
		add(folder, true, files)
	}
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	return items
}

// students makes one submission of all that a student has in an export, and one of each other item.
func students(items []item, isCanvas bool) (submissions []grade.Submission) {
	position := map[[2]string]int{}
	for _, it := range items {
		up, exported := moodleUpload(it.name)
		if !exported && isCanvas {
			up, exported = canvasUpload(it.name)
		}
		if !exported {
			it.alone.Student = it.name
			submissions = append(submissions, it.alone)
			continue
		}
		key := [2]string{up.Name, up.ID}
		if _, seen := position[key]; !seen {
			position[key] = len(submissions)
			submissions = append(submissions, grade.Submission{Student: up.Name + "_" + up.ID, Identity: up.Identity})
		}
		s := &submissions[position[key]]
		if up.Late != nil && *up.Late {
			s.Late = up.Late
		}
		s.Uploads = append(s.Uploads, up.entries(it)...)
	}
	for _, at := range position {
		if isCanvas {
			restoreNames(submissions[at].Uploads)
		}
	}
	tellApart(submissions)
	return submissions
}

// tellApart numbers the students whose names are the same once they are decoded.
func tellApart(submissions []grade.Submission) {
	taken := map[string]bool{}
	for i := range submissions {
		name := submissions[i].Student
		for number := 2; taken[submissions[i].Student]; number++ {
			submissions[i].Student = fmt.Sprintf("%s (%d)", name, number)
		}
		taken[submissions[i].Student] = true
	}
}
