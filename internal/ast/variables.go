package ast

import (
	"strings"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Var is a local variable. Each binding in a program has its own, so hygiene has
// been settled and names are only for people.
type Var struct {
	Name string
	Span source.Span
	// Renamed says that a macro has supplied the name, and not the code that uses the macro.
	Renamed bool
	// Written is the variable that this one was lowered from.
	Written *Var

	// Package analyse fills in the rest, in a lowered tree.
	References int
	Assigned   bool
	// HasSet says that the program itself assigns it, and not only the debugger might.
	HasSet bool
	// Checked says that it may be read before its definition has run.
	Checked bool
	// Procedure is the lambda that it is bound to, if it is bound to one.
	Procedure *Lambda
}

// IsUsers reports whether the user wrote v, which the form at binder binds. If not, a special
// form or a macro of the prelude made it for its own use.
func (v *Var) IsUsers(binder source.Span) bool {
	isWritten := v.Span.InUserCode() && strings.EqualFold(v.Span.Text(), v.Name)
	return isWritten || !v.Renamed && (v.Span.Known() || !binder.Known())
}

// A Global is a top-level variable as code refers to it. Its value is not here but
// in a cell, since interpreters that share code do not share values.
type Global struct {
	Name string
	Home Home
	// Defined says that the user's code defines or assigns it, and DefinedAt is where
	// the latest definition has its name.
	Defined   bool
	DefinedAt source.Span
	// SavesStandard says that this definition gave it the value of a standard variable.
	SavesStandard bool

	// At most one of these gives the variable its first value.
	Origin  *Global              // It starts as a copy of another.
	Builtin *value.Builtin       // It is a builtin.
	Init    func() (Expr, error) // This code defines it, and runs on first use.

	// Cell is the VM's cell for a Private variable, once it has one.
	Cell value.Holder
	// Era is when a Private variable was made. Once that has ended, the variable is frozen.
	Era *Era
	// Renews is the frozen variable that this one is a changeable version of. The two have one cell.
	Renews *Global
}

// An Era is a stretch of an interpreter's life. It ends when the interpreter shares its code
// with a snapshot or a program, and what was made in it never changes after that.
type Era struct {
	Ended bool
	// Previous is the era before. For an interpreter's first, it is that of its snapshot, or nil.
	Previous *Era
	// First is the first era of the same interpreter.
	First *Era
}

// HasEnded is false for the nil era, which is that of whatever no interpreter owns.
func (e *Era) HasEnded() bool { return e != nil && e.Ended }

// Follows reports whether e is earlier, or has come from it.
func (e *Era) Follows(earlier *Era) bool {
	for e != nil && e != earlier {
		e = e.Previous
	}
	return e != nil
}

// Frozen reports whether other interpreters may be reading g.
func (g *Global) Frozen() bool { return g.Era.HasEnded() }

// Identity is the same for all the versions of a variable.
func (g *Global) Identity() *Global {
	if g != nil && g.Renews != nil {
		return g.Renews
	}
	return g
}

// A Home says whose variable a Global is, and so where its cell is found.
type Home uint8

const (
	// Private variables belong to one interpreter. Each keeps its own cell, so that
	// the two are freed together.
	Private Home = iota
	// Standard variables are those of the builtins and the prelude, which no program
	// can assign. Each interpreter has a cell for those that it has used.
	Standard
	// Shared variables are internal to a compiled unit. Each interpreter that runs the
	// unit has a cell for them too.
	Shared
	// ByName stands for the variable of the same name in whichever environment the
	// code is run in.
	ByName
)

// Visit shows a Holder's visitor the private variables that g leads to.
func (g *Global) Visit(visit func(value.Value)) {
	for ; g != nil; g = g.Origin {
		if g.Home == Private {
			visit(value.Held(g))
		}
	}
}

// Root returns the variable that g starts as a copy of, or g itself.
func (g *Global) Root() *Global {
	for g.Origin != nil {
		g = g.Origin
	}
	return g
}

// A Scope lists the names around a reference, for suggestions.
type Scope interface {
	Names() (locals, topLevel []string)
}
