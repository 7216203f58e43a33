package compile

import "github.com/pontoon/pontoon/internal/ast"

// A Body is the code of a procedure, or of a loop inside it: the instructions from Start
// up to End. They begin with the parameters in the registers from First up.
type Body struct {
	Lambda            *ast.Lambda
	First, Start, End int
}

// Whole returns the body of the procedure itself.
func (p *Proto) Whole() Body { return Body{p.Lambda, FirstArgument, 0, len(p.Code)} }

// Holders returns the registers that are sure to hold what a parameter of b was given, or
// its box, whenever the instruction at an index starts. A backtrace asks this after an
// error, so neither compiling nor running pays for it.
//
// The answer includes dead registers, which the VM may have cleared.
func (p *Proto) Holders(b Body, parameter, index int) Registers {
	own := b.First + parameter
	// An instruction starts with all registers, and loses those that some way to it has overwritten.
	holders := make([]Registers, len(p.Code))
	for i := range holders {
		holders[i] = ^Registers(0)
	}
	holders[b.Start] = Registers(1) << own
	for again := true; again; {
		again = false
		for i := b.Start; i < b.End; i++ {
			flow := func(to int, held Registers) {
				// A jump to the very start is a new call, and one to an earlier place leaves the body.
				if to > b.Start && holders[to]&^held != 0 {
					holders[to] &= held
					again = again || to <= i
				}
			}
			in := &p.Code[i]
			after := holders[i]
			if p.mayFallBack(i) {
				flow(in.Fallback, after)
			}
			// The box of a variable that the program assigns no longer tells what the argument was.
			if in.Op != MakeBox || in.A != own || b.Lambda.Vars[parameter].HasSet {
				after = in.holdersAfter(after)
			}
			switch in.Op {
			case Return:
			case Jump, Loop:
				flow(in.Target, after)
			case JumpIfFalse, JumpIfTrue:
				flow(in.Target, after)
				flow(i+1, after)
			default:
				flow(i+1, after)
			}
		}
	}
	if in := &p.Code[index]; in.IsCall() {
		return in.holdersAfter(holders[index]) // The call may be under way.
	}
	return holders[index]
}

// holdersAfter returns the registers that hold a value after in, given those that do before it.
func (in *Instr) holdersAfter(before Registers) Registers {
	switch {
	case in.IsCall():
		return before & registerRange(0, in.A) // The callee's frame lies over the rest.
	case (in.Op == Move || in.Op == Unbox) && before&(1<<in.Args[0]) != 0:
		return before | 1<<in.A
	}
	return before &^ (1 << in.A)
}
