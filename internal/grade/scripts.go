package grade

// This file chooses the files of a submission that are loaded, and their order.

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
)

const maxFiles = 200

// chooseScripts reads those of a submission's files that are the student's source.
func (w *work) chooseScripts(names []string) error {
	found := 0
	for _, name := range names {
		if data, supplied := w.files.support[path.Base(name)]; supplied {
			if original, err := source.Decode(name, data); err == nil && !w.hasText(name, original.Text()) {
				w.flag(name + " is not as it was handed out; the homework's own copy was used")
			}
		} else if !IsScheme(name) {
			w.others = append(w.others, name)
		} else if found++; found > maxFiles {
			w.lose(fmt.Sprintf("only the first %d files were loaded", maxFiles))
		} else if file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes); err != nil {
			w.lose(err.Error())
		} else if outline.IsSpec(file) {
			w.reviewSpec(file)
		} else {
			w.scripts = append(w.scripts, file)
		}
	}
	// An untouched starter that came back with the work is not the student's source.
	if !slices.ContainsFunc(w.scripts, func(file *source.File) bool { return !w.addsNothing(w.mend(file).file) }) {
		w.others = slices.DeleteFunc(w.others, w.takeAsScript)
	}
	if len(w.scripts) == 0 && found == 0 {
		return errors.New("there is no .scm, .ss or .rkt file")
	}
	w.putEntriesFirst()
	return nil
}

// takeAsScript adds a file to the scripts if it is Scheme that was saved as .txt.
func (w *work) takeAsScript(name string) bool {
	if !strings.EqualFold(path.Ext(name), ".txt") || len(w.scripts) == maxFiles {
		return false
	}
	file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes)
	if err != nil || !outline.HasDefinition(w.mend(file).file) || w.isAsHandedOut(file) {
		return false
	}
	w.scripts = append(w.scripts, file)
	return true
}

// sources returns the scripts, in order of name.
func (w *work) sources() []*source.File {
	sources := slices.Clone(w.scripts)
	for _, name := range w.others {
		if w.files.read[name] {
			if file, err := source.ReadFile(ownFiles{w.files}, name, maxFileBytes); err == nil && outline.HasDefinition(file) {
				sources = append(sources, file)
			}
		}
	}
	slices.SortFunc(sources, func(a, b *source.File) int { return strings.Compare(a.Name, b.Name) })
	return sources
}

// putEntriesFirst moves to the end the scripts that another seems to load. A wrong
// guess only changes the order, since whatever is left unloaded is loaded last.
func (w *work) putEntriesFirst() {
	mentioned := map[string]bool{}
	for _, file := range w.scripts {
		for _, name := range filesMeant(file, outline.LoadedBy(w.mend(file).file)) {
			mentioned[name] = true
		}
	}
	var entries, others []*source.File
	for _, file := range w.scripts {
		if mentioned[file.Name] {
			others = append(others, file)
		} else {
			entries = append(entries, file)
		}
	}
	w.scripts, w.entryCount = append(entries, others...), len(entries)
}

// filesMeant returns the files that a script may mean by the names that it loads.
func filesMeant(script *source.File, loaded []string) (names []string) {
	for _, name := range loaded {
		name = path.Join(path.Dir(filepath.ToSlash(script.Name)), name)
		names = append(names, name, name+".scm")
	}
	return names
}
