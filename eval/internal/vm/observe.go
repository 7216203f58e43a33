package vm

import (
	"unsafe"

	"github.com/pontoon/pontoon/eval/internal/instrument"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

const recentFrames = 200

// An observation is what a machine keeps for an observed run.
type observation struct {
	observer   observe.Observer // It may be nil.
	framesMade int
	// recent is a ring of the latest frames, by their numbers. It is emptied before memory
	// is measured, so that the program is never charged for them.
	recent *[recentFrames]*value.Frame
	// futureFrames are those numbered above the first and up to the second. They had not
	// been made at the step from which Aside is working.
	futureFrames [2]int
	// initialisingPrelude says that a definition of the prelude is being evaluated for its first
	// use. To the program it was always there, so that is no change to be undone.
	initialisingPrelude bool
}

// Hooks keep the machine's position up to date for instrumented code, and tell the observer.
var Hooks = &instrument.Hooks{
	NewFrame: hook("scope:obj parent:obj box:obj...", (*Machine).newFrame),
	Bind: hook("frame:obj index box:obj", func(m *Machine, args []value.Value) (value.Value, error) {
		m.write(&value.FrameIn(args[0]).Slots[args[1].Int()], args[2])
		return value.Unspecified, nil
	}),
	Enter: hook("site:obj frame:obj", (*Machine).enterCall),
	Before: hook("site:obj call:obj frame:obj", func(m *Machine, args []value.Value) (value.Value, error) {
		m.position = positionIn(args)
		return value.Unspecified, m.report(observe.Before, value.Unspecified)
	}),
	After: hook("site:obj call:obj frame:obj obj", (*Machine).after),
	Move: hook("site:obj call:obj frame:obj obj", func(m *Machine, args []value.Value) (value.Value, error) {
		m.position = positionIn(args)
		return args[3], nil
	}),
	Returns: hook("obj", func(_ *Machine, args []value.Value) (value.Value, error) {
		return value.Bool(args[0].Is(value.KindBuiltin) && !args[0].Builtin().MayTailCall), nil
	}),
}

const (
	hookName  = "%observe"
	frameSize = int64(unsafe.Sizeof(value.Frame{}))
	callSize  = int64(unsafe.Sizeof(observe.Call{}))
)

// hook declares a builtin that uses up none of the program's steps.
func hook(parameters string, fn func(*Machine, []value.Value) (value.Value, error)) *value.Builtin {
	return value.Declare(hookName+" "+parameters, "", func(machine value.Machine, args []value.Value) (value.Value, error) {
		m := machine.(*Machine)
		m.fuel++
		m.allocated -= value.PairSize
		return fn(m, args)
	})
}

func positionIn(args []value.Value) observe.Position {
	return observe.Position{Site: args[0].Opaque().Content.(*observe.Site), Call: args[1].Opaque().Content.(*observe.Call), Frame: value.FrameIn(args[2])}
}

// Observe has o told of each step from now on.
func (m *Machine) Observe(o observe.Observer) { m.observer = o }

// Position returns where the user's code has got to.
func (m *Machine) Position() observe.Position { return m.position }

// RecentFrames returns the frames that were made last, oldest first.
func (m *Machine) RecentFrames() (frames []*value.Frame) {
	for number := max(1, m.framesMade-recentFrames+1); m.recent != nil && number <= m.framesMade; number++ {
		if frame := m.recent[number%recentFrames]; frame != nil && frame.Number == number && (number <= m.futureFrames[0] || number > m.futureFrames[1]) {
			frames = append(frames, frame)
		}
	}
	return frames
}

func (m *Machine) report(event observe.Event, v value.Value) error {
	if m.observer == nil || m.position.Site.Hidden {
		return nil
	}
	return m.observer.Step(m.stepHere(event, v))
}

func (m *Machine) stepHere(event observe.Event, v value.Value) observe.Step {
	return observe.Step{Position: m.position, Event: event, Value: v, FramesMade: m.framesMade}
}

func bkpt(machine value.Machine, args []value.Value) (value.Value, error) {
	m := machine.(*Machine)
	switch {
	case !m.host.Observed:
		return value.Value{}, value.NewError("this run has no debugger to stop in").
			Hint("start pontoon with --debug, as in: pontoon --debug FILE")
	case m.observer != nil && m.position.Call != nil:
		return value.Unspecified, m.observer.Step(m.stepHere(observe.Paused, value.List(args...)))
	case m.host.Warn != nil:
		warning := value.NewError("bkpt does not stop, since the debugger has no terminal")
		warning.Span = m.Scene().UserSite()
		m.host.Warn(warning.Hint("with -i, it reads its commands from stdin in any case"))
	}
	return value.Unspecified, nil
}

func (m *Machine) newFrame(args []value.Value) (value.Value, error) {
	m.framesMade++
	scope := args[0].Opaque().Content.(*value.Scope)
	frame := &value.Frame{Number: m.framesMade, Parent: value.FrameIn(args[1]), Scope: scope, Slots: make([]value.Value, len(scope.Variables))}
	for i := copy(frame.Slots, args[2:]); i < len(frame.Slots); i++ {
		frame.Slots[i] = value.Unassigned
	}
	if m.recent == nil {
		m.recent = new([recentFrames]*value.Frame)
	}
	m.recent[frame.Number%recentFrames] = frame
	m.allocated += frameSize + int64(len(frame.Slots))*value.SlotSize
	return frame.Value(), nil
}

func (m *Machine) enterCall(args []value.Value) (value.Value, error) {
	call := &observe.Call{Frame: value.FrameIn(args[1]), Caller: m.position, StackDepth: int32(m.depth()), Parameters: m.parameters}
	if previous := m.position.Call; previous != nil && m.position.Site.Tail && !m.isOnStack(previous) {
		call.Caller, call.TailCalled = previous.Caller, m.position.Site.Within != nil
	}
	if caller := call.Caller.Call; caller != nil {
		call.Depth = caller.Depth + 1
	}
	m.allocated += callSize
	m.position = observe.Position{Call: call, Site: args[0].Opaque().Content.(*observe.Site), Frame: call.Frame}
	return call.Value(), m.report(observe.Entered, value.Unspecified)
}

// isOnStack reports whether a call that had nothing left to do still has its frame, as it
// does during a tail call into the prelude. Only the prelude's frames can have taken its place.
func (m *Machine) isOnStack(call *observe.Call) bool {
	const farthest = 64 // Looking further would make a deep map take quadratic time.
	distance := m.depth() - int(call.StackDepth)
	if distance <= 0 || distance > farthest {
		return distance > 0
	}
	for c := (&chunk{frames: m.stack[:m.used()], resume: *at(m.fp, 0), next: &m.under}); c != nil; c = c.next {
		for frames, resume := c.frames, c.resume; len(frames) > 0; {
			start := topFrame(frames, resume)
			if distance--; distance == 0 {
				code := codeIn(frameAt(frames, start), resumesAt(resume))
				return code != nil && !code.proto.Options.Prelude
			}
			frames, resume = frames[:start], frames[start]
		}
	}
	return true // It waits in a suspended thread.
}

func (m *Machine) after(args []value.Value) (value.Value, error) {
	result := args[3]
	m.position = positionIn(args)
	err := m.report(observe.After, result)
	if m.position.Site.Tail {
		m.position = m.position.Call.Caller
	} else {
		m.position.Site = m.position.Site.Within
	}
	return result, err
}

// Describe returns the frame of an observed closure, and its lambda as it was written.
// For any other value that is nil.
func Describe(v value.Value) (*value.Frame, *ast.Lambda) {
	if !v.Is(value.KindClosure) || !codeOf(v).proto.Lambda.IsObserved {
		return nil, nil
	}
	proto := codeOf(v).proto
	// The only frame that a closure refers to is the parent of its own.
	for _, free := range freeVariables(v) {
		if frame := value.FrameIn(free); frame != nil {
			return frame, proto.Lambda.Written
		}
	}
	return nil, proto.Lambda.Written
}
