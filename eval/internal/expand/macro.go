package expand

import (
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A macro is a keyword that is defined in Scheme.
type macro struct {
	// transformer is a function so that the standard macros can be parsed on first use.
	transformer func() (*transformer, error)
	usage       string // of a standard macro
	reserved    bool   // see givesWay
	// asValue finds the variable that a standard macro's name stands for, if it has one.
	asValue func() *ast.Global
}

func (m *macro) isStandard() bool { return m.usage != "" }

// A transformer rewrites the uses of a macro, by rules or by a procedure.
type transformer struct {
	scope *scope // where it was defined
	rules []rule
	// procedure is a variable, so that each interpreter that shares the macro makes
	// the procedure for itself.
	procedure *ast.Global

	// For the memory limit:
	source  value.Value
	size    int64
	file    *source.File
	aliases []*alias // those in its templates
}

type rule struct {
	pattern   *pattern
	template  *template
	variables int
	operands  string // those of the pattern, as text with the closing parenthesis
}

func (e *Expander) defineSyntax(use *form, s *scope) []statement {
	operands := e.operands(use, s, 2, -1)
	if operands[0].head() != nil {
		abort.On(syntaxError(operands[0], "Pontoon does not have Racket's syntax objects, such as syntax-case works on").
			Hint("write the macro with syntax-rules, er-macro-transformer or define-macro"))
	} else if !operands[0].isIdentifier() {
		e.malformed(use, operands[0], s, "expected a name for the macro")
	}
	s.bind(operands[0].name(), e.transformer(e.operands(use, s, 2, 2)[1], s))
	return nil
}

func (e *Expander) letSyntax(use *form, s *scope) ast.Expr {
	return e.localMacros(use, s, s.child(), s)
}

func (e *Expander) letrecSyntax(use *form, s *scope) ast.Expr {
	inner := s.child()
	return e.localMacros(use, s, inner, inner)
}

func (e *Expander) localMacros(use *form, outer, inner, definedIn *scope) ast.Expr {
	operands := e.operands(use, outer, 2, -1)
	for _, b := range e.letBindings(use, operands[0], outer, 2) {
		inner.bind(b.id.name(), e.transformer(b.init, definedIn))
	}
	return e.body(operands[1:], use, inner)
}

func (e *Expander) transformer(spec *form, s *scope) binding {
	if other := e.meaning(spec, s); other.isSyntax() {
		return other
	}
	spec, special := e.resolve(spec, s)
	t, work := &transformer{scope: s, file: spec.span.File}, e.work
	switch {
	case special != nil && special.name == "syntax-rules":
		t.rules, t.aliases = e.syntaxRules(spec, s)
	case special != nil && special.name == "er-macro-transformer":
		t.procedure = e.macroProcedure(spec, s)
	default:
		abort.On(syntaxError(spec, "expected (syntax-rules ...) or (er-macro-transformer ...) here").
			Hint("Pontoon also has sc-macro-transformer and define-macro, but not syntax-case"))
	}
	t.source, t.size = e.strip(spec), int64(e.work-work)*workSize
	return binding{macro: &macro{transformer: func() (*transformer, error) { return t, nil }}}
}

func (e *Expander) syntaxRules(spec *form, s *scope) ([]rule, []*alias) {
	operands := e.operands(spec, s, 1, -1)
	parser := ruleParser{Expander: e, scope: s, literals: map[name]bool{}}
	if operands[0].isIdentifier() {
		parser.ellipsis, operands = operands[0], e.operands(spec, s, 2, -1)[1:]
	}
	literals, proper := operands[0].list()
	for _, literal := range literals {
		if proper = proper && literal.isIdentifier(); proper {
			parser.literals[literal.name()] = true
		}
	}
	if !proper {
		e.malformed(spec, operands[0], s, "expected a list of literal names")
	}
	var rules []rule
	for _, written := range operands[1:] {
		parts, proper := written.list()
		if !proper || len(parts) != 2 || parts[0].head() == nil {
			e.malformed(spec, written, s, "expected a pattern in parentheses and one template")
		}
		parser.variables = map[name]patternVariable{}
		pattern := parser.pattern(parts[0].drop(1), nil)
		template, _ := parser.template(parts[1], 0, false)
		written := printer.Brief(value.Cons(value.Sym("_"), e.strip(parts[0]).Cdr()))
		rules = append(rules, rule{pattern, template, len(parser.variables), strings.TrimPrefix(written, "(_")})
	}
	return rules, parser.aliases
}

// transcribe expands one use of a macro.
func (e *Expander) transcribe(m *macro, use *form, s *scope) *form {
	if !m.isStandard() {
		e.lastMacro = use.head()
	}
	e.spend(use, macroUseCost)
	t, err := m.transformer()
	abort.On(err)
	x := expansion{Expander: e, macroScope: t.scope, use: use, useScope: s}
	if t.procedure != nil {
		return x.callProcedure(m, t.procedure)
	}
	operands := use.drop(1)
	for _, rule := range t.rules {
		if x.matches = make([]match, rule.variables); x.match(rule.pattern, operands) {
			return x.instantiate(rule.template)
		}
	}
	abort.On(m.mismatch(use, t.rules))
	return nil
}

func (m *macro) mismatch(use *form, rules []rule) *value.Error {
	const maxShown = 6
	err := syntaxError(use, "this use fits none of the macro's patterns")
	err.Who = use.head().spelling()
	if m.isStandard() {
		err.Message = "this use does not have the right shape"
		if value.IsPrivate(err.Who) {
			err.Who = ""
			return err
		}
		return err.Hint("write it as " + m.usage)
	}
	for _, rule := range rules[:min(len(rules), maxShown)] {
		err.Hint("it takes (" + printer.Brief(use.head().datum) + rule.operands)
	}
	return err
}

// An expansion is one use of a macro in progress.
type expansion struct {
	*Expander
	macroScope *scope
	use        *form
	useScope   *scope
	matches    []match // by pattern variable
	aliases    map[name]*alias
}

// A ruleParser reads the patterns and templates of one syntax-rules.
type ruleParser struct {
	*Expander
	scope     *scope
	ellipsis  *form // a custom one
	literals  map[name]bool
	variables map[name]patternVariable
	aliases   []*alias // that the templates insert
}

type patternVariable struct {
	index int
	// ellipses lists the sequences that repeat it, outermost first.
	ellipses []*pattern
}

func (p *ruleParser) isEllipsis(f *form) bool {
	switch {
	case !f.isIdentifier() || p.literals[f.name()]:
		return false
	case p.ellipsis != nil:
		return f.name() == p.ellipsis.name()
	}
	return p.isAuxiliary(f, "...")
}

// isAuxiliary is isKeyword, but forgives a library that did not import the keyword
// by its usual name, unless it gave the keyword another.
func (p *ruleParser) isAuxiliary(f *form, keyword string) bool {
	if p.isKeyword(f, p.scope, keyword) {
		return true
	} else if !f.is(keyword) {
		return false
	}
	b, home := p.lookup(f, p.scope)
	return b.local == nil && !slices.ContainsFunc(home.symbols(), func(other *value.Symbol) bool {
		p.searched++
		meaning, _ := home.bound(other)
		special := meaning.special
		// An import that prefixes every name was not meant to rename this one.
		return special != nil && special.name == keyword && !strings.HasSuffix(other.Name(), keyword)
	})
}
