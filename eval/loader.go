package eval

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A loader is an interpreter as its expander sees it.
type loader Interpreter

func (in *loader) Course() *expand.Module { return in.course }

func (in *loader) Bundle(name string) *value.Bundle {
	if at := slices.IndexFunc(in.host.Bundles, func(b value.Bundle) bool { return b.Name == name }); at >= 0 {
		return &in.host.Bundles[at]
	}
	return nil
}

func (in *loader) FoldsCase() bool { return in.host.FoldCase }

func (in *loader) Include(name string, from source.Span, foldCase bool) ([]value.Form, error) {
	file, err := (*Interpreter)(in).findSource(name, from)
	if err != nil {
		return nil, err
	}
	return in.readAll(file, foldCase)
}

// firstLibraries are those of ours, besides the report's, that come before a user's file of
// the same name. The list never grows, so that adding a library changes no program.
var firstLibraries = []string{
	"srfi/1", "srfi/2", "srfi/8", "srfi/26", "srfi/27", "srfi/28", "srfi/64", "srfi/69",
	"pontoon/cards", "pontoon/course", "pontoon/games",
}

func (in *loader) Library(name []string) ([]value.Form, error) {
	stem := strings.Join(name, "/")
	relative := stem + ".sld"
	if !fs.ValidPath(relative) {
		return nil, nil
	}
	text, err := fs.ReadFile(in.std.prelude, path.Join("lib", relative))
	isOurFile := err == nil
	if isFirst := slices.Contains(firstLibraries, stem) || isOurFile && name[0] == "scheme"; !isFirst && in.host.Files != nil {
		isOurs := isOurFile || name[0] == "pontoon" && in.std.library(path.Join(name[1:]...)) != nil
		for _, folder := range slices.Concat([]string{in.mainFolder}, in.host.LibraryPath) {
			candidate := filepath.Join(folder, relative)
			if _, err := in.host.Files.Stat(candidate); err != nil && isOurs {
				continue // Even if the folder cannot be searched, or pontoon is the command's file.
			}
			if file, err := (*Interpreter)(in).readSource(candidate); err != nil {
				return nil, err
			} else if file != nil {
				return in.readAll(file, false)
			}
		}
	}
	if !isOurFile {
		return nil, nil
	}
	file := source.NewFile(relative, string(text))
	file.Builtin = true
	return in.readAll(file, false)
}

func (in *loader) readAll(file *source.File, foldCase bool) ([]value.Form, error) {
	forms, p := []value.Form{}, port.FromFile(file)
	p.FoldCase = foldCase
	err := (*Interpreter)(in).eachForm(p, func(form value.Form) error {
		forms = append(forms, form)
		return nil
	})
	return forms, err
}

func (in *loader) Call(procedure *ast.Global, args ...value.Value) (value.Value, error) {
	v, err := in.machine.ValueOf(procedure)
	if err != nil {
		return v, err
	}
	return in.machine.Run(v, args...)
}
