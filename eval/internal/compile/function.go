package compile

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/abort"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// TopLevel compiles a procedure of no arguments that evaluates a lowered tree. With
// keepFrame it makes no tail call, so that a backtrace reaches the top-level form.
func TopLevel(m value.Meter, e ast.Expr, keepFrame bool, options Options) (*Proto, error) {
	if keepFrame {
		result := &ast.Var{}
		e = &ast.Let{Vars: []*ast.Var{result}, Inits: []ast.Expr{e}, Body: &ast.Ref{Var: result}}
	}
	return compileOutermost(m, &Proto{Lambda: &ast.Lambda{Body: e}, Options: options, TopLevel: true})
}

// Retrace compiles p again, traced and unoptimised, to run with the same closures.
func Retrace(m value.Meter, p *Proto) (*Proto, error) {
	options := p.Options
	options.Inlines, options.Traced = nil, true
	return compileOutermost(m, &Proto{Lambda: p.Lambda, Options: options, Captures: p.Captures, free: p.free, self: p.self})
}

func compileOutermost(m value.Meter, p *Proto) (compiled *Proto, err error) {
	defer abort.Catch(&err)
	return newFunction(m, p, nil).finish(), nil
}

// A function is a procedure being compiled.
type function struct {
	*Proto
	parent       *function
	outermost    *Proto
	meter        value.Meter
	locations    map[*ast.Var]Location
	loops        map[*ast.Var]*loop
	loopVerdicts map[*ast.Fix]bool
	top          int // the first free register
	reachable    bool
	inlining
}

func newFunction(m value.Meter, p *Proto, parent *function) *function {
	f := &function{Proto: p, parent: parent, outermost: p, meter: m, locations: map[*ast.Var]Location{}, reachable: true}
	if parent != nil {
		f.outermost = parent.outermost
	}
	for i, v := range p.free {
		f.locations[v] = Location{InClosure, i}
	}
	if p.self != nil {
		f.locations[p.self] = Location{Kind: IsSelf}
	}
	return f
}

// finish compiles the procedure's body.
func (f *function) finish() *Proto {
	p := f.Proto
	if p.Options.Traced && (f.parent == nil || p.Lambda.Name != "") {
		f.emit(Instr{Op: Trace, Source: p.Lambda, N: len(p.Lambda.Vars)})
	}
	f.reserve(FirstArgument + len(p.Lambda.Vars))
	f.bindRow(p.Lambda.Vars, FirstArgument)
	f.compile(p.Lambda.Body, destination{kind: toCaller})
	f.emitFallbacks(0)
	if f.reachable || len(p.Code) == 0 {
		panic("compile: the code runs off its end")
	}
	f.markLive()
	p.Code = slices.Clone(p.Code) // It is kept for long, so it should have no spare room.
	return p
}

func (f *function) optimised() bool { return f.Options.Inlines != nil }

// emit adds an instruction, unless nothing can reach it.
func (f *function) emit(in Instr) {
	if f.reachable {
		abort.On(f.meter.Alloc(instrSize))
		f.Code = append(f.Code, in)
		f.FrameSize = max(f.FrameSize, in.A+1)
		f.reachable = in.Op != Jump && in.Op != Loop && in.Op != Return
	}
}

// reserve takes count registers and returns the first.
func (f *function) reserve(count int) int {
	f.top += count
	f.FrameSize = max(f.FrameSize, f.top)
	return f.top - count
}

// release frees the registers from top up.
func (f *function) release(top int) { f.top = top }

// A label is a place in the code. Until it is placed, it holds the jumps that wait for it.
type label struct {
	jumps  []int
	placed bool
	at     int
	// wanted says that code which is yet to be emitted will jump to it.
	wanted bool
}

func (f *function) jump(op Op, to *label, args ...int) {
	if f.reachable {
		to.jumps = append(to.jumps, len(f.Code))
		f.emit(Instr{Op: op, Args: args, Target: to.at})
	}
}

func (f *function) place(l *label) {
	l.placed, l.at = true, len(f.Code)
	for _, jump := range l.jumps {
		f.Code[jump].Target = l.at
	}
	f.reachable = f.reachable || l.wanted || len(l.jumps) > 0
}

// bindRow makes vars the registers from first up, which hold their values.
func (f *function) bindRow(vars []*ast.Var, first int) {
	for i, v := range vars {
		f.bind(v, first+i)
	}
}

// bind boxes an assigned variable, so that closures and continuations, which
// copy registers, still share it.
func (f *function) bind(v *ast.Var, register int) {
	f.locations[v] = Location{InRegister, register}
	if v.Assigned {
		f.emit(Instr{Op: MakeBox, A: register, Args: []int{register}})
	}
}

// locate finds v, capturing it if it belongs to an enclosing procedure.
func (f *function) locate(v *ast.Var) Location {
	location, known := f.locations[v]
	if !known {
		abort.On(f.meter.Alloc(captureSize))
		location = Location{InClosure, len(f.free)}
		f.locations[v] = location
		f.free, f.Captures = append(f.free, v), append(f.Captures, f.parent.locate(v))
	}
	return location
}

// fetch returns a register that holds v or its box, using spare if need be.
func (f *function) fetch(v *ast.Var, spare int) int {
	switch location := f.locate(v); location.Kind {
	case InRegister:
		return location.Index
	case InClosure:
		f.emit(Instr{Op: Free, A: spare, N: location.Index})
	case IsSelf:
		f.emit(Instr{Op: Self, A: spare})
	case isBorrowed:
		f.emit(Instr{Op: FreeOf, A: spare, Args: []int{f.fetch(f.within.Borrowed[v].Closure, spare)}, N: location.Index})
	}
	return spare
}

func (f *function) move(to, from int) {
	if to != from {
		f.emit(Instr{Op: Move, A: to, Args: []int{from}})
	}
}

func (f *function) closure(lambda *ast.Lambda, self *ast.Var, register int) *Proto {
	child := f.children[lambda]
	if child == nil {
		child = newFunction(f.meter, &Proto{Lambda: lambda, Options: f.Options, self: self}, f).finish()
	}
	f.emit(Instr{Op: Closure, A: register, Child: child})
	return child
}

// closures makes procedures that may hold each other: first each closure, then
// its links to those that were made after it.
func (f *function) closures(fix *ast.Fix) {
	first := f.reserve(len(fix.Vars))
	f.bindRow(fix.Vars, first)
	children := make([]*Proto, len(fix.Vars))
	for i, lambda := range fix.Lambdas {
		children[i] = f.closure(lambda, fix.Vars[i], first+i)
	}
	for i, child := range children {
		for n, capture := range child.Captures {
			if capture.Kind == InRegister && capture.Index > first+i {
				f.emit(Instr{Op: SetFree, Args: []int{first + i, capture.Index}, N: n})
			}
		}
	}
}
