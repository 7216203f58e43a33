package twentyone

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"
)

func stopAt(limit int) Strategy {
	return func(_, total, _ int) bool { return total < limit }
}

// randomStrategy asks for a card in about that share of positions.
func randomStrategy(random *rand.Rand, share float64) Strategy {
	var asks [11][22][11]bool
	for i := range 11 * 22 * 11 {
		asks[i/(22*11)][i/11%22][i%11] = random.Float64() < share
	}
	return func(visible, total, opponent int) bool { return asks[visible][total][opponent] }
}

// everyTurn deals every sequence of cards that a player can draw, and counts
// them by final total and number of cards.
func everyTurn(s Strategy, visible, opponent int) map[[2]int]int64 {
	counts := map[[2]int]int64{}
	var draw func(total, cards int)
	draw = func(total, cards int) {
		if total > 21 || !s(visible, total, opponent) {
			counts[[2]int{min(total, 22), cards}]++
			return
		}
		for card := 1; card <= 10; card++ {
			draw(total+card, cards+1)
		}
	}
	draw(visible, 1)
	return counts
}

// bruteForce judges every pair of turns by the rules. The house also plays
// after a bust, which changes no chance.
func bruteForce(player, house Strategy) *big.Rat {
	var winsByCards [45]int64
	for i := range 100 {
		mine, theirs := 1+i/10, 1+i%10
		houseTurns := everyTurn(house, theirs, mine)
		for p, playerWays := range everyTurn(player, mine, theirs) {
			for h, houseWays := range houseTurns {
				if p[0] <= 21 && (h[0] > 21 || p[0] > h[0]) {
					winsByCards[p[1]+h[1]] += playerWays * houseWays
				}
			}
		}
	}
	chance, weight := new(big.Rat), big.NewRat(1, 1)
	for _, wins := range winsByCards {
		chance.Add(chance, new(big.Rat).Mul(weight, big.NewRat(wins, 1)))
		weight.Mul(weight, big.NewRat(1, 10))
	}
	return chance
}

func TestKnownOdds(t *testing.T) {
	want := "4827223225336984769083794857289/10000000000000000000000000000000"
	if got := WinProbability(stopAt(16), stopAt(15)).String(); got != want {
		t.Errorf("16 against 15: got %s, want %s", got, want)
	}
	for _, c := range []struct {
		name          string
		player, house Strategy
		want          string
	}{
		{"16 against 16", stopAt(16), stopAt(16), "0.424563"},
		{"best against 16", BestResponse(stopAt(16)), stopAt(16), "0.452585"},
		{"one card each", stopAt(0), stopAt(0), "0.450000"},
		{"player 1 busts first", stopAt(22), stopAt(22), "0.000000"},
		{"the house always busts", stopAt(0), stopAt(22), "1.000000"},
	} {
		if got := WinProbability(c.player, c.house).FloatString(6); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 1))
	for round := range 25 {
		player := randomStrategy(random, 0.7*random.Float64())
		house := randomStrategy(random, 0.7*random.Float64())
		if got, want := WinProbability(player, house), bruteForce(player, house); got.Cmp(want) != 0 {
			t.Fatalf("round %d: got %v, want %v", round, got, want)
		}
	}
}

// The longest games, with twenty-one aces each, need all of the precision.
func TestLongestGamesAreExact(t *testing.T) {
	acesOnly := func(visible, total, opponent int) bool { return visible == 1 && opponent == 1 && total < 21 }
	house := func(visible, _, opponent int) bool { return visible == 1 && opponent == 1 }
	if got, want := WinProbability(acesOnly, house), bruteForce(acesOnly, house); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

// search finds the best chance from a total by trying both choices, in floats.
func search(stops *[22]float64, total int, known map[int]float64) float64 {
	if total > 21 {
		return 0
	}
	if _, ok := known[total]; !ok {
		ask := 0.0
		for card := 1; card <= 10; card++ {
			ask += search(stops, total+card, known) / 10
		}
		known[total] = max(ask, stops[total])
	}
	return known[total]
}

func TestBestResponseIsBest(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 2))
	for round := range 15 {
		house := randomStrategy(random, 0.7*random.Float64())
		want := 0.0
		for i := range 100 {
			mine, theirs := 1+i/10, 1+i%10
			var stops [22]float64
			for turn, ways := range everyTurn(house, theirs, mine) {
				chance := float64(ways)
				for range turn[1] - 1 {
					chance /= 10
				}
				for total := range stops {
					if turn[0] > 21 || total > turn[0] {
						stops[total] += chance
					}
				}
			}
			want += search(&stops, mine, map[int]float64{}) / 100
		}
		if got, _ := WinProbability(BestResponse(house), house).Float64(); got < want-1e-12 || got > want+1e-12 {
			t.Fatalf("round %d: the best response has %v, and a search finds %v", round, got, want)
		}
	}
}

func ExampleBestResponse() {
	house := func(visible, total, opponent int) bool { return total < 16 }
	fmt.Println(WinProbability(BestResponse(house), house).FloatString(6))
	// Output: 0.452585
}

func BenchmarkWinProbability(b *testing.B) {
	for b.Loop() {
		WinProbability(stopAt(16), stopAt(15))
	}
}
