package ast

import (
	"cmp"
	"fmt"

	"github.com/pontoon/pontoon/internal/value"
)

// Datum returns a written tree as Scheme, for a person to read. Variables that
// share a name are told apart by a number.
func Datum(e Expr) value.Value {
	n := namer{names: map[*Var]value.Value{}, taken: map[string]int{}}
	Walk(e, func(e Expr) bool {
		if ref, ok := e.(*GlobalRef); ok {
			n.taken[ref.Global.Name] = 1
		}
		return true
	})
	return n.datum(e)
}

type namer struct {
	names map[*Var]value.Value
	taken map[string]int
}

func (n namer) name(v *Var) value.Value {
	if _, named := n.names[v]; !named {
		name := cmp.Or(v.Name, "loop")
		n.names[v] = value.Sym(name)
		if uses := n.taken[name]; uses > 0 {
			n.names[v] = value.Sym(fmt.Sprintf("%s.%d", name, uses))
		}
		n.taken[name]++
	}
	return n.names[v]
}

func (n namer) list(exprs ...Expr) value.Value {
	var list value.ListBuilder
	for _, e := range exprs {
		list.Add(n.datum(e))
	}
	return list.List()
}

func (n namer) body(e Expr) value.Value {
	switch e := e.(type) {
	case *Seq:
		return n.list(e.Exprs...)
	case *Body:
		return n.list(e.Forms...)
	}
	return n.list(e)
}

func keywordForm(keyword string, rest value.Value, parts ...value.Value) value.Value {
	return value.Cons(value.Sym(keyword), value.ListOnto(parts, rest))
}

func (n namer) datum(e Expr) value.Value {
	switch e := e.(type) {
	case *Const:
		if e.Value.IsPair() || e.Value.IsSymbol() || e.Value.IsNull() {
			return keywordForm("quote", value.Null, e.Value)
		}
		return e.Value
	case *Ref:
		return n.name(e.Var)
	case *Set:
		return keywordForm("set!", n.list(e.Value), n.name(e.Var))
	case *GlobalRef:
		return value.Sym(e.Global.Name)
	case *GlobalSet:
		if e.Define {
			return n.definition(n.datum(e.Target), e.Value)
		}
		return keywordForm("set!", n.list(e.Target, e.Value))
	case *Define:
		return n.definition(n.name(e.Var), e.Value)
	case *If:
		if c, ok := e.Else.(*Const); ok && c.Value == value.Unspecified {
			return keywordForm("if", n.list(e.Test, e.Then))
		}
		return keywordForm("if", n.list(e.Test, e.Then, e.Else))
	case *Or:
		return keywordForm("or", n.list(e.Tests...))
	case *And:
		return keywordForm("and", n.list(e.Tests...))
	case *Cond:
		var clauses value.ListBuilder
		for _, clause := range e.Clauses {
			clauses.Add(n.clause(clause))
		}
		return keywordForm("cond", clauses.List())
	case *Seq:
		return keywordForm("begin", n.list(e.Exprs...))
	case *Body:
		return keywordForm("let", n.list(e.Forms...), value.Null)
	case *Let:
		bindings := n.bindings(e.Vars, e.Inits)
		return keywordForm(string(e.Kind), n.body(e.Body), bindings)
	case *NamedLet:
		name, bindings := n.name(e.Var), n.bindings(e.Lambda.Vars, e.Inits)
		return keywordForm("let", n.body(e.Lambda.Body), name, bindings)
	case *Lambda:
		formals := n.formals(e)
		return keywordForm("lambda", n.body(e.Body), formals)
	case *Call:
		return value.Cons(n.datum(e.Operator), n.list(e.Args...))
	}
	panic("ast: a written tree has no such node")
}

func (n namer) definition(name value.Value, init Expr) value.Value {
	if lambda, ok := init.(*Lambda); ok {
		header := value.Cons(name, n.formals(lambda))
		return keywordForm("define", n.body(lambda.Body), header)
	}
	return keywordForm("define", n.list(init), name)
}

func (n namer) clause(c Clause) value.Value {
	switch {
	case c.Test == nil:
		return keywordForm("else", n.body(c.Body))
	case c.Body == nil:
		return n.list(c.Test)
	case c.Receives:
		return value.List(n.datum(c.Test), value.Sym("=>"), n.datum(c.Body))
	}
	return value.Cons(n.datum(c.Test), n.body(c.Body))
}

func (n namer) bindings(vars []*Var, inits []Expr) value.Value {
	var bindings value.ListBuilder
	for i, v := range vars {
		bindings.Add(value.Cons(n.name(v), n.list(inits[i])))
	}
	return bindings.List()
}

func (n namer) formals(lambda *Lambda) value.Value {
	var formals value.ListBuilder
	for i, v := range lambda.Vars {
		if i == lambda.Required+lambda.Optional {
			return formals.Onto(n.name(v))
		}
		if i == lambda.Required {
			formals.Add(value.Sym("#!optional"))
		}
		formals.Add(n.name(v))
	}
	return formals.List()
}
