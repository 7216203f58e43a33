// Package play is the subcommand that plays twenty-one against a strategy.
package play

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
)

const help = `Play twenty-one against the house, until you quit.

Usage:
  pontoon play [--house EXPR] [--seed N]

Cards run from 1 to 10. Take as many as you like; over 21 you are bust and lose.
Then the house draws. The larger total wins, and the house wins a tie.
Answer y or n; q, Ctrl-D or Ctrl-C ends the match.

Flags:
`

// Run takes the arguments after "play" and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := pflag.NewFlagSet("play", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	house := flags.String("house", "(stop-at 16)", "the house's strategy, as the Scheme `EXPR`")
	seed := flags.Int64("seed", 0, "deal the same cards each time, from the whole number `N`")
	wantsHelp := flags.BoolP("help", "h", false, "show this help")
	switch err := flags.Parse(args); {
	case err != nil:
		return wrongUsage(stderr, err)
	case flags.NArg() > 0:
		return wrongUsage(stderr, fmt.Errorf("unexpected argument %q (a strategy goes after --house, in quotes)", flags.Arg(0)))
	case *wantsHelp:
		if _, err := io.WriteString(stdout, help+flags.FlagUsagesWrapped(80)); err != nil {
			console.Complain(stderr, err)
			return console.StatusError
		}
		return 0
	}

	options := console.Options{MaxMemory: console.DefaultMaxMemory, CommandLine: []string{"pontoon"}}
	if flags.Changed("seed") {
		options.Seed = new(uint64(*seed))
	}
	c, err := console.Open(stdin, stdout, stderr, options)
	if err != nil {
		console.Complain(stderr, err)
		return console.StatusError
	}
	defer c.Close()

	m := &match{console: c}
	err = c.Do(func(ctx context.Context) error { return m.play(ctx, *house) })
	switch {
	case errors.Is(err, errNoStrategy):
		return wrongUsage(stderr, err)
	case err == nil || errors.Is(err, errQuit) || errors.Is(err, console.ErrInterrupted):
		c.FreshRow()
		err = m.say("Final score: %s.\n", m.score())
	}
	return c.Finish(err)
}

func wrongUsage(stderr io.Writer, err error) int {
	console.Complain(stderr, err)
	fmt.Fprintln(stderr, "Try pontoon play --help.")
	return console.StatusUsage
}
