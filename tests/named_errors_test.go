package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// specificPredicates hold for only some errors. The check lists what it accepts
// because any other name or lambda might hold for all of them.
var specificPredicates = []string{"file-error?", "read-error?"}

// TestNamedErrors keeps the suites from accepting just any error, since such an
// assertion also passes when a name in it is misspelt.
func TestNamedErrors(t *testing.T) {
	suites, err := filepath.Glob("scheme/*.scm")
	if err != nil || len(suites) == 0 {
		t.Fatal("no suites", err)
	}
	for _, suite := range suites {
		text, err := os.ReadFile(suite)
		if err != nil {
			t.Fatal(err)
		}
		places, err := unnamedErrors(source.NewFile(suite, string(text)))
		if err != nil {
			t.Errorf("%s: %v", suite, err)
		}
		for _, place := range places {
			t.Errorf(`%s: test-error names no error; write (test-error "name" "text of the message" expression), or give %s`,
				place, strings.Join(specificPredicates, " or "))
		}
	}
}

func TestNamedErrorsCheck(t *testing.T) {
	for _, c := range []struct {
		name, text string
		refused    []int // These are the lines that the check must report.
	}{
		{"no operands", `(test-error)`, []int{1}},
		{"no type", `(test-error (car 1))`, []int{1}},
		{"true", `(test-error #t (car 1))`, []int{1}},
		{"a name and true", `(test-error "name" #t (car 1))`, []int{1}},
		{"a name and false", `(test-error "name" #f (car 1))`, []int{1}},
		{"empty text", `(test-error "name" "" (car 1))`, []int{1}},
		{"blank text", `(test-error "name" " " (car 1))`, []int{1}},
		{"only a name", `(test-error "car: expected a pair" (car 1))`, []int{1}},
		{"only a computed name", `(test-error (string-append who ": no") (car 1))`, []int{1}},
		{"error?", `(test-error error? (car 1))`, []int{1}},
		{"a name and error?", `(test-error "name" error? (car 1))`, []int{1}},
		{"error-object?", `(test-error error-object? (car 1))`, []int{1}},
		{"a name and error-object?", `(test-error "name" error-object? (car 1))`, []int{1}},
		{"a lambda", `(test-error "name" (lambda (e) #t) (car 1))`, []int{1}},
		{"a variable", `(test-error "name" type (car 1))`, []int{1}},
		{"computed text that may be empty", `(test-error "name" (string-append who "") (car 1))`, []int{1}},
		{"capitals", `(TEST-ERROR (car 1))`, []int{1}},
		{"in a macro", "(define-syntax m\n (syntax-rules ()\n  ((_ e) (test-error e))))", []int{3}},
		{"several", "1\n(test-group \"g\"\n (test-error a)\n (test-error b))\n(test-error c)", []int{3, 4, 5}},
		{"after a written end of file", "#!eof\n(test-error a)", []int{2}},

		{"text", `(test-error "name" "car: expected a pair" (car 1))`, nil},
		{"computed text", `(test-error "name" (string-append who ": expected a pair") (f 1))`, nil},
		{"read-error?", `(test-error read-error? (read port))`, nil},
		{"a name and file-error?", `(test-error "name" file-error? (load "nonesuch"))`, nil},
		{"comments and strings", `#;(test-error a) #|(test-error b)|# "(test-error c)" ; (test-error d)`, nil},
		{"circular data", `'#0=(a #0# . #0#) '#1=#(#1#)`, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			var want []string
			for _, line := range c.refused {
				want = append(want, fmt.Sprintf("suite.scm:%d", line))
			}
			got, err := unnamedErrors(source.NewFile("suite.scm", c.text))
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("%s\ngot %q, %v; want %q", c.text, got, err, want)
			}
		})
	}
	if _, err := unnamedErrors(source.NewFile("suite.scm", "(test-error")); err == nil {
		t.Error("a suite that cannot be read was accepted")
	}
}

// unnamedErrors returns "file:line" for each test-error in file that names no error.
func unnamedErrors(file *source.File) ([]string, error) {
	in := port.FromFile(file)
	// The suites run as course code, in which TEST-ERROR is the same name.
	in.FoldCase = true
	var places []string
	for {
		form, err := reader.ReadForm(value.Unmetered{}, in)
		if err != nil || form.IsEnd() {
			return places, err
		}
		// Datum labels can make a form circular.
		seen := map[value.Value]bool{}
		var visit func(datum value.Value, span source.Span)
		visit = func(datum value.Value, span source.Span) {
			if operands, ok := operandsOfCall("test-error", datum); ok && !namesAnError(operands) {
				line, _ := file.Position(int(span.Start))
				places = append(places, fmt.Sprintf("%s:%d", file.Name, line))
			}
			for ; datum.IsPair() && !seen[datum]; datum = datum.Cdr() {
				seen[datum] = true
				visit(datum.Car(), form.Cars[datum.Pair()])
			}
		}
		visit(form.Datum, form.Span)
	}
}

// namesAnError reports whether the operands of a test-error rule out other errors.
func namesAnError(operands []value.Value) bool {
	switch len(operands) {
	case 2:
		// A string in this place is only the test's name.
		return isSpecificPredicate(operands[0])
	case 3:
		return isSpecificPredicate(operands[1]) || isMessageText(operands[1])
	}
	return false
}

func isSpecificPredicate(datum value.Value) bool {
	return datum.IsSymbol() && slices.Contains(specificPredicates, datum.Symbol().Name())
}

// isMessageText reports whether datum is sure to give a string that is not blank.
// It allows string-append so that a loop can put in each procedure's name.
func isMessageText(datum value.Value) bool {
	written := func(part value.Value) bool { return part.IsString() && strings.TrimSpace(part.Text()) != "" }
	parts, _ := operandsOfCall("string-append", datum)
	return written(datum) || slices.ContainsFunc(parts, written)
}

// operandsOfCall returns the rest of datum if it is a proper list that starts with name.
func operandsOfCall(name string, datum value.Value) ([]value.Value, bool) {
	if !datum.IsPair() || datum.Car() != value.Sym(name) {
		return nil, false
	}
	if _, end := datum.Spine(); !end.IsNull() {
		return nil, false
	}
	return slices.Collect(datum.Cdr().Elements()), true
}
