package repl

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A command is a comma and a name, followed either by a form or by the rest of
// its line as text.
type command struct {
	name, parameter, help string
	role                  role
	withText              func(s *Session, ctx context.Context, text string) error
	withForm              func(s *Session, ctx context.Context, form value.Form) error
}

func commands() []command {
	return append([]command{
		{name: "help", parameter: "[NAME]", help: "show this help, or what NAME is", withText: (*Session).help},
		{name: "apropos", parameter: "TEXT", help: "list the names that contain TEXT", withText: (*Session).apropos},
		{name: "load", parameter: "FILE", help: "run a file", role: runsFiles, withText: (*Session).load},
		{name: "reload", help: "run the latest file again, or those of the command line", role: runsFiles, withText: (*Session).reload},
		{name: "time", parameter: "EXPR", help: "evaluate EXPR, and show its time and deepest stack", withForm: (*Session).time},
		{name: "expand", parameter: "EXPR", help: "show EXPR with its macros expanded", withForm: (*Session).expand},
		{name: "disassemble", parameter: "EXPR", help: "show the compiled code of the procedure EXPR", withForm: (*Session).disassemble},
		{name: "step", parameter: "EXPR", help: "rewrite EXPR by substitution; --short or --normal-order may come first", withForm: (*Session).step},
		{name: "quit", help: "leave", withText: func(*Session, context.Context, string) error { return ErrQuit }},
	}, debugCommands()...)
}

func (s *Session) commandNames() []string {
	var names []string
	for _, c := range commands() {
		if c.role < startsDebugging || s.debugger != nil {
			names = append(names, c.name)
		}
	}
	return names
}

func (c command) usage() string { return strings.TrimSpace("," + c.name + " " + c.parameter) }

func (c command) misused() error { return usageErrorf("the command is used as %s", c.usage()) }

// findCommand takes any start of a name. Where two begin alike the earlier one wins,
// so a new command goes after those whose abbreviations it shares.
func findCommand(name string) (command, bool) {
	for _, c := range commands() {
		if name != "" && strings.HasPrefix(c.name, strings.ToLower(name)) {
			return c, true
		}
	}
	return command{}, false
}

// A UsageError is a mistake in a command.
type UsageError struct{ error }

func usageErrorf(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// isCommand recognises what the reader took for (unquote name).
func isCommand(form value.Form) bool { return strings.HasPrefix(form.Span.Text(), ",") }

// readCommand reads the argument of the command that form names.
func (s *Session) readCommand(m value.Meter, form value.Form) (Action, error) {
	name := strings.TrimSpace(form.Span.Text()[1:])
	line, err := s.restOfLine(form)
	if err != nil {
		return nil, err
	}
	text := strings.TrimSpace(line)
	c, known := findCommand(name)
	if c.name == "step" && text == "" && s.InDebugger() {
		c, _ = findCommand("into") // That is what other debuggers call step.
	}
	if c.withForm != nil && text != "" {
		argument, err := reader.ReadForm(m, s.input())
		if err == nil && argument.IsEnd() {
			err = c.misused()
		}
		return s.inRole(c.role, c.name, func(ctx context.Context) error { return c.withForm(s, ctx, argument) }), err
	}
	s.input().MoveTo(int(form.Span.End) + len(line))
	optional := strings.HasPrefix(c.parameter, "[")
	switch {
	case !known:
		return nil, s.unknownCommand(name)
	case !optional && (text == "") != (c.parameter == ""):
		return nil, c.misused()
	}
	return s.inRole(c.role, c.name, func(ctx context.Context) error {
		if s.output().FreshLine(); c.role == moves {
			s.lastMove = "," + c.name + " " + text
		}
		return c.withText(s, ctx, text)
	}), nil
}

// restOfLine returns what follows form on its line, without consuming it.
func (s *Session) restOfLine(form value.Form) (string, error) {
	for {
		text, _ := s.input().Window()
		rest := text[form.Span.End:]
		if end := strings.IndexByte(rest, '\n'); end >= 0 {
			return rest[:end+1], nil
		}
		if err := s.input().Extend(); err == io.EOF {
			return rest, nil
		} else if err != nil {
			return "", err
		}
	}
}

func (s *Session) load(ctx context.Context, name string) error {
	file, err := source.ReadScript(s.Files, s.in.Host().FileName(strings.Trim(name, `"`)))
	if err != nil {
		return err
	}
	s.Loaded = []eval.Script{{File: file}}
	return s.runFile(ctx, s.Loaded[0])
}

func (s *Session) runFile(ctx context.Context, script eval.Script) error {
	_, err := s.in.Run(ctx, script)
	if err == nil && s.Say != nil {
		s.Say("Loaded " + display.Escape(script.File.Name) + ".\n")
	}
	return err
}

func (s *Session) reload(ctx context.Context, _ string) error {
	if len(s.Loaded) == 0 {
		return usageErrorf("there is no file to reload yet; use ,load FILE first")
	}
	for _, script := range s.Loaded {
		var err error
		if script.File, err = source.ReadScript(s.Files, script.File.Name); err == nil {
			err = s.runFile(ctx, script)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) time(ctx context.Context, form value.Form) error {
	start := time.Now()
	result, err := s.eval(ctx, form)
	elapsed := time.Since(start)
	if err != nil {
		return err
	}
	calls := max(0, s.in.Usage().Depth-1) // the form itself is no call
	s.output().FreshLine()
	s.printf("time: %.2f ms; deepest stack: %s\n", elapsed.Seconds()*1000, display.Plural(calls, "call"))
	return s.show(ctx, result)
}

func (s *Session) expand(ctx context.Context, form value.Form) error {
	expanded, err := s.in.Expand(ctx, form)
	if err != nil {
		return err
	}
	s.output().FreshLine()
	defer s.printf("\n")
	return s.printer(ctx).Pretty(ast.Datum(expanded), s.Width())
}

func (s *Session) disassemble(ctx context.Context, form value.Form) error {
	listing, err := s.in.Disassemble(ctx, form)
	s.output().FreshLine()
	s.printf("%s", listing)
	return err
}
