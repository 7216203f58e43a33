// Package queenboard draws a position of Wythoff's game as text, PNG or SVG.
//
// A square is red where the player to move wins, and blue otherwise. Blue
// squares also carry a dot, so that no picture depends on colour.
package queenboard

import (
	"fmt"
	"image"
	"math/big"
	"path/filepath"
	"strings"
)

// MaxSize is the side of the largest board that can be drawn.
const MaxSize = 100

// SheetSize is the side of the board that the exercise asks about.
const SheetSize = 8

// A Square is a place on the board. It converts to and from the solver's own type.
type Square = struct{ Row, Column *big.Int }

// SheetQueen returns where the exercise puts the queen: below the upper left
// corner, if the board has room.
func SheetQueen(size *big.Int) Square {
	if size.Cmp(big.NewInt(1)) == 0 {
		return square(0, 0)
	}
	return square(1, 0)
}

// A Board is a solved position. In its points, X is the column and Y the row.
type Board struct {
	size  int
	queen image.Point
	moves []image.Point // the queen's winning moves
	blue  []image.Point
}

// New solves a position for drawing. It is given the solver, wythoff.WinningMoves,
// because this package lies below the solvers.
func New[S ~Square](size *big.Int, queen S, winningMoves func(*big.Int, S) ([]S, error)) (*Board, error) {
	moves, err := winningMoves(size, queen)
	if err != nil {
		return nil, err
	}
	if size.Cmp(big.NewInt(MaxSize)) > 0 {
		return nil, fmt.Errorf("a board of size %v is too large to draw; the limit is %d", size, MaxSize)
	}
	b := &Board{size: int(size.Int64()), queen: point(queen)}
	for _, move := range moves {
		b.moves = append(b.moves, point(move))
	}
	// A row has at most one blue square: its first, or a winning move from there.
	for row := range b.size {
		moves, err := winningMoves(size, S(square(row, 0)))
		switch {
		case err != nil:
			return nil, err
		case len(moves) == 0:
			b.blue = append(b.blue, image.Pt(0, row))
		case point(moves[0]).Y == row:
			b.blue = append(b.blue, point(moves[0]))
		}
	}
	return b, nil
}

// Blue returns the squares on which the player to move loses.
func (b *Board) Blue() []image.Point { return b.blue }

func square(row, column int) Square {
	return Square{Row: big.NewInt(int64(row)), Column: big.NewInt(int64(column))}
}

func point(s Square) image.Point { return image.Pt(int(s.Column.Int64()), int(s.Row.Int64())) }

// A Format draws a board, and returns the content of an image file.
type Format func(*Board) ([]byte, error)

// FormatOf returns the format that a file's name asks for: PNG or SVG.
func FormatOf(name string) (format Format, ok bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".png":
		return (*Board).png, true
	case ".svg":
		return (*Board).SVG, true
	}
	return nil, false
}

// labelStep returns the distance between numbered rows or columns. A board of up to
// maxLabels squares a side has them all numbered.
func (b *Board) labelStep(maxLabels int) int {
	switch {
	case b.size <= maxLabels:
		return 1
	case b.size <= 50:
		return 5
	}
	return 10
}
