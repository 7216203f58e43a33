// Package play is the subcommand that plays twenty-one against a strategy.
package play

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/value"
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
	command := cli.New("pontoon play", stdin, stdout, stderr)
	options := course.Options{Limits: value.Limits{Memory: console.DefaultMaxMemory}, CommandLine: []string{"pontoon"}}
	house := command.String("house", "(stop-at 16)", "the house's strategy, as the Scheme `EXPR`")
	command.SeedFlag(&options.Seed, "deal the same cards each time")
	return command.Run(args, help, "", func() int { return playMatch(command, options, *house) })
}

func playMatch(command *cli.Command, options course.Options, house string) int {
	if command.NArg() > 0 {
		return command.WrongUsage(fmt.Errorf("unexpected argument %q (a strategy goes after --house, in quotes)", command.Arg(0)))
	}
	c := console.Open(command, options, 0)
	defer c.Close()

	m := &match{console: c}
	err := c.Do(func(ctx context.Context) error { return m.play(ctx, house) })
	switch {
	case errors.Is(err, errNoStrategy):
		return command.WrongUsage(err)
	case err == nil || errors.Is(err, errQuit) || errors.Is(err, console.ErrInterrupted):
		c.FreshRow()
		err = m.say("Final score: %s.\n", m.score())
	}
	return c.Finish(err)
}
