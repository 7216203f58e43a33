package grade

import (
	_ "embed"
	"slices"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

//go:embed harness.scm
var harnessText string

// harnessFor returns the forms of the harness, less those whose names a spec may take, and does.
func harnessFor(s *spec.Spec) []value.Form {
	return slices.DeleteFunc(ownForms(harnessText), func(form value.Form) bool {
		name := outline.Defined(outline.FormAt(form.Span))[0]
		return (name == "expect-error" || name == "load") && s.Defines(name)
	})
}

// ownForms reads Scheme that the grader wrote.
func ownForms(text string) []value.Form {
	file := source.NewFile("harness.scm", text)
	file.Builtin = true
	forms, err := spec.ReadForms(file)
	if err != nil {
		panic("grade: the harness cannot be read: " + err.Error())
	}
	return forms
}

func quoted(name string) value.Value { return value.List(value.Sym("quote"), value.Sym(name)) }

// sharing returns a form that gives a submission one of the spec's variables.
func sharing(name string) value.Form {
	return value.Form{Datum: value.List(value.Sym("%share!"), quoted(name), value.Sym(name))}
}
