package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/steps"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/substitution"
	"github.com/pontoon/pontoon/internal/value"
)

// stepping is what --step and its options ask for.
type stepping struct {
	expression *source.File // nil without --step
	options    substitution.Options
}

func (s *stepping) declareFlags(flags *cli.Command) {
	flags.Func("step", "after the files, show each rewriting of `EXPR` by substitution", func(text string) (err error) {
		if s.expression != nil {
			return errors.New("only one expression can be stepped")
		}
		s.expression, err = source.Decode("--step", []byte(text))
		return err
	})
	flags.BoolVar(&s.options.Short, "short", false, "with --step, show only a line for each call and return")
	flags.BoolVar(&s.options.NormalOrder, "normal-order", false, "with --step, substitute operands before evaluating them")
	flags.BoolVar(&s.options.Count, "count", false, "with --step, say how often each procedure was applied")
	flags.Func("max-steps", "with --step, stop after `N` steps (default 10000)", func(text string) (err error) {
		s.options.Limit, err = substitution.ParseLimit(text)
		return err
	})
}

func (s *stepping) isWanted() bool { return s.expression != nil }

// check refuses options that would have no effect.
func (s *stepping) check() error {
	if !s.isWanted() && s.options != (substitution.Options{}) {
		return errors.New("--short, --normal-order, --count and --max-steps need --step EXPR; at the prompt they follow ,step")
	}
	return nil
}

// after returns work that runs the scripts and then prints the steps, if any are wanted.
func (s *stepping) after(c *console.Console, runScripts func(context.Context) error) func(context.Context) error {
	if !s.isWanted() {
		return runScripts
	}
	return func(ctx context.Context) error {
		// The standard output is kept for the steps.
		output, usual := c.Host().Output, c.Host().Output.Initial
		output.Initial = c.Host().Error.Initial
		err := runScripts(ctx)
		output.Initial.Port().FreshLine()
		output.Initial.Port().Flush()
		if output.Initial = usual; err != nil {
			return err
		}
		form, err := s.read(ctx, c.Interpreter)
		if err != nil {
			return err
		}
		s.options.Width = c.Width() - 1
		stepper, err := substitution.New(ctx, c.Interpreter, form, s.options)
		if err != nil {
			return err
		}
		return steps.Print(ctx, c, stepper)
	}
}

// read reads the expression in the language of the main file.
func (s *stepping) read(ctx context.Context, in *eval.Interpreter) (value.Form, error) {
	text, err := in.Open(ctx, eval.Script{File: s.expression})
	if err != nil {
		return value.Form{}, err
	}
	text.Lang = cmp.Or(text.Lang, in.Host().Lang)
	form, err := in.Read(ctx, text)
	if err != nil {
		return form, err
	}
	next, err := in.Read(ctx, text)
	if err == nil && (form.IsEnd() || !next.IsEnd()) {
		failure := &explain.Failure{Message: "--step takes one expression"}
		if !next.IsEnd() {
			failure.Span, failure.Notes = next.Span, []value.Note{{Text: "put definitions in a file, or after -e"}}
		}
		err = failure
	}
	return form, err
}
