package ast

// Walk visits e and, wherever visit returns true, the nodes inside.
func Walk(e Expr, visit func(Expr) bool) {
	if e == nil || !visit(e) {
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
	case *Define:
		all(e.Value)
	case *If:
		all(e.Test, e.Then, e.Else)
	case *Or:
		all(e.Tests...)
	case *And:
		all(e.Tests...)
	case *Cond:
		for _, clause := range e.Clauses {
			all(clause.Test, clause.Body)
		}
	case *Seq:
		all(e.Exprs...)
	case *Body:
		all(e.Forms...)
	case *Let:
		all(e.Inits...)
		all(e.Body)
	case *NamedLet:
		all(e.Inits...)
		all(e.Lambda)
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
