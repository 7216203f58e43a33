package wythoff_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins/wythoff"
)

func ExampleWinningMoves() {
	queen := wythoff.Square{Row: big.NewInt(1), Column: big.NewInt(0)}
	fmt.Println(wythoff.WinningMoves(big.NewInt(8), queen))
	// Output: [3,0 6,5] <nil>
}

func square(row, column int) wythoff.Square {
	return wythoff.Square{Row: big.NewInt(int64(row)), Column: big.NewInt(int64(column))}
}

func powerOfTen(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}

// search returns the winning moves from every square, by trying every move.
func search(size int) map[[2]int][]wythoff.Square {
	moves := map[[2]int][]wythoff.Square{}
	for from := size*size - 1; from >= 0; from-- {
		row, column := from/size, from%size
		var winning []wythoff.Square
		for to := from + 1; to < size*size; to++ {
			r, c := to/size, to%size
			legal := c >= column && (r == row || c == column || r-row == c-column)
			if legal && moves[[2]int{r, c}] == nil {
				winning = append(winning, square(r, c))
			}
		}
		moves[[2]int{row, column}] = winning
	}
	return moves
}

func TestAgreesWithSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{1, 2, 3, 8, 9 + random.IntN(30), 40 + random.IntN(40)} {
		for from, want := range search(size) {
			got, err := wythoff.WinningMoves(big.NewInt(int64(size)), square(from[0], from[1]))
			if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("size %d from %v: got %v, %v; want %v", size, from, got, err, want)
			}
		}
	}
}

// In Fibonacci numbers, a losing pair of distances is a sum whose least term
// has an even index, and the same sum with each term moved up by one. That needs
// no square root, so it checks the solver on boards too large to search.
func TestAgreesWithFibonacciSums(t *testing.T) {
	fibonacci := []*big.Int{big.NewInt(0), big.NewInt(1)}
	for i := 2; i <= 470; i++ {
		fibonacci = append(fibonacci, new(big.Int).Add(fibonacci[i-1], fibonacci[i-2]))
	}
	size := powerOfTen(100)
	last := new(big.Int).Sub(size, big.NewInt(1))
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		losing := wythoff.Square{Row: new(big.Int).Set(last), Column: new(big.Int).Set(last)}
		for i := 2 + 2*random.IntN(230); i < 470; i += 2 + random.IntN(40) {
			losing.Row.Sub(losing.Row, fibonacci[i])
			losing.Column.Sub(losing.Column, fibonacci[i+1])
		}
		if moves, err := wythoff.WinningMoves(size, losing); moves != nil || err != nil {
			t.Fatalf("from %v: got %v, %v; want no moves", losing, moves, err)
		}
		distance := 1 + random.IntN(1e9)
		for _, back := range []wythoff.Square{square(distance, 0), square(0, distance), square(distance, distance)} {
			back.Row.Sub(losing.Row, back.Row)
			back.Column.Sub(losing.Column, back.Column)
			if moves, err := wythoff.WinningMoves(size, back); !strings.Contains(fmt.Sprint(moves), losing.String()) {
				t.Fatalf("from %v: got %v, %v; want %v among them", back, moves, err, losing)
			}
		}
	}
}

func TestBadPositions(t *testing.T) {
	for _, test := range []struct {
		size  *big.Int
		queen wythoff.Square
		want  string
	}{
		{big.NewInt(0), square(0, 0), "at least 1, got 0"},
		{big.NewInt(8), square(8, 0), "row 8, column 0 is off the board: rows and columns run from 0 to 7"},
		{big.NewInt(8), square(0, -1), "row 0, column -1 is off the board"},
		{powerOfTen(10001), square(0, 0), "the limit for a board is 10^10000"},
	} {
		if _, err := wythoff.WinningMoves(test.size, test.queen); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
	if _, err := wythoff.WinningMoves(powerOfTen(10000), square(1, 0)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
}

func BenchmarkWinningMoves(b *testing.B) {
	for _, exponent := range []int64{100, 10000} {
		b.Run(fmt.Sprint("size-1e", exponent), func(b *testing.B) {
			size := powerOfTen(exponent)
			for b.Loop() {
				if _, err := wythoff.WinningMoves(size, square(1, 0)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
