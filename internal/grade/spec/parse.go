package spec

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Parse reads a spec, and the files beside it that it loads or includes at top level.
// It does not look into the Scheme of helpers and checks.
func Parse(file *source.File, beside fs.FS) (*Spec, error) {
	forms, err := ReadForms(file)
	if err != nil {
		return nil, err
	}
	if len(forms) == 0 || keyword(forms[0]) != "grading-spec" || len(operands(forms[0])) == 0 {
		return nil, fmt.Errorf("%s is not a grading spec: it must begin with (grading-spec %d ...)", file.Name, Version)
	}
	p := parser{declared: map[string]bool{}}
	s := p.header(forms[0])
	s.File, s.Beside = file, beside
	body := p.splice(s, forms[1:], nil)
	p.helpers = definedBy(body)
	for _, form := range body {
		switch keyword(form) {
		case "question":
			q := p.question(form, s.Limits)
			if slices.ContainsFunc(s.Questions, func(earlier Question) bool { return earlier.ID == q.ID }) {
				p.fail(form, "there is already a question %s", q.ID)
			}
			s.Questions = append(s.Questions, q)
		case "grading-spec", "check":
			p.fail(form, "a %s form cannot stand here", keyword(form))
		default:
			s.Helpers = append(s.Helpers, form)
		}
	}
	if len(s.Questions) == 0 {
		p.fail(forms[0], "this spec has no questions")
	}
	p.refuseReplacedAnswers(s)
	if p.err != nil {
		return nil, p.err
	}
	s.withholdSecrets()
	return s, nil
}

func (p *parser) header(form value.Form) *Spec {
	s, parts := &Spec{Limits: defaultLimits(), header: form}, operands(form)
	switch version := parts[0].Datum; {
	case !version.IsFixnum() || version.Fixnum() < 1:
		p.fail(parts[0], "expected the version of the form, which is %d", Version)
	case version.Fixnum() > Version:
		p.fail(parts[0], "this spec needs a newer Pontoon: this one reads up to version %d", Version)
	}
	for _, clause := range parts[1:] {
		switch keyword(clause) {
		case "title":
			s.Title = p.text(p.onlyOperand(clause), "a title")
		case "limits":
			s.Limits = p.limits(clause, s.Limits)
		case "uses":
			s.Uses = append(s.Uses, p.declare(operands(clause))...)
		case "watches":
			s.Watches = append(s.Watches, p.names(operands(clause))...)
		case "support":
			p.support(s, clause)
		case "homework":
			p.homework(s, clause)
		default:
			p.fail(clause, "expected (title ...), (limits ...), (uses ...), (watches ...), (support ...) or (homework ...)")
		}
	}
	return s
}

func (p *parser) declare(forms []value.Form) []string {
	names := p.names(forms)
	for i, name := range names {
		if p.declared[name] {
			p.fail(forms[i], "%s is already in an answers or uses clause; leave it out here, as every check can use it", name)
		}
		p.declared[name] = true
	}
	return names
}

func (p *parser) limits(form value.Form, limits Limits) Limits {
	for _, clause := range operands(form) {
		switch keyword(clause) {
		case "steps":
			limits.Steps = p.count(clause, 1_000_000_000_000)
		case "depth":
			limits.Depth = int(p.count(clause, value.DefaultDepth))
		case "memory-mib":
			limits.Memory = p.count(clause, 1<<16) << 20
		case "seconds":
			limits.Time = time.Duration(p.count(clause, 86_400)) * time.Second
		default:
			p.fail(clause, "expected (steps N), (depth N), (memory-mib N) or (seconds N)")
		}
	}
	return limits
}

func (p *parser) question(form value.Form, limits Limits) (q Question) {
	parts := operands(form)
	if len(parts) < 2 {
		p.fail(form, `expected (question ID "title" (answers ...) (check ...) ...)`)
		return q
	}
	if id := parts[0].Datum; id.IsFixnum() {
		q.ID = strconv.FormatInt(id.Fixnum(), 10)
	} else {
		q.ID = p.text(parts[0], "a whole number, or a label")
	}
	q.form, q.Title = form, p.text(parts[1], "the question's title")
	var checks []value.Form
	for _, clause := range parts[2:] {
		switch word := keyword(clause); {
		case word == "bonus" && len(operands(clause)) == 0:
			q.Bonus = true
		case word == "answers", word == "macros":
			q.Answers = append(q.Answers, p.answers(clause)...)
		case word == "check":
			checks = append(checks, clause)
		default:
			p.fail(clause, "expected (answers ...), (macros ...), (bonus) or (check ...)")
		}
	}
	if len(q.Answers) == 0 || len(checks) == 0 {
		p.fail(form, "a question needs (answers NAME ...) and at least one check")
	}
	for _, clause := range checks {
		c := p.check(clause, q.Answers, limits)
		if slices.ContainsFunc(q.Checks, func(earlier Check) bool { return earlier.Name == c.Name }) {
			p.fail(clause, "this question already has a check called %q", c.Name)
		}
		q.Checks = append(q.Checks, c)
	}
	return q
}

func (p *parser) answers(clause value.Form) (answers []Answer) {
	for _, answer := range operands(clause) {
		names := []value.Form{answer}
		if keyword(answer) != "" {
			names = elements(answer)
		}
		answers = append(answers, Answer{Name: p.declare(names[:1])[0], Aliases: p.names(names[1:]), IsMacro: keyword(clause) == "macros"})
	}
	return answers
}

func (p *parser) check(form value.Form, answers []Answer, limits Limits) Check {
	c, parts := Check{Points: OnePoint, Limits: limits, Body: form}, operands(form)
	if len(parts) == 0 {
		p.fail(form, `expected (check "name" expression ...)`)
		return c
	}
	c.Name = p.text(parts[0], "the check's name")
	for _, answer := range answers {
		c.Needs = append(c.Needs, answer.Name)
	}
	c.Body.Datum = form.Datum.Cdr().Cdr()
	for _, clause := range parts[1:] {
		word := keyword(clause)
		if (word == "hint" || word == "hidden") && (p.declared[word] || slices.Contains(p.helpers, word)) {
			return c // The spec has a procedure of this name, and the body starts with a call of it.
		}
		switch word {
		case "hint":
			c.Hint = p.text(p.onlyOperand(clause), "a hint")
		case "hidden":
			c.HiddenUntil = p.release(clause)
		case "points":
			c.Points = p.points(p.onlyOperand(clause))
		case "limits":
			c.Limits = p.limits(clause, c.Limits)
		case "needs":
			c.Needs = p.needs(clause)
		default:
			return c
		}
		c.Body.Datum = c.Body.Datum.Cdr()
	}
	p.fail(form, "this check has nothing to run")
	return c
}

func (p *parser) needs(clause value.Form) []string {
	parts := operands(clause)
	names := p.names(parts)
	for i, name := range names {
		if !p.declared[name] {
			p.fail(parts[i], "%s is not an answer of this question or an earlier one", name)
		}
	}
	return names
}

func (p *parser) release(clause value.Form) Release {
	switch when := operands(clause); {
	case len(when) == 0:
		return AfterPublished
	case len(when) > 1 || when[0].Datum != value.Sym("until-due"):
		p.fail(clause, "expected (hidden) or (hidden until-due)")
	}
	return AfterDueDate
}

// TitleOf returns the title in a spec's first form, or "".
func TitleOf(header value.Form) string {
	if keyword(header) == "" || len(operands(header)) == 0 {
		return ""
	}
	return (&parser{declared: map[string]bool{}}).header(header).Title
}

func (p *parser) support(s *Spec, clause value.Form) {
	for _, operand := range operands(clause) {
		name := path.Clean(p.text(operand, "the name of a file"))
		if !fs.ValidPath(name) {
			p.fail(operand, "a support file must be in the spec's folder, or below it")
		} else if slices.ContainsFunc(s.Support, func(other string) bool { return strings.EqualFold(path.Base(other), path.Base(name)) }) {
			p.fail(operand, "there is already a support file called %s", path.Base(name))
		}
		s.Support = append(s.Support, name)
	}
}

// homework reads (homework 1 clause ...). Only Public writes the clauses.
func (p *parser) homework(s *Spec, form value.Form) {
	parts := operands(form)
	switch s.IsHomework = true; {
	case len(parts) == 0 || !parts[0].Datum.IsFixnum() || parts[0].Datum.Fixnum() < 1:
		p.fail(form, "expected (homework %d), with the version of the folder's layout", FolderVersion)
		return
	case parts[0].Datum.Fixnum() > FolderVersion:
		p.fail(parts[0], "this homework needs a newer Pontoon: this one reads up to version %d", FolderVersion)
	}
	s.Starter = map[string]string{}
	for _, clause := range parts[1:] {
		switch word := keyword(clause); {
		case word == "withheld":
			s.Withheld = int(p.count(clause, 1<<20))
		case word == "handout":
			s.IsHandout = true
		case word == "shared":
			s.Shared = append(s.Shared, p.names(operands(clause))...)
		case word == "starter" && len(operands(clause)) == 2:
			s.Starter[p.text(operands(clause)[0], "a name")] = p.text(operands(clause)[1], "a fingerprint")
		default:
			p.fail(clause, "expected only the version after homework")
		}
	}
}
