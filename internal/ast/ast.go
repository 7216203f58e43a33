// Package ast is a program as a tree, once its macros are expanded.
//
// The expander keeps the program as it was written, so its trees also have the
// nodes of written.go. Lowering makes a second tree with only the nodes of this
// file, the core language, which is what the compiler takes. A finished tree never
// changes, so interpreters may share it.
package ast

import (
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// An Expr is a node. Its Place is where it was written, or where the macro that
// made it was used. Code that a program builds for eval has no place.
type Expr interface {
	Place() source.Span
	expr()
}

type (
	// Const is a quoted or self-evaluating datum.
	Const struct {
		source.Span
		Value value.Value
	}
	// Ref reads a local variable.
	Ref struct {
		source.Span
		Var *Var
		// Box asks for the variable's box, for an observed run's frame. A procedure that
		// lowering binds with a Fix has none, so that gives its value.
		Box bool
	}
	// Set assigns a local variable.
	Set struct {
		source.Span
		Var   *Var
		Value Expr
	}
	// GlobalRef reads a top-level variable.
	GlobalRef struct {
		source.Span
		Global *Global
		// Scope and Sibling are for the hint if it is unbound. Sibling is set in an
		// init of a let that binds the same name, and is where it does so.
		Scope   Scope
		Sibling *source.Span
	}
	// GlobalSet assigns or defines a top-level variable.
	GlobalSet struct {
		source.Span
		Target *GlobalRef
		Value  Expr
		Define bool
	}
	// If has an unspecified constant for an alternative that was left out.
	If struct {
		source.Span
		Test, Then, Else Expr
	}
	// Or has the first true value of its Tests. Lowering leaves exactly two.
	Or struct {
		source.Span
		Tests []Expr
	}
	// Seq evaluates one or more expressions in order.
	Seq struct {
		source.Span
		Exprs []Expr
	}
	// Let binds variables for its Body. Lowering leaves only the kind Parallel.
	Let struct {
		source.Span
		Kind  LetKind
		Vars  []*Var
		Inits []Expr
		Body  Expr
	}
	// Fix binds procedures that may call each other, to variables that are never
	// assigned. Only lowering makes it.
	Fix struct {
		source.Span
		Vars    []*Var
		Lambdas []*Lambda
		Body    Expr
	}
	// Lambda makes a procedure.
	Lambda struct {
		value.Signature
		Vars []*Var
		Body Expr
		// Written is the lambda as the expander left it, if this one has been instrumented or lowered.
		Written *Lambda
		// IsObserved says that it has been instrumented.
		IsObserved bool
	}
	// Call calls a procedure.
	Call struct {
		source.Span
		Operator Expr
		Args     []Expr
		// Parts has the places of the operator and the arguments before any macro in
		// them was expanded. It is nil for a call that a special form makes.
		Parts []source.Span
	}
)

// Place makes a Lambda an Expr. The other nodes get the method from their span.
func (l *Lambda) Place() source.Span { return l.Span }

func (*Const) expr()     {}
func (*Ref) expr()       {}
func (*Set) expr()       {}
func (*GlobalRef) expr() {}
func (*GlobalSet) expr() {}
func (*If) expr()        {}
func (*Or) expr()        {}
func (*Seq) expr()       {}
func (*Let) expr()       {}
func (*Fix) expr()       {}
func (*Lambda) expr()    {}
func (*Call) expr()      {}

// Unspecified returns an expression with no useful value.
func Unspecified(at source.Span) Expr { return &Const{at, value.Unspecified} }

// Sequence evaluates any number of expressions in order.
func Sequence(at source.Span, exprs ...Expr) Expr {
	switch len(exprs) {
	case 0:
		return Unspecified(at)
	case 1:
		return exprs[0]
	}
	return &Seq{at, exprs}
}
