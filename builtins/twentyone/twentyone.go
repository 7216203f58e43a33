// Package twentyone gives the exact odds of the assignment's card game.
//
// Cards are uniform from 1 to 10, and each player starts with one that the
// other can see. Player 1 draws until stopping or passing 21, which loses at
// once. Then the house does the same. The larger total wins, and the house
// wins a tie.
package twentyone

import "math/big"

const (
	// MaxCard is the highest card.
	MaxCard = 10
	// MaxTotal is the highest total that is not bust.
	MaxTotal = 21
)

// A Strategy says whether a player who shows the card visible and holds total
// asks for a card, when the other player shows opponent. It is only consulted
// for totals from visible to MaxTotal.
type Strategy func(visible, total, opponent int) bool

// WinProbability returns player 1's chance of winning.
func WinProbability(player, house Strategy) *big.Rat {
	certain := certainty()
	var starts []*big.Int
	for visible := 1; visible <= MaxCard; visible++ {
		for opponent := 1; opponent <= MaxCard; opponent++ {
			stops := stoppingChances(house, opponent, visible, certain)
			starts = append(starts, playerChance(visible, stops, func(total int, _, _ *big.Int) bool {
				return player(visible, total, opponent)
			}))
		}
	}
	return new(big.Rat).SetFrac(share(starts, MaxCard*MaxCard), certain)
}

// BestResponse returns the strategy that gives player 1 the highest chance
// against house. Where a card makes no difference, it stops.
func BestResponse(house Strategy) Strategy {
	certain := certainty()
	var asks [MaxCard + 1][MaxTotal + 1][MaxCard + 1]bool
	for visible := 1; visible <= MaxCard; visible++ {
		for opponent := 1; opponent <= MaxCard; opponent++ {
			stops := stoppingChances(house, opponent, visible, certain)
			playerChance(visible, stops, func(total int, ask, stop *big.Int) bool {
				asks[visible][total][opponent] = ask.Cmp(stop) > 0
				return asks[visible][total][opponent]
			})
		}
	}
	return func(visible, total, opponent int) bool { return asks[visible][total][opponent] }
}

// Chances are whole multiples of 1/certainty, which is much quicker than
// reducing ratios. Each card divides a chance by MaxCard, and neither player
// can hold more than MaxTotal+1 cards, so every division is exact.
func certainty() *big.Int {
	return new(big.Int).Exp(big.NewInt(MaxCard), big.NewInt(2*(MaxTotal+1)), nil)
}

// share returns the sum of chances divided by ways.
func share(chances []*big.Int, ways int64) *big.Int {
	sum := new(big.Int)
	for _, chance := range chances {
		sum.Add(sum, chance)
	}
	return sum.Quo(sum, big.NewInt(ways))
}

// stoppingChances returns, for each total, player 1's chance on stopping there.
func stoppingChances(house Strategy, houseCard, playerCard int, certain *big.Int) *[MaxTotal + 1]big.Int {
	// ends[total] is first the chance that the house gets to total, and after
	// its decision there, the chance that it ends on it.
	var ends [MaxTotal + MaxCard + 1]big.Int
	ends[houseCard].Set(certain)
	for total := houseCard; total <= MaxTotal; total++ {
		if house(houseCard, total, playerCard) {
			each := share([]*big.Int{&ends[total]}, MaxCard)
			for card := 1; card <= MaxCard; card++ {
				ends[total+card].Add(&ends[total+card], each)
			}
			ends[total].SetInt64(0)
		}
	}

	var wins [MaxTotal + 1]big.Int
	for bust := MaxTotal + 1; bust < len(ends); bust++ {
		wins[0].Add(&wins[0], &ends[bust])
	}
	for total := 1; total <= MaxTotal; total++ {
		wins[total].Add(&wins[total-1], &ends[total-1])
	}
	return &wins
}

// playerChance returns player 1's chance from the first card on. It works down
// from MaxTotal, so asks can be told what each choice is worth.
func playerChance(visible int, stops *[MaxTotal + 1]big.Int, asks func(total int, ask, stop *big.Int) bool) *big.Int {
	var chances [MaxTotal + 1]*big.Int
	for total := MaxTotal; total >= visible; total-- {
		chances[total] = &stops[total]
		ask := share(chances[total+1:min(total+MaxCard, MaxTotal)+1], MaxCard)
		if asks(total, ask, &stops[total]) {
			chances[total] = ask
		}
	}
	return chances[visible]
}
