package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Public returns the text of the spec for students. It lacks the hidden checks, the helpers
// that only those need, and the comments between forms, which may speak of either.
// Kept has the checks and helpers that are in it.
func (s *Spec) Public() (text string, kept []source.Span) {
	var questions strings.Builder
	withheld := s.Withheld
	for _, q := range s.Questions {
		parts, public := operands(q.form), 0
		fmt.Fprintf(&questions, "\n(question %s %s", parts[0].Span.Text(), parts[1].Span.Text())
		for _, clause := range parts[2:] {
			if keyword(clause) != "check" {
				questions.WriteString("\n  " + clause.Span.Text())
			}
		}
		for _, check := range q.Checks {
			if check.HiddenUntil != "" {
				withheld++
				continue
			}
			public++
			kept = append(kept, check.Body.Span)
			questions.WriteString("\n  " + check.Body.Span.Text())
		}
		if public == 0 {
			questions.WriteString("\n  (check \"is defined; the other checks are hidden\" (points 0) #t)")
		}
		questions.WriteString(")\n")
	}
	helpers := s.helpersFor(kept)
	text = ";;; The public checks. To run them, type this in their folder: pontoon grade .\n\n" + s.publicHeader(withheld, definedBy(helpers))
	for _, helper := range helpers {
		text, kept = text+"\n"+helper.Span.Text()+"\n", append(kept, helper.Span)
	}
	return text + questions.String(), kept
}

func (s *Spec) publicHeader(withheld int, defined []string) string {
	text := fmt.Sprintf("(grading-spec %d", Version)
	for _, clause := range operands(s.header)[1:] {
		if keyword(clause) != "homework" {
			text += "\n  " + clause.Span.Text()
		}
	}
	text += fmt.Sprintf("\n  (homework %d (handout)", FolderVersion)
	if withheld > 0 {
		text += fmt.Sprintf("\n    (withheld %d)", withheld)
	}
	for _, name := range s.Shared {
		if slices.Contains(defined, name) {
			text += "\n    (shared " + name + ")"
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Starter)) {
		text += fmt.Sprintf("\n    (starter %s %q)", printer.Brief(value.NewString(name)), s.Starter[name])
	}
	return text + "))\n"
}

// helpersFor returns the helpers that some checks mention, and that those do in turn.
func (s *Spec) helpersFor(checks []source.Span) (helpers []value.Form) {
	mentioned, defined := map[string]bool{}, definedBy(s.Helpers)
	mention := func(form source.Span) {
		for _, word := range outline.Words(outline.FormAt(form)) {
			mentioned[word] = true
		}
	}
	for _, check := range checks {
		mention(check)
	}
	needed := make([]bool, len(s.Helpers))
	for grew := true; grew; {
		grew = false
		for i, helper := range s.Helpers {
			if needed[i] {
				continue
			}
			names := subjectsOf(helper, defined)
			if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return mentioned[name] }) {
				needed[i], grew = true, true
				mention(helper.Span)
			}
		}
	}
	for i, helper := range s.Helpers {
		if needed[i] {
			helpers = append(helpers, helper)
		}
	}
	return helpers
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
