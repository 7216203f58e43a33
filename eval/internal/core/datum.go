package core

import (
	"fmt"

	"github.com/pontoon/pontoon/internal/value"
)

// Datum returns e as Scheme, for a person to read. Variables that share a name
// are told apart by a number.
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
		n.names[v] = value.Sym(v.Name)
		if uses := n.taken[v.Name]; uses > 0 {
			n.names[v] = value.Sym(fmt.Sprintf("%s.%d", v.Name, uses))
		}
		n.taken[v.Name]++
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
	if seq, ok := e.(*Seq); ok {
		return n.list(seq.Exprs...)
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
		if e.Value.Is(value.KindUnassigned) {
			return value.Unspecified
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
			return keywordForm("define", n.list(&e.GlobalRef, e.Value))
		}
		return keywordForm("set!", n.list(&e.GlobalRef, e.Value))
	case *If:
		if c, ok := e.Else.(*Const); ok && c.Value == value.Unspecified {
			return keywordForm("if", n.list(e.Test, e.Then))
		}
		return keywordForm("if", n.list(e.Test, e.Then, e.Else))
	case *Or:
		return keywordForm("or", n.list(e.First, e.Second))
	case *Seq:
		return keywordForm("begin", n.list(e.Exprs...))
	case *Let:
		return n.binder("let", e.Vars, func(i int) Expr { return e.Inits[i] }, e.Body)
	case *Fix:
		return n.binder("letrec", e.Vars, func(i int) Expr { return e.Lambdas[i] }, e.Body)
	case *Lambda:
		formals := n.formals(e)
		return keywordForm("lambda", n.body(e.Body), formals)
	case *Call:
		return value.Cons(n.datum(e.Operator), n.list(e.Args...))
	}
	panic("core: unknown node")
}

func (n namer) binder(keyword string, vars []*Var, init func(int) Expr, body Expr) value.Value {
	var bindings value.ListBuilder
	for i, v := range vars {
		bindings.Add(value.Cons(n.name(v), n.list(init(i))))
	}
	return keywordForm(keyword, n.body(body), bindings.List())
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
