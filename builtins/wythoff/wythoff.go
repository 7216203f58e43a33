// Package wythoff solves Wythoff's game exactly, on very large boards too.
//
// A queen moves any distance right, down, or diagonally down and right. Whoever
// moves it into the lower right corner wins.
//
// Measured from that corner, the squares on which the player to move loses are
// (⌊nφ⌋, ⌊nφ⌋+n) and their mirror images, where φ is the golden ratio. Each row,
// column and diagonal of an endless board has exactly one, so there are only
// three candidates for a winning move.
package wythoff

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// MaxBits bounds the size of a board to less than 2^MaxBits, a little over
// 10^10000, because a square root cannot be interrupted.
const MaxBits = 33220

// A Square is a place on the board, counted from 0 at the upper left.
type Square struct{ Row, Column *big.Int }

// String returns "row,column".
func (s Square) String() string { return s.Row.String() + "," + s.Column.String() }

// WinningMoves returns the squares to which the player to move can take the
// queen and win, ordered by row and then column; none means that this player
// loses. The board has size rows and size columns.
func WinningMoves(size *big.Int, queen Square) ([]Square, error) {
	if err := check(size, queen); err != nil {
		return nil, err
	}
	last := subtract(size, big.NewInt(1))
	down, right := subtract(last, queen.Row), subtract(last, queen.Column)

	var moves []Square
	consider := func(rows, columns *big.Int) {
		if rows.Sign() > 0 || columns.Sign() > 0 {
			moves = append(moves, Square{add(queen.Row, rows), add(queen.Column, columns)})
		}
	}
	none := new(big.Int)
	consider(none, subtract(right, partner(down)))
	consider(subtract(down, partner(right)), none)

	nearer, farther := down, right
	if nearer.Cmp(farther) > 0 {
		nearer, farther = farther, nearer
	}
	diagonal := subtract(nearer, timesPhi(subtract(farther, nearer)))
	consider(diagonal, diagonal)

	// The moves were found in order of column for any one row.
	slices.SortStableFunc(moves, func(a, b Square) int { return a.Row.Cmp(b.Row) })
	return moves, nil
}

func check(size *big.Int, queen Square) error {
	if max(size.BitLen(), queen.Row.BitLen(), queen.Column.BitLen()) > MaxBits {
		return errors.New("the number is too large; the limit for a board is 10^10000 squares a side")
	}
	if size.Sign() <= 0 {
		return fmt.Errorf("expected a board size of at least 1, got %v", size)
	}
	for _, coordinate := range []*big.Int{queen.Row, queen.Column} {
		if coordinate.Sign() < 0 || coordinate.Cmp(size) >= 0 {
			return fmt.Errorf("the queen at row %v, column %v is off the board: rows and columns run from 0 to %v",
				queen.Row, queen.Column, subtract(size, big.NewInt(1)))
		}
	}
	return nil
}

// partner returns the one distance from the corner that makes a losing square
// together with this one.
func partner(distance *big.Int) *big.Int {
	if n := overPhi(add(distance, big.NewInt(1))); timesPhi(n).Cmp(distance) == 0 {
		return add(distance, n)
	}
	return overPhi(distance)
}

// timesPhi returns ⌊nφ⌋, which is ⌊(n + √(5n²)) / 2⌋.
func timesPhi(n *big.Int) *big.Int {
	z := new(big.Int).Mul(n, n)
	z.Mul(z, big.NewInt(5)).Sqrt(z)
	return z.Add(z, n).Rsh(z, 1)
}

// overPhi returns ⌊n/φ⌋, as 1/φ is φ - 1.
func overPhi(n *big.Int) *big.Int { return subtract(timesPhi(n), n) }

func add(a, b *big.Int) *big.Int      { return new(big.Int).Add(a, b) }
func subtract(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
