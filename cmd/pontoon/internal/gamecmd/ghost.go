package gamecmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/pontoon/pontoon/builtins/ghost"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/source"
)

const ghostHelp = `Usage: pontoon ghost [--words FILE] [--prefix S] [--min-length N] [--json] [WORD...]

Players take turns appending a letter to a string. A player loses by completing
a word or by making a string that begins no word. Says whether the first player
to move wins, and with which letters.

With neither WORD nor --words, the words are read from standard input. A file
has one word a line. Case is ignored, and entries with characters other than a
to z are skipped.
`

const maxWordFile = 64 << 20

type ghostCommand struct {
	*command
	files     []string
	prefix    string
	minLength int

	words            []string
	entries, skipped int
	firstSkipped     string
}

type ghostResult struct {
	Prefix          string   `json:"prefix"`
	MinLength       int      `json:"min_length"`
	SkippedEntries  int      `json:"skipped_entries"`
	FirstPlayerWins bool     `json:"first_player_wins"`
	WinningMoves    []string `json:"winning_moves"`
}

// Ghost is pontoon ghost.
func Ghost(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := ghostCommand{command: newCommand("ghost", stdin, stdout, stderr)}
	c.StringArrayVar(&c.files, "words", nil, "read words from `FILE`, or - for standard input; may be repeated")
	c.StringVar(&c.prefix, "prefix", "", "start from the letters `S`, played already")
	c.IntVar(&c.minLength, "min-length", 1, "leave out words of fewer than `N` letters")
	return c.run(ghostHelp, args, c.solve)
}

func (c *ghostCommand) solve(operands []string) error {
	if c.minLength < 1 {
		return usagef("--min-length: expected at least 1, got %d", c.minLength)
	}
	if !isLetters(c.prefix) {
		return fmt.Errorf("--prefix: expected only the letters a to z, got %s", display.Quote(c.prefix))
	}
	if err := c.gather(operands); err != nil {
		return err
	}
	prefix := strings.ToLower(c.prefix)
	letters, err := ghost.WinningMoves(c.words, prefix, nil)
	if err != nil {
		return err
	}
	moves := strings.Split(string(letters), "")
	return c.printVerdict(ghostResult{prefix, c.minLength, c.skipped, len(moves) > 0, moves}, moves)
}

// gather collects the words from the arguments and the files.
func (c *ghostCommand) gather(operands []string) error {
	for _, operand := range operands {
		c.add(operand)
	}
	if len(operands) == 0 && len(c.files) == 0 {
		c.files = []string{"-"}
	}
	for _, name := range c.files {
		file, err := c.read(name)
		if err != nil {
			return err
		}
		for line := range strings.Lines(file.Text()) {
			c.add(line)
		}
	}
	switch {
	case c.skipped == 0:
	case c.skipped == c.entries:
		return fmt.Errorf("expected words of the letters a to z, got only entries such as %s; "+
			"give each word as an argument, or on its own line of a --words FILE", display.Quote(c.firstSkipped))
	case c.skipped == 1:
		c.note("skipped 1 entry with characters other than a to z: %s", display.Quote(c.firstSkipped))
	default:
		c.note("skipped %d entries with characters other than a to z, such as %s", c.skipped, display.Quote(c.firstSkipped))
	}
	return nil
}

func (c *ghostCommand) read(name string) (*source.File, error) {
	if name == "-" {
		return c.readStdin("the words, one a line", maxWordFile)
	}
	return source.ReadFile(cli.Files{}, name, maxWordFile)
}

func (c *ghostCommand) add(entry string) {
	if entry = strings.TrimSpace(entry); entry == "" {
		return
	}
	c.entries++
	if !isLetters(entry) {
		if c.skipped++; c.skipped == 1 {
			c.firstSkipped = entry
		}
	} else if len(entry) >= c.minLength {
		c.words = append(c.words, entry)
	}
}

func isLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') })
}
