// Pontoon runs Scheme programs, offers a REPL, and solves the course's games.
package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/console"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/gamecmd"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/grade"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/play"
)

// A subcommand gets the arguments after its name and returns the exit status.
type subcommand struct {
	name, help string
	run        func(args []string, stdin io.Reader, stdout, stderr io.Writer) int
}

func subcommands() []subcommand {
	return []subcommand{
		{"button", "solve the game of Button", gamecmd.Button},
		{"wythoff", "solve Wythoff's game and draw its board", gamecmd.Wythoff},
		{"ghost", "solve the game of Ghost", gamecmd.Ghost},
		{"parse", "parse an expression and draw its tree", gamecmd.Parse},
		{"play", "play twenty-one against the house", play.Run},
		{"grade", "check a student's solutions, or a whole class's", grade.Run},
	}
}

func main() {
	tuneCollector()
	os.Exit(dispatch(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func dispatch(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	for _, command := range subcommands() {
		if len(args) > 0 && args[0] == command.name {
			return command.run(args[1:], stdin, stdout, stderr)
		}
	}
	v, err := parseInvocation(args)
	switch {
	case err != nil:
		return wrongUsage(stderr, err)
	case v.help:
		_, err = io.WriteString(stdout, helpText())
	case v.version:
		_, err = fmt.Fprintln(stdout, "pontoon", version())
	default:
		return v.run(stdin, stdout, stderr)
	}
	if err != nil {
		console.Complain(stderr, err)
		return console.StatusError
	}
	return 0
}

func wrongUsage(stderr io.Writer, err error) int {
	console.Complain(stderr, err)
	fmt.Fprintln(stderr, "Try pontoon --help.")
	return console.StatusUsage
}

// mistakenCommand explains a missing file whose name may have been meant as a subcommand.
func mistakenCommand(word string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) || strings.ContainsAny(word, `./\`) {
		return err
	}
	var names []string
	for _, command := range subcommands() {
		if command.name == word {
			return fmt.Errorf("a command comes before its flags: pontoon %s [FLAG...]", word)
		}
		names = append(names, command.name)
	}
	return fmt.Errorf("%s is neither a file nor a command (%s)", word, strings.Join(names, ", "))
}

func helpText() string {
	var text strings.Builder
	text.WriteString(`Pontoon is a Scheme for SICP-style courses.

Usage:
  pontoon                                    start the REPL
  pontoon [FLAG...] FILE.scm... [ARG...]     run files, in one environment
  pontoon COMMAND [ARG...]                   see pontoon COMMAND --help

Flags, before or after the files; -- ends them:
`)
	text.WriteString(new(invocation).flags().FlagUsagesWrapped(80))
	text.WriteString("\nCommands:\n")
	for _, command := range subcommands() {
		fmt.Fprintf(&text, "  %-9s %s\n", command.name, command.help)
	}
	text.WriteString("\nThe exit status is 0, 1 for an error in the program, or 2 for wrong usage.\n")
	return text.String()
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
