package explain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// GiveMessage words an error, if so far it is only facts. That has to happen
// before a program can catch it.
func (s Scene) GiveMessage(e *value.Error) {
	if e.Message != "" {
		return
	}
	switch e.Kind {
	case value.TypeError, value.RangeError:
		e.Message = "expected " + e.Expected + ", got"
	case value.ArityError:
		wordArity(e)
	case value.ValueCountError:
		signature := e.Procedure.Signature()
		e.Who, e.Message = label(signature), fmt.Sprintf("expected %s, got %d", arity(signature, "value"), e.Count)
	case value.NotProcedureError:
		e.Message = "expected a procedure to call, got"
		if caller, _, _ := s.callers(); caller.InPrelude {
			// The user's mistake was to pass it to the prelude's procedure.
			e.Kind, e.Who = value.TypeError, s.entryName()
		}
	case value.UnboundError:
		e.Message = "unbound variable:"
	case value.UnassignedError:
		caller, _, _ := s.callers()
		variable := ast.Mentioned(caller.At)
		e.Message = variable.Name + " is used before its definition"
		e.Notes = []value.Note{{Text: "it gets its value only here", Span: variable.Span}}
	case value.ContinuationError:
		e.Message = "a continuation cannot jump into or out of a call from Go"
		e.Hint("this includes the body of a library; an exception does cross, but cannot be resumed")
	}
}

func wordArity(e *value.Error) {
	signature, clauses := e.Procedure.Signature(), []value.Value{e.Procedure}
	e.Who, e.Message = label(signature), fmt.Sprintf("expected %s, got %d", arity(signature, "argument"), e.Count)
	if e.Procedure.Is(value.KindCaseLambda) {
		e.Message, clauses = "no clause takes "+display.Plural(e.Count, "argument"), e.Procedure.Clauses()
	}
	for _, clause := range clauses {
		if s := clause.Signature(); s.Span.InUserCode() {
			e.Notes = append(e.Notes, value.Note{Text: s.String() + " is defined here", Span: s.Span})
		} else if s.Name != "" {
			e.Hint("call it as " + s.String())
		}
	}
}

func arity(s *value.Signature, noun string) string {
	switch {
	case s.Rest:
		return "at least " + display.Plural(s.Required, noun)
	case s.Optional > 0:
		return fmt.Sprintf("%d to %s", s.Required, display.Plural(s.Required+s.Optional, noun))
	}
	return display.Plural(s.Required, noun)
}

// label returns a procedure's name, or if it has none, the keyword that made it:
// lambda, or a macro such as guard.
func label(s *value.Signature) string {
	if s.Name != "" {
		return s.Name
	}
	return cmp.Or(reader.FirstWord(s.Span), "lambda")
}

// Message returns the message for something that was raised.
func Message(raised value.Value) string {
	const maxIrritants = 12
	if !raised.Is(value.KindError) {
		return "this was raised and not handled: " + printer.Brief(raised)
	}
	err := raised.ErrorObject()
	if len(err.Irritants) == 0 {
		return err.Error()
	}
	words := []string{strings.TrimRight(err.Error(), " ")}
	for i, irritant := range err.Irritants {
		if i == maxIrritants {
			words = append(words, "...")
			break
		}
		words = append(words, printer.Brief(irritant))
	}
	return strings.Join(words, " ")
}
