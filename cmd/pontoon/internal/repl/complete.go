package repl

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/pontoon/pontoon/internal/engine"
)

// complete returns the word at the end of before, and the endings it may have.
// Before follows the text that sofar has scanned.
func complete(in engine.Interpreter, sofar *scanner, before string) (word string, endings []string) {
	if command, ok := strings.CutPrefix(strings.TrimLeft(before, " "), ","); ok && sofar.complete() {
		if name, argument, spaced := strings.Cut(command, " "); !spaced {
			return "," + name, endingsOf(name, commandNames())
		} else if name == "load" {
			return completePath(strings.TrimLeft(argument, ` "`))
		}
	}
	line := []rune(before)
	tokens := sofar.preview(line)
	if len(tokens) == 0 {
		return "", nil
	}
	last := tokens[len(tokens)-1]
	word = string(line[last.start:])
	switch {
	case last.kind == stringToken && strings.HasSuffix(before, "(load "+word):
		return completePath(word[1:])
	case last.kind != atomToken && last.kind != operatorToken:
		return "", nil
	case in.Host().FoldCase:
		word = strings.ToLower(word)
	}
	return word, endingsOf(word, in.Names())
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

// completePath offers the folders and the Scheme files that path may become.
func completePath(path string) (word string, endings []string) {
	folder, start := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(folder)) // a folder that cannot be read offers nothing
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
	if path == "" {
		return "./", names
	}
	return path, endingsOf(start, names)
}
