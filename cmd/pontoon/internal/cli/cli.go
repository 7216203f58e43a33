// Package cli is what the command and its subcommands share: flags, help,
// complaints and exit statuses.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/pontoon/pontoon/internal/display"
)

// The exit statuses, other than 0 and a program's own. The last is what a
// shell gives for the signal SIGINT.
const (
	StatusError       = 1
	StatusUsage       = 2
	StatusInterrupted = 130
)

// A Command is one run of the command or of a subcommand.
type Command struct {
	*pflag.FlagSet
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Speaker starts each complaint.
	Speaker string
}

// New returns a command with a name such as "pontoon play", and no flags yet.
func New(name string, stdin io.Reader, stdout, stderr io.Writer) *Command {
	flags := pflag.NewFlagSet(name, pflag.ContinueOnError)
	flags.SortFlags = false
	return &Command{flags, stdin, stdout, stderr, "pontoon"}
}

// SeedFlag adds --seed, which sets *seed if it is given.
func (c *Command) SeedFlag(seed **uint64, usage string) {
	c.Func("seed", usage+", from the whole number `N`", func(text string) error {
		if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
			*seed = new(uint64(signed))
		} else if unsigned, err := strconv.ParseUint(text, 10, 64); err == nil {
			*seed = &unsigned
		} else if prefixed, err := strconv.ParseInt(text, 0, 64); err == nil {
			*seed = new(uint64(prefixed))
		} else {
			return errors.New("expected a whole number of at most 64 bits")
		}
		return nil
	})
}

// Run parses args and returns the exit status of body. For --help it shows the
// flags between two texts instead.
func (c *Command) Run(args []string, beforeFlags, afterFlags string, body func() int) int {
	wantsHelp := c.BoolP("help", "h", false, "show this help")
	err := c.Parse(args)
	if _, unknown := errors.AsType[*pflag.NotExistError](err); unknown && c.Name() == "pontoon" {
		err = fmt.Errorf("%w (to pass it to the program, put -- before it)", err)
	}
	switch {
	case err != nil:
		return c.WrongUsage(err)
	case *wantsHelp:
		return c.Print(beforeFlags + c.FlagUsagesWrapped(80) + afterFlags)
	}
	return body()
}

// Print writes text as the command's whole result, and returns the exit status.
func (c *Command) Print(text string) int {
	if _, err := io.WriteString(c.Stdout, text); err != nil {
		return c.Complain(err, StatusError)
	}
	return 0
}

// Complain writes an error that is not a program's own, and returns status.
func (c *Command) Complain(err error, status int) int {
	fmt.Fprintf(c.Stderr, "%s: %s\n", c.Speaker, display.EscapeLines(err.Error()))
	return status
}

// WrongUsage complains of a fault in the command line, and returns the exit status.
func (c *Command) WrongUsage(err error) int {
	c.Complain(err, StatusUsage)
	fmt.Fprintf(c.Stderr, "Try %s --help.\n", c.Name())
	return StatusUsage
}
