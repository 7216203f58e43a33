package spec

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// refuseReplacedAnswers stops a spec that defines an answer or loads the solutions, since
// its checks would test those and give every student full marks.
func (p *parser) refuseReplacedAnswers(s *Spec) {
	var answers []string
	for _, answer := range s.Answers() {
		answers = append(answers, answer.Name)
	}
	p.refuseDefinitions(slices.Concat(s.Helpers, p.loaded), answers)
	for _, q := range s.Questions {
		for _, check := range q.Checks {
			// What a check defines in its own text is plain to see, and may be meant.
			included := slices.DeleteFunc(elements(check.Body), func(form value.Form) bool {
				return !strings.HasPrefix(outline.Head(outline.FormAt(form.Span)), "include")
			})
			p.refuseDefinitions(included, check.Needs)
		}
	}
}

func (p *parser) refuseDefinitions(forms []value.Form, answers []string) {
	for _, form := range forms {
		if keyword(form) == "begin" && !isLabelled(form) {
			p.refuseDefinitions(operands(form), answers)
			continue
		}
		node := outline.FormAt(form.Span)
		for _, name := range outline.Defined(node) {
			if slices.Contains(answers, name) && !wraps(node, name) {
				p.fail(form, "the checks would test this definition of %s in place of the student's; give it another name", name)
			}
		}
	}
}

// wraps reports whether a definition makes something of the student's answer, as
// (define f (counting f)) does.
func wraps(definition reader.Node, name string) bool {
	parts := definition.Parts()
	return len(parts) == 3 && parts[1].Kind == reader.Word && outline.Head(definition) == "define" &&
		outline.Head(parts[2]) != "lambda" && slices.Contains(outline.FreeWords(parts[2]), name)
}
