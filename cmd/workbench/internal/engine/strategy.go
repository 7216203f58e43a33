package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/pontoon/pontoon/builtins/twentyone"
	"github.com/pontoon/pontoon/cmd/workbench/internal/project"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// A seat says who decides: the strategy that Code gives if Limit is 0, or else one that stops at Limit.
type seat struct {
	Limit int    `json:"limit"`
	Code  string `json:"code"`
}

type strategy interface {
	asks(ctx context.Context, cards []int, opponent int) (bool, error)
	// decisions returns all that it would decide, if that depends on its arguments alone.
	decisions(ctx context.Context) (twentyone.Strategy, error)
}

type stopAt int

func (limit stopAt) asks(_ context.Context, cards []int, _ int) (bool, error) {
	return total(cards) < int(limit), nil
}

func (limit stopAt) decisions(context.Context) (twentyone.Strategy, error) {
	return func(_, total, _ int) bool { return total < int(limit) }, nil
}

// strategies are kept until their program changes, so that one with state remembers earlier games.
type strategies struct {
	program project.Program
	machine *machine
	byCode  map[string]strategy
}

func (e *Engine) strategyOf(ctx context.Context, p project.Program, s seat) (strategy, error) {
	if s.Limit > 0 {
		return stopAt(s.Limit), nil
	} else if strings.TrimSpace(s.Code) == "" {
		return nil, errors.New("type an expression that gives a strategy, such as the name of one of yours")
	}
	known := &e.table.strategies
	if known.machine == nil || known.program.Main != p.Main || !maps.Equal(known.program.Files, p.Files) {
		m, err := e.runSilently(ctx, p)
		if err != nil {
			return nil, err
		}
		*known = strategies{p, m, map[string]strategy{}}
	}
	if known.byCode[s.Code] == nil {
		procedure, err := known.machine.Run(ctx, eval.Script{File: typed(s.Code)})
		if err != nil {
			return nil, err
		} else if !procedure.IsProcedure() {
			return nil, fmt.Errorf("expected a strategy, which is a procedure of a hand and a card, got %s", printer.Brief(procedure))
		} else if !procedure.Is(value.KindCaseLambda) && !procedure.Signature().Accepts(2) {
			return nil, errors.New("expected a strategy, got a procedure that does not take two arguments, a hand and a card")
		}
		known.byCode[s.Code] = schemeStrategy{known.machine, procedure}
	}
	return known.byCode[s.Code], nil
}

// runSilently runs the open file, after the model solutions if the site has them. A form that
// fails or runs long is skipped, since a file may well end by playing games.
func (e *Engine) runSilently(ctx context.Context, p project.Program) (*machine, error) {
	m := e.newMachine(p, silence)
	if len(e.given.Solutions) > 0 {
		if _, err := m.Run(ctx, eval.Script{File: typed("(import (assignment))")}); err != nil {
			return nil, err
		}
	}
	const stepsPerForm = 20_000_000
	m.Host().Limits.Steps = stepsPerForm
	defer func() { m.Host().Limits.Steps = 0 }()
	file, err := m.source(p.Main)
	if err == nil {
		err = e.load(ctx, m, eval.Script{File: file, Main: true})
	}
	return m, err
}

type schemeStrategy struct {
	*machine
	procedure value.Value
}

// call calls the user's procedure of a name, or else the standard one, so that hands may have any representation.
func (s schemeStrategy) call(ctx context.Context, name string, args ...value.Value) (value.Value, error) {
	procedure, found := s.Lookup(name)
	if !found {
		if procedure, found = s.StandardValue(ctx, name); !found {
			return value.Value{}, value.Cancelled(ctx) // Nothing else keeps a standard name from being found.
		}
	}
	return s.Call(ctx, procedure, args...)
}

func (s schemeStrategy) asks(ctx context.Context, cards []int, opponent int) (bool, error) {
	hand, err := s.call(ctx, "make-new-hand", value.Int(cards[0]))
	for i := 1; i < len(cards) && err == nil; i++ {
		hand, err = s.call(ctx, "hand-add-card", hand, value.Int(cards[i]))
	}
	if err != nil {
		return false, err
	}
	decision, err := s.Call(ctx, s.procedure, hand, value.Int(opponent))
	return !decision.IsFalse(), err
}

func (s schemeStrategy) decisions(ctx context.Context) (twentyone.Strategy, error) {
	tabulated, err := s.call(ctx, "%tabulate-strategy", s.procedure)
	if err != nil {
		return nil, err
	}
	var asks [twentyone.MaxCard + 1][twentyone.MaxTotal + 1][twentyone.MaxCard + 1]bool
	for visible := 1; visible <= twentyone.MaxCard; visible++ {
		for total := visible; total <= twentyone.MaxTotal; total++ {
			for opponent := 1; opponent <= twentyone.MaxCard; opponent++ {
				decision, err := s.call(ctx, "%asks?", tabulated, value.Int(visible), value.Int(total), value.Int(opponent))
				if err != nil {
					return nil, err
				}
				asks[visible][total][opponent] = !decision.IsFalse()
			}
		}
	}
	return func(visible, total, opponent int) bool { return asks[visible][total][opponent] }, nil
}
