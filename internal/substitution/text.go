package substitution

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// render returns a term as a step, with the part at a path as its result.
func (s *Stepper) render(term ast.Expr, result path, next *redex) (step Step) {
	marks := []*mark{{path: result}, {}}
	if next != nil {
		marks[1].path, step.Source, step.Rule = next.path, next.expr.Place(), next.rule
	}
	datum, definitions := s.datum(term, marks, !s.Short)
	paths := make([][]int, len(marks))
	datum = takeMarks(datum, []int{}, func(m *mark, at []int) { paths[slices.Index(marks, m)] = slices.Clone(at) })
	if definitions > 0 {
		const firstInLet = 2
		paths = append(paths, []int{firstInLet}, []int{firstInLet + definitions - 1})
	}
	text, ranges, err := printer.Code(s.world, datum, s.in.Host().FoldCase, s.width(), paths...)
	stopOn(err)
	for i, part := range []*Range{&step.Result, &step.Changing} {
		if paths[i] != nil {
			*part = ranges[i]
		}
	}
	if definitions > 0 {
		step.Definitions = Range{Start: ranges[len(marks)].Start, End: ranges[len(marks)+1].End}
	}
	step.Text = text
	return step
}

func (s *Stepper) width() int {
	if s.Short {
		return 0
	}
	return s.Width
}

// A marked is a datum with a mark on it, until takeMarks has found where it is.
type marked struct {
	mark  *mark
	datum value.Value
}

// datum returns a term as Scheme. With withDefinitions, that is inside the definitions of the
// local procedures that it uses, and shown is their number.
func (s *Stepper) datum(term ast.Expr, marks []*mark, withDefinitions bool) (datum value.Value, shown int) {
	speller := speller{
		world: s.world, size: s.newGauge(),
		named: map[value.Value]*ast.Var{}, open: map[value.Value]int{}, caseLambdas: map[ast.Expr]bool{},
	}
	spelt := speller.term(term, 0, slices.DeleteFunc(slices.Clone(marks), func(m *mark) bool { return m.path == nil })...)
	definitions := inOrder(speller.definitions)
	if len(definitions) > 0 {
		spelt = &ast.Body{Forms: append(definitions, spelt)}
	}
	if withDefinitions {
		shown = len(definitions)
	}
	return ast.EditedDatum(spelt, func(node ast.Expr, datum value.Value) value.Value {
		if speller.caseLambdas[node] {
			for clauses := datum.Cdr(); clauses.IsPair(); clauses = clauses.Cdr() {
				clauses.Pair().Car = clauses.Car().Cdr() // A clause is a lambda without the keyword.
			}
		} else if node == spelt && len(definitions) > 0 && !withDefinitions {
			forms := slices.Collect(datum.Elements())
			return forms[len(forms)-1]
		}
		for _, m := range marks {
			if m.node == node {
				datum = (&value.Opaque{Content: marked{m, datum}}).Value()
			}
		}
		return datum
	}), shown
}

// inOrder puts the procedures first, as they were written. Other definitions are already
// after those that they need.
func inOrder(definitions []localDefinition) (forms []ast.Expr) {
	var others []ast.Expr
	procedures := slices.DeleteFunc(definitions, func(d localDefinition) bool {
		_, isLambda := d.Value.(*ast.Lambda)
		if !isLambda {
			others = append(others, d.Define)
		}
		return !isLambda
	})
	slices.SortStableFunc(procedures, func(a, b localDefinition) int { return cmp.Compare(a.serial, b.serial) })
	for _, d := range procedures {
		forms = append(forms, d.Define)
	}
	return append(forms, others...)
}

// takeMarks returns a datum without its marks, and reports the path of each. The lists of
// code are new, so it changes them. Those of quoted data are the program's, and have no marks.
func takeMarks(datum value.Value, at []int, found func(*mark, []int)) value.Value {
	if datum.Is(value.KindOpaque) {
		if m, ok := datum.Opaque().Content.(marked); ok {
			found(m.mark, at)
			return takeMarks(m.datum, at, found)
		}
	}
	if datum.IsPair() && datum.Car() == value.Sym("quote") {
		return datum
	}
	for rest, index := datum, 0; rest.IsPair(); rest, index = rest.Cdr(), index+1 {
		rest.Pair().Car = takeMarks(rest.Car(), append(at, index), found)
	}
	return datum
}
