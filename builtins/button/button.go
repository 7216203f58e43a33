// Package button solves the game of Button.
//
// A row of squares holds positive integers, with a button on the first. A move
// takes it right by one square or by the number under it. Whoever moves it past
// the last square wins.
package button

import (
	"errors"
	"fmt"

	"github.com/pontoon/pontoon/internal/pace"
)

// WinningMoves returns, in ascending order, the distances with which the first
// player wins; none means that the first player loses. It takes linear time and
// a byte for each square.
//
// If poll is not nil, it is told of the work every few thousand steps, and an
// error from it ends the search.
func WinningMoves(board []int, poll func(steps int) error) ([]int, error) {
	if len(board) == 0 {
		return nil, errors.New("the board is empty")
	}
	counter := pace.Counter{Poll: poll}
	for i, number := range board {
		if number < 1 {
			return nil, fmt.Errorf("square %d: expected a positive integer, got %d", i+1, number)
		}
		if err := counter.Step(); err != nil {
			return nil, err
		}
	}

	// The button only moves right, so each square depends on later ones alone.
	moverWins := make([]bool, len(board))
	winsBy := func(square, distance int) bool {
		return distance >= len(board)-square || !moverWins[square+distance]
	}
	for square := len(board) - 1; square > 0; square-- {
		moverWins[square] = winsBy(square, 1) || winsBy(square, board[square])
		if err := counter.Step(); err != nil {
			return nil, err
		}
	}

	var moves []int
	if winsBy(0, 1) {
		moves = append(moves, 1)
	}
	if board[0] > 1 && winsBy(0, board[0]) {
		moves = append(moves, board[0])
	}
	return moves, nil
}
