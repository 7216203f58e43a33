package substitution

import (
	"context"
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// A world is the interpreter as the rewriting sees it. Nothing is ever assigned, so what
// it has once found out stays true.
type world struct {
	in *eval.Interpreter
	// ctx is that of the call of Next in progress.
	ctx    context.Context
	lang   string
	output *port.Port

	maxParts, maxWaiting int

	values              map[*ast.Global]value.Value
	standards, meanings map[string]value.Value
	// usersNames has a name for each value of the user's top-level variables.
	usersNames map[value.Value]string
	// constructorNames has the user's name for the procedure that makes each type of record.
	constructorNames map[*value.RecordType]string
	// names has, sorted, all that is bound at the prompt.
	names []string
	// locals has the values that internal definitions have made, which keep their names.
	locals map[value.Value]local
	// harmless has the standard procedures that have been found to have no obstacle.
	harmless map[value.Value]bool
}

// A local is the name of an internal definition, and a number that keeps such definitions in order.
type local struct {
	name   string
	serial int
}

func newWorld(in *eval.Interpreter, lang string, options Options) *world {
	w := &world{
		in: in, lang: lang, output: port.ToString(),
		// A small limit is for seeing a few steps, and should not refuse an ordinary expression.
		maxParts:   max(options.Limit, DefaultLimit) / stepsPerPart,
		maxWaiting: max(options.Limit, DefaultLimit) / stepsPerWaiting,
		values:     map[*ast.Global]value.Value{}, meanings: map[string]value.Value{}, usersNames: map[value.Value]string{},
		locals: map[value.Value]local{}, harmless: map[value.Value]bool{}, standards: map[string]value.Value{},
		constructorNames: map[*value.RecordType]string{}, names: in.Names(),
	}
	for _, name := range w.names {
		v, ok := in.Lookup(name)
		// The prompt's numbered results are the names of last resort.
		if ok && (w.usersNames[v] == "" || strings.HasPrefix(w.usersNames[v], "$")) {
			w.usersNames[v] = name
		}
		if ok && v.Is(value.KindBuiltin) && v.Builtin().Record != nil && v.Builtin().Record.Role == value.RecordConstructor {
			w.constructorNames[v.Builtin().Record.Type] = name
		}
	}
	return w
}

func (w *world) checkContext() {
	if yield := w.in.Host().Yield; yield != nil {
		yield()
	}
	stopOn(w.Work(0))
}

// Work and Alloc make a world the meter for printing its steps.
func (w *world) Work(int) error {
	if w.ctx.Err() != nil {
		halt := value.Cancelled(w.ctx)
		return &explain.Failure{Message: halt.Error(), Halted: true, Cause: halt.Cause}
	}
	return nil
}

func (w *world) Alloc(bytes int64) error {
	if limit := w.in.Host().Limits.Memory; limit > 0 && bytes > limit {
		exhausted := explain.Exhausted{Resource: explain.MemoryBytes, Limit: limit}
		return &explain.Failure{Message: exhausted.Error(), Halted: true, Cause: exhausted}
	}
	return value.Unmetered{}.Alloc(bytes)
}

// evaluate has the interpreter evaluate an expression, and keeps what it prints.
func (w *world) evaluate(e ast.Expr) value.Value {
	v, err := w.evaluateTo(w.output, e)
	stopOn(err)
	return v
}

// evaluateTo has the interpreter evaluate an expression with another current output port.
func (w *world) evaluateTo(output *port.Port, e ast.Expr) (value.Value, error) {
	current := w.in.Host().Output
	defer func(usual value.Value) { current.Initial = usual }(current.Initial)
	current.Initial = value.PortValue(output)
	return w.in.EvalTree(w.ctx, w.substitute(e, nil))
}

func (w *world) takeOutput() string {
	printed, _ := w.output.Contents()
	column := w.output.Column()
	w.output = port.ToString()
	w.output.SetColumn(column)
	return string(printed)
}

// valueOf returns the value that a term stands for, if isValue holds of it.
func (w *world) valueOf(e ast.Expr) value.Value {
	switch e := e.(type) {
	case *ast.Const:
		return e.Value
	case *ast.GlobalRef:
		return w.global(e.Global)
	}
	return w.evaluate(e)
}

// global returns the value of a top-level variable, or value.Unassigned.
func (w *world) global(g *ast.Global) value.Value {
	v, known := w.values[g]
	if !known {
		var err error
		if v, err = w.in.EvalTree(w.ctx, &ast.GlobalRef{Global: g}); err != nil {
			w.stopIfHalted(err)
			v = value.Unassigned
		}
		w.values[g] = v
	}
	return v
}

func (w *world) stopIfHalted(err error) {
	if err != nil && explain.AsFailure(err).Halted {
		stopOn(err)
	}
}

// meaning returns the value that a name has if it is typed at the prompt, or value.Unassigned.
func (w *world) meaning(name string) value.Value {
	v, known := w.meanings[name]
	if !known {
		e, err := w.in.Expand(w.ctx, value.Form{Datum: value.Sym(name), Lang: w.lang})
		w.stopIfHalted(err)
		v = value.Unassigned
		if ref, ok := e.(*ast.GlobalRef); ok {
			v = w.global(ref.Global)
		}
		w.meanings[name] = v
	}
	return v
}

// nameOf returns a name that means v at the prompt, or "".
func (w *world) nameOf(v value.Value) string {
	for _, name := range []string{v.Signature().Name, w.usersNames[v]} {
		if name != "" && w.meaning(name) == v {
			return name
		}
	}
	return ""
}

// standard returns the original value of a standard name, whatever the user has redefined.
func (w *world) standard(name string) value.Value {
	v, known := w.standards[name]
	if !known {
		v, _ = w.in.StandardValue(w.ctx, name)
		stopOn(w.Work(0))
		w.standards[name] = v
	}
	return v
}

// isStandard reports whether a procedure is the standard one of its name.
func (w *world) isStandard(procedure value.Value) bool {
	name := procedure.Signature().Name
	return name != "" && !procedure.Signature().Span.InUserCode() && w.standard(name) == procedure
}

// standardCall returns a call of a standard procedure.
func (w *world) standardCall(at source.Span, name string, args ...ast.Expr) ast.Expr {
	return call(at, constant(at, w.standard(name)), args...)
}

// A gauge measures an expression while it is built, and stops at one that is too large.
type gauge struct {
	world        *world
	parts, depth int
}

func (w *world) newGauge() *gauge { return &gauge{world: w} }

func (g *gauge) add(parts int) {
	// This covers a part's nodes in the term and in the copies that are made to show it.
	const bytesPerPart = 512
	if g.parts += parts; g.parts > g.world.maxParts {
		stopAtLimit(fmt.Sprintf("the expression has grown to more than %d parts", g.world.maxParts))
	}
	stopOn(g.world.Alloc(int64(g.parts) * bytesPerPart))
}

// enter counts a part whose own parts follow, until leave.
func (g *gauge) enter() {
	g.add(1)
	if g.depth++; g.depth > value.MaxNesting() {
		message := fmt.Sprintf("the expression is nested more than %d deep, which is the limit for any code", value.MaxNesting())
		stopOn(&explain.Failure{Message: message, Halted: true})
	}
}

func (g *gauge) leave() { g.depth-- }
