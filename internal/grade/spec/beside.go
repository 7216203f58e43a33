package spec

import (
	"errors"
	"io/fs"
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

// splice puts, in the place of each load or include of a file beside the spec, that
// file's forms. Open has the files that are being spliced already.
func (p *parser) splice(s *Spec, forms []value.Form, open []string) (spliced []value.Form) {
	for _, form := range forms {
		word := keyword(form)
		if word != "load" && word != "include" || len(operands(form)) != 1 || !operands(form)[0].Datum.IsString() {
			spliced = append(spliced, form)
			continue
		}
		switch file, err := s.Find(operands(form)[0].Datum.Text(), form.Span.File); {
		case errors.Is(err, fs.ErrNotExist):
			spliced = append(spliced, form) // It may be a file of the submission.
		case err != nil:
			p.fail(form, "%v", err)
		case slices.Contains(open, file.Name):
			p.fail(form, "%s is being loaded already", file.Name)
		default:
			inner, err := ReadForms(file)
			if p.err == nil {
				p.err = err
			}
			inner = p.splice(s, inner, append(open, file.Name))
			spliced, s.Spliced = append(spliced, inner...), append(s.Spliced, s.NameOf(file.Name))
			if word == "load" {
				s.Shared = append(s.Shared, variablesOf(inner)...)
			}
		}
	}
	return spliced
}

// refuseReplacedAnswers stops a spec that loads the solutions, since its checks would
// test those and give every student full marks.
func (p *parser) refuseReplacedAnswers(s *Spec) {
	answers := s.Answers()
	for _, helper := range s.Helpers {
		for _, name := range outline.Defined(outline.FormAt(helper.Span)) {
			if helper.Span.File != s.File && slices.ContainsFunc(answers, func(a Answer) bool { return a.Name == name }) {
				p.fail(helper, "the spec loads this definition of %s, which the checks would test in place of the student's", name)
			}
		}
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

func (p *parser) support(s *Spec, clause value.Form) {
	for _, operand := range operands(clause) {
		name := path.Clean(p.text(operand, "the name of a file"))
		if !fs.ValidPath(name) {
			p.fail(operand, "a support file must be in the spec's folder, or below it")
		} else if slices.ContainsFunc(s.Support, func(other string) bool { return strings.EqualFold(path.Base(other), path.Base(name)) }) {
			p.fail(operand, "there is already a support file called %s", path.Base(name))
		}
		s.Support = append(s.Support, name)
	}
}

// homework reads (homework 1 clause ...). Only Public writes the clauses.
func (p *parser) homework(s *Spec, form value.Form) {
	parts := operands(form)
	switch s.IsHomework = true; {
	case len(parts) == 0 || !parts[0].Datum.IsFixnum() || parts[0].Datum.Fixnum() < 1:
		p.fail(form, "expected (homework %d), with the version of the folder's layout", FolderVersion)
		return
	case parts[0].Datum.Fixnum() > FolderVersion:
		p.fail(parts[0], "this homework needs a newer Pontoon: this one reads up to version %d", FolderVersion)
	}
	s.Starter = map[string]string{}
	for _, clause := range parts[1:] {
		switch word := keyword(clause); {
		case word == "withheld":
			s.Withheld = int(p.count(clause, 1<<20))
		case word == "handout":
			s.IsHandout = true
		case word == "shared":
			s.Shared = append(s.Shared, p.names(operands(clause))...)
		case word == "starter" && len(operands(clause)) == 2:
			s.Starter[p.text(operands(clause)[0], "a name")] = p.text(operands(clause)[1], "a fingerprint")
		default:
			p.fail(clause, "expected only the version after homework")
		}
	}
}
