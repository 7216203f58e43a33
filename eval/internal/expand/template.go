package expand

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

type template struct {
	form *form
	// use is set for a pattern variable.
	use *variableUse
	// elements and tail are set for a list or vector.
	elements []element
	tail     *template
}

// A variableUse is one occurrence of a pattern variable in a template.
// While the template is parsed, its ellipses are those not yet stepped through.
type variableUse struct{ patternVariable }

// An element is a template and the ellipses after it, outermost first. Each
// lists the occurrences that it steps through.
type element struct {
	template *template
	ellipses [][]*variableUse
}

// template parses f, which stands under some ellipses, and returns the
// occurrences in it that are still to be stepped through.
func (p *ruleParser) template(f *form, ellipses int, escaped bool) (*template, []*variableUse) {
	defer p.leave(p.enter(f))
	p.spend(f, expressionCost)
	t := &template{form: f.detached()}
	if f.isIdentifier() {
		variable, isVariable := p.variables[f.name()]
		switch {
		case isVariable && len(variable.ellipses) > ellipses:
			fail(f, "%s needs an ellipsis after it here, as it has in the pattern", f.spelling())
		case isVariable:
			t.use = &variableUse{patternVariable: variable}
			return t, []*variableUse{t.use}
		case !escaped && p.isEllipsis(f):
			fail(f, "an ellipsis must follow a template")
		case f.alias != nil:
			p.aliases = append(p.aliases, f.alias)
		}
		return t, nil
	}
	if f.shape == atomShape && f.datum.IsPair() {
		fail(f, "a template cannot be circular")
	}
	items := f.open()
	if parts, proper := f.list(); proper && !escaped && len(parts) == 2 && p.isEllipsis(parts[0]) {
		return p.template(parts[1], ellipses, true)
	}
	var uses []*variableUse
	for i := 0; i < len(items); i++ {
		item, count := items[i], 0
		for ; !escaped && i+1 < len(items) && p.isEllipsis(items[i+1]); i++ {
			count++
		}
		inner, innerUses := p.template(item, ellipses+count, escaped)
		t.elements = append(t.elements, element{inner, p.stepThrough(item, innerUses, count)})
		uses = append(uses, innerUses...)
	}
	if f.tail != nil {
		tail, tailUses := p.template(f.tail, ellipses, escaped)
		t.tail, uses = tail, append(uses, tailUses...)
	}
	return t, slices.DeleteFunc(uses, (*variableUse).exhausted)
}

func (u *variableUse) exhausted() bool { return len(u.ellipses) == 0 }

func (p *ruleParser) stepThrough(item *form, uses []*variableUse, count int) [][]*variableUse {
	ellipses := make([][]*variableUse, count)
	for level := count - 1; level >= 0; level-- {
		// In ((a b) ...) ... for the pattern (a b ...) ..., a waits for the outer ellipsis.
		outer := map[*pattern]bool{}
		for _, use := range uses {
			for _, sequence := range use.ellipses[:max(0, len(use.ellipses)-1)] {
				outer[sequence] = true
			}
		}
		for _, use := range uses {
			if last := len(use.ellipses) - 1; last >= 0 && !outer[use.ellipses[last]] {
				use.ellipses = use.ellipses[:last]
				ellipses[level] = append(ellipses[level], use)
			}
		}
		p.spend(item, len(uses))
		if ellipses[level] == nil {
			fail(item, "nothing in this template repeats, so no ellipsis can follow it")
		}
	}
	return ellipses
}

// A cursor is where the ellipses in progress have got to in each occurrence's match.
type cursor map[*variableUse]match

func (x *expansion) current(use *variableUse, at cursor) match {
	if m, stepping := at[use]; stepping {
		return m
	}
	return x.matches[use.index]
}

// instantiate builds a whole template, which counts as written where the use is.
func (x *expansion) instantiate(t *template) *form {
	built := x.fill(t, cursor{})
	if t.use == nil && len(t.elements) > 0 && built.built {
		built.written = x.use.written
	}
	return built
}

// fill builds a template. What it builds is placed at the macro's use, so that
// errors point there; only a user's own identifiers keep their place.
func (x *expansion) fill(t *template, at cursor) *form {
	switch {
	case t.use != nil:
		return x.current(t.use, at).form
	case t.form.isIdentifier():
		return x.insert(t.form)
	case t.form.shape == atomShape:
		if isLive(t.form.datum) && (x.ForUnit || x.isForeign(x.macroScope.module())) {
			fail(x.use, "the macro %s has an object of one interpreter in it, so no other can use it", x.use.head().spelling())
		}
		return &form{datum: freshLiteral(t.form.datum), span: x.use.span}
	}
	x.spend(x.use, expressionCost+len(t.elements))
	items := make([]*form, 0, len(t.elements))
	for _, element := range t.elements {
		items = x.repeat(items, element.template, element.ellipses, at)
	}
	var tail *form
	if t.tail != nil {
		tail = x.fill(t.tail, at)
		x.spend(x.use, len(tail.items))
	}
	built := buildList(items, tail, x.use.span)
	if built != tail {
		built.written = x.placeOf(t.form)
	}
	if t.form.shape == vectorShape {
		built.shape = vectorShape
	}
	return built
}

// placeOf returns where a part of a template is written, or the use if the macro is standard.
func (x *expansion) placeOf(part *form) *source.Span {
	if part.span.InUserCode() {
		return cmp.Or(part.written, &part.span)
	}
	return x.use.written
}

func (x *expansion) repeat(items []*form, t *template, ellipses [][]*variableUse, at cursor) []*form {
	if len(ellipses) == 0 {
		return append(items, x.fill(t, at))
	}
	uses := ellipses[0]
	whole := make([]match, len(uses))
	for i, use := range uses {
		if whole[i] = x.current(use, at); len(whole[i].repeats) != len(whole[0].repeats) {
			fail(x.use, "%s: the parts that its template repeats together differ in number", x.use.head().spelling())
		}
	}
	x.spend(x.use, len(whole[0].repeats))
	if t.use != nil && len(ellipses) == 1 {
		for _, m := range whole[0].repeats {
			items = append(items, m.form)
		}
		return items
	}
	for turn := range whole[0].repeats {
		for i, use := range uses {
			at[use] = whole[i].repeats[turn]
		}
		items = x.repeat(items, t, ellipses[1:], at)
	}
	for i, use := range uses {
		at[use] = whole[i]
	}
	return items
}

func (x *expansion) insert(id *form) *form {
	if x.aliases[id.name()] == nil {
		if x.aliases == nil {
			x.aliases = map[name]*alias{}
		}
		x.aliases[id.name()] = &alias{original: id.name(), scope: x.macroScope}
	}
	span := id.span
	if !span.InUserCode() {
		span = x.use.span
	}
	return rename(id, x.aliases[id.name()], span)
}

func rename(id *form, a *alias, span source.Span) *form {
	return &form{shape: identifierShape, datum: id.datum, alias: a, span: span}
}

// freshLiteral copies what can be mutated, since interpreters may share a macro.
func freshLiteral(v value.Value) value.Value {
	switch v.Kind() {
	case value.KindString:
		return value.StringOf(slices.Clone(v.Runes()))
	case value.KindBytevector:
		return value.BytevectorOf(slices.Clone(v.Bytes()))
	}
	return v
}

// isLive reports whether an atom is an object that no text could give, such as a procedure.
func isLive(atom value.Value) bool {
	return atom.Kind() >= value.KindPair && !atom.IsSymbol() && !atom.IsString() && !atom.Is(value.KindBytevector)
}
