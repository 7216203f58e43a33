package repl

import (
	"errors"
	"slices"

	"github.com/pontoon/pontoon/internal/explain"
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
