package assist

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"github.com/pontoon/pontoon/builtins/button"
	"github.com/pontoon/pontoon/builtins/ghost"
	"github.com/pontoon/pontoon/builtins/wythoff"
	"github.com/pontoon/pontoon/internal/gametext"
	"github.com/pontoon/pontoon/internal/queenboard"
)

type square struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

type wythoffPosition struct {
	Blue         []square `json:"blue"`
	WinningMoves []square `json:"winningMoves"`
	// Reply is the solver's move from here, or nil in the corner.
	Reply *square `json:"reply"`
}

func solveWythoff(size int, queen square) (p wythoffPosition, err error) {
	side, place := big.NewInt(int64(size)), wythoff.Square{Row: big.NewInt(int64(queen.Row)), Column: big.NewInt(int64(queen.Column))}
	board, err := queenboard.New(side, place, wythoff.WinningMoves)
	if err != nil {
		return p, err
	}
	for _, blue := range board.Blue() {
		p.Blue = append(p.Blue, square{blue.Y, blue.X})
	}
	moves, err := wythoff.WinningMoves(side, place)
	p.WinningMoves = []square{}
	for _, move := range moves {
		p.WinningMoves = append(p.WinningMoves, square{int(move.Row.Int64()), int(move.Column.Int64())})
	}
	// The shortest move makes the longest game, which also gives a winning opponent the most chances to go wrong.
	switch last := size - 1; {
	case len(moves) > 0:
		p.Reply = new(slices.MinFunc(p.WinningMoves, func(a, b square) int { return a.Row + a.Column - b.Row - b.Column }))
	case queen.Row < last && queen.Row <= queen.Column:
		p.Reply = &square{queen.Row + 1, queen.Column}
	case queen.Column < last:
		p.Reply = &square{queen.Row, queen.Column + 1}
	}
	return p, err
}

// maxGameText keeps an answer quick enough to be given while the user types.
const maxGameText = 1 << 20

var errTooLong = errors.New("the text is too long; the limit here is 1 MiB")

// solveButton returns the winning distances.
func solveButton(text string) ([]string, error) {
	if len(text) > maxGameText {
		return nil, errTooLong
	}
	board, err := gametext.ParseBoard(text)
	if err != nil {
		return nil, err
	}
	distances, err := button.WinningMoves(board.Squares, nil)
	moves := []string{}
	for _, distance := range distances {
		moves = append(moves, board.Move(distance))
	}
	return moves, err
}

// solveGhost returns the winning letters.
func solveGhost(text, prefix string) ([]string, error) {
	if len(text) > maxGameText {
		return nil, errTooLong
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	letters, err := ghost.WinningMoves(words, strings.TrimSpace(prefix), nil)
	return strings.Split(string(letters), ""), err
}
