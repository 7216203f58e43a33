package ast

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pontoon/pontoon/internal/value"
)

// Datum returns a written tree as Scheme, for a person to read. A variable keeps its
// name unless a macro has made it hide another that is needed; then it gets a number.
func Datum(e Expr) value.Value {
	return EditedDatum(e, func(_ Expr, datum value.Value) value.Value { return datum })
}

// EditedDatum is Datum, with what edit returns in place of the datum of each node.
func EditedDatum(e Expr, edit func(node Expr, datum value.Value) value.Value) value.Value {
	n := namer{visible: map[string][]*Var{}, numbers: map[*Var]int{}, taken: map[string]bool{}, edit: edit}
	n.datum(e) // This pass finds the variables that need numbers.
	return n.datum(e)
}

type namer struct {
	// visible has the variables in scope under each name, innermost last.
	visible map[string][]*Var
	numbers map[*Var]int
	// taken has the names in the tree, which a numbered name must differ from.
	taken map[string]bool
	edit  func(Expr, value.Value) value.Value
}

// nameOf gives a name to the variable of a do's loop, which has none.
func nameOf(v *Var) string { return cmp.Or(v.Name, "loop") }

func (n namer) name(v *Var) value.Value {
	if number := n.numbers[v]; number > 0 {
		name := fmt.Sprintf("%s.%d", nameOf(v), number)
		for n.taken[name] {
			name += "*"
		}
		return value.Sym(name)
	}
	return value.Sym(nameOf(v))
}

// bind brings variables into scope, and returns what takes them out again.
func (n namer) bind(vars ...*Var) (unbind func()) {
	for _, v := range vars {
		// A macro can bind two variables of one name at once, which text cannot.
		if same := n.visible[nameOf(v)]; len(same) > 0 && same[len(same)-1] != v && slices.Contains(vars, same[len(same)-1]) {
			n.number(v)
		}
		n.visible[nameOf(v)], n.taken[nameOf(v)] = append(n.visible[nameOf(v)], v), true
	}
	return func() {
		for _, v := range vars {
			n.visible[nameOf(v)] = n.visible[nameOf(v)][:len(n.visible[nameOf(v)])-1]
		}
	}
}

// reach numbers the variables that hide v, or with a nil v, that hide a global.
func (n namer) reach(name string, v *Var) {
	n.taken[name] = true
	for _, inner := range slices.Backward(n.visible[name]) {
		if inner == v {
			break
		}
		n.number(inner)
	}
}

func (n namer) number(v *Var) { n.numbers[v] = cmp.Or(n.numbers[v], len(n.numbers)+1) }

func (n namer) list(exprs ...Expr) value.Value {
	var list value.ListBuilder
	for _, e := range exprs {
		list.Add(n.datum(e))
	}
	return list.List()
}

// body returns the list of forms that e is, in the scope of some variables.
func (n namer) body(e Expr, vars ...*Var) value.Value {
	defer n.bind(vars...)()
	switch e := e.(type) {
	case *Seq:
		return n.list(e.Exprs...)
	case *Body:
		defer n.bind(e.Defined()...)()
		return n.list(e.Forms...)
	}
	return n.list(e)
}

func (n namer) keywordForm(keyword string, rest value.Value, parts ...value.Value) value.Value {
	n.reach(keyword, nil)
	return value.Cons(value.Sym(keyword), value.ListOnto(parts, rest))
}

func (n namer) datum(e Expr) value.Value { return n.edit(e, n.unedited(e)) }

func (n namer) unedited(e Expr) value.Value {
	if v := Mentioned(e); v != nil {
		n.reach(nameOf(v), v)
	}
	switch e := e.(type) {
	case *Const:
		if e.Value.IsPair() || e.Value.IsSymbol() || e.Value.IsNull() {
			return n.keywordForm("quote", value.Null, e.Value)
		}
		return e.Value
	case *Ref:
		return n.name(e.Var)
	case *Set:
		return n.keywordForm("set!", n.list(e.Value), n.name(e.Var))
	case *GlobalRef:
		n.reach(e.Global.Name, nil)
		return value.Sym(e.Global.Name)
	case *GlobalSet:
		if e.Define {
			return n.definition(n.datum(e.Target), e.Value)
		}
		return n.keywordForm("set!", n.list(e.Target, e.Value))
	case *Define:
		return n.definition(n.name(e.Var), e.Value)
	case *If:
		if c, ok := e.Else.(*Const); ok && c.Value == value.Unspecified {
			return n.keywordForm("if", n.list(e.Test, e.Then))
		}
		return n.keywordForm("if", n.list(e.Test, e.Then, e.Else))
	case *Or:
		return n.keywordForm("or", n.list(e.Tests...))
	case *And:
		return n.keywordForm("and", n.list(e.Tests...))
	case *Cond:
		var clauses value.ListBuilder
		for _, clause := range e.Clauses {
			clauses.Add(n.clause(clause))
		}
		return n.keywordForm("cond", clauses.List())
	case *Seq:
		return n.keywordForm("begin", n.body(e))
	case *Body:
		return n.keywordForm("let", n.body(e), value.Null)
	case *Let:
		return n.keywordForm(string(e.Kind), n.body(e.Body, e.Vars...), n.bindings(e.Kind, e.Vars, e.Inits))
	case *NamedLet:
		body := n.body(e.Lambda.Body, slices.Concat([]*Var{e.Var}, e.Lambda.Vars)...)
		return n.keywordForm("let", body, n.name(e.Var), n.bindings(Parallel, e.Lambda.Vars, e.Inits))
	case *Lambda:
		return n.keywordForm("lambda", n.body(e.Body, e.Vars...), n.formals(e))
	case *Call:
		return value.Cons(n.datum(e.Operator), n.list(e.Args...))
	}
	panic("ast: a written tree has no such node")
}

func (n namer) definition(name value.Value, init Expr) value.Value {
	if lambda, ok := init.(*Lambda); ok {
		return n.keywordForm("define", n.body(lambda.Body, lambda.Vars...), value.Cons(name, n.formals(lambda)))
	}
	return n.keywordForm("define", n.list(init), name)
}

func (n namer) clause(c Clause) value.Value {
	switch {
	case c.Test == nil:
		return n.keywordForm("else", n.body(c.Body))
	case c.Body == nil:
		return n.list(c.Test)
	case c.Receives:
		n.reach("=>", nil)
		return value.List(n.datum(c.Test), value.Sym("=>"), n.datum(c.Body))
	}
	return value.Cons(n.datum(c.Test), n.body(c.Body))
}

func (n namer) bindings(kind LetKind, vars []*Var, inits []Expr) value.Value {
	if kind == Recursive || kind == SequentialRecursive {
		defer n.bind(vars...)()
	}
	var bindings value.ListBuilder
	for i, v := range vars {
		if bindings.Add(value.Cons(n.name(v), n.list(inits[i]))); kind == Sequential {
			defer n.bind(v)()
		}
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
