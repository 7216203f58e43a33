package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// maxSuggestedLength bounds the work of looking for what a name might have meant.
const maxSuggestedLength = 80

// Unbound returns the failure for a variable that is found to be unbound before anything runs.
func (s Scene) Unbound(ref *ast.GlobalRef, assigned bool) *Failure {
	err := &value.Error{Kind: value.UnboundError, Irritants: []value.Value{value.Sym(ref.Global.Name)}, Span: ref.Span}
	s.GiveMessage(err)
	failure := failureOf(err)
	s.explainUnbound(failure, ref, assigned)
	return failure
}

func (s Scene) explainUnbound(failure *Failure, ref *ast.GlobalRef, assigned bool) {
	name := ref.Global.Name
	written := ref.Span.Spelling(name)
	failure.Message = "unbound variable: " + printer.Brief(value.Sym(written))
	if len(name) > maxSuggestedLength {
		return
	}
	var locals, topLevel []string
	if ref.Scope != nil {
		locals, topLevel = ref.Scope.Names()
	}
	isItself := func(other string) bool { return other == name }
	locals, topLevel = slices.DeleteFunc(locals, isItself), slices.DeleteFunc(topLevel, isItself)
	visible, nearest := slices.Concat(locals, topLevel), nearestName(name, locals, topLevel)
	otherCase := slices.IndexFunc(visible, func(other string) bool { return strings.EqualFold(other, name) })
	later := laterDefinition(name, ref.Span)
	bundled, misspeltBundled := s.bundleHints(name, written)
	switch library, lang := s.LibraryOf(name); {
	case ref.Sibling != nil:
		failure.note(*ref.Sibling, "a let's variables cannot see each other; use let*, or letrec for procedures")
	case later.Known():
		failure.note(later, written+" is used before its definition, which has not run yet")
	case ref.Global.Defined:
		failure.hint("%s has a definition, but it has not finished running", written)
	case bundled != "" && !s.IsStandardVariable(name):
		failure.hint("%s", bundled)
	case lang == "simply-scheme" && (name == "accumulate" || name == "repeated"):
		// Simply Scheme's procedures of these names take other arguments than SICP's.
		failure.hint("%s is not built in: SICP has you define it", written)
	case s.Dialect() == "racket" && racketFeature(name) != "":
		failure.hint("Pontoon has a first course's part of Racket, and %s are not in it", racketFeature(name))
	case requirement(s.Dialect(), library) != "":
		failure.hint("%s is in a library: add %s", written, requirement(s.Dialect(), library))
	case lang != "":
		failure.hint("%s is a name of #lang %s: start the file with that line, or add (import (only %s %[1]s))", written, lang, library)
		if advice := foreignName(name); advice != "" {
			failure.hint("%s", advice)
		}
	case library != "":
		failure.hint("%s is in the library %s: add (import %[2]s)", written, library)
	case otherCase >= 0 && visible[otherCase] != strings.ToLower(visible[otherCase]) && name == strings.ToLower(name):
		failure.hint("%s differs only in case; where case is folded, write it as |%[1]s|, or start the file with #!no-fold-case", visible[otherCase])
	case otherCase >= 0:
		failure.hint("%s differs only in case", visible[otherCase])
	case foreignName(name) != "":
		failure.hint("%s", foreignName(name))
	case asArithmetic(name, visible) != "":
		failure.hint("%s is read as one name; arithmetic has spaces and the operator first, as in %s", written, asArithmetic(name, visible))
	case nearest != "":
		failure.hint("did you mean %s?", nearest)
	case misspeltBundled != "":
		failure.hint("%s", misspeltBundled)
	case assigned:
		failure.hint("set! changes a variable that exists; define makes a new one")
	}
}

// bundleHints returns the hint for a name that a bundle exports, or else the hint
// for one that is nearly such a name. Either may be "".
func (s Scene) bundleHints(name, written string) (exported, misspelt string) {
	for _, bundle := range s.Bundles() {
		if nearest := nearestName(name, bundle.Exports); nearest == name && bundle.Refusal == "" {
			return fmt.Sprintf(bundle.Hints.Unbound, written), ""
		} else if nearest != "" && bundle.Refusal == "" {
			misspelt = fmt.Sprintf(bundle.Hints.Misspelt, nearest)
		}
	}
	return "", misspelt
}

// laterDefinition finds a top-level definition of name further down its file.
func laterDefinition(name string, from source.Span) source.Span {
	if from.InUserCode() && !from.File.Streamed {
		for _, defined := range reader.Definitions(value.Unmetered{}, from.File) {
			if defined.Start >= from.End && strings.EqualFold(defined.Text(), name) {
				return defined
			}
		}
	}
	return source.Span{}
}
