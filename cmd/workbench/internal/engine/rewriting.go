package engine

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/pontoon/pontoon/cmd/workbench/internal/report"
	"github.com/pontoon/pontoon/internal/substitution"
)

// rewritingSteps are those of the substitution model. Its history counts them from 0.
type rewritingSteps struct {
	history *substitution.History
	// at is the step that is being looked at, and latest the last that has been made.
	at, latest int
}

// A rewriting is the expression at one step.
type rewriting struct {
	Number int     `json:"number"`
	Pieces []piece `json:"pieces"`
	Output string  `json:"output,omitempty"`
}

type piece struct {
	Text         string `json:"text"`
	IsChanging   bool   `json:"changing,omitempty"`
	IsResult     bool   `json:"result,omitempty"`
	IsDefinition bool   `json:"definition,omitempty"`
}

func (e *Engine) startRewriting(ctx context.Context, r request) error {
	m := e.newMachine(r.Program, unchanged)
	form, err := e.prepare(ctx, m, r)
	if err != nil {
		return err
	}
	options := substitution.Options{Short: r.Stepping.Short, NormalOrder: r.Stepping.NormalOrder, Width: max(r.Columns, 30)}
	stepper, err := substitution.New(ctx, m.Interpreter, form, options)
	if err != nil {
		return err
	}
	s := &rewritingSteps{history: substitution.NewHistory(stepper)}
	if _, any := s.history.At(ctx, 0); !any {
		return s.history.End
	}
	// The slider needs to know how many steps there are, if that can be found out soon.
	const mostSteps, mostBytes = 500, 100 << 10
	for bytes := 0; s.history.End == nil && s.latest < mostSteps && bytes < mostBytes; {
		bytes += len(s.step(ctx, s.latest+1).Text)
	}
	e.steps = s
	return nil
}

func (s *rewritingSteps) close() {}

// step returns the step of a number, or the nearest that there is.
func (s *rewritingSteps) step(ctx context.Context, number int) substitution.Step {
	step, _ := s.history.At(ctx, number)
	s.latest = max(s.latest, step.Number)
	return step
}

func (s *rewritingSteps) move(ctx context.Context, r request) (*position, error) {
	remark := ""
	if r.Move.Kind == "goto" {
		s.at = s.step(ctx, int(r.Move.To)-1).Number
	} else if s.walk(ctx, r.Move) {
		remark = atBreakpoint
	}
	step := s.step(ctx, s.at)
	p := &position{
		Number: int64(s.at + 1), First: int64(s.step(ctx, 0).Number + 1), Last: int64(s.latest + 1), Complete: s.history.End != nil,
		Place: report.PlaceOf(step.Source), Says: "Next: " + step.Rule + ".", Remark: remark, Rewritings: s.upTo(step),
	}
	if end := s.history.End; s.at == s.latest && end == io.EOF {
		p.Says, p.Place = "This is the value.", nil
	} else if s.at == s.latest && end != nil {
		p.Says, p.Failure, p.NeedsEnvironments = "The steps end here.", report.Of(end), errors.Is(end, substitution.ErrBeyondModel)
		p.Rewritings = append(p.Rewritings, rewriting{Pieces: []piece{}, Output: s.history.LastOutput})
	}
	return p, nil
}

// walk goes a step at a time until the move is made, and reports whether a breakpoint ended it sooner.
// Over ends when the changing part has its value, and out when the expression around that has.
func (s *rewritingSteps) walk(ctx context.Context, m move) (atBreakpoint bool) {
	way, from := 1, s.step(ctx, s.at)
	if m.Backwards {
		way = -1
	}
	depth := from.Depth
	if m.Kind == "out" {
		depth--
	}
	for {
		next := s.step(ctx, s.at+way)
		if next.Number == s.at {
			return false
		}
		s.at = next.Number
		if line, isOnLine := lineOf(next); isOnLine && slices.Contains(m.Breakpoints, line) {
			// A line stops a call once, however many rewritings it takes.
			if before, _ := lineOf(s.step(ctx, s.at-1)); before != line {
				return true
			}
		}
		if m.Kind == "into" || m.Kind != "continue" && next.SharedDepth < depth {
			return false
		}
	}
}

func lineOf(step substitution.Step) (breakpoint, bool) {
	if !step.Source.InUserCode() {
		return breakpoint{}, false
	}
	line, _ := step.Source.File.Position(int(step.Source.Start))
	return breakpoint{step.Source.File.Name, line}, true
}

// upTo returns a step, after as many of the earlier ones as a page can draw at each move.
func (s *rewritingSteps) upTo(last substitution.Step) []rewriting {
	const maxSteps, maxBytes = 200, 40 << 10
	written := func(step substitution.Step) rewriting {
		r := rewriting{Number: step.Number + 1, Output: step.Output}
		for _, p := range step.Pieces(substitution.Range{End: len(step.Text)}) {
			r.Pieces = append(r.Pieces, piece(p))
		}
		return r
	}
	shown, bytes := []rewriting{written(last)}, len(last.Text)
	for step := range s.history.Before(last.Number) {
		if len(shown) == maxSteps || bytes > maxBytes {
			break
		}
		shown, bytes = append(shown, written(step)), bytes+len(step.Text)
	}
	slices.Reverse(shown)
	return shown
}
