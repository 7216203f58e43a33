package builtins

import (
	"fmt"

	"github.com/pontoon/pontoon/builtins/twentyone"
	"github.com/pontoon/pontoon/internal/value"
)

// A strategy comes from prelude/odds.scm as a bytevector with a 1 for each
// position where it asks for a card, laid out as %position-index says there.
const strategyTableSize = twentyone.MaxCard * twentyone.MaxCard * twentyone.MaxTotal

func positionIndex(visible, total, opponent int) int {
	return ((visible-1)*twentyone.MaxCard+opponent-1)*twentyone.MaxTotal + total - 1
}

func oddsBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("%solve-win-probability player:bytevector house:bytevector", "Player 1's exact chance, from two tables.", solveWinProbability),
		value.Declare("%solve-best-response house:bytevector", "The table of player 1's best strategy.", solveBestResponse),
	}
}

// tabulatedStrategies reads each argument as a table, and charges for solving it.
func tabulatedStrategies(m value.Meter, args []value.Value) ([]twentyone.Strategy, error) {
	strategies := make([]twentyone.Strategy, len(args))
	for i, arg := range args {
		table := arg.Bytes()
		if len(table) != strategyTableSize {
			return nil, value.OutOfRange(i, fmt.Sprintf("a table of %d decisions", strategyTableSize), arg)
		}
		strategies[i] = func(visible, total, opponent int) bool { return table[positionIndex(visible, total, opponent)] != 0 }
	}
	return strategies, m.Work(strategyTableSize * twentyone.MaxCard)
}

func solveWinProbability(m value.Machine, args []value.Value) (value.Value, error) {
	strategies, err := tabulatedStrategies(m, args)
	if err != nil {
		return value.Value{}, err
	}
	return value.Rational(twentyone.WinProbability(strategies[0], strategies[1])), nil
}

func solveBestResponse(m value.Machine, args []value.Value) (value.Value, error) {
	strategies, err := tabulatedStrategies(m, args)
	if err != nil {
		return value.Value{}, err
	}
	best := twentyone.BestResponse(strategies[0])
	table := make([]byte, strategyTableSize)
	for visible := 1; visible <= twentyone.MaxCard; visible++ {
		for opponent := 1; opponent <= twentyone.MaxCard; opponent++ {
			for total := visible; total <= twentyone.MaxTotal; total++ {
				if best(visible, total, opponent) {
					table[positionIndex(visible, total, opponent)] = 1
				}
			}
		}
	}
	return value.BytevectorOf(table), m.Alloc(strategyTableSize)
}
