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
	"github.com/pontoon/pontoon/reader"
)

// Public returns the text of the spec for students. It lacks the hidden checks, the helpers
// that only those need, and the comments, which may speak of either.
// Kept has the checks and helpers that are in it.
func (s *Spec) Public() (text string, kept []source.Span) {
	var questions strings.Builder
	withheld := s.Withheld
	for _, q := range s.Questions {
		parts, public := operands(q.form), 0
		fmt.Fprintf(&questions, "\n(question %s %s", parts[0].Span.Text(), parts[1].Span.Text())
		for _, clause := range parts[2:] {
			if keyword(clause) != "check" {
				questions.WriteString("\n  " + withoutComments(clause.Span))
			}
		}
		for _, check := range q.Checks {
			if check.HiddenUntil != "" {
				withheld++
				continue
			}
			public++
			kept = append(kept, check.Body.Span)
			questions.WriteString("\n  " + withoutComments(check.Body.Span))
		}
		if public == 0 {
			questions.WriteString("\n  (check \"is defined; the other checks are hidden\" (points 0) #t)")
		}
		questions.WriteString(")\n")
	}
	helpers := s.publicHelpers(kept)
	text = ";;; The public checks. To run them, type this in their folder: pontoon grade .\n\n" + s.publicHeader(withheld, definedBy(helpers))
	for _, helper := range helpers {
		text, kept = text+"\n"+withoutComments(helper.Span)+"\n", append(kept, helper.Span)
	}
	return text + questions.String(), kept
}

func (s *Spec) publicHeader(withheld int, defined []string) string {
	text := fmt.Sprintf("(grading-spec %d", Version)
	for _, clause := range operands(s.header)[1:] {
		if keyword(clause) != "homework" {
			text += "\n  " + withoutComments(clause.Span)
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

// withoutComments returns the text of a form. A line that had only a comment is left out.
func withoutComments(form source.Span) string {
	var kept strings.Builder
	text, from := form.Text(), 0
	for node := range outline.FormAt(form).All() {
		if node.Kind != reader.Comment && node.Kind != reader.DatumComment {
			continue
		}
		before := text[from:node.Start]
		if from = int(node.Start) + len(strings.TrimSuffix(node.Text(), "\n")); strings.HasPrefix(text[from:], "\n") {
			if code := strings.TrimRight(before, " \t\n"); !strings.HasSuffix(code, `#\`) {
				before = code
			}
			kept.WriteString(before)
		} else {
			kept.WriteString(before + " ")
		}
	}
	return kept.String() + text[from:]
}
