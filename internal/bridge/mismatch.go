package bridge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// A mismatch is a value that cannot be converted, while the conversion unwinds.
type mismatch struct {
	problem string
	steps   []string // from the value to the part that is wrong, innermost first
	subject string   // what the whole value is, such as "argument 2"
	cause   error
}

func (m *mismatch) Error() string { return m.problem }

func expected(what string, got value.Value) error {
	return &mismatch{problem: "expected " + what + ", got " + printer.Brief(got)}
}

// within adds a step to the path of a mismatch. Other errors pass unchanged.
func within(err error, format string, args ...any) error {
	if m, ok := err.(*mismatch); ok {
		m.steps = append(m.steps, fmt.Sprintf(format, args...))
	}
	return err
}

// about says what the value of a mismatch is.
func about(err error, format string, args ...any) error {
	if m, ok := err.(*mismatch); ok {
		m.subject = fmt.Sprintf(format, args...)
	}
	return err
}

// guarded runs the host's own conversion, and makes a mismatch of its error or its panic.
func guarded(convert func() error) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = grant.Panicked(thrown)
		}
		if err != nil {
			err = &mismatch{problem: err.Error(), cause: err}
		}
	}()
	return convert()
}

// A ConversionError is a value that cannot cross between Go and Scheme.
type ConversionError struct {
	// Path leads to the part that is wrong, in the script's names: "items[3].unit-price".
	// It is empty if that is the whole value.
	Path string
	// Problem says what is wrong with that part.
	Problem string

	subject string
	cause   error
}

func (e *ConversionError) Error() string {
	return strings.Join(slices.DeleteFunc([]string{e.subject, e.Path, e.Problem}, func(part string) bool { return part == "" }), ": ")
}

// Unwrap returns the error of the host's converter or of UnmarshalText, if there was one.
func (e *ConversionError) Unwrap() error { return e.cause }

// reported returns a mismatch as the host sees it. Other errors pass unchanged.
func reported(err error) error {
	const maxSteps = 16
	m, ok := err.(*mismatch)
	if !ok {
		return err
	}
	slices.Reverse(m.steps)
	if len(m.steps) > maxSteps {
		m.steps = append(m.steps[:maxSteps], "...")
	}
	return &ConversionError{strings.TrimPrefix(strings.Join(m.steps, ""), "."), m.problem, m.subject, m.cause}
}

// asSchemeError makes a mismatch an error about an argument, counted from 1.
func asSchemeError(err error, argument int) error {
	if _, ok := err.(*mismatch); ok {
		err = reported(err)
		return &value.Error{Kind: value.TypeError, Message: err.Error(), Argument: argument, Cause: err}
	}
	return err
}
