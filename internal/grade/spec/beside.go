package spec

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// NameOf returns the name in Beside of a file, which is named as messages name it.
func (s *Spec) NameOf(file string) string {
	if name, err := filepath.Rel(filepath.Dir(s.File.Name), file); err == nil {
		return filepath.ToSlash(name)
	}
	return file
}

// Find reads the file that the spec's code in the file from calls name. As with load,
// ".scm" may be left out. The error is fs.ErrNotExist if the spec has no such file.
func (s *Spec) Find(name string, from *source.File) (*source.File, error) {
	for _, folder := range []string{path.Dir(s.NameOf(from.Name)), "."} {
		for _, candidate := range []string{path.Join(folder, name), path.Join(folder, name+".scm")} {
			if info, err := fs.Stat(s.Beside, candidate); err != nil || !info.Mode().IsRegular() || filepath.IsAbs(name) {
				continue
			}
			file, err := source.ReadFile(s.Beside, candidate, source.MaxScriptSize)
			if err == nil {
				file.Name = filepath.Join(filepath.Dir(s.File.Name), candidate)
			}
			return file, err
		}
	}
	return nil, fs.ErrNotExist
}

// FilesNamedIn returns the files in Beside that some forms load or include, with those
// that these do in turn.
func (s *Spec) FilesNamedIn(forms ...source.Span) (names []string) {
	for ; len(forms) > 0; forms = forms[1:] {
		for _, loaded := range outline.Loaded(outline.FormAt(forms[0])) {
			if file, err := s.Find(loaded, forms[0].File); err == nil && !slices.Contains(names, s.NameOf(file.Name)) {
				names = append(names, s.NameOf(file.Name))
				for form := range outline.Forms(file) {
					forms = append(forms, form.Span)
				}
			}
		}
	}
	return names
}

// IsSolution reports whether a name in Beside is in the folder of a homework's solutions.
func IsSolution(name string) bool {
	first, _, _ := strings.Cut(name, "/")
	return strings.EqualFold(first, SolutionsFolder)
}

// filesOf returns the files beside the spec that a load or an include names, or nil if
// the form is neither, or a file is not there. It may then be one of the submission.
func (p *parser) filesOf(s *Spec, form value.Form) (files []*source.File) {
	word := keyword(form)
	if word != "include" && word != "include-ci" && (word != "load" || len(operands(form)) != 1) || !form.Span.Known() {
		return nil
	}
	for _, operand := range operands(form) {
		if !operand.Datum.IsString() {
			return nil
		}
		file, err := s.Find(operand.Datum.Text(), form.Span.File)
		if err != nil {
			if !errors.Is(err, fs.ErrNotExist) {
				p.fail(form, "%v", err)
			}
			return nil
		}
		files = append(files, file)
	}
	return files
}

// formsOf reads a file that a form brings in. Open has the files that the form is in.
func (p *parser) formsOf(file *source.File, form value.Form, open []string) []value.Form {
	if slices.Contains(open, file.Name) {
		p.fail(form, "%s is being loaded already", file.Name)
	}
	if p.err != nil {
		return nil
	}
	var forms []value.Form
	forms, p.err = ReadForms(file)
	return forms
}

// splice puts, in the place of each top-level begin, its forms, and in that of each load
// or include of a file beside the spec, that file's.
func (p *parser) splice(s *Spec, forms []value.Form, open []string) (spliced []value.Form) {
	for _, form := range forms {
		files := p.filesOf(s, form)
		for _, file := range files {
			inner := p.splice(s, p.formsOf(file, form, open), append(open, file.Name))
			spliced, s.Spliced = append(spliced, inner...), append(s.Spliced, s.NameOf(file.Name))
			if keyword(form) == "load" {
				s.Shared = append(s.Shared, variablesOf(inner)...)
			}
		}
		if keyword(form) == "begin" && !isLabelled(form) {
			spliced = append(spliced, p.splice(s, operands(form), open)...)
		} else if files == nil {
			p.inline(s, form, open, map[*value.Pair]bool{})
			spliced = append(spliced, form)
		}
	}
	return spliced
}

// inline turns each include inside a form into a begin of its files' forms. Checks that use
// a student's macro are compiled for each submission, where the spec's files are out of reach.
func (p *parser) inline(s *Spec, form value.Form, open []string, seen map[*value.Pair]bool) {
	if count, end := form.Datum.Spine(); count == 0 || !end.IsNull() || seen[form.Datum.Pair()] {
		return
	}
	seen[form.Datum.Pair()] = true
	word := keyword(form)
	if word == "quote" || word == "quasiquote" || word == "syntax-rules" {
		return
	}
	files := p.filesOf(s, form)
	if files == nil {
		for _, part := range elements(form) {
			p.inline(s, part, open, seen)
		}
		return
	}
	last := form.Datum.Pair()
	for _, file := range files {
		for _, inner := range p.formsOf(file, form, open) {
			if word == "load" {
				p.loaded = append(p.loaded, inner)
				continue
			}
			p.inline(s, inner, append(open, file.Name), seen)
			last.Cdr = value.List(inner.Datum)
			last = last.Cdr.Pair()
			maps.Copy(form.Cars, inner.Cars)
			form.Cars[last] = inner.Span
		}
	}
	if word != "load" {
		form.Datum.Pair().Car, last.Cdr = value.Sym("begin"), value.Null
	}
}

func definedBy(forms []value.Form) (names []string) {
	for _, form := range forms {
		names = append(names, outline.Defined(outline.FormAt(form.Span))...)
	}
	return names
}

func variablesOf(forms []value.Form) []string {
	return definedBy(slices.DeleteFunc(slices.Clone(forms), func(form value.Form) bool {
		return outline.DefinesMacro(outline.FormAt(form.Span))
	}))
}
