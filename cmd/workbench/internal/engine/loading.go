package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grade"
	"github.com/pontoon/pontoon/internal/grade/outline"
	"github.com/pontoon/pontoon/internal/grade/spec"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// prepare runs the program that an expression is to be stepped in, and returns the expression. With
// none given, that is the open file's last, and the program is what comes before it.
func (e *Engine) prepare(ctx context.Context, m *machine, r request) (value.Form, error) {
	if r.Stepping.FromCheck {
		return e.prepareCheck(ctx, m, r)
	}
	file, err := m.source(r.Program.Main)
	if err != nil {
		return value.Form{}, err
	}
	script := eval.Script{File: file, Main: true}
	if r.Text != "" {
		if err := e.load(ctx, m, script); err != nil {
			return value.Form{}, err
		}
		return readExpression(ctx, m, r.Text)
	}
	text, err := m.Open(ctx, script)
	if err != nil {
		return value.Form{}, err
	}
	last := lastExpression(text.File())
	if !last.Known() {
		return value.Form{}, errors.New("the file has no expression to step; type one into the field, such as a call of one of your procedures")
	}
	form, err := e.evaluateUpTo(ctx, m, text, last.Start)
	if err == nil && form.Span.Start != last.Start {
		err = errors.New("the file's last expression cannot be read")
	}
	return form, err
}

// lastExpression returns the last top-level form that is there for its value.
func lastExpression(file *source.File) (last source.Span) {
	others := []string{"import", "load", "include", "require", "#%require", "provide", "module+", "struct", "newline", "draw-environment"}
	for form := range outline.Forms(file) {
		if len(outline.Defined(form)) == 0 && !slices.Contains(others, outline.Head(form)) {
			last = form.Span
		}
	}
	return last
}

// load is evaluateUpTo the end of a script.
func (e *Engine) load(ctx context.Context, m *machine, script eval.Script) error {
	text, err := m.Open(ctx, script)
	if err == nil {
		_, err = e.evaluateUpTo(ctx, m, text, math.MaxInt32)
	}
	return err
}

// evaluateUpTo evaluates the forms that start before an offset, and returns the next. One that fails is
// reported and skipped, as by the grader, so that a mistake elsewhere does not keep an answer from being stepped.
func (e *Engine) evaluateUpTo(ctx context.Context, m *machine, text *port.Port, offset int32) (value.Form, error) {
	const maxFailures = 20
	for failures := 0; ; {
		form, err := m.Read(ctx, text)
		if err == nil && (form.IsEnd() || form.Span.Start >= offset) {
			return form, nil
		} else if err == nil {
			_, err = m.Eval(ctx, form)
		}
		if err == nil {
			continue
		} else if failures++; ctx.Err() != nil || failures > maxFailures {
			return value.Form{}, err
		}
		e.page.show(item{Kind: "warning", Report: report.Of(err)})
	}
}

// readExpression reads what was typed, in the language of the main file.
func readExpression(ctx context.Context, m *machine, expression string) (value.Form, error) {
	text, err := m.Open(ctx, eval.Script{File: typed(expression)})
	if err != nil {
		return value.Form{}, err
	}
	text.Lang = cmp.Or(text.Lang, m.Host().Lang)
	form, err := m.Read(ctx, text)
	if err != nil {
		return form, err
	}
	next, err := m.Read(ctx, text)
	if err == nil && (form.IsEnd() || !next.IsEnd()) {
		err = &explain.Failure{Message: "expected one expression", Span: next.Span}
	}
	return form, err
}

// prepareCheck gives a check's call what it had when it was graded: the support files, the
// answers, and the spec's helpers.
func (e *Engine) prepareCheck(ctx context.Context, m *machine, r request) (value.Form, error) {
	h, err := e.homework()
	if err != nil {
		return value.Form{}, err
	}
	// A form that loops or reads must end as it did then.
	m.Host().Limits.Steps, m.keyboard.atPrompt = h.Spec.Limits.Steps, true
	defer func() { m.Host().Limits.Steps, m.keyboard.atPrompt = 0, false }()
	answers := e.answerFiles(r.Program)
	for _, name := range slices.Concat(h.Spec.Support, answers) {
		if !grade.IsScheme(name) && !slices.Contains(answers, name) {
			continue
		}
		file, err := m.source(name)
		if err == nil {
			err = e.load(ctx, m, eval.Script{File: file, Main: len(answers) == 1 && name == answers[0]})
		}
		if err != nil {
			return value.Form{}, err
		}
	}
	for _, helper := range helpersFor(m, h.Spec, r.Text) {
		if _, err := m.Eval(ctx, helper); err != nil {
			return value.Form{}, err
		}
	}
	return readExpression(ctx, m, r.Text)
}

// helpersFor returns the spec's definitions that a call needs, directly or not, and that the user's program lacks.
func helpersFor(m *machine, s *spec.Spec, call string) (helpers []value.Form) {
	var words []string
	for form := range outline.Forms(typed(call)) {
		words = append(words, outline.Words(form)...)
	}
	needed := make([]bool, len(s.Helpers))
	for ; len(words) > 0; words = words[1:] {
		if _, defined := m.Lookup(words[0]); defined || m.HasMacro(words[0]) {
			continue
		}
		for i, helper := range s.Helpers {
			if form := outline.FormAt(helper.Span); !needed[i] && slices.Contains(outline.Defined(form), words[0]) {
				needed[i], words = true, append(words, outline.Words(form)...)
			}
		}
	}
	for i, helper := range s.Helpers {
		if needed[i] {
			helpers = append(helpers, helper)
		}
	}
	return helpers
}
