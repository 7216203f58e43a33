package button_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pontoon/pontoon/builtins/button"
)

func ExampleWinningMoves() {
	fmt.Println(button.WinningMoves([]int{3, 1, 4, 1, 5}, nil))
	// Output: [1 3] <nil>
}

// search plays out every game on what is left of a board.
func search(board []int) (moves []int) {
	for _, distance := range slices.Compact([]int{1, board[0]}) {
		if distance >= len(board) || search(board[distance:]) == nil {
			moves = append(moves, distance)
		}
	}
	return moves
}

func randomBoard(random *rand.Rand, squares, largest int) []int {
	board := make([]int, squares)
	for i := range board {
		board[i] = 1 + random.IntN(largest)
	}
	return board
}

func TestAgreesWithSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		board := randomBoard(random, 1+random.IntN(14), 1+random.IntN(8))
		if random.IntN(10) == 0 {
			board[random.IntN(len(board))] = math.MaxInt
		}
		got, err := button.WinningMoves(board, nil)
		if want := search(board); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, %v; want %v", board, got, err, want)
		}
	}
}

func TestBadBoards(t *testing.T) {
	for want, board := range map[string][]int{
		"the board is empty":                            nil,
		"square 2: expected a positive integer, got 0":  {1, 0, -1},
		"square 1: expected a positive integer, got -4": {-4},
	} {
		if _, err := button.WinningMoves(board, nil); err == nil || err.Error() != want {
			t.Errorf("%v: got %v, want %s", board, err, want)
		}
	}
}

func TestLongBoard(t *testing.T) {
	ones := slices.Repeat([]int{1}, 1_000_001)
	if moves, err := button.WinningMoves(ones, nil); !slices.Equal(moves, []int{1}) {
		t.Errorf("an odd number of ones: got %v, %v", moves, err)
	}
	stop := errors.New("stop")
	if _, err := button.WinningMoves(ones, func(int) error { return stop }); err != stop {
		t.Errorf("got %v, want the error from poll", err)
	}
}

func BenchmarkWinningMoves(b *testing.B) {
	for _, squares := range []int{1_000_000, 10_000_000} {
		b.Run(fmt.Sprint(squares, "-squares"), func(b *testing.B) {
			board := randomBoard(rand.New(rand.NewPCG(1, 2)), squares, 1000)
			for b.Loop() {
				if _, err := button.WinningMoves(board, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
