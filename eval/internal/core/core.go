// Package core is the small language that macros expand into. A tree is not
// changed once its top-level form is expanded, so interpreters may share it.
package core

import (
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A Var is a local variable.
type Var struct {
	Name     string
	Refs     int
	Assigned bool
	// Checked says that it may be read before its definition has run.
	Checked bool
	Span    source.Span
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

// An Expr is one of the node types below.
type Expr interface{ expr() }

type (
	Const struct{ Value value.Value }
	Ref   struct {
		Var  *Var
		Span source.Span
	}
	Set struct {
		Var   *Var
		Value Expr
	}
	GlobalRef struct {
		Global *Global
		Span   source.Span
		Scope  Scope
		// Sibling is where the let whose init this is binds the same name.
		Sibling *source.Span
	}
	GlobalSet struct {
		GlobalRef
		Value  Expr
		Define bool
	}
	If struct{ Test, Then, Else Expr }
	// Or has the value of First if that is true, and otherwise of Second.
	Or  struct{ First, Second Expr }
	Seq struct{ Exprs []Expr } // never empty
	// Let evaluates all of Inits, then binds them.
	Let struct {
		Vars  []*Var
		Inits []Expr
		Body  Expr
	}
	// Fix binds procedures that may call each other. Its Vars are not assigned.
	Fix struct {
		Vars    []*Var
		Lambdas []*Lambda
		Body    Expr
	}
	Lambda struct {
		value.Signature
		Vars []*Var
		Body Expr
	}
	Call struct {
		Operator Expr
		Args     []Expr
		Span     source.Span
		// Parts has the spans of the operator and the arguments, if the call
		// was written as one.
		Parts []source.Span
	}
)

// A Scope lists the names around a reference, for suggestions.
type Scope interface{ Names() []string }

func (*Const) expr()     {}
func (*Ref) expr()       {}
func (*Set) expr()       {}
func (*GlobalRef) expr() {}
func (*If) expr()        {}
func (*Or) expr()        {}
func (*Seq) expr()       {}
func (*Let) expr()       {}
func (*Fix) expr()       {}
func (*Lambda) expr()    {}
func (*Call) expr()      {}

// NewRef returns a reference to v, and counts it.
func NewRef(v *Var, span source.Span) *Ref {
	v.Refs++
	return &Ref{v, span}
}

// Unspecified returns an expression with no useful value.
func Unspecified() Expr { return &Const{value.Unspecified} }

// Sequence evaluates exprs in order.
func Sequence(exprs ...Expr) Expr {
	switch len(exprs) {
	case 0:
		return Unspecified()
	case 1:
		return exprs[0]
	}
	return &Seq{exprs}
}

// SpanOf returns the place of a node that can fail.
func SpanOf(e Expr) source.Span {
	switch e := e.(type) {
	case *Ref:
		return e.Span
	case *GlobalRef:
		return e.Span
	case *GlobalSet:
		return e.Span
	case *Call:
		return e.Span
	case *Lambda:
		return e.Span
	}
	return source.Span{}
}

// Walk visits e and, wherever visit returns true, the nodes inside.
func Walk(e Expr, visit func(Expr) bool) {
	if !visit(e) {
		return
	}
	all := func(exprs ...Expr) {
		for _, e := range exprs {
			Walk(e, visit)
		}
	}
	switch e := e.(type) {
	case *Set:
		all(e.Value)
	case *GlobalSet:
		all(e.Value)
	case *If:
		all(e.Test, e.Then, e.Else)
	case *Or:
		all(e.First, e.Second)
	case *Seq:
		all(e.Exprs...)
	case *Let:
		all(e.Inits...)
		all(e.Body)
	case *Fix:
		for _, lambda := range e.Lambdas {
			all(lambda)
		}
		all(e.Body)
	case *Lambda:
		all(e.Body)
	case *Call:
		all(e.Operator)
		all(e.Args...)
	}
}

// Mentioned returns the local variable that e itself reads or assigns, or nil.
func Mentioned(e Expr) *Var {
	switch e := e.(type) {
	case *Ref:
		return e.Var
	case *Set:
		return e.Var
	}
	return nil
}

// DefinedProcedure returns the procedure if e is the definition of one.
func DefinedProcedure(e Expr) *Lambda {
	if seq, ok := e.(*Seq); ok {
		e = seq.Exprs[0]
	}
	if definition, ok := e.(*GlobalSet); ok {
		lambda, _ := definition.Value.(*Lambda)
		return lambda
	}
	return nil
}
