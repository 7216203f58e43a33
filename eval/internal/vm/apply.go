package vm

import (
	"cmp"
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// transfer ends a builtin by a tail call of callee. The builtin must return the
// result as its error, which tells the VM to make that call.
func (m *Machine) transfer(callee value.Value, args ...value.Value) error {
	m.scratch = append(m.scratch[:0], args...)
	m.detach()
	m.callee, m.args = callee, m.scratch
	return errTransfer
}

// TailCall ends a builtin by a call of callee. The builtin must return both results.
func (m *Machine) TailCall(callee value.Value, args ...value.Value) (value.Value, error) {
	return value.Value{}, m.transfer(callee, args...)
}

// apply applies m.callee to m.args in the fresh frame.
func (m *Machine) apply() error {
	// A loop of builtins that only transfer control would never reach another poll.
	if m.fuel < 0 {
		if err := m.poll(); err != nil {
			return err
		}
	}
	callee, args := m.callee, m.args
	switch callee.Kind() {
	case value.KindClosure:
		return m.enter(callee)
	case value.KindBuiltin:
		m.fuel--
		if err := m.deepen(); err != nil {
			return err
		}
		return m.callBuiltin(0, builtinOf(callee), args)
	case value.KindCaseLambda:
		for _, clause := range callee.Clauses() {
			if codeOf(clause).signature.Accepts(len(args)) {
				return m.enter(clause)
			}
		}
	case value.KindContinuation:
		return m.throw(callee, args)
	case value.KindParameter:
		if len(args) == 0 {
			m.leave(m.Parameter(callee.Parameter()))
			return nil
		} else if obj := args[0]; len(args) == 1 && m.host.Lang != "" {
			assign, err := m.StandardValue("racket:%assign-parameter")
			return cmp.Or(err, m.transfer(assign, callee, obj))
		}
	default:
		return &value.Error{Kind: value.NotProcedureError, Irritants: []value.Value{callee}}
	}
	return value.WrongCount(callee, len(args))
}

func (m *Machine) enter(closure value.Value) error {
	code := codeOf(closure)
	s := code.signature
	if !s.Accepts(len(m.args)) {
		return value.WrongCount(closure, len(m.args))
	}
	if code.entry == nil {
		if err := m.link(code); err != nil {
			return err
		}
	}
	var rest value.Value
	m.args, rest = m.gatherRest(s, m.args)
	if m.dropTailCallers(code.proto.Options.Prelude) {
		closure = value.TaggedWith(value.KindClosure, closure.Pointer(), tailCalled)
	}
	if err := m.deepen(); err != nil {
		return err
	}
	if err := m.makeRoom(code.proto.FrameSize); err != nil {
		return err
	}
	m.start(closure, copy(slots(m.fp, compile.FirstArgument, len(m.args)), m.args), rest)
	m.callee, m.args = value.Value{}, nil
	return nil
}

// gatherRest returns the arguments that have parameters of their own, and a list of the others.
func (m *Machine) gatherRest(s *value.Signature, args []value.Value) (fixed []value.Value, rest value.Value) {
	count := min(len(args), s.Required+s.Optional)
	m.allocated += int64(len(args)-count) * value.PairSize
	m.fuel -= (len(args) - count) / 4
	return args[:count], value.List(args[count:]...)
}

// start completes the frame of a call, whose first few arguments are in place, and goes to its code.
func (m *Machine) start(closure value.Value, given int, rest value.Value) {
	code := codeOf(closure)
	for i := given; i < len(code.signature.Params); i++ {
		*m.register(compile.FirstArgument + i) = value.Default
	}
	if code.signature.Rest {
		*m.register(compile.FirstArgument + len(code.signature.Params) - 1) = rest
	}
	m.pc, *at(m.fp, closureSlot) = &code.instrs[0], closure
}

// dropTailCallers lowers the fresh frame over the frames that only wait to return
// its result. The slow path makes every call an ordinary one first, so that an
// error still finds the caller.
//
// With intoPrelude, a user's frame stays, and shows where the user called the
// prelude. It goes once the prelude makes a tail call back out, so at most one
// is ever kept.
func (m *Machine) dropTailCallers(intoPrelude bool) (dropped bool) {
	for {
		address, frames := *at(m.fp, 0), m.stack[:m.used()]
		inChunk := len(frames) == 0
		if inChunk {
			if m.under.frames == nil {
				return dropped
			}
			address, frames = m.under.resume, m.under.frames
		}
		call := resumesAt(address).skip(-1)
		if !call.op.isTailCall() {
			return dropped
		}
		if intoPrelude && !codeIn(frameAt(frames, topFrame(frames, address)), call).proto.Options.Prelude {
			return dropped
		}
		if inChunk {
			m.args = slices.Clone(m.args) // the frame may be copied over them
			m.underflow()
		} else {
			m.fp = callerOf(m.fp, address)
		}
		*at(m.fp, closureSlot) = value.Value{}
		m.headroom++
		dropped = true
	}
}

// throw passes values to a continuation.
func (m *Machine) throw(target value.Value, values []value.Value) error {
	k := continuationOf(target)
	if k.thread != m.id {
		return &value.Error{Kind: value.ContinuationError}
	}
	var result value.Value
	if len(values) == 1 {
		result = values[0]
	} else {
		m.allocated += int64(len(values)) * value.SlotSize
		result = value.MultipleValues(values...)
	}
	m.args = nil
	if k.winders != m.winders {
		m.args = []value.Value{target, k.winders, result}
		windAndThrow, err := m.StandardValue("%wind-and-throw")
		m.callee = windAndThrow
		if err != nil {
			return err
		}
		return errTransfer
	}
	m.reinstate(k)
	m.leave(result)
	return nil
}
