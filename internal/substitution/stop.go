package substitution

import (
	"errors"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// These are the causes of the failures that are the stepper's, and not the program's.
var (
	// ErrBeyondModel means that the program does what substitution cannot express.
	ErrBeyondModel = errors.New("the substitution model cannot go on")
	// ErrLimit means that a larger Limit would give more steps.
	ErrLimit = errors.New("the limit on steps is reached")
)

// A stop is the panic that carries an error out of the recursion over a tree.
type stop struct{ err error }

func stopOn(err error) {
	if err != nil {
		panic(stop{err})
	}
}

// catchStop must be deferred.
func catchStop(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case stop:
		*err = explain.AsFailure(thrown.err)
	default:
		panic(thrown)
	}
}

func stopAtLimit(message string, notes ...value.Note) {
	stopOn(&explain.Failure{Message: message, Halted: true, Cause: ErrLimit, Notes: notes})
}

// An obstacle is a kind of thing that the model cannot express.
type obstacle struct {
	reason string
	// hasDiagram says that an environment diagram shows what this model cannot.
	hasDiagram bool
}

var (
	assignment = obstacle{"substitution takes a name to stand for one value, but after an assignment it names a place whose value changes (SICP 3.1.3)", true}
	mutation   = obstacle{"substitution copies values, so it cannot show that a change is seen by all who share the object (SICP 3.3.1)", true}
	sameness   = obstacle{"substitution copies values, so its steps cannot tell one object from two that look alike (SICP 3.1.3)", true}
	cycle      = obstacle{"substitution writes each value out in full, and a circular one has no end (SICP 3.3.1)", true}
	outside    = obstacle{"a call can be replaced by its value only if the same arguments always give the same value (SICP 3.1.2)", false}
	control    = obstacle{"substitution rewrites one part of an expression at a time, and leaves the rest waiting", false}
	dependency = obstacle{"a definition is substituted once it has its value, so it cannot rely on itself or on a later one", true}
	definition = obstacle{"put the definition in a file, or enter it at the prompt, and then step an expression that uses it", false}
)

// stopAt ends the rewriting, saying what has happened at a place.
func (o obstacle) stopAt(at source.Span, what string) {
	failure := &explain.Failure{Message: ErrBeyondModel.Error() + ": " + what, Halted: true, Cause: ErrBeyondModel, Notes: []value.Note{{Text: o.reason}}}
	if at.InUserCode() {
		failure.Span = at
	}
	if o.hasDiagram {
		failure.Notes = append(failure.Notes, value.Note{Text: "the environment model can show this: run pontoon --debug, and call (draw-environment) for the diagram"})
	}
	stopOn(failure)
}
