package ast

import (
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Var is a local variable. Each binding in a program has its own, so hygiene has
// been settled and names are only for people.
type Var struct {
	Name string
	Span source.Span

	// Package analyse fills in the rest, in a lowered tree.
	References int
	Assigned   bool
	// Checked says that it may be read before its definition has run.
	Checked bool
}

// A Global names a top-level variable. Each interpreter has its own cell for it.
type Global struct {
	Name string
	// Late says that it stands for course code's variable of this name in
	// whichever interpreter runs the code.
	Late bool
	// Defined says that the user's code defines or assigns it.
	Defined bool

	// At most one of these gives the variable its first value.
	Origin  *Global              // it starts as a copy of another
	Builtin *value.Builtin       // it is a builtin
	Init    func() (Expr, error) // code that defines it, run on first use

	// Standard says that it belongs to the standard environment.
	Standard bool

	// Transient says that it belongs to an environment that a program made and
	// may drop. It then keeps its one Cell itself, so that they go together.
	Transient bool
	Cell      Cell
}

// A Cell is where the VM keeps a variable's value.
type Cell interface {
	Holds(visit func(value.Value)) int64
}

// Root returns the variable that g starts as a copy of, or g itself.
func (g *Global) Root() *Global {
	for g.Origin != nil {
		g = g.Origin
	}
	return g
}

// A Scope lists the names around a reference, for suggestions.
type Scope interface{ Names() []string }
