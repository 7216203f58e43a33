package substitution

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A speller turns a term into a tree that is written with the names which the user has.
// A value that cannot be quoted becomes a name, or an expression that would make it. One
// that has no such expression, such as a hash table, stays and is printed as #<...>.
type speller struct {
	*world
	size *gauge
	// named has the variable of each value that needs a definition, and definitions has those.
	named       map[value.Value]*ast.Var
	definitions []localDefinition
	// open has the values that are being spelt, each with what deferrals was at its start.
	open map[value.Value]int
	// deferrals counts the lambdas and delays around the part that is being spelt.
	deferrals int
	// caseLambdas has the calls that are to be written as that form.
	caseLambdas map[ast.Expr]bool
}

type localDefinition struct {
	*ast.Define
	serial int
}

// A mark follows a path down a term, and finds what the node at its end is spelt as.
type mark struct {
	path path
	node ast.Expr
}

// term spells a part of a term that is depth levels down, on the paths of the marks.
func (s *speller) term(e ast.Expr, depth int, marks ...*mark) (spelt ast.Expr) {
	s.size.enter()
	defer s.size.leave()
	switch e := e.(type) {
	case *ast.Const:
		spelt = s.value(e.Value)
	case *ast.GlobalRef:
		spelt = s.global(e.Global)
	default:
		spelt = s.parts(e, depth, marks)
	}
	for _, m := range marks {
		if len(m.path) == depth {
			m.node = spelt
		}
	}
	return spelt
}

func (s *speller) parts(e ast.Expr, depth int, marks []*mark) ast.Expr {
	if expression, keyword := delayed(e); expression != nil && s.isKeyword(keyword) {
		return s.delay(keyword, func() ast.Expr { return s.term(expression, 0) })
	} else if _, ok := e.(*ast.Lambda); ok {
		s.deferrals++
		defer func() { s.deferrals-- }()
	}
	index := -1
	spelt := mapParts(e, func(part ast.Expr) ast.Expr {
		index++
		var inside []*mark
		for _, m := range marks {
			if len(m.path) > depth && m.path[depth] == index {
				inside = append(inside, m)
			}
		}
		return s.term(part, depth+1, inside...)
	})
	switch e := e.(type) {
	case *ast.If:
		// An alternative that was left out stays out.
		if c, ok := e.Else.(*ast.Const); ok && c.Value == value.Unspecified {
			spelt.(*ast.If).Else = c
		}
	case *ast.Call:
		return s.asWritten(e, spelt.(*ast.Call))
	}
	return spelt
}

// asWritten puts back the form that a macro of the prelude has turned into a call.
func (s *speller) asWritten(original, spelt *ast.Call) ast.Expr {
	procedure, _ := s.knownValue(original.Operator)
	switch name := procedure.Signature().Name; {
	case name == "cons" && len(spelt.Args) == 2 && s.isStandard(procedure):
		return s.pair(spelt.Operator, spelt.Args[0], spelt.Args[1])
	case name == "%case-lambda" && s.isStandard(procedure):
		return s.caseLambda(spelt.Args)
	case (name == "%bind-values" || name == "%apply-values") && s.isStandard(procedure):
		return s.call("call-with-values", thunk(spelt.Span, spelt.Args[1]), spelt.Args[0])
	}
	return spelt
}

// global keeps a variable's name only if that means the same at the prompt. It may not, if
// a macro or another module made the reference.
func (s *speller) global(g *ast.Global) ast.Expr {
	v := s.world.global(g)
	if v == value.Unassigned || v == s.meaning(g.Name) {
		return word(g.Name)
	}
	return s.value(v)
}

// word returns a top-level name or a keyword. Local variables that would hide it are renamed.
func word(name string) ast.Expr { return &ast.GlobalRef{Global: &ast.Global{Name: name}} }

// isKeyword reports whether a standard keyword is one at the prompt.
func (s *speller) isKeyword(name string) bool {
	_, isBound := slices.BinarySearch(s.names, name)
	return isBound && s.meaning(name) == value.Unassigned
}

func (s *speller) value(v value.Value) ast.Expr {
	if s.isQuotable(v, s.size) {
		return constant(source.Span{}, v)
	} else if name := s.nameOf(v); name != "" {
		return word(name)
	}
	deferrals, isOpen := s.open[v]
	if isOpen && deferrals == s.deferrals {
		return constant(source.Span{}, v) // No expression makes this cycle without mutation.
	}
	name := s.locals[v].name
	if s.named[v] == nil && (isOpen || name != "") {
		s.named[v] = &ast.Var{Name: cmp.Or(name, v.Signature().Name, "self")}
	} else if s.named[v] != nil {
		return &ast.Ref{Var: s.named[v]}
	}
	if !isOpen {
		s.open[v] = s.deferrals
		maker := s.maker(v)
		if delete(s.open, v); s.named[v] == nil {
			return maker
		}
		s.definitions = append(s.definitions, localDefinition{&ast.Define{Var: s.named[v], Value: maker}, s.locals[v].serial})
	}
	return &ast.Ref{Var: s.named[v]}
}

// maker returns an expression that would make a value like v.
func (s *speller) maker(v value.Value) ast.Expr {
	s.size.enter()
	defer s.size.leave()
	switch v.Kind() {
	case value.KindUnspecified:
		return s.call("void")
	case value.KindEOF:
		return s.call("eof-object")
	case value.KindPair:
		return s.list(v)
	case value.KindVector:
		return s.call("vector", s.values(v.Items())...)
	case value.KindValues:
		return s.call("values", s.values(v.Values())...)
	case value.KindCaseLambda:
		if !slices.ContainsFunc(v.Clauses(), func(clause value.Value) bool { return s.lambdaOf(clause) == nil }) {
			return s.caseLambda(s.values(v.Clauses()))
		}
	case value.KindClosure:
		if lambda := s.lambdaOf(v); lambda != nil {
			return s.term(lambda, 0)
		}
	case value.KindRecord:
		return s.record(v)
	}
	return constant(source.Span{}, v)
}

// lambdaOf returns the lambda expression that a closure stands for, or nil if it has none.
func (s *speller) lambdaOf(closure value.Value) *ast.Lambda {
	if c, ok := s.compoundOf(closure); ok && c.state() == nil {
		return s.closed(c)
	}
	return nil
}

func (s *speller) values(values []value.Value) (spelt []ast.Expr) {
	for _, v := range values {
		spelt = append(spelt, s.value(v))
	}
	return spelt
}

func (s *speller) call(name string, args ...ast.Expr) ast.Expr {
	return call(source.Span{}, s.value(s.standard(name)), args...)
}

func (s *speller) list(v value.Value) ast.Expr {
	if _, end := v.Spine(); end.IsNull() {
		s.size.add(1)
		return s.call("list", s.values(slices.Collect(v.Elements()))...)
	}
	return s.pair(s.value(s.standard("cons")), s.value(v.Car()), s.value(v.Cdr()))
}

// pair returns a call of cons, or the cons-stream that stands for it.
func (s *speller) pair(cons, first, rest ast.Expr) ast.Expr {
	if promise, ok := rest.(*ast.Call); ok && s.isKeyword("cons-stream") {
		if operator, ok := promise.Operator.(*ast.GlobalRef); ok && operator.Global.Name == "delay" && s.isKeyword("delay") {
			return call(source.Span{}, word("cons-stream"), first, promise.Args[0])
		}
	}
	return call(source.Span{}, cons, first, rest)
}

func (s *speller) delay(keyword string, expression func() ast.Expr) ast.Expr {
	s.deferrals++
	defer func() { s.deferrals-- }()
	return call(source.Span{}, word(keyword), expression())
}

func (s *speller) caseLambda(clauses []ast.Expr) ast.Expr {
	form := call(source.Span{}, word("case-lambda"), clauses...)
	s.caseLambdas[form] = true
	return form
}

func (s *speller) record(v value.Value) ast.Expr {
	t, fields := v.Record()
	if isPromise(v) && s.isKeyword("delay") {
		keyword, content := promiseParts(v)
		if keyword == "" {
			return s.delay("delay", func() ast.Expr { return s.value(content) })
		} else if thunk := s.lambdaOf(content); thunk != nil {
			return s.delay(keyword, func() ast.Expr { return s.term(thunk.Body, 0) })
		}
	} else if name := s.constructorNames[t]; name != "" {
		return call(source.Span{}, word(name), s.values(fields)...)
	}
	return constant(source.Span{}, v)
}

// isQuotable reports whether v is plain data, which reads back from its printed form. If it
// is, and there is a gauge, its size is added to that, and a cycle in it ends the steps.
func (w *world) isQuotable(v value.Value, size *gauge) bool {
	const charactersPerPart, bitsPerPart = 8, 32
	whole, parts := v, 0
	var seen map[value.Value]bool
	for waiting := []value.Value{v}; len(waiting) > 0; parts++ {
		v, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		// Most data are small trees, so cycles and sharing are looked for only past the limit.
		if parts > 2*w.maxParts && (v.IsPair() || v.IsVector()) {
			if stopOn(w.Work(1)); seen[v] {
				continue
			} else if seen == nil {
				seen = map[value.Value]bool{}
			}
			seen[v] = true
		}
		switch kind := v.Kind(); {
		case kind == value.KindPair:
			waiting = append(waiting, v.Cdr(), v.Car())
		case kind == value.KindVector:
			waiting = append(waiting, v.Items()...)
		case kind == value.KindString:
			parts += len(v.Runes()) / charactersPerPart
		case kind == value.KindBytevector:
			parts += len(v.Bytes())
		case kind == value.KindBignum:
			parts += v.Bignum().BitLen() / bitsPerPart
		case kind > value.KindBytevector, kind == value.KindUnspecified, kind == value.KindEOF:
			return false
		}
	}
	if size == nil {
		return true
	}
	if seen != nil {
		isCircular, err := printer.IsCircular(w, whole)
		if stopOn(err); isCircular {
			cycle.stopAt(source.Span{}, printer.Brief(whole)+" is circular")
		}
	}
	size.add(parts / 2) // Each element of a list has been counted along with its pair.
	return true
}
