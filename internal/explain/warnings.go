package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// BodyEndsInDefinition warns of a body that has no value because last is its last form.
// Most often a parenthesis is misplaced, and last has swallowed what should follow it.
func BodyEndsInDefinition(last *ast.Define) *value.Error {
	closer := func(of source.Span) source.Span { return source.Span{File: of.File, Start: of.End - 1, End: of.End} }
	warning := &value.Error{Message: "this body ends in the definition of " + last.Var.Name + ", so it returns nothing", Span: closer(last.Span)}
	var forms []ast.Expr
	advice := "an expression must follow it"
	if lambda, ok := last.Value.(*ast.Lambda); ok {
		advice += ", such as a call of " + last.Var.Name
		if seq, ok := lambda.Body.(*ast.Seq); ok {
			forms = seq.Exprs
		} else if body, ok := lambda.Body.(*ast.Body); ok {
			forms = body.Forms
		}
	}
	if len(forms) > 1 && last.Span.Contains(forms[len(forms)-2].Place()) {
		text := "the ) that closes " + last.Var.Name + " probably belongs after this"
		warning.Notes = []value.Note{{Text: text, Span: closer(forms[len(forms)-2].Place())}}
		return warning
	}
	return warning.Hint(advice)
}

// Replaced warns that importing a library has replaced definitions of the user's.
func Replaced(library string, at source.Span, names []string) *value.Error {
	slices.Sort(names)
	noun := "definition"
	if len(names) > 1 {
		noun += "s"
	}
	warning := &value.Error{Message: fmt.Sprintf("importing %s replaced your own %s of %s", library, noun, strings.Join(names, ", ")), Span: at}
	return warning.Hint("to keep your own, import first and define afterwards")
}

// UnknownLanguage warns of a #lang line that names none of the known languages.
func UnknownLanguage(name string, at source.Span, known []string) *value.Error {
	warning := &value.Error{Message: "Pontoon does not know the language " + name + ", and runs this file as course code", Span: at}
	if nearest := nearestName(name, known); nearest != "" {
		return warning.Hint("did you mean #lang " + nearest + "?")
	}
	return warning.Hint("it knows " + strings.Join(known, ", "))
}
