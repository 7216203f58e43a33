package substitution

import (
	"slices"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// A step writes an object out wherever it is used, so one object looks like two that are
// alike. That is harmless unless a primitive tells the difference, as eq? does of lists, and
// equal? of procedures. To find out, a call that has an object twice is evaluated a second
// time, from its text.

// comparisons are the builtins that can tell one object from two.
var comparisons = []string{"eq?", "eqv?", "equal?", "memq", "memv", "assq", "assv", "hash", "hash-by-identity"}

// stopAtSameness stops if the call of a primitive, as the steps write it, does not give its result.
func (s *Stepper) stopAtSameness(e *ast.Call, procedure, result value.Value) {
	mayCompare := s.mayCallOperands(procedure) || slices.Contains(comparisons, procedure.Signature().Name)
	if !mayCompare || !s.repeatsAnObject(e) {
		return
	}
	written, isReadable := s.readBack(e)
	if !isReadable {
		return
	}
	// What the call prints has been kept from its first evaluation.
	other, err := s.evaluateTo(port.ToString(), written)
	if s.stopIfHalted(err); err != nil || !s.looksAlike(result, other) {
		sameness.stopAt(e.Span, primitiveName(e, procedure)+" finds that two expressions stand for the very same object")
	}
}

// repeatsAnObject reports whether the data and the user's code that e leads to may have an
// object twice, other than by its name.
func (w *world) repeatsAnObject(e ast.Expr) bool {
	var waiting []value.Value
	addValuesIn := func(e ast.Expr) {
		ast.Walk(e, func(e ast.Expr) bool {
			if v, known := w.knownValue(e); known {
				waiting = append(waiting, v)
			}
			return true
		})
	}
	seen := map[value.Value]bool{}
	for addValuesIn(e); len(waiting) > 0; {
		stopOn(w.Work(1))
		v := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		switch {
		case v.Kind() < value.KindPair || v.IsSymbol() || v.Is(value.KindBuiltin):
		case seen[v] && (!v.IsProcedure() || w.nameOf(v) == "" && w.locals[v].name == ""):
			return true
		case !seen[v]:
			seen[v], waiting = true, append(waiting, contents(v)...)
			if !v.Is(value.KindClosure) {
				continue
			}
			written := eval.WrittenOf(v)
			for _, held := range written.Free {
				waiting = append(waiting, held)
			}
			if written.Lambda != nil && !written.InPrelude {
				addValuesIn(written.Lambda)
			}
		}
	}
	return false
}

// readBack returns what the text of e means at the prompt. It reports false if that has a
// value which cannot be written, such as a hash table.
func (s *Stepper) readBack(e ast.Expr) (ast.Expr, bool) {
	datum, _ := s.datum(e, nil, true)
	text, _, err := printer.Code(s.world, datum, s.in.Host().FoldCase, 0)
	stopOn(err)
	input := port.FromFile(source.NewFile("step", text))
	input.Lang, input.FoldCase = s.lang, s.in.Host().FoldCase
	form, err := reader.ReadForm(s.world, input)
	if err == nil {
		e, err = s.in.Expand(s.ctx, form)
	}
	s.stopIfHalted(err)
	return e, err == nil
}

// looksAlike compares the results of two evaluations. Each has made procedures and records
// of its own, so of a result that holds any, only the outline can be compared.
func (w *world) looksAlike(a, b value.Value) bool {
	if w.isQuotable(a, nil) {
		isEqual, err := value.Equal(w, a, b)
		stopOn(err)
		return isEqual
	}
	aLength, _ := a.Spine()
	bLength, _ := b.Spine()
	return a.Kind() == b.Kind() && aLength == bLength
}
