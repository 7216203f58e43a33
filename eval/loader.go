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

func (in *loader) Library(name []string) ([]value.Form, error) {
	relative := strings.Join(name, "/") + ".sld"
	if !fs.ValidPath(relative) {
		return nil, nil
	}
	if text, err := fs.ReadFile(in.std.prelude, path.Join("lib", relative)); err == nil {
		file := source.NewFile(relative, string(text))
		file.Builtin = true
		return in.readAll(file, false)
	}
	if in.host.Files == nil {
		return nil, nil
	}
	for _, folder := range slices.Concat([]string{in.mainFolder}, in.host.LibraryPath) {
		file, err := (*Interpreter)(in).readSource(filepath.Join(folder, relative))
		if err != nil {
			return nil, err
		}
		if file != nil {
			return in.readAll(file, false)
		}
	}
	return nil, nil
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
