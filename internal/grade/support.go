package grade

import (
	"context"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// support is the files that a spec supplies to every submission.
type support struct {
	// data has all of them by base name, and scripts those that are loaded before a submission.
	data    map[string][]byte
	scripts []*source.File
	// defined has all that the scripts define. Of that, the checks mention these
	// variables and macros, and have no meaning of their own for them.
	defined, variables, macros []string
	// definitions has the scripts' top-level definitions, by lower-case name.
	definitions map[string]reader.Node
}

// readSupport also runs the scripts, so that a mistake in one is the spec's and not a student's.
func readSupport(ctx context.Context, s *spec.Spec) (support, error) {
	sup := support{data: map[string][]byte{}, definitions: map[string]reader.Node{}}
	for _, name := range s.Support {
		data, err := fs.ReadFile(s.Beside, name)
		if err != nil {
			return sup, source.Unreadable(name, err)
		}
		if sup.data[path.Base(name)] = data; IsScheme(name) {
			file, err := source.Decode(name, data)
			if err != nil {
				return sup, err
			}
			sup.scripts = append(sup.scripts, file)
			for form := range outline.Forms(file) {
				for _, name := range outline.Defined(form) {
					sup.definitions[name] = form
				}
			}
		}
	}
	if len(sup.scripts) == 0 {
		return sup, nil
	}
	in := course.New(course.Options{Files: &files{support: sup.data}, Bundles: bundles})
	if _, err := sup.load(ctx, in, s.Limits); err != nil {
		return sup, err
	}
	mentioned := wordsOf(s)
	for _, name := range in.Names() {
		_, isVariable := in.Lookup(name)
		if !isVariable && !in.HasMacro(name) {
			continue
		}
		switch sup.defined = append(sup.defined, name); {
		case !mentioned[name] || s.Defines(name):
		case isVariable:
			sup.variables = append(sup.variables, name)
		default:
			sup.macros = append(sup.macros, name)
		}
	}
	return sup, nil
}

// wordsOf returns the words in a spec's helpers and checks.
func wordsOf(s *spec.Spec) map[string]bool {
	forms, words := slices.Clone(s.Helpers), map[string]bool{}
	for _, q := range s.Questions {
		for _, check := range q.Checks {
			forms = append(forms, check.Body)
		}
	}
	for _, form := range forms {
		for _, word := range outline.Words(outline.FormAt(form.Span)) {
			words[word] = true
		}
	}
	return words
}

// load runs the scripts, and returns their variables.
func (sup support) load(ctx context.Context, in *eval.Interpreter, limits spec.Limits) (map[string]value.Value, error) {
	for _, file := range sup.scripts {
		if err := within(ctx, in, limits, func(ctx context.Context) error {
			_, err := in.Run(ctx, eval.Script{File: file})
			return err
		}); err != nil {
			return nil, err
		}
	}
	variables := map[string]value.Value{}
	for _, name := range sup.defined {
		if v, ok := in.Lookup(name); ok {
			variables[name] = v
		}
	}
	return variables, nil
}

func (sup support) defines(name string) bool {
	return slices.ContainsFunc(sup.defined, func(defined string) bool { return strings.EqualFold(defined, name) })
}

// has reports whether a span is in one of the files.
func (sup support) has(span source.Span) bool {
	return span.Known() && sup.data[filepath.Base(span.File.Name)] != nil
}

// redefinition returns the student's definition of a name from the scripts, unless there
// is none, or it is only a copy.
func (sup support) redefinition(w *work, name string) (reader.Node, bool) {
	if original, ok := sup.definitions[name]; ok {
		for _, form := range w.definitions[name] {
			if outline.Fingerprint(form) != outline.Fingerprint(original) {
				return form, true
			}
		}
	}
	return reader.Node{}, false
}
