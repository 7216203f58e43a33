package spec

import (
	"fmt"
	"math"
	"strings"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// ReadForms returns all the forms of a file of course code.
func ReadForms(file *source.File) (forms []value.Form, err error) {
	text := port.FromFile(file)
	text.FoldCase = true
	for {
		form, err := reader.ReadForm(value.Unmetered{}, text)
		if mistake, ok := err.(*value.Error); ok {
			return nil, explain.AsFailure(mistake)
		}
		if err != nil || form.IsEnd() {
			return forms, err
		}
		forms = append(forms, form)
	}
}

// A parser keeps the first mistake, so that its methods need not return one.
type parser struct {
	err error
	// declared has the names of answers and uses clauses so far.
	declared map[string]bool
	// helpers has the names that the spec's own code defines.
	helpers []string
	// loaded has the forms that helpers and checks load into a submission.
	loaded []value.Form
}

func (p *parser) fail(at value.Form, format string, args ...any) {
	if p.err == nil {
		p.err = &explain.Failure{Kind: value.SyntaxError, Message: fmt.Sprintf(format, args...), Span: at.Span}
	}
}

// keyword returns the symbol that starts a proper list, or "".
func keyword(form value.Form) string {
	if count, end := form.Datum.Spine(); count == 0 || !end.IsNull() || !form.Datum.Car().IsSymbol() {
		return ""
	}
	return form.Datum.Car().Symbol().Name()
}

// elements returns the parts of a proper list.
func elements(form value.Form) (parts []value.Form) {
	for rest := form.Datum; rest.IsPair(); rest = rest.Cdr() {
		parts = append(parts, value.Form{Datum: rest.Car(), Span: form.Cars[rest.Pair()], Cars: form.Cars})
	}
	return parts
}

func operands(form value.Form) []value.Form { return elements(form)[1:] }

func (p *parser) onlyOperand(form value.Form) value.Form {
	if parts := operands(form); len(parts) == 1 {
		return parts[0]
	}
	p.fail(form, "expected one value after %s", keyword(form))
	return form
}

func (p *parser) text(form value.Form, what string) string {
	if !form.Datum.IsString() || form.Datum.Text() == "" {
		p.fail(form, "expected %s, in double quotes", what)
		return ""
	}
	return form.Datum.Text()
}

func (p *parser) names(forms []value.Form) (names []string) {
	for _, form := range forms {
		if !form.Datum.IsSymbol() {
			p.fail(form, "expected a name")
			return []string{""}
		}
		names = append(names, form.Datum.Symbol().Name())
	}
	return names
}

// count returns the number in a clause such as (steps 1000).
func (p *parser) count(clause value.Form, most int64) int64 {
	n := p.onlyOperand(clause)
	if !n.Datum.IsFixnum() || n.Datum.Fixnum() < 1 || n.Datum.Fixnum() > most {
		p.fail(n, "expected a whole number from 1 to %d", most)
		return 0
	}
	return n.Datum.Fixnum()
}

func (p *parser) points(form value.Form) Points {
	const most = 1_000_000
	points := math.NaN()
	switch form.Datum.Kind() {
	case value.KindFixnum:
		points = float64(form.Datum.Fixnum())
	case value.KindFlonum:
		points = form.Datum.Flonum()
	case value.KindRatio:
		points, _ = form.Datum.Ratio().Float64()
	}
	hundredths := math.Round(points * float64(OnePoint))
	if !(points >= 0 && points <= most && hundredths/float64(OnePoint) == points) {
		p.fail(form, "expected from 0 to %d points, with at most two decimals", most)
		return 0
	}
	return Points(hundredths)
}

// isLabelled reports whether a form is written as #0=... or #0#, and so might hold itself.
func isLabelled(form value.Form) bool { return strings.HasPrefix(form.Span.Text(), "#") }
