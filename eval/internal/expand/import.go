package expand

import (
	"cmp"
	"maps"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

func (e *Expander) importForm(use *form, s *scope) []statement {
	if !s.isTop() {
		fail(use, "import can stand only at top level")
	}
	return e.importAll(e.operands(use, s, 0, -1), s.module())
}

// Replace gives another variable to whatever imports a standard one from now on,
// and to course code, which has it without importing it.
func (e *Expander) Replace(course *Module, standard, replacement *ast.Global) {
	if e.replacements == nil {
		e.replacements = map[*ast.Global]*ast.Global{}
	}
	e.replacements[standard] = replacement
	course.replace(standard, replacement)
}

// ReplaceIn gives another module of the user's course code the same replacements.
func (e *Expander) ReplaceIn(course *Module) *Module {
	for standard, replacement := range e.replacements {
		course.replace(standard, replacement)
	}
	return course
}

func (m *Module) replace(standard, replacement *ast.Global) {
	if m.index.Defines(standard) {
		m.newVariable(nameOf(standard.Name), replacement)
	} else {
		m.fromDialect(binding{global: standard}).global.Origin = replacement
	}
}

// Import imports sets into m, and returns the code that runs their libraries.
func (e *Expander) Import(sets []value.Form, m *Module) (expr ast.Expr, err error) {
	defer abort.Catch(&err)
	e.reset()
	return ast.Sequence(source.Span{}, expandAll(e.importAll(e.wrapAll(sets), m))...), nil
}

func (e *Expander) importAll(sets []*form, m *Module) (statements []statement) {
	run := func(expr ast.Expr) {
		statements = append(statements, statement{expand: func() ast.Expr { return expr }})
	}
	for _, set := range sets {
		// Course code needs no names from a bundle, since that is loaded right into it.
		if m.Lenient() && len(set.open()) == 1 && set.head().isIdentifier() && e.Loader.Bundle(set.head().datum.Symbol().Name()) != nil {
			run(e.loadBundle(set))
			continue
		}
		bindings, lib := e.importSet(set)
		e.spend(set, expressionCost*len(bindings))
		for symbol, b := range bindings {
			if lib == e.libraries["(pontoon course)"] && m.keepsAgainst(symbol) {
				continue
			}
			b.global = cmp.Or(e.replacements[b.global], b.global)
			if old, _ := m.bound(symbol); old.isOwnVariable() && old.global.Identity() != b.global.Identity() {
				e.noteReplaced(old.global)
			}
			m.accept(name{symbol: symbol}, b)
		}
		e.WarnOfReplaced(e.strip(set), set.span)
		if lib.ready != nil {
			if m.kind == libraryKind {
				m.imports = append(m.imports, lib.ready)
			}
			run(&ast.GlobalRef{Global: lib.ready, Span: set.span})
		}
	}
	return statements
}

func (e *Expander) noteReplaced(g *ast.Global) {
	if g.DefinedAt.InUserCode() && g.DefinedAt.Bundle() == "" && e.Warn != nil {
		e.replaced = append(e.replaced, *g)
	}
}

// WarnOfReplaced ends the import of a set, which was written at a place.
func (e *Expander) WarnOfReplaced(set value.Value, at source.Span) {
	var names []string
	for _, g := range e.replaced {
		// If its file is being run again, a definition further down is about to come back.
		if comesBack := at.File.IsRereadingOf(g.DefinedAt.File) && at.Start <= g.DefinedAt.Start; !comesBack {
			names = append(names, g.DefinedAt.Spelling(g.Name))
		}
	}
	if e.replaced = nil; names != nil {
		e.Warn(explain.Replaced(printer.Brief(set), at, names))
	}
}

// importSet returns the names that set imports. The map must not be changed.
func (e *Expander) importSet(set *form) (map[*value.Symbol]binding, *library) {
	defer e.leave(e.enter(set))
	parts, proper := set.list()
	if !proper || len(parts) < 2 || parts[1].shape != listShape {
		lib := e.library(set)
		return lib.exports, lib
	}
	inner, lib := e.importSet(parts[1])
	e.spend(set, len(inner))
	exported := func(id *form) *value.Symbol {
		if !id.isIdentifier() {
			fail(id, "expected a name here")
		}
		if _, ok := inner[id.datum.Symbol()]; !ok {
			fail(id, "%s is not among the names of this import set", id.spelling())
		}
		return id.datum.Symbol()
	}
	result := map[*value.Symbol]binding{}
	switch operator, operands := parts[0], parts[2:]; {
	case operator.is("only"):
		for _, id := range operands {
			result[exported(id)] = inner[exported(id)]
		}
	case operator.is("except"):
		result = maps.Clone(inner)
		for _, id := range operands {
			delete(result, exported(id))
		}
	case operator.is("prefix") && len(operands) == 1 && operands[0].isIdentifier():
		for symbol, b := range inner {
			result[value.Intern(operands[0].datum.Symbol().Name()+symbol.Name())] = b
		}
	case operator.is("rename"):
		kept := maps.Clone(inner)
		for _, renaming := range operands {
			pair, proper := renaming.list()
			if !proper || len(pair) != 2 || !pair[1].isIdentifier() {
				fail(renaming, "expected (old-name new-name)")
			}
			delete(kept, exported(pair[0]))
			result[pair[1].datum.Symbol()] = inner[exported(pair[0])]
		}
		maps.Copy(kept, result)
		result = kept
	default:
		fail(set, "expected a library name, or (only set name ...), (except set name ...), (prefix set name) or (rename set (old new) ...)")
	}
	return result, lib
}
