// Package gamecmd holds the subcommands button, wythoff, ghost and parse. Each
// takes the arguments after its name and returns the exit status.
package gamecmd

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/source"
)

// A usageError is a fault in the command line, as opposed to the data.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// A command is one run of a subcommand.
type command struct {
	*cli.Command
	json bool
	out  *bufio.Writer // keeps the first error, for Flush to report
}

func newCommand(name string, stdin io.Reader, stdout, stderr io.Writer) *command {
	c := &command{Command: cli.New("pontoon "+name, stdin, stdout, stderr), out: bufio.NewWriter(stdout)}
	c.Speaker = c.Name()
	return c
}

// run parses the flags, calls body with the other arguments, and returns the exit status.
func (c *command) run(help string, args []string, body func(operands []string) error) int {
	c.BoolVar(&c.json, "json", false, "print the result as JSON")
	return c.Run(args, help+"\nFlags:\n", "", func() int {
		err := errors.Join(body(c.Args()), c.out.Flush())
		if _, misused := errors.AsType[usageError](err); misused {
			return c.WrongUsage(err)
		} else if err != nil {
			return c.Complain(err, cli.StatusError)
		}
		return 0
	})
}

// note writes a message on stderr, after what has been printed so far.
func (c *command) note(format string, args ...any) {
	c.out.Flush()
	c.Complain(fmt.Errorf(format, args...), 0)
}

func (c *command) printJSON(result any) error { return json.NewEncoder(c.out).Encode(result) }

// printVerdict prints who wins, and with which moves. With --json it prints result instead.
func (c *command) printVerdict(result any, moves []string) error {
	switch {
	case c.json:
		return c.printJSON(result)
	case len(moves) == 0:
		fmt.Fprintln(c.out, "first player loses")
	case len(moves) == 1:
		fmt.Fprintln(c.out, "first player wins\nwinning move:", moves[0])
	default:
		fmt.Fprintln(c.out, "first player wins\nwinning moves:", strings.Join(moves, ", "))
	}
	return nil
}

// readStdin returns all of the standard input. Someone at a terminal is told what to type.
func (c *command) readStdin(what string, limit int) (*source.File, error) {
	if cli.Terminal(c.Stdin) != nil {
		fmt.Fprintf(c.Stderr, "Type %s, then Ctrl-D (Ctrl-Z on Windows) on a new line.\n", what)
	}
	return source.Read("stdin", c.Stdin, limit)
}

// inputText returns the operands as one text, or the standard input if there are none.
func (c *command) inputText(operands []string, what string, limit int) (string, error) {
	if len(operands) > 0 {
		return strings.Join(operands, " "), nil
	}
	file, err := c.readStdin(what, limit)
	if err != nil {
		return "", err
	}
	return file.Text(), nil
}
