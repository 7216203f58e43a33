package engine

import (
	"context"
	"math/big"

	"github.com/pontoon/pontoon/builtins/twentyone"
)

// odds are player 1's exact chances against the house.
type odds struct {
	Player chance `json:"player"`
	Best   chance `json:"best"`
	// Charts has those of the player, the house and the best response, by those names.
	Charts map[string]charts `json:"charts"`
}

type chance struct {
	Percent string `json:"percent"`
	Ratio   string `json:"ratio"`
}

// charts has a strategy's chart for all hands, and then for those that show each card. A chart has
// a row for each total from 1, with a letter for each of the opponent's cards: H for hit, S for stand,
// ? if that depends on the visible card, and a space if there is no such hand.
type charts [twentyone.MaxCard + 1][twentyone.MaxTotal]string

func (e *Engine) odds(ctx context.Context, r request) (*odds, error) {
	var decisions [2]twentyone.Strategy
	for i, s := range []seat{r.Player, r.House} {
		strategy, err := e.strategyOf(ctx, r.Program, s)
		if err == nil {
			decisions[i], err = strategy.decisions(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
	player, house := decisions[0], decisions[1]
	best := twentyone.BestResponse(house)
	return &odds{
		Player: chanceOf(player, house), Best: chanceOf(best, house),
		Charts: map[string]charts{"player": chartsOf(player), "house": chartsOf(house), "best": chartsOf(best)},
	}, nil
}

func chanceOf(player, house twentyone.Strategy) chance {
	exact := twentyone.WinProbability(player, house)
	return chance{new(big.Rat).Mul(exact, big.NewRat(100, 1)).FloatString(2), exact.RatString()}
}

func chartsOf(asks twentyone.Strategy) (all charts) {
	for shown := range all {
		for row := range all[shown] {
			for opponent := 1; opponent <= twentyone.MaxCard; opponent++ {
				all[shown][row] += letter(asks, shown, row+1, opponent)
			}
		}
	}
	return all
}

// letter covers every visible card if shown is 0.
func letter(asks twentyone.Strategy, shown, total, opponent int) string {
	hits, stands := false, false
	for visible := 1; visible <= min(total, twentyone.MaxCard); visible++ {
		if shown == 0 || visible == shown {
			hit := asks(visible, total, opponent)
			hits, stands = hits || hit, stands || !hit
		}
	}
	switch {
	case hits && stands:
		return "?"
	case hits:
		return "H"
	case stands:
		return "S"
	}
	return " "
}
