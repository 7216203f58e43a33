package repl

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/observe"
	"github.com/pontoon/pontoon/internal/value"
)

// debugging is a session's state under --debug.
type debugging struct {
	debugger *inspect.Debugger // nil in a plain run
	// resumed says that the program which is waiting is to go on.
	resumed bool
	// lastMove is the command that an empty line repeats.
	lastMove string
	greeted  bool
}

// ErrAbandoned ends a program that was waiting in the debugger.
var ErrAbandoned = errors.New("the program was abandoned")

// debugCommands come after all others, whose abbreviations they must not take.
func debugCommands() []command {
	forwards := func(move func(*inspect.Debugger, inspect.Direction) inspect.Reason) func(*Session, context.Context, string) error {
		return func(s *Session, _ context.Context, _ string) error {
			return s.moved(move(s.debugger, inspect.Forwards))
		}
	}
	return []command{
		{name: "debug", parameter: "EXPR", help: "evaluate EXPR, stopping at its first step", role: startsDebugging, withForm: (*Session).debug},
		{name: "into", parameter: "[N]", help: "take a step, or N, into any call", role: moves, withText: (*Session).into},
		{name: "over", help: "take a step, finishing the marked expression", role: moves, withText: forwards((*inspect.Debugger).Over)},
		{name: "out", help: "finish the call", role: moves, withText: forwards((*inspect.Debugger).Out)},
		{name: "continue", help: "go on to the next breakpoint", role: moves, withText: forwards((*inspect.Debugger).Continue)},
		{name: "back", parameter: "[N]", help: "go back a step, or N; also ,back over and ,back out", role: moves, withText: (*Session).back},
		{name: "rewind", help: "go back to the last breakpoint", role: moves, withText: (*Session).rewind},
		{name: "goto", parameter: "N", help: "go to step N", role: moves, withText: (*Session).goTo},
		{name: "where", parameter: "[N]", help: "list the calls in progress, or N of them", role: looks, withText: (*Session).where},
		{name: "up", parameter: "[N]", help: "look at the caller", role: looks, withText: selecting(1)},
		{name: "down", parameter: "[N]", help: "look at the call that it made", role: looks, withText: selecting(-1)},
		{name: "variables", help: "show the local variables, frame by frame", role: looks, withText: (*Session).variables},
		{name: "draw", parameter: "[FILE]", help: "draw the environment, or save it as SVG", role: looks, withText: (*Session).draw},
		{name: "break", parameter: "[PLACE]", help: "stop at a procedure, LINE or FILE:LINE; alone, list them", role: setsBreakpoints, withText: (*Session).setBreakpoint},
		{name: "unbreak", parameter: "[N]", help: "remove breakpoint N, or all", role: setsBreakpoints, withText: (*Session).removeBreakpoints},
		{name: "abort", help: "leave the debugger, and end the program", role: looks, withText: (*Session).abort},
	}
}

// A role says how a command stands to the debugger.
type role uint8

const (
	// An ordinary command runs beside a stopped program, as an expression does.
	ordinary role = iota
	// runsFiles and startsDebugging first leave a program that has ended.
	runsFiles
	startsDebugging
	setsBreakpoints
	// moves and looks need a step, and open the history of the last run if there is none.
	moves
	looks
)

// Debug attaches a debugger, if the interpreter is observed. When the program stops, converse
// is to read and carry out entries for as long as InDebugger. Its error ends the program.
func (s *Session) Debug(converse func() error) *inspect.Debugger {
	if s.in.Host().Observed {
		s.debugger = inspect.New(s.in, func(reason inspect.Reason) error {
			s.resumed = false
			s.showStop(reason)
			return converse()
		})
	}
	return s.debugger
}

// InDebugger reports whether entries are about a program that has stopped or ended.
func (s *Session) InDebugger() bool {
	return s.debugger != nil && s.debugger.State() != inspect.Detached && !s.resumed
}

// Repeat returns the command that an empty line stands for, or "".
func (s *Session) Repeat() string {
	if s.InDebugger() {
		return s.lastMove
	}
	return ""
}

// DebugFailure enters the debugger at the step where a run failed with err, if one did. A slip
// in what was typed at the prompt, outside any procedure, is not worth that.
func (s *Session) DebugFailure(err error) {
	if s.debugger == nil || s.debugger.State() != inspect.Detached || !s.debugger.ReviewFailure(err) {
		return
	}
	if step := s.debugger.Step(); step.Frame == nil && step.Call.Depth == 0 && (!step.Site.Known() || step.Site.File.Streamed) {
		s.debugger.Leave()
		return
	}
	s.resumed = false
	s.showStop(inspect.Arrived)
}

// inRole carries out an entry as its role asks.
func (s *Session) inRole(r role, name string, action Action) Action {
	return func(ctx context.Context) error {
		d := s.debugger
		switch {
		case d == nil && r >= startsDebugging:
			return usageErrorf(",%s needs the debugger: start Pontoon as pontoon --debug", name)
		case d == nil:
			return action(ctx)
		case r == startsDebugging && d.State() == inspect.Waiting:
			return usageErrorf("a program is waiting in the debugger; first use ,continue or ,abort")
		case r == runsFiles && d.State() == inspect.Waiting && d.InPast():
			return usageErrorf("a file cannot be run in the past; first use ,abort")
		case (r == runsFiles || r == startsDebugging) && d.State() == inspect.Ended:
			d.Leave()
		case r >= moves && d.State() == inspect.Detached:
			if !d.Review() {
				return usageErrorf("nothing has run yet; try ,debug EXPR")
			}
			s.resumed = false
		}
		if s.lastMove = ""; d.State() == inspect.Detached {
			d.Cancel() // The last run may have ended before it could stop.
		} else if r <= runsFiles {
			return d.Aside(ctx, action)
		}
		return action(ctx)
	}
}

// eval evaluates a form where the user is looking.
func (s *Session) eval(ctx context.Context, form value.Form) (value.Value, error) {
	if s.InDebugger() {
		return s.debugger.Eval(ctx, form)
	}
	return s.in.Eval(ctx, form)
}

func (s *Session) inPast() bool { return s.InDebugger() && s.debugger.InPast() }

func (s *Session) debug(ctx context.Context, form value.Form) error {
	s.debugger.StopAtNextStep()
	return s.evaluate(ctx, form)
}

func (s *Session) abort(context.Context, string) error {
	if s.debugger.State() == inspect.Waiting {
		return ErrAbandoned
	}
	s.debugger.Leave()
	return nil
}

// count parses the argument of a command, which is 1 if it was left out.
func count(text string) (int, error) {
	if text == "" {
		return 1, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, usageErrorf("expected a whole number from 1 up, got %s", display.Quote(text))
	}
	return n, nil
}

func (s *Session) into(_ context.Context, text string) error {
	steps, err := count(text)
	if err != nil {
		return err
	}
	return s.moved(s.debugger.Into(inspect.Forwards, int64(steps)))
}

func (s *Session) back(_ context.Context, text string) error {
	switch strings.ToLower(text) {
	case "over":
		return s.moved(s.debugger.Over(inspect.Backwards))
	case "out":
		return s.moved(s.debugger.Out(inspect.Backwards))
	}
	steps, err := count(text)
	if err != nil {
		return err
	}
	return s.moved(s.debugger.Into(inspect.Backwards, int64(steps)))
}

func (s *Session) rewind(context.Context, string) error {
	return s.moved(s.debugger.Continue(inspect.Backwards))
}

func (s *Session) goTo(_ context.Context, text string) error {
	number, err := count(text)
	if err != nil {
		return err
	}
	_, oldest, latest := s.debugger.Numbers()
	if int64(number) < oldest || int64(number) > latest {
		return usageErrorf("the history has steps %d to %d", oldest, latest)
	}
	s.debugger.GoTo(int64(number))
	return s.moved(inspect.Arrived)
}

// moved shows where a move has ended, unless it goes on by running the program.
func (s *Session) moved(reason inspect.Reason) error {
	if s.resumed = reason == inspect.Running; !s.resumed {
		s.showStop(reason)
	}
	return nil
}

func (s *Session) showStop(reason inspect.Reason) {
	s.output().FreshLine()
	switch _, oldest, _ := s.debugger.Numbers(); {
	case reason == inspect.AtBreakpoint && s.debugger.Breakpoint() != nil:
		s.printf("Breakpoint %d, at %s.\n", s.debugger.Breakpoint().Number, display.Escape(s.debugger.Breakpoint().String()))
	case reason == inspect.Interrupted:
		s.printf("Interrupted.\n")
	case reason == inspect.AtOldest && oldest == 1:
		s.printf("This is the first step.\n")
	case reason == inspect.AtOldest:
		s.printf("This is the oldest step that is kept.\n")
	case reason == inspect.AtEnd:
		s.printf("The program ended here. Go ,back, or leave with ,abort.\n")
	}
	s.showSelected()
	if s.Say != nil && !s.greeted {
		s.greeted = true
		s.Say("Expressions see the variables here. Try ,where ,variables ,into ,back and ,help.\nEnter repeats a move, and ,abort or Ctrl-D leaves the debugger.\n")
	}
	s.output().Flush()
}

// showSelected shows the step, or how far the selected caller had got at it.
func (s *Session) showSelected() {
	step := s.debugger.Step()
	at, level := s.debugger.Selected()
	current, _, latest := s.debugger.Numbers()
	heading := fmt.Sprint("step ", current)
	if current < latest {
		heading += fmt.Sprint(" of ", latest)
	}
	place, outcome := inspect.Place(step), inspect.Outcome(step)
	if level > 0 {
		heading, place, outcome = fmt.Sprint(heading, ", call ", level), at.Site.Span, "is waiting"
	}
	s.printf("[%s] %s\n", heading, whereabouts(at, place.String()))
	s.printf("%s", explain.Excerpt(place, outcome, s.in.Host().Colour))
}

func whereabouts(at observe.Position, place string) string {
	call := "at top level"
	if text := inspect.CallText(at.Call); text != "" {
		call = "in " + text
	}
	if place == "" {
		return call
	}
	return call + ", " + display.Escape(place)
}
