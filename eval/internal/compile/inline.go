package compile

import (
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// An Inlined is a copy of a procedure's body, to stand in the place of one call.
//
// The real call is compiled too, out of the way, as the copy's fallback. The VM goes there
// when anything in the copy fails, so the copy must have changed nothing before that.
type Inlined struct {
	// Params has a variable for each argument, or nil for a constant that Body has in its place.
	Params []*ast.Var
	// Each call in Body is an instruction. It is a primitive if it names the standard
	// variable of a builtin, and otherwise it calls a procedure of a record type.
	Body ast.Expr
	// Borrowed says where the free variables of Body are, if the caller has no copy of them.
	Borrowed map[*ast.Var]Slot
}

// A Slot is a free variable of the closure that a variable holds.
type Slot struct {
	Closure *ast.Var
	Index   int
}

// GiveUp is an expression in an Inlined that goes to the fallback.
var GiveUp = &ast.Const{}

// Recompile compiles p again with some calls inlined. The new code runs with the same closures,
// and makes closures of the same children. So the arguments of those calls must have no
// lambda in them, which also leaves each loop with the registers that it had.
func Recompile(p *Proto, inlined map[*ast.Call]*Inlined) *Proto {
	again := &Proto{Lambda: p.Lambda, Options: p.Options, TopLevel: p.TopLevel, Captures: p.Captures, free: p.free, self: p.self}
	f := newFunction(value.Unmetered{}, again, nil)
	f.inlining = inlining{inlined: inlined, primitives: map[*ast.Call]bool{}, children: map[*ast.Lambda]*Proto{}}
	for i := range p.Code {
		switch in := &p.Code[i]; in.Op {
		case Primitive:
			f.primitives[in.Source.(*ast.Call)] = true
		case Closure:
			f.children[in.Child.Lambda] = in.Child
		}
	}
	f.finish()
	again.Assigns = nil
	return again
}

// inlining is the state that only Recompile needs.
type inlining struct {
	inlined map[*ast.Call]*Inlined
	// primitives and children are those of the first compilation.
	primitives map[*ast.Call]bool
	children   map[*ast.Lambda]*Proto

	// within is the copy that is being compiled, or nil, and fallback is its label.
	within   *Inlined
	fallback *label
	// fallbacks emit the real calls, once there is a place that no code falls into.
	fallbacks []func()
}

func (f *function) inline(call *ast.Call, d destination) {
	body, args := f.inlined[call], make([]ast.Expr, len(call.Args))
	for i, arg := range call.Args {
		if args[i] = arg; body.Params[i] != nil {
			f.bind(body.Params[i], f.operand(arg))
			args[i] = &ast.Ref{Var: body.Params[i]}
		}
	}
	for v, slot := range body.Borrowed {
		f.locations[v] = Location{isBorrowed, slot.Index}
	}
	if !f.reachable {
		return
	}
	top, first, fallback, end := f.top, len(f.Code), new(label), &label{wanted: d.kind != toCaller}
	f.within, f.fallback = body, fallback
	f.compile(body.Body, d)
	if len(f.Code) == first {
		// Even an empty copy needs one instruction, to become the jump to its fallback if it is undone.
		f.emit(Instr{Op: Const, A: top, Source: unspecified})
	}
	f.within, f.fallback = nil, nil
	if f.place(end); d.kind == toBranch {
		d.label.wanted = true
	}
	f.fallbacks = append(f.fallbacks, func() {
		fallback.wanted = true
		f.place(fallback)
		for i := first; i < end.at; i++ {
			f.Code[i].Fallback = fallback.at
		}
		if f.top = top; d.kind == toCaller {
			f.tailCall(call, args)
			return
		}
		f.deliver(f.ordinaryCall(call, args), d)
		f.jump(Jump, end)
	})
}

// emitFallbacks emits the waiting fallbacks from an index on. The earlier ones are of calls outside the current loop.
func (f *function) emitFallbacks(first int) {
	defer f.release(f.top)
	for _, emit := range f.fallbacks[first:] {
		emit()
	}
	f.fallbacks = f.fallbacks[:first]
}

// MayFail reports whether an instruction of an inlined call may go to the fallback.
func (in *Instr) MayFail() bool {
	return in.Global() != nil || in.Op == UnboxChecked
}

// mayFallBack reports whether the VM can go from instruction i to a fallback. It does so where
// an inlined call fails, and from the start of one that has been undone.
func (p *Proto) mayFallBack(i int) bool {
	in := &p.Code[i]
	return in.Fallback != 0 && (in.MayFail() || i == 0 || p.Code[i-1].Fallback != in.Fallback)
}
