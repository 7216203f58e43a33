// Package steps shows the steps of the substitution model on the console: all at once,
// or forwards and back by key.
package steps

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/substitution"
	"github.com/pontoon/pontoon/internal/value"
)

// Print writes every step on the standard output. What the program prints goes to stderr,
// so that a pipe gets nothing but expressions.
func Print(ctx context.Context, c *console.Console, stepper *substitution.Stepper) error {
	isMarked := c.TakesEscapes()
	for {
		step, err := stepper.Next(ctx)
		if step.Output != "" {
			c.Tell(printed(step.Output))
		}
		if err != nil {
			if stepper.Count {
				c.Tell(stepper.CountLines())
			}
			if err == io.EOF {
				return nil
			}
			return withAdvice(err)
		}
		text := step.Text
		if isMarked {
			text = marked(step, substitution.Range{End: len(text)}, c.Host().Colour)
		}
		if err := cmp.Or(c.Out.FreshLine(), c.Out.WriteString(text+"\n")); err != nil {
			return err
		}
	}
}

// printed returns the program's output as comments, which leave the steps at the margin.
func printed(output string) string {
	var comments strings.Builder
	for line := range strings.Lines(output) {
		comments.WriteString(`; prints "` + display.Escape(line) + "\"\n")
	}
	return comments.String()
}

// withAdvice names the option that raises the limit, if that is what ended the steps.
func withAdvice(err error) error {
	if !errors.Is(err, substitution.ErrLimit) {
		return err
	}
	failure := *explain.AsFailure(err)
	failure.Notes = append(slices.Clip(failure.Notes), value.Note{Text: "it may never end; if it does, --max-steps N raises the limit"})
	return &failure
}
