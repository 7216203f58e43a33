package builtins

import (
	"math/big"

	"github.com/pontoon/pontoon/builtins/wythoff"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/queenboard"
	"github.com/pontoon/pontoon/internal/value"
)

// queenPosition reads a size, and a row and column that may both be absent.
func queenPosition(m value.Meter, size value.Value, place []value.Value) (*big.Int, wythoff.Square, error) {
	side := number.Big(size)
	queen := wythoff.Square(queenboard.SheetQueen(side))
	switch len(place) {
	case 1:
		return nil, queen, &value.Error{Kind: value.ArityError, Message: "expected a row and a column, got only a row"}
	case 2:
		queen = wythoff.Square{Row: number.Big(place[0]), Column: number.Big(place[1])}
	}
	// Solving takes a few square roots, and the result has up to six such numbers.
	bits := min(side.BitLen(), wythoff.MaxBits)
	if err := m.Alloc(int64(bits) + 9*value.PairSize); err != nil {
		return nil, queen, err
	}
	return side, queen, m.Work(100 + 8*bits)
}

func wythoffFirstWins(m value.Machine, args []value.Value) (value.Value, error) {
	switch len(args) {
	case 0:
		args = []value.Value{value.Int(queenboard.SheetSize)}
	case 1, 2:
		return value.Value{}, &value.Error{Kind: value.ArityError, Message: "expected no arguments, or a size, a row and a column, got " + display.Plural(len(args), "argument")}
	}
	return hasWinningMove(wythoffMoves)(m, args)
}

func wythoffMoves(m value.Machine, args []value.Value) (value.Value, error) {
	size, queen, err := queenPosition(m, args[0], args[1:])
	if err != nil {
		return value.Value{}, err
	}
	moves, err := wythoff.WinningMoves(size, queen)
	if err != nil {
		return value.Value{}, solverError(err)
	}
	return tabulateList(m, len(moves), func(i int) value.Value {
		return value.List(value.Integer(moves[i].Row), value.Integer(moves[i].Column))
	})
}

func boardToDraw(m value.Meter, size value.Value, place []value.Value) (*queenboard.Board, error) {
	side, queen, err := queenPosition(m, size, place)
	if err != nil {
		return nil, err
	}
	board, err := queenboard.New(side, queen, wythoff.WinningMoves)
	if err != nil {
		return nil, solverError(err)
	}
	return board, nil
}

func showWythoff(m value.Machine, args []value.Value) (value.Value, error) {
	board, err := boardToDraw(m, args[0], args[1:])
	if err != nil {
		return value.Value{}, err
	}
	return showPicture(m, board.Text(printsInColour(m)), board.SVG)
}

func saveWythoff(m value.Machine, args []value.Value) (value.Value, error) {
	return savePicture(m, args[:2], func(name string) ([]byte, error) {
		format, ok := queenboard.FormatOf(name)
		if !ok {
			return nil, value.OutOfRange(1, "a file name that ends in .png or .svg", args[1])
		}
		board, err := boardToDraw(m, args[0], args[2:])
		if err == nil {
			err = m.Alloc(queenboard.Memory)
		}
		if err != nil {
			return nil, err
		}
		return format(board)
	})
}
