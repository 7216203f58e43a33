package spec

// This file tells the helpers that students may see from those that they may not.

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// withholdSecrets keeps a submission from calling the solutions, or a hidden check's model.
func (s *Spec) withholdSecrets() {
	if len(s.Shared) == 0 {
		return
	}
	secret := s.secretNames()
	for _, helper := range s.Helpers {
		if IsSolution(s.NameOf(helper.Span.File.Name)) {
			secret = append(secret, outline.Defined(outline.FormAt(helper.Span))...)
		}
	}
	s.Shared = slices.DeleteFunc(s.Shared, func(name string) bool { return slices.Contains(secret, name) })
}

// secretNames returns what hidden checks use of the spec's definitions, and public ones do not.
func (s *Spec) secretNames() []string {
	var hidden, public []source.Span
	for _, q := range s.Questions {
		for _, check := range q.Checks {
			if check.HiddenUntil != "" {
				hidden = append(hidden, check.Body.Span)
			} else {
				public = append(public, check.Body.Span)
			}
		}
	}
	definitions := slices.DeleteFunc(slices.Clone(s.Helpers), func(helper value.Form) bool { return !isDefinition(helper) })
	shown := definedBy(neededBy(public, definitions))
	return slices.DeleteFunc(definedBy(neededBy(hidden, definitions)), func(name string) bool { return slices.Contains(shown, name) })
}

func isDefinition(helper value.Form) bool { return strings.HasPrefix(keyword(helper), "def") }

// publicHelpers returns the helpers that the public checks need. A form that is no
// definition, such as a test of the model, stays behind if it uses a secret.
func (s *Spec) publicHelpers(checks []source.Span) []value.Form {
	secret := s.secretNames()
	isSecret := func(name string) bool { return slices.Contains(secret, name) }
	return neededBy(checks, slices.DeleteFunc(slices.Clone(s.Helpers), func(helper value.Form) bool {
		return !isDefinition(helper) && slices.ContainsFunc(outline.FreeWords(outline.FormAt(helper.Span)), isSecret)
	}))
}

// neededBy returns those of some helpers that some checks use, and that those do in turn.
func neededBy(checks []source.Span, helpers []value.Form) (kept []value.Form) {
	used, defined := map[string]bool{}, definedBy(helpers)
	use := func(form source.Span) {
		for _, word := range outline.FreeWords(outline.FormAt(form)) {
			used[word] = true
		}
	}
	for _, check := range checks {
		use(check)
	}
	needed := make([]bool, len(helpers))
	for grew := true; grew; {
		grew = false
		for i, helper := range helpers {
			if needed[i] {
				continue
			}
			names := subjectsOf(helper, defined)
			if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return used[name] }) {
				needed[i], grew = true, true
				use(helper.Span)
			}
		}
	}
	for i, helper := range helpers {
		if needed[i] {
			kept = append(kept, helper)
		}
	}
	return kept
}

// subjectsOf returns the names that a helper is there for: those that it defines, or else
// the first of the spec's own that it mentions, as when it fills a table. A form that has
// none, such as an import, is there for every check.
func subjectsOf(helper value.Form, defined []string) []string {
	form := outline.FormAt(helper.Span)
	if names := outline.Defined(form); len(names) > 0 {
		return names
	}
	words := outline.Words(form)
	first := slices.IndexFunc(words, func(word string) bool { return slices.Contains(defined, word) })
	switch {
	case first < 0:
		return nil
	case first == 0 && len(words) > 1 && strings.HasPrefix(words[0], "define"):
		return words[1:2] // The spec has its own macro for definitions.
	}
	return words[first : first+1]
}
