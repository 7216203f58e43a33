package expand

import (
	"strings"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/reader"
)

// The book's evaluators save the standard apply and then define their own. Loaded a second
// time, they would save their own, which would then call itself for ever.

// asOnFirstLoad returns the variable that a reference to g is to read. If a file that is
// loaded again uses a standard name outside any procedure, before it has redefined the
// name this time, that is the standard one.
func (e *Expander) asOnFirstLoad(g *ast.Global, id *form, s *scope) *ast.Global {
	if s.inProcedure || !id.span.File.IsRereadingOf(g.DefinedAt.File) || g.Root().Home != ast.Standard {
		return g
	}
	for _, defined := range reader.Definitions(e.Meter, id.span.File) {
		if strings.EqualFold(defined.Text(), g.Name) {
			return g.Root()
		}
	}
	return g
}

// noteSaving warns of a definition such as (define old-apply apply) that saved the standard
// procedure when its file was last loaded, if another file has redefined that since.
func (e *Expander) noteSaving(definition *ast.GlobalSet, isReload bool) {
	g := definition.Target.Global
	ref, isAlias := definition.Value.(*ast.GlobalRef)
	if isAlias && isReload && g.SavesStandard && ref.Global.DefinedAt.Known() && ref.Global.DefinedAt.File != ref.Span.File && e.Warn != nil {
		e.Warn(explain.SavesOwn(g.Name, ref))
	}
	g.SavesStandard = isAlias && !ref.Global.Defined && ref.Global.Root().Home == ast.Standard
}
