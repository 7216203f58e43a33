package repl

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A command is a comma and a name, followed either by a form or by the rest of
// its line as text.
type command struct {
	name, parameter, help string
	withText              func(r *repl, ctx context.Context, text string) error
	withForm              func(r *repl, ctx context.Context, form value.Form) error
}

func commands() []command {
	return []command{
		{name: "help", parameter: "[NAME]", help: "show this help, or what NAME is", withText: (*repl).help},
		{name: "apropos", parameter: "TEXT", help: "list the names that contain TEXT", withText: (*repl).apropos},
		{name: "load", parameter: "FILE", help: "run a file", withText: (*repl).load},
		{name: "reload", help: "run the latest file again, or those of the command line", withText: (*repl).reload},
		{name: "time", parameter: "EXPR", help: "evaluate EXPR, and show its time and deepest stack", withForm: (*repl).time},
		{name: "expand", parameter: "EXPR", help: "show EXPR with its macros expanded", withForm: (*repl).expand},
		{name: "quit", help: "leave", withText: func(*repl, context.Context, string) error { return errQuit }},
	}
}

func commandNames() []string {
	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

func (c command) usage() string { return strings.TrimSpace("," + c.name + " " + c.parameter) }

func (c command) misused() error { return usageErrorf("the command is used as %s", c.usage()) }

// findCommand takes any start of a name, as no two begin alike.
func findCommand(name string) (command, bool) {
	for _, c := range commands() {
		if name != "" && strings.HasPrefix(c.name, strings.ToLower(name)) {
			return c, true
		}
	}
	return command{}, false
}

// A usageError is a mistake in a command.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// isCommand recognises what the reader took for (unquote name).
func isCommand(form value.Form) bool { return strings.HasPrefix(form.Span.Text(), ",") }

// readCommand reads the argument of the command that form names.
func (r *repl) readCommand(m value.Meter, form value.Form) (func(context.Context) error, error) {
	name := strings.TrimSpace(form.Span.Text()[1:])
	line, err := r.restOfLine(form)
	if err != nil {
		return nil, err
	}
	text := strings.TrimSpace(line)
	c, known := findCommand(name)
	if c.withForm != nil && text != "" {
		argument, err := reader.ReadForm(m, r.In())
		if err == nil && argument.IsEnd() {
			err = c.misused()
		}
		return func(ctx context.Context) error { return c.withForm(r, ctx, argument) }, err
	}
	r.In().MoveTo(int(form.Span.End) + len(line))
	optional := strings.HasPrefix(c.parameter, "[")
	switch {
	case !known:
		return nil, usageErrorf("there is no command ,%s; type ,help for the list", display.Escape(name))
	case !optional && (text == "") != (c.parameter == ""):
		return nil, c.misused()
	}
	return func(ctx context.Context) error {
		r.freshLine()
		return c.withText(r, ctx, text)
	}, nil
}

// restOfLine returns what follows form on its line, without consuming it.
func (r *repl) restOfLine(form value.Form) (string, error) {
	for {
		text, _ := r.In().Window()
		rest := text[form.Span.End:]
		if end := strings.IndexByte(rest, '\n'); end >= 0 {
			return rest[:end+1], nil
		}
		if err := r.In().Extend(); err == io.EOF {
			return rest, nil
		} else if err != nil {
			return "", err
		}
	}
}

func (r *repl) load(ctx context.Context, name string) error {
	file, err := source.ReadScript(cli.Files{}, strings.Trim(name, `"`))
	if err != nil {
		return err
	}
	r.loaded = []engine.Script{{File: file}}
	return r.runFile(ctx, r.loaded[0])
}

func (r *repl) runFile(ctx context.Context, script engine.Script) error {
	_, err := r.Run(ctx, script)
	if err == nil && r.typist != nil {
		r.Say("Loaded " + display.Escape(script.File.Name) + ".\n")
	}
	return err
}

func (r *repl) reload(ctx context.Context, _ string) error {
	if len(r.loaded) == 0 {
		return usageErrorf("there is no file to reload yet; use ,load FILE first")
	}
	for _, script := range r.loaded {
		var err error
		if script.File, err = source.ReadScript(cli.Files{}, script.File.Name); err == nil {
			err = r.runFile(ctx, script)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *repl) time(ctx context.Context, form value.Form) error {
	start := time.Now()
	result, err := r.Eval(ctx, form)
	elapsed := time.Since(start)
	if err != nil {
		return err
	}
	calls := max(0, r.Usage().Depth-1) // the form itself is no call
	r.freshLine()
	r.printf("time: %.2f ms; deepest stack: %s\n", elapsed.Seconds()*1000, display.Plural(calls, "call"))
	return r.show(ctx, result)
}

func (r *repl) expand(ctx context.Context, form value.Form) error {
	expanded, err := r.Expand(ctx, form)
	if err != nil {
		return err
	}
	r.freshLine()
	defer r.printf("\n")
	return printer.Pretty(r.Meter(ctx), r.Out, expanded, r.Width())
}
