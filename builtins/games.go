package builtins

import (
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/pontoon/pontoon/builtins/button"
	"github.com/pontoon/pontoon/builtins/ghost"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/value"
)

func gameBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("button-first-wins? board:sequence", "Whether the first player wins Button on a list or vector of positive integers.", hasWinningMove(buttonMoves)),
		value.Declare("button-winning-moves board:sequence", "The distances by which the first player can move the button and win.", buttonMoves),
		value.Declare("wythoff-first-wins? [size:exact-integer] [row:exact-integer] [column:exact-integer]", "Whether the first player wins Wythoff's game; with no arguments, from row 1, column 0 of 8 by 8.", wythoffFirstWins),
		value.Declare("wythoff-winning-moves size:exact-integer row:exact-integer column:exact-integer", "The squares, as (row column) lists, to which the first player can move the queen and win.", wythoffMoves),
		value.Declare("wythoff-show size:exact-integer [row:exact-integer] [column:exact-integer]", "Prints the board of Wythoff's game, red where the player to move wins.", showWythoff),
		value.Declare("wythoff-save size:exact-integer file:string [row:exact-integer] [column:exact-integer]", "Saves the board of Wythoff's game as a .png or .svg file.", saveWythoff),
		value.Declare("ghost-first-wins? words:sequence", "Whether the first player wins Ghost with a list or vector of strings.", hasWinningMove(ghostMoves)),
		value.Declare("ghost-winning-moves words:sequence [prefix:string]", "The letters with which the player to move after prefix wins Ghost.", ghostMoves),
		value.Declare("parse-expression string", `The tree of an expression: "((1 + 2) * 34)" gives (* (+ 1 2) 34).`, expressionParser(false)),
		value.Declare("parse-expression/single-digit string", "As parse-expression, but each constant must be one digit.", expressionParser(true)),
		value.Declare("expression-value tree:obj", "The value of a tree such as (* (+ 1 2) 34).", expressionValue),
		value.Declare("expression->string tree:obj", "The text that parse-expression would read as tree.", expressionToString),
	}
}

// Each of these is the size of the input's copy plus the memory that the solver documents.
const (
	buttonBytesPerSquare = 8 + 1
	ghostBytesPerLetter  = 1 + 12
)

func hasWinningMove(winningMoves value.Func) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		moves, err := winningMoves(m, args)
		return value.Bool(moves.IsPair()), err
	}
}

// eachElement visits the elements of a proper list or a vector, and counts them.
func eachElement(m value.Meter, sequence value.Value, visit func(i int, element value.Value) error) (count int, err error) {
	elements := sequence.Elements()
	if sequence.IsVector() {
		elements = slices.Values(sequence.Items())
	}
	for element := range elements {
		if err := meterLoop(m, count); err != nil {
			return count, err
		}
		if err := visit(count, element); err != nil {
			return count, err
		}
		count++
	}
	return count, nil
}

// meteredText is s.Text() within the meter's limits.
func meteredText(m value.Meter, s value.Value) (string, error) {
	runes := s.Runes()
	if err := value.AllocItems(m, len(runes), utf8.UTFMax); err != nil {
		return "", err
	}
	encoded, err := appendUTF8(m, make([]byte, 0, len(runes)), runes)
	return string(encoded), err
}

// solverError makes a range error of a solver's complaint about its input.
func solverError(err error) error {
	if isSchemeError(err) {
		return err
	}
	return &value.Error{Kind: value.RangeError, Message: err.Error()}
}

// buttonBoard returns the squares, and the first square as it was given. A number too
// large for an int becomes math.MaxInt, since both move the button off the board.
func buttonBoard(m value.Meter, sequence value.Value) (board []int, first value.Value, err error) {
	count, err := eachElement(m, sequence, func(i int, square value.Value) error {
		if i == 0 {
			first = square
		}
		if !number.IsExactInteger(square) || number.Sign(square) <= 0 {
			return value.WrongType(0, fmt.Sprintf("an exact positive integer on square %d", i+1), square)
		}
		return nil
	})
	if err == nil && count == 0 {
		err = value.OutOfRange(0, "a board that is not empty", sequence)
	}
	if err == nil {
		err = value.AllocItems(m, count, buttonBytesPerSquare)
	}
	if err != nil {
		return nil, first, err
	}
	board = make([]int, count)
	_, err = eachElement(m, sequence, func(i int, square value.Value) error {
		board[i] = math.MaxInt
		if inBounds(square, 1, math.MaxInt) {
			board[i] = square.Int()
		}
		return nil
	})
	return board, first, err
}

func buttonMoves(m value.Machine, args []value.Value) (value.Value, error) {
	board, first, err := buttonBoard(m, args[0])
	if err != nil {
		return value.Value{}, err
	}
	distances, err := button.WinningMoves(board, m.Work)
	if err != nil {
		return value.Value{}, err
	}
	return tabulateList(m, len(distances), func(i int) value.Value {
		if distances[i] == 1 {
			return value.Int(1)
		}
		return first
	})
}

func ghostWords(m value.Meter, sequence value.Value) ([]string, error) {
	// One long word may occur many times, so the sum is charged before any is copied.
	var size int64
	count, err := eachElement(m, sequence, func(_ int, word value.Value) error {
		if !word.IsString() {
			return value.WrongType(0, "each word to be a string", word)
		}
		size += value.SlotSize + ghostBytesPerLetter*int64(len(word.Runes()))
		return nil
	})
	if err == nil {
		err = m.Alloc(size)
	}
	if err != nil {
		return nil, err
	}
	words := make([]string, count)
	_, err = eachElement(m, sequence, func(i int, word value.Value) (err error) {
		words[i], err = meteredText(m, word)
		return err
	})
	return words, err
}

func ghostMoves(m value.Machine, args []value.Value) (value.Value, error) {
	words, err := ghostWords(m, args[0])
	prefix := ""
	if err == nil && len(args) > 1 {
		prefix, err = meteredText(m, args[1])
	}
	if err != nil {
		return value.Value{}, err
	}
	moves, err := ghost.WinningMoves(words, prefix, m.Work)
	if err != nil {
		return value.Value{}, solverError(err)
	}
	return tabulateList(m, len(moves), func(i int) value.Value { return value.Char(moves[i]) })
}
