package grade

// This file tells what was handed out from what a student wrote.

import (
	"path"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/reader"
)

func (w *work) hasText(name, text string) bool {
	file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes)
	return err == nil && sameButForSpacing(file.Text(), text)
}

func sameButForSpacing(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

// isAsHandedOut reports whether a file is the sheet or one of the starter's, untouched.
func (w *work) isAsHandedOut(file *source.File) bool {
	original, handedOut := w.spec.HandedOut[path.Base(file.Name)]
	return handedOut && sameButForSpacing(file.Text(), original)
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

// isLeftoverStub reports whether a form is the starter's definition of an answer that
// the student has written in another file.
func (w *work) isLeftoverStub(span source.Span) bool {
	if len(w.spec.Starter) == 0 || len(w.scripts) < 2 {
		return false
	}
	form := outline.FormAt(span)
	names := outline.Defined(form)
	if len(names) != 1 || !w.isAnswer(names[0]) || outline.Fingerprint(form) != w.spec.Starter[names[0]] {
		return false
	}
	return slices.ContainsFunc(w.definitions[names[0]], func(other reader.Node) bool {
		return other.File.Name != span.File.Name && outline.Fingerprint(other) != w.spec.Starter[names[0]]
	})
}
