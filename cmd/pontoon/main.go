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

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/gamecmd"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/gradecmd"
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
		{"grade", "check a student's solutions, or a whole class's", gradecmd.Run},
		{"handout", "write a homework's questions, starter and checks into a folder", gradecmd.Handout},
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
		if len(args) > 0 && args[0] == command.name && !isScript(command.name) {
			return command.run(args[1:], stdin, stdout, stderr)
		}
	}
	command := cli.New("pontoon", stdin, stdout, stderr)
	v := newInvocation(command)
	return command.Run(args, helpBeforeFlags, helpAfterFlags(), func() int {
		if v.version {
			return command.Print("pontoon " + version() + "\n")
		}
		v.takeWords(command)
		return v.run(command)
	})
}

// isScript reports whether a word names a file to run although it is a subcommand too.
// Scripts called handout ran before there was such a subcommand, and still do.
func isScript(word string) bool {
	isFile := func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && !info.IsDir()
	}
	return word == "handout" && (isFile(word) || isFile(word+".scm"))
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

const helpBeforeFlags = `Pontoon is a Scheme for SICP-style courses.

Usage:
  pontoon                                    start the REPL
  pontoon [FLAG...] FILE.scm... [ARG...]     run files, in one environment
  pontoon COMMAND [ARG...]                   see pontoon COMMAND --help

Flags, before or after the files; -- ends them:
`

func helpAfterFlags() string {
	var text strings.Builder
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
