package grade

// This file finds the files of a submission that override each other.

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
)

// A definer is a file that defined an answer, while an entry was being loaded.
type definer struct{ file, entry *source.File }

func (w *work) noteDefiner(form source.Span, entry *source.File) {
	if len(w.scripts) < 2 {
		return
	}
	for _, name := range outline.Defined(outline.FormAt(form)) {
		if w.isAnswer(name) {
			w.definers[name] = append(w.definers[name], definer{form.File, entry})
		}
	}
}

// reviewClashes names the files that define the same answer without knowing of each other.
func (w *work) reviewClashes() {
	clashes := map[[2]string][]string{}
	for _, name := range slices.Sorted(maps.Keys(w.definers)) {
		definers := w.definers[name]
		last := definers[len(definers)-1]
		for _, earlier := range definers {
			pair := [2]string{earlier.file.Name, last.file.Name}
			if earlier.entry != last.entry && earlier.file.Text() != last.file.Text() && !slices.Contains(clashes[pair], name) {
				clashes[pair] = append(clashes[pair], name)
			}
		}
	}
	for _, pair := range slices.SortedFunc(maps.Keys(clashes), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		w.flag(fmt.Sprintf("%s and %s both define %s; %[2]s counted", pair[0], pair[1], strings.Join(clashes[pair], ", ")))
	}
}
