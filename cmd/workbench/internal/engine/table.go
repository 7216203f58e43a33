package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/pontoon/pontoon/builtins/twentyone"
)

// A table is a match of twenty-one between the user, who is player 1, and the house. It keeps
// the rules itself, since the Scheme that does so is the assignment's to write.
type table struct {
	game game
	// deal, if not nil, stands in for the random cards.
	deal func() int
	// house is the strategy that the game began with.
	house strategy
	// strategies has those that were evaluated in the latest program.
	strategies strategies
}

// A game is the cards so far. Winner is 0 while the user is to decide.
type game struct {
	Player []int `json:"player"`
	House  []int `json:"house"`
	Winner int   `json:"winner"`
}

func total(cards []int) (sum int) {
	for _, card := range cards {
		sum += card
	}
	return sum
}

func isBust(cards []int) bool { return total(cards) > twentyone.MaxTotal }

func (t *table) card() int {
	if t.deal != nil {
		return t.deal()
	}
	return 1 + rand.IntN(twentyone.MaxCard)
}

func (e *Engine) play(ctx context.Context, r request) (_ *game, err error) {
	t := &e.table
	switch {
	case r.Type == "deal":
		if t.house, err = e.strategyOf(ctx, r.Program, r.House); err != nil {
			t.game = game{}
			return nil, err
		}
		t.game = game{Player: []int{t.card()}, House: []int{t.card()}}
	case len(t.game.Player) == 0 || t.game.Winner != 0:
		return nil, errors.New("no game is in play; press Deal")
	case r.Type == "hit":
		if t.game.Player = append(t.game.Player, t.card()); isBust(t.game.Player) {
			t.game.Winner = 2
		}
	default:
		if err := t.playHouse(ctx); err != nil {
			t.game = game{}
			return nil, err
		}
	}
	return &game{slices.Clone(t.game.Player), slices.Clone(t.game.House), t.game.Winner}, nil
}

func (t *table) playHouse(ctx context.Context) error {
	g := &t.game
	for !isBust(g.House) {
		if asks, err := t.house.asks(ctx, g.House, g.Player[0]); err != nil {
			return err
		} else if !asks {
			break
		}
		g.House = append(g.House, t.card())
	}
	if g.Winner = 2; isBust(g.House) || total(g.Player) > total(g.House) {
		g.Winner = 1
	}
	return nil
}
