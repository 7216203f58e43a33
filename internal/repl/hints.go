package repl

import (
	"errors"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/value"
)

// hintAtCommand helps someone who typed help or (quit) for ,help or ,quit.
func (s *Session) hintAtCommand(form value.Form, err error) {
	word := form.Datum
	if word.IsPair() {
		word = word.Car()
	}
	var failure *explain.Failure
	for _, c := range commands() {
		if name := c.name; (c.role < startsDebugging || s.InDebugger()) && word == value.Sym(name) && errors.As(err, &failure) && !slices.Contains(s.in.Names(), name) {
			failure.Notes = append(failure.Notes, value.Note{Text: "the REPL's commands start with a comma, as in ," + name})
		}
	}
}

// hintAtExit helps someone who typed exit, which only names the procedure.
func (s *Session) hintAtExit(form value.Form, result value.Value) {
	if s.Say != nil && form.Datum == value.Sym("exit") && result.IsProcedure() {
		s.Say("To leave, type (exit) or press Ctrl-D.\n")
	}
}

// hintAtUnwatchedFailure helps someone who tries a mended procedure at the debugger's prompt,
// and expects to be looking at its failure next.
func (s *Session) hintAtUnwatchedFailure(err error) {
	failure, isFailure := errors.AsType[*explain.Failure](err)
	if !isFailure || !s.InDebugger() {
		return
	}
	if called, _ := s.debugger.WentUnwatched(); called {
		failure.Notes = append(failure.Notes, value.Note{Text: "the debugger is still at the earlier program; " + s.howToDebugAnother()})
	}
}

func (s *Session) hintAtPassedBreakpoint() {
	if !s.InDebugger() {
		return
	}
	if _, passed := s.debugger.WentUnwatched(); passed {
		s.output().FreshLine()
		s.printf("An expression at this prompt passes breakpoints; %s.\n", s.howToDebugAnother())
	}
}

func (s *Session) howToDebugAnother() string {
	if s.debugger.State() == inspect.Waiting {
		return "to debug this one, use ,abort and enter it again"
	}
	return "to debug this one, use ,debug EXPR"
}

// unknownCommand names our command for one that other debuggers have.
func (s *Session) unknownCommand(name string) error {
	ours := map[string]string{
		"next": "over", "n": "over", "finish": "out", "bt": "where", "backtrace": "where", "locals": "variables",
	}[strings.ToLower(name)]
	if ours != "" && s.debugger != nil {
		return usageErrorf("there is no command ,%s; here it is ,%s", name, ours)
	}
	return usageErrorf("there is no command ,%s; type ,help for the list", display.Escape(name))
}
