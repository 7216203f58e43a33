// Package eval turns data into results: it expands a form, compiles it and runs it.
// It is a part of Pontoon's own workings: other modules should use package pontoon.
package eval

import (
	"io/fs"
	"path"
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
}

// An Entry documents a name.
type Entry = expand.Entry

// NewStandard returns the standard environment of some builtins and a prelude.
// A bundle that brings no files of its own is read from bundleFiles, which may be nil.
func NewStandard(builtins []value.Topic, prelude, bundleFiles fs.FS) (*Standard, error) {
	std := &Standard{index: expand.NewIndex(), prelude: prelude, bundleFiles: bundleFiles}
	std.exporters = sync.OnceValue(std.findExporters)
	std.index.AddBuiltins(value.Topic{Title: "Control", Builtins: append(vm.Builtins(), controlBuiltins()...)})
	std.index.AddBuiltins(value.Topic{Title: "Exceptions", Builtins: errorBuiltins()})
	std.index.AddBuiltins(value.Topic{Title: "Evaluation", Builtins: evaluationBuiltins()})
	for _, topic := range builtins {
		std.index.AddBuiltins(topic)
	}
	files, err := fs.ReadDir(prelude, ".")
	for _, file := range files {
		if path.Ext(file.Name()) == ".scm" {
			text, err := fs.ReadFile(prelude, file.Name())
			if err != nil {
				return nil, err
			}
			std.index.AddPrelude(file.Name(), string(text))
		}
	}
	return std, err
}

// Reference describes every name of course code, in the order of declaration.
func (std *Standard) Reference() []Entry {
	var entries []Entry
	for _, name := range std.index.PublicNames() {
		entry, _ := std.index.Describe(name)
		entries = append(entries, entry)
	}
	return entries
}
