package engine

import (
	"context"
	"errors"
	"iter"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/diagram"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/inspect"
	"github.com/pontoon/pontoon/internal/value"
)

const (
	// stepsAhead is how far a program runs before its first step is shown, which gives the slider its length.
	stepsAhead = 20_000
	// steppedDepth is lower than a run's, since each call has a frame here.
	steppedDepth = 100_000
)

// environmentSteps are those of a program under the debugger. The program is a coroutine,
// which waits between jobs wherever the debugger has stopped it.
type environmentSteps struct {
	*machine
	page     *link
	debugger *inspect.Debugger
	resume   func() (reason inspect.Reason, isWaiting bool)
	abandon  func()
	// cancel ends the program. pollsSinceStop is -1 while the program is not running.
	cancel         context.CancelCauseFunc
	pollsSinceStop int

	// places are those of the diagram's frames, in rows of rowLength pixels.
	places    *diagram.Places
	rowLength int

	hasEnded bool
	failure  error
}

func (e *Engine) startEnvironmentSteps(ctx context.Context, r request) error {
	s := &environmentSteps{page: e.page, pollsSinceStop: -1}
	s.machine = e.newMachine(r.Program, func(options *course.Options) {
		options.Observed, options.Limits.Depth, options.Yield = true, steppedDepth, s.yield
	})
	program, err := e.programToStep(ctx, s.machine, r)
	if err != nil {
		return err
	}
	s.attach(program)
	e.page.stepNow = func() int64 {
		_, _, latest := s.debugger.Numbers()
		return latest
	}
	s.debugger.StopAtNextStep()
	if s.run(); !s.hasEnded {
		s.debugger.Into(inspect.Forwards, stepsAhead)
		s.run()
	}
	if s.debugger.State() == inspect.Detached {
		if s.failure != nil {
			return s.failure
		}
		return errors.New("no procedure was called, so there is nothing to step; type a call into the field")
	}
	e.steps = s
	return nil
}

// programToStep returns the evaluation of the request's expression, or else of the whole file.
func (e *Engine) programToStep(ctx context.Context, m *machine, r request) (func(context.Context) (value.Value, error), error) {
	if r.Text != "" {
		form, err := e.prepare(ctx, m, r)
		return func(ctx context.Context) (value.Value, error) { return m.Eval(ctx, form) }, err
	}
	file, err := m.source(r.Program.Main)
	return func(ctx context.Context) (value.Value, error) {
		return m.Run(ctx, eval.Script{File: file, Main: true, Echo: true})
	}, err
}

func (s *environmentSteps) attach(program func(context.Context) (value.Value, error)) {
	var wait func(inspect.Reason) bool
	s.debugger = inspect.New(s.Interpreter, func(reason inspect.Reason) error {
		if !wait(reason) {
			return errStopped
		}
		return nil
	})
	var ctx context.Context
	ctx, s.cancel = context.WithCancelCause(context.Background())
	s.resume, s.abandon = iter.Pull(func(yield func(inspect.Reason) bool) {
		wait = yield
		_, s.failure = program(ctx)
	})
}

func (s *environmentSteps) close() {
	s.cancel(errStopped)
	s.abandon()
}

// yield makes Stop a pause at the next step. A program that takes no step for a while is ended.
func (s *environmentSteps) yield() {
	const patience = 8
	if s.page.yield(); s.pollsSinceStop >= 0 && s.page.job.Err() != nil {
		s.debugger.Interrupt()
		if s.pollsSinceStop++; s.pollsSinceStop > patience {
			s.cancel(errStopped)
		}
	}
}

// run lets the program go on until the debugger stops it. If it ends, its history is opened.
func (s *environmentSteps) run() inspect.Reason {
	s.pollsSinceStop = 0
	reason, isWaiting := s.resume()
	if s.pollsSinceStop = -1; isWaiting {
		return reason
	}
	s.hasEnded = true
	s.debugger.Cancel()
	if !s.debugger.ReviewFailure(s.failure) {
		s.debugger.Review()
	}
	return inspect.AtEnd
}

func (s *environmentSteps) move(_ context.Context, r request) (*position, error) {
	d := s.debugger
	from, _, _ := d.Numbers()
	reason := s.travel(r.Move)
	if reason == inspect.Running {
		reason = s.run()
	}
	step := d.Step()
	p := &position{Complete: s.hasEnded, Says: inspect.Outcome(step), Code: explain.FirstLine(inspect.Place(step)), Place: report.PlaceOf(inspect.Place(step))}
	p.Number, p.First, p.Last = d.Numbers()
	switch _, exited := errors.AsType[*value.Exit](s.failure); {
	case p.Number == p.Last && s.failure != nil && !exited:
		p.Failure = report.Of(s.failure)
	case reason == inspect.AtBreakpoint:
		p.Remark = atBreakpoint
	case reason == inspect.Interrupted:
		p.Remark = "Paused."
	case p.Number == p.Last && s.hasEnded:
		p.Remark = "The program ended here."
	case p.Number == p.First && p.First > 1:
		p.Remark = "This is the oldest step that is kept."
	}
	// A move forwards shows all that it changed, and any other what the step itself did.
	if r.Move.Kind == "goto" || from >= p.Number {
		from = p.Number - 1
	}
	var err error
	p.Frames, err = s.frames(max(from, p.First), r.Pixels)
	return p, err
}

func (s *environmentSteps) travel(m move) inspect.Reason {
	d, way := s.debugger, inspect.Forwards
	if m.Backwards {
		way = inspect.Backwards
	}
	for _, b := range d.Breakpoints() {
		d.Remove(b)
	}
	for _, b := range m.Breakpoints {
		d.BreakAtLine(b.File, b.Line)
	}
	switch m.Kind {
	case "into":
		return d.Into(way, 1)
	case "over":
		return d.Over(way)
	case "out":
		return d.Out(way)
	case "continue":
		return d.Continue(way)
	}
	d.GoTo(m.To)
	return inspect.Arrived
}
