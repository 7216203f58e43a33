// Package eval turns data into results: it expands a form, compiles it and runs it.
// It is a part of Pontoon's own workings: other modules should use package pontoon.
package eval

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/eval/internal/vm"
	"github.com/pontoon/pontoon/internal/value"
)

// A Standard is the standard environment: the special forms, the builtins and the
// prelude. It is safe for concurrent use, and its interpreters share nothing mutable.
type Standard struct {
	index                *expand.Index
	prelude, bundleFiles fs.FS
	// initialisers caches the compiled prelude, as a *compile.Proto for each *ast.Global.
	initialisers sync.Map
	exporters    func() map[string]string
	// libraries has, by name, the libraries that are folders of the prelude.
	libraries func() map[string]func() *expand.Index
}

// An Entry documents a name.
type Entry = expand.Entry

// NewStandard returns the standard environment of some builtins and a prelude.
// A bundle that brings no files of its own is read from bundleFiles, which may be nil.
func NewStandard(builtins []value.Topic, prelude, bundleFiles fs.FS) (*Standard, error) {
	std := &Standard{prelude: prelude, bundleFiles: bundleFiles}
	std.index, std.exporters, std.libraries = expand.NewIndex(std.library), sync.OnceValue(std.findExporters), sync.OnceValue(std.findLibraries)
	std.index.IsFirstName = std.isFirstName()
	for _, topic := range append(ownBuiltins(), builtins...) {
		std.index.AddBuiltins(topic)
	}
	return std, std.indexFolder(std.index, ".")
}

// ownBuiltins declares the builtins that need the machine or the interpreter.
func ownBuiltins() []value.Topic {
	return []value.Topic{
		{Title: "Control", Builtins: append(vm.Builtins(), controlBuiltins()...)},
		{Title: "Exceptions", Builtins: errorBuiltins()},
		{Title: "Evaluation", Builtins: append(evaluationBuiltins(), loadingBuiltins()...)},
		{Title: "Environments", Builtins: environmentBuiltins()},
	}
}

// isFirstName returns a test for the names of first-names.txt, which it reads on first use.
func (std *Standard) isFirstName() func(name string) bool {
	names := sync.OnceValue(func() []string {
		text, _ := fs.ReadFile(std.prelude, "first-names.txt") // Without it, every name gives way.
		return slices.Sorted(strings.FieldsSeq(string(text)))
	})
	return func(name string) bool {
		_, found := slices.BinarySearch(names(), name)
		return found
	}
}

func (std *Standard) indexFolder(index *expand.Index, folder string) error {
	files, err := fs.ReadDir(std.prelude, folder)
	var text bytes.Buffer // One for all the files saves start-up a copy of each.
	for _, file := range files {
		if name := path.Join(folder, file.Name()); path.Ext(name) == ".scm" {
			if err := readInto(&text, std.prelude, name); err != nil {
				return err
			}
			index.AddPrelude(name, text.Bytes(), func() []byte {
				again, _ := fs.ReadFile(std.prelude, name) // It is embedded, and has just been read.
				return again
			})
		}
	}
	return err
}

func readInto(text *bytes.Buffer, files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	text.Reset()
	_, err = text.ReadFrom(file)
	return err
}

// Reference describes every name of course code, in the order of declaration.
func (std *Standard) Reference() []Entry { return entriesOf(std.index) }

// LibraryReference is Reference for each library (pontoon name) that has names of its own.
func (std *Standard) LibraryReference() map[string][]Entry {
	reference := map[string][]Entry{}
	for name, library := range std.libraries() {
		if entries := entriesOf(library()); entries != nil {
			reference[name] = entries
		}
	}
	return reference
}

func entriesOf(index *expand.Index) (entries []Entry) {
	for _, name := range index.PublicNames() {
		entry, _ := index.Describe(name)
		entries = append(entries, entry)
	}
	return entries
}
