package compile

import "github.com/pontoon/pontoon/eval/internal/abort"

// Registers is a set of registers. It tracks the first 64, and has all the rest.
type Registers uint64

// Has reports whether register r is in the set.
func (s Registers) Has(r int) bool { return r >= 64 || s&(1<<r) != 0 }

func registerRange(first, count int) Registers {
	return (1<<min(count, 64) - 1) << first
}

func (in *Instr) reads() (set Registers) {
	for _, r := range in.Args {
		set |= 1 << r
	}
	switch in.Op {
	case Call, CallGlobal, CallSelf:
		set |= registerRange(in.A+FirstArgument, in.N)
	case TailCall, TailCallGlobal, Trace:
		set |= registerRange(FirstArgument, in.N)
	case Closure:
		for _, capture := range in.Child.Captures {
			if capture.Kind == InRegister {
				set |= 1 << capture.Index
			}
		}
	}
	return set
}

// markLive fills in Live, going backwards until the loops have settled. The VM
// clears what is not live, so that a stale register keeps nothing alive.
func (f *function) markLive() {
	code := f.Code
	for again := true; again; {
		abort.On(f.meter.Work(len(code) / 8))
		changed, loops := false, false
		for i := len(code) - 1; i >= 0; i-- {
			in := &code[i]
			var after Registers
			switch in.Op {
			case Return:
			case Jump, Loop:
				after, loops = code[in.Target].Live, loops || in.Target <= i
			case JumpIfFalse, JumpIfTrue:
				after, loops = code[in.Target].Live|code[i+1].Live, loops || in.Target <= i
			default:
				// An instruction that writes no register has A = 0.
				after = code[i+1].Live &^ (1 << in.A)
			}
			if f.mayFallBack(i) {
				after |= code[in.Fallback].Live
			}
			if live := after | in.reads(); live != in.Live {
				in.Live, changed = live, true
			}
		}
		again = changed && loops
	}
}
