package repl

import (
	"context"
	"strings"

	"github.com/pontoon/pontoon/internal/substitution"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

const stepUsage = "the command is used as ,step [--short] [--normal-order] [--count] [--max-steps N] EXPR"

// step is given the first word after the command, and reads the others itself. The options
// are those of the command line.
func (s *Session) step(ctx context.Context, word value.Form) error {
	// The last column is left free, since some terminals wrap as soon as it is filled.
	options := substitution.Options{Width: s.Width() - 1}
	switches := map[string]*bool{"--short": &options.Short, "--normal-order": &options.NormalOrder, "--count": &options.Count}
	for isOption(word) {
		var err error
		name, number, hasNumber := strings.Cut(word.Span.Text(), "=")
		if name == "--max-steps" && !hasNumber {
			if word, err = s.wordAfter(ctx, word); err != nil {
				return err
			}
			number = word.Span.Text()
		}
		if name == "--max-steps" {
			options.Limit, err = substitution.ParseLimit(number)
		} else if on := switches[word.Span.Text()]; on != nil {
			*on = true
		} else {
			return s.refuseLine(word, stepUsage)
		}
		if err != nil {
			return s.refuseLine(word, "--max-steps: "+err.Error())
		} else if word, err = s.wordAfter(ctx, word); err != nil {
			return err
		}
	}
	// An option that came too late would otherwise be taken for a variable.
	if rest, _ := s.restOfLine(word); strings.HasPrefix(strings.TrimSpace(rest), "--") {
		return s.refuseLine(word, stepUsage)
	}
	stepper, err := substitution.New(ctx, s.in, word, options)
	if err != nil {
		return err
	}
	return s.ShowSteps(ctx, stepper)
}

func isOption(word value.Form) bool { return strings.HasPrefix(word.Span.Text(), "--") }

// wordAfter reads a form that starts on the line where another ends.
func (s *Session) wordAfter(ctx context.Context, word value.Form) (value.Form, error) {
	rest, err := s.restOfLine(word)
	if err != nil {
		return value.Form{}, err
	} else if rest = strings.TrimSpace(rest); rest == "" || rest[0] == ';' {
		return value.Form{}, s.refuseLine(word, stepUsage)
	}
	next, err := reader.ReadForm(s.meter(ctx), s.input())
	if err == nil && next.IsEnd() {
		err = usageErrorf(stepUsage)
	}
	return next, err
}

// refuseLine drops what follows a word on its line, so that it is not evaluated.
func (s *Session) refuseLine(word value.Form, why string) error {
	rest, err := s.restOfLine(word)
	if err != nil {
		return err
	}
	s.input().MoveTo(int(word.Span.End) + len(rest))
	return usageErrorf("%s", why)
}
