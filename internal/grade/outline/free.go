package outline

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/reader"
)

// FreeWords returns, in lower case, the words of a form that may refer to a top-level
// name. It leaves out quoted data, and the variables of lambda, define, do and the kinds of
// let. What any other form binds counts as free.
func FreeWords(form reader.Node) []string {
	s := scope{bound: map[string]int{}}
	s.walk(form)
	return s.free
}

// A scope counts the bindings of each name around the form that is being walked.
type scope struct {
	bound map[string]int
	free  []string
}

func (s *scope) walk(form reader.Node) {
	parts := form.Parts()
	switch head := Head(form); {
	case form.Kind == reader.Word:
		if word := strings.ToLower(form.Text()); s.bound[word] == 0 {
			s.free = append(s.free, word)
		}
	case head == "quote", form.Kind == reader.Prefix && form.Text()[0] == '\'':
		if strings.Contains(form.Text(), ",") { // It may be part of a quasiquotation.
			s.free = append(s.free, Words(form)...)
		}
	case len(parts) > 2 && (head == "lambda" || head == "define" && parts[1].Kind == reader.List):
		s.walkBody(Words(parts[1]), parts[2:])
	case len(parts) > 2 && slices.Contains([]string{"let", "let*", "letrec", "letrec*", "do"}, head):
		s.walkLet(head, parts[1:])
	default:
		for _, part := range parts {
			s.walk(part)
		}
	}
}

func (s *scope) walkLet(head string, operands []reader.Node) {
	var variables []string
	if operands[0].Kind == reader.Word {
		variables, operands = Words(operands[0]), operands[1:]
	}
	body := slices.Clone(operands[1:])
	for _, binding := range operands[0].Parts() {
		parts := binding.Parts()
		if len(parts) < 2 || parts[0].Kind != reader.Word {
			s.walk(binding)
			continue
		}
		switch head {
		case "let*":
			s.walk(parts[1])
			s.bind(Words(parts[0]), 1)
			defer s.bind(Words(parts[0]), -1)
		case "letrec", "letrec*":
			body = append(body, parts[1])
		default:
			s.walk(parts[1])
		}
		variables, body = append(variables, Words(parts[0])...), append(body, parts[2:]...) // the steps of a do
	}
	s.walkBody(variables, body)
}

func (s *scope) walkBody(variables []string, body []reader.Node) {
	for _, form := range body {
		if Head(form) == "define" {
			variables = append(variables, Defined(form)...)
		}
	}
	s.bind(variables, 1)
	for _, form := range body {
		s.walk(form)
	}
	s.bind(variables, -1)
}

func (s *scope) bind(variables []string, change int) {
	for _, name := range variables {
		s.bound[name] += change
	}
}
