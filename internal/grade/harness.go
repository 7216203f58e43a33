package grade

import (
	_ "embed"
	"fmt"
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

// absentMacro defines a keyword, any use of which ends the check as missing.
func absentMacro(name string) value.Form {
	rule := value.List(value.Cons(value.Sym("_"), value.Sym("operands")), value.List(value.Sym("%unanswered"), quoted(name)))
	return value.Form{Datum: value.List(value.Sym("define-syntax"), value.Sym(name), value.List(value.Sym("syntax-rules"), value.Null, rule))}
}

// callOfMacro returns a lambda expression that uses a macro on count arguments.
func callOfMacro(name string, count int) value.Form {
	var parameters []value.Value
	for i := range count {
		parameters = append(parameters, value.Sym(fmt.Sprint("%argument-", i)))
	}
	return value.Form{Datum: value.List(value.Sym("lambda"), value.List(parameters...), value.Cons(value.Sym(name), value.List(parameters...)))}
}

// mayBeDefinedByMacro reports whether name is an operand of a submission's macro, which
// is not there to be expanded when the spec is compiled.
func (j *Judge) mayBeDefinedByMacro(name string) bool {
	for _, form := range j.forms {
		for node := range outline.FormAt(form.Span).All() {
			if slices.Contains(j.macros, outline.Head(node)) && slices.Contains(outline.Words(node), name) {
				return true
			}
		}
	}
	return false
}
