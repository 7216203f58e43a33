package substitution

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/display"
)

// A Count is how often the procedures of one name have been applied.
type Count struct {
	Name  string
	Times int
}

// Counts returns the applications so far, in the order of each name's first. It has those
// that the short form leaves out, but not those made inside a primitive. Options.Count must be set.
func (s *Stepper) Counts() []Count { return slices.Clone(s.counts) }

// CountLines returns a line of text for each of the Counts.
func (s *Stepper) CountLines() string {
	var lines strings.Builder
	for _, count := range s.counts {
		lines.WriteString(display.Escape(count.Name) + " was applied " + display.Plural(count.Times, "time") + "\n")
	}
	return lines.String()
}

// count notes a rewriting that has been made.
func (s *Stepper) count(rewritten ast.Expr) {
	call, isCall := rewritten.(*ast.Call)
	if !isCall || !s.Count {
		return
	}
	name := s.operatorName(call)
	if name == "" {
		return
	}
	index := slices.IndexFunc(s.counts, func(c Count) bool { return c.Name == name })
	if index < 0 {
		index, s.counts = len(s.counts), append(s.counts, Count{Name: name})
	}
	s.counts[index].Times++
}

// operatorName returns the name that the steps show for what a call calls, or "".
func (w *world) operatorName(e *ast.Call) string {
	procedure, known := w.knownValue(e.Operator)
	if !known || !procedure.IsProcedure() {
		return ""
	} else if ref, ok := e.Operator.(*ast.GlobalRef); ok && w.meaning(ref.Global.Name) == procedure {
		return ref.Global.Name
	}
	return cmp.Or(w.nameOf(procedure), w.locals[procedure].name)
}
