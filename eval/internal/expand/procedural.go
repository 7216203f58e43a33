package expand

import (
	"maps"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A macro's procedure takes and returns plain data, in which an identifier that has an
// alias is an uninterned symbol. The other kinds of procedural macro are built on this
// one in the prelude.

// renamings is what turns such data back into forms, for one top-level form.
type renamings struct {
	symbols map[name]*value.Symbol
	names   map[*value.Symbol]name
	// lists has the place of each list that a procedure has been given.
	lists map[*value.Pair]listPlace
	// cars has the place of each element of those lists, by the pair that holds it.
	cars map[*value.Pair]source.Span
	// noted has the origins whose places are in lists and cars.
	noted map[*origin]bool
	// introduced has the aliases of the names that guests have not renamed themselves.
	introduced map[guestName]*alias
}

// A listPlace has the fields of a form that say where it is.
type listPlace struct {
	span    source.Span
	written *source.Span
}

func (r *renamings) symbolFor(n name) value.Value {
	if n.alias == nil {
		return n.symbol.Value()
	} else if r.symbols[n] == nil {
		symbol := value.Uninterned(n.symbol.Name())
		r.symbols[n], r.names[symbol] = symbol, n
	}
	return r.symbols[n].Value()
}

// identifier is the inverse of symbolFor.
func (r *renamings) identifier(symbol value.Value) *form {
	n, isRenamed := r.names[symbol.Symbol()]
	if !isRenamed {
		n.symbol = symbol.Symbol()
	}
	return &form{shape: identifierShape, datum: n.symbol.Value(), alias: n.alias}
}

// macroProcedure returns the variable whose first use evaluates the operand of spec.
func (e *Expander) macroProcedure(spec *form, s *scope) *ast.Global {
	inner := s.child()
	inner.phase++
	g := &ast.Global{Name: "er-macro-transformer", Home: ast.Standard}
	if s.module().kind != standardKind {
		g = e.NamelessGlobal(g.Name)
	}
	procedure := e.expr(e.operands(spec, s, 1, 1)[0], inner)
	definition := &ast.GlobalSet{Span: spec.span, Target: &ast.GlobalRef{Span: spec.span, Global: g}, Value: procedure, Define: true}
	// In a library, the imports would otherwise run only after the whole is expanded.
	var steps []ast.Expr
	for _, ready := range s.module().imports {
		steps = append(steps, &ast.GlobalRef{Span: spec.span, Global: ready})
	}
	init := ast.Sequence(spec.span, append(steps, definition)...)
	g.Init = func() (ast.Expr, error) { return init, nil }
	return g
}

// callProcedure expands a use of m by calling its procedure.
func (x *expansion) callProcedure(m *macro, procedure *ast.Global) *form {
	if x.Loader == nil {
		fail(x.use, "the prelude cannot use a macro that is a procedure")
	}
	if x.renamings == nil {
		x.renamings = &renamings{map[name]*value.Symbol{}, map[*value.Symbol]name{}, map[*value.Pair]listPlace{}, map[*value.Pair]source.Span{}, map[*origin]bool{}, map[guestName]*alias{}}
	}
	use, before := x.datumOf(x.use), x.progress
	home := x.guestHome(m)
	var operands map[mention]bool
	if home != nil {
		use, operands = x.lend(use)
	}
	x.suspended = true
	datum, err := x.Loader.Call(procedure, use, x.renamer(home == nil), x.comparer())
	x.progress = before
	if failure, ok := err.(*explain.Failure); ok && !failure.Halted {
		err = x.failureOf(m, failure)
	}
	if abort.On(err); home != nil {
		datum = x.renameIntroduced(datum, operands, home)
	}
	result := &macroResult{x.renamings, x.use, x.ForUnit}
	return (&origin{x.renamings.cars, x.Meter, result}).wrap(datum, x.use.span)
}

// failureOf places the failure of a macro's procedure. A standard macro calls error for
// a mistake that it looks for, and otherwise just fails to take the use apart.
func (x *expansion) failureOf(m *macro, failure *explain.Failure) error {
	if !m.isStandard() {
		failure.Notes = append(failure.Notes, value.Note{Text: "while expanding this use of " + x.use.head().spelling(), Span: x.use.span})
		if x.ForUnit && failure.Kind == value.UnboundError {
			failure.Notes = append(failure.Notes, value.Note{Text: "a macro runs while its file is compiled, so it cannot call that file's procedures; define them inside it"})
		}
		return failure
	}
	err := m.mismatch(x.use, nil)
	if failure.Kind == value.UserError {
		err.Message, err.Notes = failure.Message, nil
	}
	return err
}

// datumOf returns f as a macro's procedure sees it, and notes where its parts are.
func (x *expansion) datumOf(f *form) value.Value {
	r := x.renamings
	switch {
	case f.isIdentifier():
		return r.symbolFor(f.name())
	case f.shape == atomShape:
		return f.datum
	case f.from != nil:
		if f.from.result == nil && !r.noted[f.from] {
			x.spend(f, 2*len(f.from.cars))
			r.noted[f.from] = true
			maps.Copy(r.cars, f.from.cars)
			for pair, span := range f.from.cars {
				r.place(pair.Car, listPlace{span: span})
			}
		}
		r.place(f.datum, listPlace{f.span, f.written})
		return f.datum
	}
	defer x.leave(x.enter(f))
	x.spend(f, 2*len(f.items))
	datum := f.rebuild(x.datumOf)
	r.place(datum, listPlace{f.span, f.written})
	for i, rest := 0, datum; i < len(f.items) && rest.IsPair(); i, rest = i+1, rest.Cdr() {
		r.cars[rest.Pair()] = f.items[i].span
	}
	return datum
}

func (r *renamings) place(datum value.Value, at listPlace) {
	if datum.IsPair() {
		r.lists[datum.Pair()] = at
	}
}

// renamer and comparer make the procedure's second and third arguments. It may keep
// them for longer than the expansion lasts.
func (x *expansion) renamer(definesOriginal bool) value.Value {
	r, aliases, macroScope := x.renamings, map[name]*alias{}, x.macroScope
	return withState("rename symbol", func(m value.Machine, args []value.Value) (value.Value, error) {
		n := r.identifier(args[0]).name()
		if aliases[n] == nil {
			aliases[n] = &alias{original: n, scope: macroScope, definesOriginal: definesOriginal}
		}
		return r.symbolFor(name{n.symbol, aliases[n]}), m.Alloc(bindingSize)
	})
}

func (x *expansion) comparer() value.Value {
	e, r, s := x.Expander, x.renamings, x.useScope
	return withState("compare obj1 obj2", func(_ value.Machine, args []value.Value) (value.Value, error) {
		return value.Bool(args[0].IsSymbol() && args[1].IsSymbol() && e.sameMeaning(r.identifier(args[0]), s, r.identifier(args[1]), s)), nil
	})
}

func withState(header string, fn value.Func) value.Value {
	b := value.Declare(header, "", fn)
	b.HasState = true
	return b.Value()
}

// A macroResult is what the parts of one result of a macro's procedure share.
type macroResult struct {
	*renamings
	use *form
	// forUnit says that the result goes into code that other interpreters will run.
	forUnit bool
}

// withoutRenamings copies a part of a result, with plain symbols for the renamed ones.
func (e *Expander) withoutRenamings(f *form) value.Value {
	datum, _ := e.copyData(f, f.datum, func(m mention) value.Value { return f.from.result.identifier(m.symbol).datum })
	return datum
}

// copyData copies datum with its symbols replaced, and also returns the copy of each pair
// and vector. The copy has the same sharing and cycles.
func (e *Expander) copyData(at *form, datum value.Value, replace func(mention) value.Value) (value.Value, map[value.Value]value.Value) {
	type part struct {
		slot   *value.Value
		holder *value.Pair
	}
	copies := map[value.Value]value.Value{}
	for pending := []part{{slot: &datum}}; len(pending) > 0; {
		slot, holder := pending[len(pending)-1].slot, pending[len(pending)-1].holder
		pending = pending[:len(pending)-1]
		switch original := *slot; {
		case copies[original] != value.Value{}:
			*slot = copies[original]
		case original.IsSymbol():
			*slot = replace(mention{original, holder})
		case original.IsPair():
			e.spend(at, 2)
			*slot = value.Cons(original.Car(), original.Cdr())
			copies[original], pending = *slot, append(pending, part{slot: &slot.Pair().Cdr}, part{&slot.Pair().Car, original.Pair()})
		case original.IsVector():
			e.spend(at, 1+len(original.Items()))
			*slot = value.VectorOf(slices.Clone(original.Items()))
			copies[original] = *slot
			for i := range slot.Items() {
				pending = append(pending, part{slot: &slot.Items()[i]})
			}
		case e.ForUnit:
			*slot = literalOfUnit(at, original)
			copies[original] = *slot
		}
	}
	return datum, copies
}

// literalOfUnit returns an atom as code that other interpreters run may have it.
func literalOfUnit(at *form, atom value.Value) value.Value {
	if isLive(atom) {
		fail(at, "the result of this macro has an object in it, such as a procedure, which a compiled program cannot hold")
	}
	return freshLiteral(atom)
}

// restore gives a part of the result its alias, and its place if it was in the use.
func (r *macroResult) restore(f *form) {
	if r.forUnit && f.shape == atomShape {
		f.datum = literalOfUnit(r.use, f.datum)
	} else if f.isIdentifier() {
		id := r.identifier(f.datum)
		f.datum, f.alias = id.datum, id.alias
		const maxSearched = 16
		for _, operand := range r.use.items[:min(len(r.use.items), maxSearched)] {
			if f.span == r.use.span && operand.isIdentifier() && operand.name() == f.name() {
				f.span = operand.span
			}
		}
	} else if f.datum.IsPair() {
		f.written = r.use.written
		if at, wasInUse := r.lists[f.datum.Pair()]; wasInUse {
			f.span, f.written = at.span, at.written
		}
	}
}
