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
	// The first form that is indented no more than the definition was meant to follow it.
	swallowed := slices.IndexFunc(forms, func(form ast.Expr) bool { return columnOf(form.Place()) <= columnOf(last.Span) })
	if swallowed < 1 {
		swallowed = len(forms) - 1
	}
	if swallowed > 0 && last.Span.Contains(forms[swallowed-1].Place()) {
		text := "the ) that closes " + last.Var.Name + " probably belongs after this"
		warning.Notes = []value.Note{{Text: text, Span: closer(forms[swallowed-1].Place())}}
		return warning
	}
	return warning.Hint(advice)
}

func columnOf(span source.Span) (column int) {
	if span.Known() {
		_, column = span.File.Position(int(span.Start))
	}
	return column
}

// SavesOwn warns that a definition of name, which once saved a standard procedure, now
// saves the user's own.
func SavesOwn(name string, saved *ast.GlobalRef) *value.Error {
	warning := &value.Error{Message: fmt.Sprintf("%s was the standard %s when this file was last loaded, and is now your own", name, saved.Global.Name), Span: saved.Span}
	warning.Notes = []value.Note{{Text: "it has been redefined here", Span: saved.Global.DefinedAt}}
	return warning.Hint("to reload such a program, save the procedure in the file that redefines it")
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
