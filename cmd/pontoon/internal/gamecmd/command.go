// Package gamecmd holds the subcommands button, wythoff, ghost and parse. Each
// takes the arguments after its name and returns the exit status.
package gamecmd

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/pontoon/pontoon/internal/source"
)

const (
	statusBadInput = 1
	statusUsage    = 2
)

// A usageError is a fault in the command line, as opposed to the data.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// A command is one run of a subcommand.
type command struct {
	name   string
	flags  *pflag.FlagSet
	json   bool
	stdin  io.Reader
	out    *bufio.Writer // keeps the first error, for Flush to report
	stderr io.Writer
}

func newCommand(name string, stdin io.Reader, stdout, stderr io.Writer) *command {
	flags := pflag.NewFlagSet(name, pflag.ContinueOnError)
	flags.SortFlags = false
	return &command{name: name, flags: flags, stdin: stdin, out: bufio.NewWriter(stdout), stderr: stderr}
}

// run parses the flags, calls body with the other arguments, and returns the exit status.
func (c *command) run(help string, args []string, body func(operands []string) error) int {
	c.flags.BoolVar(&c.json, "json", false, "print the result as JSON")
	wantsHelp := c.flags.BoolP("help", "h", false, "show this help")
	err := c.flags.Parse(args)
	switch {
	case err != nil:
		err = usageError{err}
	case *wantsHelp:
		fmt.Fprintf(c.out, "%s\nFlags:\n%s", help, c.flags.FlagUsagesWrapped(80))
	default:
		err = body(c.flags.Args())
	}
	if err = errors.Join(err, c.out.Flush()); err == nil {
		return 0
	}
	c.note("%v", err)
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(c.stderr, "Try pontoon %s --help.\n", c.name)
		return statusUsage
	}
	return statusBadInput
}

// note writes a message on stderr, after what has been printed so far.
func (c *command) note(format string, args ...any) {
	c.out.Flush()
	fmt.Fprintf(c.stderr, "pontoon %s: %s\n", c.name, printable(fmt.Sprintf(format, args...)))
}

func (c *command) printJSON(result any) error { return json.NewEncoder(c.out).Encode(result) }

// printVerdict prints who wins, and with which of these moves.
func (c *command) printVerdict(moves []string) {
	switch len(moves) {
	case 0:
		fmt.Fprintln(c.out, "first player loses")
	case 1:
		fmt.Fprintln(c.out, "first player wins\nwinning move:", moves[0])
	default:
		fmt.Fprintln(c.out, "first player wins\nwinning moves:", strings.Join(moves, ", "))
	}
}

// readStdin returns all of the standard input. Someone at a terminal is told what to type.
func (c *command) readStdin(what string, limit int) (*source.File, error) {
	if isTerminal(c.stdin) {
		fmt.Fprintf(c.stderr, "Type %s, then Ctrl-D (Ctrl-Z on Windows) on a new line.\n", what)
	}
	return readText("stdin", c.stdin, limit)
}

const mebibyte = 1 << 20

func readText(name string, r io.Reader, limit int) (*source.File, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s is too long; the limit is %d MiB", name, limit/mebibyte)
	}
	return source.Decode(name, data)
}

func isTerminal(stream io.Reader) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// printable replaces what could steer a terminal, one character for one.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r == '\n' || strconv.IsGraphic(r):
			return r
		}
		return utf8.RuneError
	}, text)
}

// quote returns the user's text in quotes, cut to fit a message.
func quote(text string) string {
	const longest = 40
	if utf8.RuneCountInString(text) > longest {
		return fmt.Sprintf("%.*q...", longest, text)
	}
	return strconv.Quote(text)
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
