package grade

// This file tells what was handed out from what a student wrote.

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
)

func (w *work) hasText(name, text string) bool {
	file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes)
	return err == nil && sameButForSpacing(file.Text(), text)
}

func sameButForSpacing(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// isAsHandedOut reports whether a file is the sheet, the starter's or a support file, untouched.
// It may have another name, as when Canvas makes sheet-1.md of a second upload.
func (w *work) isAsHandedOut(file *source.File) bool {
	for name, original := range w.spec.HandedOut {
		if (original != "" || name == path.Base(file.Name)) && sameButForSpacing(file.Text(), original) {
			return true
		}
	}
	for name, data := range w.files.support {
		if original, err := source.Decode(name, data); err == nil && sameButForSpacing(file.Text(), original.Text()) {
			return true
		}
	}
	return false
}

// isUntouched reports whether a name, and all of the submission that it mentions, are
// as they were in the starter.
func (w *work) isUntouched(name string, seen map[string]bool) bool {
	if seen[name] {
		return true
	}
	seen[name] = true
	for _, form := range w.definitions[name] {
		if outline.Fingerprint(form) != w.spec.Starter[name] {
			return false
		}
		for _, word := range outline.Words(form) {
			if !w.isUntouched(word, seen) {
				return false
			}
		}
	}
	return true
}

// addsNothing reports whether a script has no code but the starter's.
func (w *work) addsNothing(file *source.File) bool {
	code := fingerprintsOf(file)
	for name, original := range w.spec.HandedOut {
		if IsScheme(name) && slices.Equal(code, fingerprintsOf(source.NewFile(name, original))) {
			return true
		}
	}
	return len(code) == 0
}

func fingerprintsOf(file *source.File) (fingerprints []string) {
	for form := range outline.Forms(file) {
		fingerprints = append(fingerprints, outline.Fingerprint(form))
	}
	return fingerprints
}

// skipsStub reports whether a form is the starter's definition of an answer that the student
// has written in another file, or further up. The latter gets a warning, since the stub
// does count when the student runs the file.
func (w *work) skipsStub(span source.Span) bool {
	if len(w.spec.Starter) == 0 || !span.Known() {
		return false
	}
	form := outline.FormAt(span)
	names := outline.Defined(form)
	if len(names) != 1 || !w.isAnswer(names[0]) || outline.Fingerprint(form) != w.spec.Starter[names[0]] {
		return false
	}
	for _, other := range w.definitions[names[0]] {
		sameFile := other.File.Name == span.File.Name
		if sameFile && other.Start > span.Start || outline.Fingerprint(other) == w.spec.Starter[names[0]] {
			continue
		} else if sameFile {
			w.warn(fmt.Sprintf("%s: the starter's %s was skipped, as it would replace the one at %s; delete it", span, names[0], other.Span))
		}
		return true
	}
	return false
}
