package ast

import "github.com/pontoon/pontoon/internal/source"

// A LetKind says which inits of a Let see its variables.
type LetKind string

// The kinds of Let, by their keywords.
const (
	Parallel            LetKind = "let"
	Sequential          LetKind = "let*"
	Recursive           LetKind = "letrec"
	SequentialRecursive LetKind = "letrec*"
)

// These nodes keep a program as it was written, and lowering replaces them.
type (
	// Body is a sequence that has definitions. All of it sees their variables.
	Body struct {
		source.Span
		Forms []Expr
	}
	// Define stands only in a Body. Course code may define a variable twice.
	Define struct {
		source.Span
		Var   *Var
		Value Expr
	}
	// And has the first false value of its Tests, or else the last value.
	And struct {
		source.Span
		Tests []Expr
	}
	// Cond evaluates the first of its Clauses whose test is true.
	Cond struct {
		source.Span
		Clauses []Clause
	}
	// NamedLet binds Var to Lambda and calls it with Inits. For a do, Var has no name.
	NamedLet struct {
		source.Span
		Var    *Var
		Lambda *Lambda
		Inits  []Expr
	}
)

// A Clause is a part of a Cond.
type Clause struct {
	source.Span
	Test Expr // nil for else
	Body Expr // nil if the clause has the value of its test
	// Receives says that Body followed =>, and is called with the value of Test.
	Receives bool
}

// Defined returns the variable of each of the body's definitions.
func (b *Body) Defined() (vars []*Var) {
	for _, form := range b.Forms {
		if definition, ok := form.(*Define); ok {
			vars = append(vars, definition.Var)
		}
	}
	return vars
}

func (*Body) expr()     {}
func (*Define) expr()   {}
func (*And) expr()      {}
func (*Cond) expr()     {}
func (*NamedLet) expr() {}
