package expand

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A Meaning is what a running program can learn of a name in an environment.
type Meaning struct {
	// Variable is nil for a keyword, and for a name that nothing has mentioned.
	Variable              *ast.Global
	IsKeyword, IsImported bool
}

// Meaning returns what symbol means at the top level of m.
func (m *Module) Meaning(symbol *value.Symbol) Meaning {
	b, _ := m.find(name{symbol: symbol})
	return Meaning{Variable: b.global, IsKeyword: b.isSyntax(), IsImported: b.imported}
}

// DeclareSymbol is Declare for a symbol, which need not be interned.
func (m *Module) DeclareSymbol(symbol *value.Symbol) *ast.Global {
	return m.declare(name{symbol: symbol})
}
