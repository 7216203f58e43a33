package grade

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/value"
)

// spellingsOf returns a name with its aliases.
func spellingsOf(s *spec.Spec, name string) []string {
	for _, answer := range s.Answers() {
		if answer.Name == name {
			return answer.Spellings()
		}
	}
	return []string{name}
}

// given returns the variables of the checks: their own procedures, and the student's.
func (s *session) given(ctx context.Context, work *work) map[string]value.Value {
	given := map[string]value.Value{}
	for _, b := range s.builtins() {
		given[b.Name] = b.Value()
	}
	for name, standard := range standardHelpers() {
		given[name], _ = s.in.StandardValue(ctx, standard)
	}
	for _, name := range s.judge.support.macros {
		s.macros[name] = name
	}
	for _, name := range slices.Concat(s.judge.spec.Uses, s.judge.support.variables) {
		if s.reveal(ctx, work, name); s.in.HasMacro(name) && !slices.Contains(s.judge.macros, name) {
			s.replaceMacro(ctx, name)
		}
		if v, ok := s.defined(ctx, name); ok && !s.displacesSupport(work, name, v) {
			given[name] = v
		} else if v, ok := s.supported[name]; ok {
			given[name] = v
		} else {
			s.unanswered[name] = work.explainAbsence([]string{name})
		}
	}
	for _, answer := range s.judge.spec.Answers() {
		s.reveal(ctx, work, answer.Spellings()...)
		spelling := s.spellingOf(ctx, work, answer.Spellings())
		v, isVariable := s.defined(ctx, spelling)
		switch outcome := work.explainAbsence(answer.Spellings()); {
		case answer.IsMacro && spelling != "":
			s.macros[answer.Name] = spelling // A procedure is tried too, and the checks tell the difference.
		case answer.IsMacro:
			s.unanswered[answer.Name] = outcome
		case isVariable:
			given[answer.Name] = v
		default:
			if spelling != "" {
				outcome.Got = "a macro of that name, which the checks cannot call"
			}
			s.unanswered[answer.Name] = outcome
			given[answer.Name] = value.Declare("answer obj...", "", func(value.Machine, []value.Value) (value.Value, error) {
				return value.Value{}, conclude(outcome)
			}).Value()
		}
	}
	return given
}

// displacesSupport reports whether v is a student's own procedure in the place of one that
// the checks take from a support file. Loading that file again, or pasting it, does not
// count: the checks must then share its new record types and tables.
func (s *session) displacesSupport(w *work, name string, v value.Value) bool {
	support := s.judge.support
	if !slices.Contains(support.variables, name) || !v.IsProcedure() || !v.Signature().Span.InUserCode() || support.has(v.Signature().Span) {
		return false
	}
	if len(w.definitions[name]) == 0 && s.supported[name].IsProcedure() {
		w.flag(fmt.Sprintf("%s: this replaces the support code's %s, which the checks rely on", v.Signature().Span, name))
		return true
	}
	_, differs := support.redefinition(w, name)
	return differs
}

// defined returns the student's own value for a name. A definition that fails
// leaves a predefined one in place, which does not count, and a set! is no definition.
func (s *session) defined(ctx context.Context, name string) (value.Value, bool) {
	v, ok := s.in.Lookup(name)
	ok = ok && !s.in.IsOnlyAssigned(name)
	if ok && v.IsProcedure() && !v.Signature().Span.InUserCode() {
		ok = !s.in.IsPredefined(ctx, name, v)
	}
	return v, ok
}

// spellingOf returns the first of names that the student has made a variable or a macro,
// or "". Any case will do, for files that keep it, such as those with #lang.
func (s *session) spellingOf(ctx context.Context, work *work, names []string) string {
	isStudents := func(name string) bool {
		_, isVariable := s.defined(ctx, name)
		return (isVariable || s.in.HasMacro(name)) && (!s.judge.support.defines(name) || work.replacesSupport(name))
	}
	if at := slices.IndexFunc(names, isStudents); at >= 0 {
		return names[at]
	}
	bound := s.in.Names()
	for _, name := range names {
		for _, spelling := range bound {
			if strings.EqualFold(spelling, name) && isStudents(spelling) {
				return spelling
			}
		}
	}
	return ""
}

// replacesSupport reports whether the student has a definition of a name that a support
// file defines too, and it did not fail.
func (w *work) replacesSupport(name string) bool {
	_, failed := w.broken[strings.ToLower(name)]
	return len(w.definitions[strings.ToLower(name)]) > 0 && !failed
}

// reveal brings into the main environment a name that a required file keeps to itself.
func (s *session) reveal(ctx context.Context, work *work, names ...string) {
	if len(work.files.opened) == 0 || s.spellingOf(ctx, work, names) != "" {
		return
	}
	if procedure, ok := s.in.StandardValue(ctx, "racket:%reveal!"); ok {
		for _, name := range names {
			s.in.Call(ctx, procedure, value.NewString(name)) // If this fails, the name stays missing.
		}
	}
}
