package expand

import (
	"runtime"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/value"
)

func (e *Expander) wrapAll(read []value.Form) []*form {
	forms := make([]*form, len(read))
	for i, f := range read {
		forms[i] = e.wrap(f)
	}
	return forms
}

func (e *Expander) include(use *form, s *scope) []*form {
	return e.includeFiles(use, s, s.module().Lenient() && e.Loader.FoldsCase())
}

func (e *Expander) includeFolded(use *form, s *scope) []*form {
	return e.includeFiles(use, s, true)
}

func (e *Expander) includeFiles(use *form, s *scope, foldCase bool) (forms []*form) {
	// The cost stops a file that includes itself after some thousands of turns.
	const fileCost = maxWork / 5000
	for _, file := range e.operands(use, s, 1, -1) {
		if file.shape != atomShape || !file.datum.IsString() {
			e.malformed(use, file, s, "expected a file name in quotes")
		}
		if e.work += fileCost; e.work > maxWork {
			fail(file, "too many files are included; does one include itself?")
		}
		read, err := e.Loader.Include(file.datum.Text(), file.span, foldCase)
		abort.On(placed(err, file))
		forms = append(forms, e.wrapAll(read)...)
	}
	return forms
}

// Features returns what cond-expand can test for.
func Features() []string {
	system := []string{runtime.GOOS}
	switch runtime.GOOS {
	case "linux":
		system = append(system, "gnu-linux", "unix", "posix")
	case "darwin", "freebsd", "netbsd", "openbsd":
		system = append(system, "unix", "posix")
	}
	return append([]string{
		"r7rs", "pontoon", "exact-closed", "exact-complex", "ieee-float", "full-unicode", "ratios",
		"srfi-1", "srfi-2", "srfi-8", "srfi-26", "srfi-27", "srfi-28", "srfi-64", "srfi-69",
	}, system...)
}

func (e *Expander) condExpand(use *form, s *scope) []*form {
	for _, clause := range e.operands(use, s, 0, -1) {
		parts, proper := clause.list()
		if !proper || len(parts) == 0 {
			e.malformed(use, clause, s, "expected a clause in parentheses")
		}
		if parts[0].is("else") || e.holds(parts[0]) {
			return parts[1:]
		}
	}
	return nil
}

func (e *Expander) holds(requirement *form) bool {
	defer e.leave(e.enter(requirement))
	e.spend(requirement, expressionCost)
	if requirement.isIdentifier() {
		return slices.ContainsFunc(Features(), requirement.is)
	}
	parts, proper := requirement.list()
	switch head := requirement.head(); {
	case proper && head.is("and"):
		return !slices.ContainsFunc(parts[1:], func(f *form) bool { return !e.holds(f) })
	case proper && head.is("or"):
		return slices.ContainsFunc(parts[1:], e.holds)
	case proper && head.is("not") && len(parts) == 2:
		return !e.holds(parts[1])
	case proper && head.is("library") && len(parts) == 2:
		key, name := e.libraryName(parts[1])
		if e.indexOf(name) != nil || e.libraries[key] != nil || e.Loader.Bundle(strings.Join(name, " ")) != nil {
			return true
		}
		forms, err := e.Loader.Library(name)
		abort.On(placed(err, requirement))
		return forms != nil
	}
	fail(requirement, "expected a feature, or (and ...), (or ...), (not requirement) or (library name)")
	return false
}
