package repl

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/pontoon/pontoon/reader"
)

// Complete returns the word at the end of before, and the endings that it may
// have. Before is the start of the line that follows a draft.
func (s *Session) Complete(draft *Draft, before string) (word string, endings []string) {
	if command, ok := strings.CutPrefix(strings.TrimLeft(before, " "), ","); ok && draft.IsComplete() {
		if name, argument, spaced := strings.Cut(command, " "); !spaced {
			return "," + name, endingsOf(name, s.commandNames())
		} else if name == "load" {
			return s.completePath(strings.TrimLeft(argument, ` "`))
		}
	}
	row, skipped := draft.preview(before)
	var parent, last reader.Node
	for len(row) > 0 {
		parent, last = last, row[len(row)-1]
		row = last.Children
	}
	switch word = last.Text(); {
	case int(last.End) != skipped+len(before):
		return "", nil
	case last.Kind == reader.Quoted && parent.Head() == "load":
		return s.completePath(word[1:])
	case last.Kind != reader.Word:
		return "", nil
	case s.in.Host().FoldCase:
		word = strings.ToLower(word)
	}
	return word, endingsOf(word, s.visibleNames())
}

func endingsOf(word string, names []string) []string {
	var endings []string
	for _, name := range names {
		if ending, ok := strings.CutPrefix(name, word); ok {
			endings = append(endings, ending)
		}
	}
	return endings
}

// completePath offers the folders and the Scheme files that a typed name may become.
func (s *Session) completePath(typed string) (word string, endings []string) {
	folder, start := filepath.Split(typed)
	entries, _ := fs.ReadDir(s.Files, filepath.Clean(folder)) // a folder that cannot be read offers nothing
	var names []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, ".") && start == "":
		case entry.IsDir():
			names = append(names, name+"/")
		case strings.EqualFold(filepath.Ext(name), ".scm"):
			names = append(names, name)
		}
	}
	if typed == "" {
		return "./", names
	}
	return typed, endingsOf(start, names)
}
