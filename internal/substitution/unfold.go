package substitution

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// The prelude's map and its kin are written for speed, and their bodies would teach little.
// So a call of one is rewritten as the book's definition would have it, an element at a time.

// An unfolding is a call of a standard procedure, whose operands are values.
type unfolding struct {
	*world
	at       source.Span
	operator ast.Expr
	args     []ast.Expr
}

// by returns one round of the standard procedure of a name. It returns nil for any other
// name, and for operands that leave nothing to show or are wrong. The procedure is then
// applied as a primitive.
func (u unfolding) by(name string) ast.Expr {
	switch name {
	case "map":
		return u.mapWith("cons")
	case "append-map":
		return u.mapWith("append")
	case "for-each":
		return u.forEach()
	case "filter":
		return u.filter()
	case "fold-left":
		return u.foldLeft(true)
	case "fold", "racket:foldl":
		return u.foldLeft(false)
	case "fold-right", "racket:foldr":
		return u.foldRight()
	case "reduce":
		return u.reduce()
	case "apply":
		return u.apply()
	case "%apply-values", "%bind-values":
		return u.applyToValues()
	case "call-with-values":
		return u.callWithValues()
	case "force":
		return u.force()
	case "stream-cdr", "stream-rest":
		return u.streamCdr()
	case "stream-ref":
		return u.streamRef()
	case "stream-map":
		return u.streamMap()
	case "stream-filter":
		return u.streamFilter()
	}
	return nil
}

// unfold returns one round of a call of a higher-order standard procedure, or nil.
func (w *world) unfold(e *ast.Call) ast.Expr {
	procedure, _ := w.knownValue(e.Operator)
	signature := procedure.Signature()
	if !procedure.IsProcedure() || !signature.Accepts(len(e.Args)) {
		return nil
	}
	for _, name := range []string{signature.Name, "racket:" + signature.Name} {
		if w.standard(name) == procedure {
			return unfolding{w, e.Span, e.Operator, e.Args}.by(name)
		}
	}
	return nil
}

func (u unfolding) again(args ...ast.Expr) ast.Expr { return call(u.at, u.operator, args...) }

// split takes apart the operands from an index on. They must be lists of one length, not
// empty, and the first operand must be a procedure.
func (u unfolding) split(from int) (firsts, rests []ast.Expr, ok bool) {
	length := 0
	for i, arg := range u.args[from:] {
		list := u.valueOf(arg)
		count, end := list.Spine()
		if count == 0 || !end.IsNull() || i > 0 && count != length {
			return nil, nil, false
		}
		length, firsts, rests = count, append(firsts, constant(u.at, list.Car())), append(rests, constant(u.at, list.Cdr()))
	}
	return firsts, rests, u.valueOf(u.args[0]).IsProcedure()
}

func (u unfolding) mapWith(join string) ast.Expr {
	firsts, rests, ok := u.split(1)
	if !ok {
		return nil
	}
	result, others := call(u.at, u.args[0], firsts...), u.again(slices.Concat(u.args[:1], rests)...)
	if join == "append" && u.valueOf(rests[0]).IsNull() {
		return result // Like append's last argument, the last result need not be a list.
	} else if !u.in.Host().RightToLeft {
		return u.standardCall(u.at, join, result, others)
	}
	// The standard procedure takes the elements from the left, whatever the order of operands.
	head := &ast.Var{Name: "head"}
	return &ast.Let{
		Span: u.at, Kind: ast.Parallel, Vars: []*ast.Var{head}, Inits: []ast.Expr{result},
		Body: u.standardCall(u.at, join, &ast.Ref{Span: u.at, Var: head}, others),
	}
}

func (u unfolding) forEach() ast.Expr {
	firsts, rests, ok := u.split(1)
	if !ok {
		return nil
	}
	return ast.Sequence(u.at, call(u.at, u.args[0], firsts...), u.again(slices.Concat(u.args[:1], rests)...))
}

func (u unfolding) filter() ast.Expr {
	firsts, rests, ok := u.split(1)
	if !ok {
		return nil
	}
	others := u.again(u.args[0], rests[0])
	return &ast.If{Span: u.at, Test: call(u.at, u.args[0], firsts...), Then: u.standardCall(u.at, "cons", firsts[0], others), Else: others}
}

func (u unfolding) foldLeft(resultFirst bool) ast.Expr {
	firsts, rests, ok := u.split(2)
	if !ok {
		return nil
	}
	operands := slices.Concat(firsts, u.args[1:2])
	if resultFirst {
		operands = slices.Concat(u.args[1:2], firsts)
	}
	return u.again(append([]ast.Expr{u.args[0], call(u.at, u.args[0], operands...)}, rests...)...)
}

func (u unfolding) foldRight() ast.Expr {
	firsts, rests, ok := u.split(2)
	if !ok {
		return nil
	}
	return call(u.at, u.args[0], append(firsts, u.again(slices.Concat(u.args[:2], rests)...))...)
}

func (u unfolding) reduce() ast.Expr {
	firsts, rests, ok := u.split(2)
	if !ok {
		return nil
	}
	return u.standardCall(u.at, "fold", u.args[0], firsts[0], rests[0])
}

func (u unfolding) apply() ast.Expr {
	last := len(u.args) - 1
	list := u.valueOf(u.args[last])
	if count, end := list.Spine(); !end.IsNull() || count > u.maxParts {
		return nil
	}
	return call(u.at, u.args[0], append(slices.Clone(u.args[1:last]), u.constants(slices.Collect(list.Elements()))...)...)
}

func (u unfolding) applyToValues() ast.Expr {
	values := u.valueOf(u.args[1]).Values()
	if !u.valueOf(u.args[0]).Signature().Accepts(len(values)) {
		return nil
	}
	return call(u.at, u.args[0], u.constants(values)...)
}

// callWithValues keeps the consumer waiting in a call that spell writes as call-with-values again.
func (u unfolding) callWithValues() ast.Expr {
	return u.standardCall(u.at, "%apply-values", u.args[1], call(u.at, u.args[0]))
}

func (u unfolding) constants(values []value.Value) (terms []ast.Expr) {
	for _, v := range values {
		terms = append(terms, constant(u.at, v))
	}
	return terms
}

func (u unfolding) force() ast.Expr { return u.forced(u.valueOf(u.args[0])) }

// forced returns the expression that a promise has put off. The promise will not remember
// its value, like those of the book's first delay.
func (u unfolding) forced(promise value.Value) ast.Expr {
	if !isPromise(promise) {
		return nil
	}
	keyword, content := promiseParts(promise)
	thunk, ok := u.compoundOf(content)
	switch {
	case keyword == "":
		return constant(u.at, content)
	case !ok:
		return nil
	}
	stopAtAssignment(thunk.state())
	if keyword == "delay-force" {
		return u.standardCall(u.at, "force", u.closed(thunk).Body)
	}
	return u.closed(thunk).Body
}

// splitStreams is split for streams, whose rests are still to be forced.
func (u unfolding) splitStreams(streams ...ast.Expr) (firsts, rests []ast.Expr, ok bool) {
	for _, arg := range streams {
		stream := u.valueOf(arg)
		if !stream.IsPair() || !isPromise(stream.Cdr()) {
			return nil, nil, false
		}
		firsts, rests = append(firsts, constant(u.at, stream.Car())), append(rests, u.standardCall(u.at, "stream-cdr", arg))
	}
	return firsts, rests, true
}

func (u unfolding) streamCdr() ast.Expr {
	if stream := u.valueOf(u.args[0]); stream.IsPair() {
		return u.forced(stream.Cdr())
	}
	return nil
}

func (u unfolding) streamRef() ast.Expr {
	_, rests, ok := u.splitStreams(u.args[0])
	index := u.valueOf(u.args[1])
	switch {
	case !ok || !index.IsFixnum() || index.Fixnum() < 0:
		return nil
	case index.Fixnum() == 0:
		return u.standardCall(u.at, "stream-car", u.args[0])
	}
	return u.again(rests[0], constant(u.at, value.Fixnum(index.Fixnum()-1)))
}

func (u unfolding) consStream(first, rest ast.Expr) ast.Expr {
	maker := &ast.GlobalRef{Span: u.at, Global: u.in.StandardVariable("%make-promise")}
	return u.standardCall(u.at, "cons", first, call(u.at, maker, constant(u.at, value.Sym("delayed")), thunk(u.at, rest)))
}

func (u unfolding) streamMap() ast.Expr {
	firsts, rests, ok := u.splitStreams(u.args[1:]...)
	if !ok {
		return nil
	}
	return u.consStream(call(u.at, u.args[0], firsts...), u.again(slices.Concat(u.args[:1], rests)...))
}

func (u unfolding) streamFilter() ast.Expr {
	firsts, rests, ok := u.splitStreams(u.args[1])
	if !ok {
		return nil
	}
	others := u.again(u.args[0], rests[0])
	return &ast.If{Span: u.at, Test: call(u.at, u.args[0], firsts...), Then: u.consStream(firsts[0], others), Else: others}
}
