package explain

import (
	"math"
	"slices"

	"github.com/pontoon/pontoon/internal/source"
)

// A Frame is a call in progress, as a backtrace shows it.
type Frame struct {
	Name string      // empty at top level
	Span source.Span // where it has got to
	// Arguments has a phrase such as "n = 3" for each.
	Arguments []string
	// Loops has a line for each local procedure that is running as a part of the call.
	Loops []string
	// Cycle and Repeats fold recursion: the Cycle frames that end with this
	// one occur Repeats more times. The outermost of those has OutermostArguments.
	Cycle, Repeats     int
	OutermostArguments []string
	// TailCalled says that frames between this one and the next were dropped.
	TailCalled bool
	// Omitted counts frames after this one that are left out for length.
	Omitted int
	// anonymous says that Name is only that of the keyword that made the procedure.
	anonymous bool
	// These are where the arguments will be read from, if the frame is kept.
	locals, outermost Locals
}

const (
	allFrames = math.MaxInt
	// framesWhenHurried keeps cancellation quick under a very deep stack.
	framesWhenHurried = 200_000

	longestCycle = 8
	// A backtrace keeps this many entries at each end.
	keptAtEachEnd = 20
)

// backtrace returns the user's calls in progress, among the innermost count calls.
func (s Scene) backtrace(count int) []Frame {
	var b backtrace
	for call := range s.Stack {
		if count--; count < 0 {
			break
		}
		if call.Span.InUserCode() {
			frame := Frame{Span: call.Span, TailCalled: call.TailCalled, locals: call.Locals}
			if call.Procedure != nil {
				frame.Name, frame.anonymous = label(call.Procedure), call.Procedure.Name == ""
			}
			b.add(frame)
		}
	}
	b.endCycle()
	b.shorten()
	for i := range b.frames {
		frame := &b.frames[i]
		frame.Arguments, frame.OutermostArguments = frame.locals.arguments(), frame.outermost.arguments()
		frame.Loops = frame.locals.loops()
		frame.locals, frame.outermost = Locals{}, Locals{}
	}
	return slices.Clone(b.frames) // The spare room still points into the stack.
}

// A backtrace folds frames as they come, since there may be millions.
type backtrace struct {
	frames []Frame
	// Frames from plain on are in no cycle yet.
	plain int
	// While the last frames are a cycle, that is its length, and turn has the start of its next turn.
	cycle int
	turn  []Frame
}

func sameCall(a, b Frame) bool { return a.Span == b.Span && a.Name == b.Name }

func (b *backtrace) add(frame Frame) {
	if b.cycle > 0 {
		if sameCall(frame, b.frames[len(b.frames)-b.cycle+len(b.turn)]) {
			if last := &b.frames[len(b.frames)-1]; len(b.turn) == b.cycle-1 {
				b.turn, last.Repeats, last.outermost = b.turn[:0], last.Repeats+1, frame.locals
			} else {
				b.turn = append(b.turn, frame)
			}
			return
		}
		b.endCycle()
	}
	if len(b.frames) > 8*keptAtEachEnd {
		b.shorten()
	}
	b.frames = append(b.frames, frame)
	for length, end := 1, len(b.frames); length <= longestCycle && end-2*length >= b.plain; length++ {
		if slices.EqualFunc(b.frames[end-2*length:end-length], b.frames[end-length:], sameCall) {
			b.frames, b.cycle = b.frames[:end-length], length
			last := &b.frames[end-length-1]
			last.Cycle, last.Repeats, last.outermost = length, 1, frame.locals
			return
		}
	}
}

func (b *backtrace) endCycle() {
	if b.cycle > 0 {
		b.plain = len(b.frames)
		b.frames = append(b.frames, b.turn...)
		b.cycle, b.turn = 0, b.turn[:0]
	}
}

func (b *backtrace) shorten() {
	from, to := keptAtEachEnd, len(b.frames)-keptAtEachEnd
	if to <= from {
		return
	}
	for _, frame := range b.frames[from:to] {
		b.frames[from-1].Omitted += 1 + frame.Cycle*frame.Repeats
	}
	b.frames = slices.Delete(b.frames, from, to)
	b.plain = max(from, b.plain-(to-from))
}
