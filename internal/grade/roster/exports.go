package roster

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/archive"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
)

var (
	errTypedText = errors.New("it is text typed into the course's site, not a file")
	errLink      = errors.New("it is a link to a web page, not a file")
)

// An upload is what the name of an item in an export says.
type upload struct {
	grade.Identity
	// original is the name that the student gave, or "" for the folder of all their files.
	original, fileID string
	refusal          error
}

// entries returns the files of an item under the names that the student gave them.
func (up upload) entries(it item) []archive.Entry {
	entries := slices.Clone(it.contents())
	for i := range entries {
		if !it.isDir {
			entries[i].Name = cmp.Or(up.original, it.name)
		} else if up.original != "" {
			entries[i].Name = up.original + "/" + entries[i].Name
		}
		entries[i].Refusal = cmp.Or(up.refusal, entries[i].Refusal)
	}
	return entries
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isCapital keeps to ASCII, since systems disagree on the small letters of other scripts.
func isCapital(r rune) bool { return 'A' <= r && r <= 'Z' }

// moodleUpload reads "FULL NAME_ID_assignsubmission_KIND", which may go on with "_ORIGINAL".
func moodleUpload(name string) (up upload, ok bool) {
	student, rest, found := strings.Cut(name, "_assignsubmission_")
	at := strings.LastIndex(student, "_")
	if !found || at < 0 || !isNumber(student[at+1:]) {
		return up, false
	}
	kind, original, _ := strings.Cut(rest, "_")
	if up.Name, up.ID, up.original = student[:at], student[at+1:], original; strings.HasPrefix(kind, "onlinetext") {
		up.refusal = errTypedText
	}
	return up, true
}

// canvasUpload reads "NAME_USERID_FILEID_ORIGINAL" and its kin, which docs/grading.md lists.
func canvasUpload(name string) (up upload, ok bool) {
	parts := strings.Split(name, "_")
	// The student's name may have underscores of its own.
	if end := slices.IndexFunc(parts, endsName); end > 1 && parts[0] != "anon" {
		parts = slices.Replace(parts, 0, end, strings.Join(parts[:end], "_"))
	}
	late := -1
	if len(parts) > 1 && strings.EqualFold(parts[1], "late") {
		late = 1
	} else if len(parts) > 1 && strings.EqualFold(parts[0], "late") && parts[1] == "anon" {
		late = 0
	}
	if up.Late = new(late >= 0); late >= 0 {
		parts = slices.Delete(parts, late, late+1)
	}
	if len(parts) < 3 || strings.ContainsFunc(parts[0], isCapital) || !isNumber(parts[1]) && parts[0] != "anon" {
		return up, false
	}
	up.Name, up.ID = parts[0], parts[1]
	switch rest := strings.Join(parts[2:], "_"); {
	case rest == "text.html":
		up.original, up.refusal = rest, errTypedText
	case rest == "link.html":
		up.original, up.refusal = rest, errLink
	case len(parts) > 3 && isNumber(parts[2]):
		up.fileID, up.original = parts[2], strings.Join(parts[3:], "_")
	}
	return up, up.original != ""
}

func endsName(part string) bool { return isNumber(part) || strings.EqualFold(part, "late") }

// isCanvasExport guards a plain folder against names such as hw_2026_1_dana.scm. In an
// export most names have the form, an id is one student's, and the file ids vary. They
// need not all differ: a teacher who mends a row leaves a copy of the file.
//
// Several files of what seems one student are more likely hw_1_ID_NAME, unless they are
// still in the zip that they came in.
func isCanvasExport(items []item, zipped bool) bool {
	names, fileIDs := map[string]string{}, map[string]bool{}
	fitting, files := 0, 0
	for _, it := range items {
		up, ok := canvasUpload(it.name)
		if !ok {
			continue
		}
		// A folder, or a name with underscores, may be in an export but is no sign of one.
		if fitting++; it.isDir || strings.Contains(up.Name, "_") {
			continue
		}
		if other, seen := names[up.ID]; seen && other != up.Name {
			return false
		}
		names[up.ID], fileIDs[cmp.Or(up.fileID, it.name)] = up.Name, true
		files++
	}
	idsVary := len(fileIDs) > 1
	if len(names) < 2 {
		idsVary = 2*len(fileIDs) > files && (zipped || files == 1)
	}
	return idsVary && 2*fitting >= len(items)
}

// restoreNames undoes the suffix that Canvas gives a file which is uploaded again, as in
// hw-1.scm, if another of the student's files loads it by its first name.
func restoreNames(uploads []archive.Entry) {
	const maxScriptBytes, maxScripts = 1 << 20, 200
	if len(uploads) < 2 || len(uploads) > maxScripts {
		return
	}
	lacking := map[string]bool{}
	for _, entry := range uploads {
		if !grade.IsScheme(entry.Name) {
			continue
		}
		data, err := entry.Read(maxScriptBytes)
		if err != nil {
			continue // The grader reports a file that cannot be read.
		}
		if file, err := source.Decode(entry.Name, data); err == nil {
			for _, name := range outline.LoadedBy(file) {
				lacking[path.Clean(name)], lacking[path.Clean(name)+".scm"] = true, true
			}
		}
	}
	for _, entry := range uploads {
		delete(lacking, entry.Name)
	}
	// Of several, the last has the highest file id.
	for i, entry := range slices.Backward(uploads) {
		if first, _ := grade.FirstName(entry.Name); lacking[first] {
			uploads[i].Name = first
			delete(lacking, first)
		}
	}
}
