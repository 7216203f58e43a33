package expand

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A newcomer is a standard name that course code has not always had. A program may have
// taken the name for a library of its own, so a newcomer gives way to what that exports.

func (index *Index) isNewcomer(name string) bool {
	return index.Exports(name) && !index.IsFirstName(name)
}

// IsNewKeyword reports whether name is a keyword, of course code or of m's dialect, that
// course code has not always had.
func (m *Module) IsNewKeyword(name string) bool {
	isKeyword := m.index.own(name).isSyntax() || m.Dialect != nil && m.Dialect.own(name).isSyntax()
	return isKeyword && !m.index.IsFirstName(name)
}

// keepsAgainst reports whether m keeps its meaning of symbol when it imports (pontoon course).
func (m *Module) keepsAgainst(symbol *value.Symbol) bool {
	old, bound := m.bound(symbol)
	return bound && !old.unasked && m.index.isNewcomer(symbol.Name())
}

// followsImport reports whether code that has used old so far is to see imported instead.
func (m *Module) followsImport(old, imported binding) bool {
	return old.unasked && imported.global != nil && imported.global.Home != ast.Standard && m.index.isNewcomer(old.global.Name)
}
