package play

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

var (
	errQuit       = errors.New("the player quit")
	errNoStrategy = errors.New("--house needs a strategy, such as (stop-at 17)")
)

//go:embed game.scm
var gameSource string

// A match is a series of games between the user and the house.
type match struct {
	console      *console.Console
	wins, losses int
	answers      []string // read from a pipe and not yet used
}

func (m *match) play(ctx context.Context, houseSource string) error {
	game, err := m.evaluate(ctx, "play", gameSource)
	if err != nil {
		return err
	}
	house, err := m.evaluate(ctx, "--house", houseSource)
	if err != nil {
		return err
	}
	if !house.IsProcedure() || !house.Is(value.KindCaseLambda) && !house.Signature().Accepts(2) {
		return fmt.Errorf("%w, but got %s", errNoStrategy, printer.Brief(house))
	}
	m.console.Define("user-says-y?", value.Declare("user-says-y?", "Reads y or n; q ends the match.",
		func(value.Machine, []value.Value) (value.Value, error) {
			yes, err := m.answer()
			return value.Bool(yes), err
		}).Value())
	bytesPrinted := value.Declare("bytes-printed", "How much has been printed so far.",
		func(value.Machine, []value.Value) (value.Value, error) {
			return value.Int(m.console.Printed()), nil
		}).Value()

	if err := m.say("You are player 1, and the house is player 2. Answer y or n, or q to quit.\n"); err != nil {
		return err
	}
	for {
		if err := m.say("\nGame %d:\n", m.wins+m.losses+1); err != nil {
			return err
		}
		winner, err := m.console.Call(ctx, game, house, bytesPrinted)
		if err != nil {
			return err
		}
		if winner == value.Int(1) {
			m.wins++
		} else {
			m.losses++
		}
		if err := m.say("Score: %s.\nAnother game (Y/N)? ", m.score()); err != nil {
			return err
		}
		if again, err := m.answer(); !again {
			return err
		}
	}
}

func (m *match) evaluate(ctx context.Context, name, text string) (value.Value, error) {
	file, err := source.Decode(name, []byte(text))
	if err != nil {
		return value.Value{}, err
	}
	file.Builtin = text == gameSource // The user has no such file to look into.
	return m.console.Run(ctx, eval.Script{File: file})
}

func (m *match) score() string { return fmt.Sprintf("you %d, house %d", m.wins, m.losses) }

// say starts a new line, since a piped answer does not end the question's.
func (m *match) say(format string, args ...any) error {
	if m.console.Out.Column() > 0 {
		format = "\n" + format
	}
	_, err := fmt.Fprintf(m.console.Out, format, args...)
	return err
}

// answer is the prelude's user-says-y?, with a way to quit.
func (m *match) answer() (yes bool, err error) {
	for {
		word, err := m.nextAnswer()
		if err == io.EOF {
			word = "quit"
		} else if err != nil {
			return false, err
		}
		switch strings.ToLower(word) {
		case "y", "yes":
			return true, nil
		case "n", "no":
			return false, nil
		case "q", "quit":
			return false, &value.Halt{Cause: errQuit}
		}
		if !m.console.Host().InputIsTerminal {
			return false, &value.Halt{Cause: fmt.Errorf("expected y, n or q, got %s", printer.Brief(value.NewString(word)))}
		}
		if err := m.say("Please answer y, n or q: "); err != nil {
			return false, err
		}
	}
}

// nextAnswer reads a line from a terminal, or a word from a pipe.
func (m *match) nextAnswer() (string, error) {
	in := m.console.In()
	for len(m.answers) == 0 {
		text, err := in.Peek()
		if err != nil {
			return "", err
		}
		line, rest, _ := strings.Cut(text, "\n")
		in.Skip(len(text) - len(rest))
		if m.console.Host().InputIsTerminal {
			return strings.TrimSpace(line), nil
		}
		m.answers = strings.Fields(line)
	}
	word := m.answers[0]
	m.answers = m.answers[1:]
	return word, nil
}
