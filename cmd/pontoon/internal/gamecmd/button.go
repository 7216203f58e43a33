package gamecmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/pontoon/pontoon/builtins/button"
	"github.com/pontoon/pontoon/internal/gametext"
)

const buttonHelp = `Usage: pontoon button [--json] [NUMBER...]

A row of squares holds positive integers, with a button on the first. A move
takes it right by one square or by the number under it. Whoever moves it past
the last square wins. Says whether the first player wins, and by which distances.

Without arguments the numbers are read from standard input. They may be split by
spaces, commas, semicolons or lines, and may stand in brackets.
`

const maxBoardText = 256 << 20

type buttonResult struct {
	Squares         int           `json:"squares"`
	FirstPlayerWins bool          `json:"first_player_wins"`
	WinningMoves    []json.Number `json:"winning_moves"`
}

// Button is pontoon button.
func Button(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	// A negative number is a bad square, not an unknown flag.
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) > 1 && arg[0] == '-' && gametext.IsDigits(arg[1:2]) {
			args[i] = " " + arg
		}
	}
	c := newCommand("button", stdin, stdout, stderr)
	return c.run(buttonHelp, args, c.solveButton)
}

func (c *command) solveButton(operands []string) error {
	text, err := c.inputText(operands, "the numbers", maxBoardText)
	if err != nil {
		return err
	}
	board, err := gametext.ParseBoard(text)
	if errors.Is(err, gametext.ErrEmptyBoard) {
		return fmt.Errorf("%w; give its numbers, as in: pontoon button 3 1 4 1 5", err)
	} else if err != nil {
		return err
	}
	distances, err := button.WinningMoves(board.Squares, nil)
	if err != nil {
		return err
	}

	var moves []string
	result := buttonResult{len(board.Squares), len(distances) > 0, []json.Number{}}
	for _, distance := range distances {
		move := board.Move(distance)
		moves, result.WinningMoves = append(moves, move), append(result.WinningMoves, json.Number(move))
	}
	return c.printVerdict(result, moves)
}
