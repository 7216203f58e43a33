package gamecmd

import (
	"fmt"
	"io"
	"math/big"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pkg/browser"

	"github.com/pontoon/pontoon/builtins/wythoff"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/gametext"
	"github.com/pontoon/pontoon/internal/queenboard"
)

const wythoffHelp = `Usage: pontoon wythoff [--size N] [--from ROW,COLUMN] [-o FILE] [--open] [--json]

A queen moves any distance right, down, or diagonally down and right. Whoever
moves it into the lower right corner wins. Says whether the first player wins,
and by moving to which squares, and draws a board of up to %d squares a side.

Rows and columns count from 0 at the upper left. A power of ten may be written
as 10^100 or 1e100.
`

type wythoffCommand struct {
	*command
	size, from, output string
	open, colour       bool
}

type jsonSquare struct {
	Row    *big.Int `json:"row"`
	Column *big.Int `json:"column"`
}

type wythoffResult struct {
	Size            *big.Int     `json:"size"`
	Queen           jsonSquare   `json:"queen"`
	FirstPlayerWins bool         `json:"first_player_wins"`
	WinningMoves    []jsonSquare `json:"winning_moves"`
	Picture         string       `json:"picture,omitempty"`
}

// Wythoff is pontoon wythoff.
func Wythoff(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := wythoffCommand{command: newCommand("wythoff", stdin, stdout, stderr)}
	c.colour = cli.TakesColour(stdout)
	c.StringVar(&c.size, "size", "", "use a board of `N` by N squares (default 8)")
	c.StringVar(&c.from, "from", "", "start the queen at `ROW,COLUMN` (default 1,0)")
	c.StringVarP(&c.output, "output", "o", "", "save the picture in `FILE`, a .png or .svg")
	c.BoolVar(&c.open, "open", false, "show the picture in the system's viewer")
	return c.run(fmt.Sprintf(wythoffHelp, queenboard.MaxSize), args, c.solve)
}

func (c *wythoffCommand) solve(operands []string) error {
	if len(operands) > 0 {
		return usagef("unexpected argument %s; use --size N and --from ROW,COLUMN", display.Quote(operands[0]))
	}
	size, queen, err := c.position()
	if err != nil {
		return err
	}
	squares, err := wythoff.WinningMoves(size, queen)
	if err != nil {
		return err
	}
	result := wythoffResult{size, jsonSquare(queen), len(squares) > 0, []jsonSquare{}, ""}
	var moves []string
	for _, square := range squares {
		moves, result.WinningMoves = append(moves, "("+square.String()+")"), append(result.WinningMoves, jsonSquare(square))
	}
	if c.open || c.Changed("output") {
		if result.Picture, err = c.save(size, queen); err != nil {
			return err
		}
	}

	err = c.printVerdict(result, moves)
	if !c.json {
		c.printPicture(size, queen, result.Picture)
	}
	if err != nil || !c.open {
		return err
	}
	return c.view(result.Picture)
}

func (c *wythoffCommand) position() (size *big.Int, queen wythoff.Square, err error) {
	size = big.NewInt(queenboard.SheetSize)
	if c.Changed("size") {
		if size = parseInteger(c.size); size == nil {
			return nil, queen, usagef("--size: expected an integer, got %s", display.Quote(c.size))
		}
	}
	if !c.Changed("from") {
		return size, queenboard.SheetQueen(size), nil
	}
	if fields := strings.FieldsFunc(c.from, gametext.IsSeparator); len(fields) == 2 {
		queen = wythoff.Square{Row: parseInteger(fields[0]), Column: parseInteger(fields[1])}
	}
	if queen.Row == nil || queen.Column == nil {
		return nil, queen, usagef("--from: expected two integers, as in 1,0, got %s", display.Quote(c.from))
	}
	return size, queen, nil
}

// parseInteger reads digits or a power of ten. It returns nil for anything else.
func parseInteger(text string) *big.Int {
	for _, power := range []string{"10^", "1e", "1E"} {
		if digits, ok := strings.CutPrefix(text, power); ok && gametext.IsDigits(digits) {
			// The solver refuses a number this large anyway, so a larger one is not
			// computed.
			exponent, _ := strconv.Atoi(digits)
			return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(min(exponent, wythoff.MaxBits))), nil)
		}
	}
	n, _ := new(big.Int).SetString(text, 10)
	return n
}

func (c *wythoffCommand) printPicture(size *big.Int, queen wythoff.Square, saved string) {
	if saved != "" {
		fmt.Fprintln(c.out, "saved", display.Escape(saved))
	} else if board, err := queenboard.New(size, queen, wythoff.WinningMoves); err != nil {
		c.note("%v", err)
	} else {
		fmt.Fprint(c.out, "\n", board.Text(c.colour))
	}
}

// save writes the picture and returns the name of its file.
func (c *wythoffCommand) save(size *big.Int, queen wythoff.Square) (string, error) {
	name, temporary := c.output, !c.Changed("output")
	if temporary {
		name = "wythoff.png"
	}
	format, ok := queenboard.FormatOf(name)
	if !ok {
		return "", usagef("-o: expected a file name that ends in .png or .svg, got %s", display.Quote(name))
	}
	board, err := queenboard.New(size, queen, wythoff.WinningMoves)
	if err != nil {
		return "", err
	}
	picture, err := format(board)
	if err != nil {
		return "", err
	}
	if temporary {
		// The viewer may read the file after this process has ended, so it stays.
		folder, err := os.MkdirTemp("", "pontoon")
		if err != nil {
			return "", err
		}
		name = filepath.Join(folder, name)
	}
	return name, os.WriteFile(name, picture, 0o666)
}

func (c *wythoffCommand) view(name string) error {
	path, err := filepath.Abs(name)
	if err != nil {
		return err
	}
	c.out.Flush()
	browser.Stdout, browser.Stderr = c.Stderr, c.Stderr
	// browser.OpenFile would not escape a "#" or "%" in the path.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if err := browser.OpenURL(address.String()); err != nil {
		return fmt.Errorf("could not start a viewer for %s: %w", name, err)
	}
	return nil
}
