package expand

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/value"
)

type patternKind uint8

const (
	wildcardPattern patternKind = iota
	variablePattern
	literalPattern // an identifier or a constant
	sequencePattern
)

type pattern struct {
	kind  patternKind
	form  *form
	index int // of a variable

	// A sequence is (before ... repeated <ellipsis> after ... . tail).
	before, after  []*pattern
	repeated, tail *pattern
	// The variables in repeated have the indices from first up to end.
	first, end int
}

// A match is what a variable matched: a form, or under an ellipsis, several matches.
type match struct {
	form    *form
	repeats []match
}

func (p *ruleParser) pattern(f *form, ellipses []*pattern) *pattern {
	defer p.leave(p.enter(f))
	p.spend(f, expressionCost)
	switch {
	case f.shape == listShape || f.shape == vectorShape:
		return p.sequencePattern(f, ellipses)
	case !f.isIdentifier() || p.literals[f.name()]:
		return &pattern{kind: literalPattern, form: f.detached()}
	case p.isEllipsis(f):
		fail(f, "an ellipsis must follow a pattern, at most once in a list")
	case p.isAuxiliary(f, "_"):
		return &pattern{kind: wildcardPattern}
	}
	if _, twice := p.variables[f.name()]; twice {
		fail(f, "%s appears twice in this pattern", f.spelling())
	}
	index := len(p.variables)
	p.variables[f.name()] = patternVariable{index, ellipses}
	return &pattern{kind: variablePattern, index: index}
}

func (p *ruleParser) sequencePattern(f *form, ellipses []*pattern) *pattern {
	sequence := &pattern{kind: sequencePattern, form: f.detached()}
	items := f.open()
	for i := 0; i < len(items); i++ {
		switch {
		case sequence.repeated != nil:
			sequence.after = append(sequence.after, p.pattern(items[i], ellipses))
		case i+1 < len(items) && p.isEllipsis(items[i+1]):
			sequence.first = len(p.variables)
			sequence.repeated = p.pattern(items[i], append(slices.Clip(ellipses), sequence))
			sequence.end = len(p.variables)
			i++
		default:
			sequence.before = append(sequence.before, p.pattern(items[i], ellipses))
		}
	}
	if f.tail != nil {
		sequence.tail = p.pattern(f.tail, ellipses)
	}
	return sequence
}

func (x *expansion) match(p *pattern, f *form) bool {
	switch p.kind {
	case variablePattern:
		x.matches[p.index] = match{form: f}
	case sequencePattern:
		return x.matchSequence(p, f)
	case literalPattern:
		if p.form.shape != f.shape {
			return false
		}
		if f.isIdentifier() {
			return x.sameMeaning(p.form, x.macroScope, f, x.useScope)
		}
		same, err := value.Equal(x.Meter, p.form.datum, f.datum)
		abort.On(err)
		return same
	}
	return true
}

func (x *expansion) matchSequence(p *pattern, f *form) bool {
	if f.shape != p.form.shape {
		// Any form is a list of no items that ends in itself.
		onlyTail := p.tail != nil && len(p.before)+len(p.after) == 0
		return onlyTail && x.matchRepeats(p, nil) && x.match(p.tail, f)
	}
	items := f.open()
	fixed := len(p.before) + len(p.after)
	if len(items) < fixed || p.tail == nil && (f.tail != nil || p.repeated == nil && len(items) > fixed) {
		return false
	}
	used := len(p.before)
	if p.repeated != nil {
		used = len(items)
	}
	after := used - len(p.after)
	return x.matchEach(p.before, items) &&
		x.matchEach(p.after, items[after:]) &&
		(p.tail == nil || x.match(p.tail, f.drop(used))) &&
		(p.repeated == nil || x.matchRepeats(p, items[len(p.before):after]))
}

func (x *expansion) matchEach(patterns []*pattern, items []*form) bool {
	x.spend(x.use, len(patterns))
	for i, p := range patterns {
		if !x.match(p, items[i]) {
			return false
		}
	}
	return true
}

func (x *expansion) matchRepeats(p *pattern, items []*form) bool {
	if len(items) > maxRepeats {
		x.runaway(syntaxError(x.use, "an ellipsis can match at most %d forms", maxRepeats))
	}
	x.spend(x.use, len(items)*(1+p.end-p.first))
	variables := x.matches[p.first:p.end]
	collected := make([][]match, len(variables))
	for i := range collected {
		collected[i] = make([]match, len(items))
	}
	for turn, item := range items {
		if !x.match(p.repeated, item) {
			return false
		}
		for i, matched := range variables {
			collected[i][turn] = matched
		}
	}
	for i := range variables {
		variables[i] = match{repeats: collected[i]}
	}
	return true
}
