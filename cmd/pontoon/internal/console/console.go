// Package console sets an interpreter up on the process's own streams, files
// and signals.
package console

import (
	"bufio"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/pontoon/pontoon"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/engine"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// DefaultMaxMemory lets an endless cons end in a message, not in the kernel.
const DefaultMaxMemory = 768 << 20

const inputName = "stdin"

// Options are what the command line can set. Zero limits are no limits.
type Options struct {
	Seed        *uint64
	KeepCase    bool
	LibraryPath []string
	CommandLine []string
	Timeout     time.Duration // for each call of Do
	MaxMemory   int64
}

// A Console is an interpreter with the run of the process. Whatever evaluates
// or reads does so within Do or Wait, which let Ctrl-C stop it.
type Console struct {
	engine.Interpreter
	// Out is the program's standard output.
	Out *port.Port
	// WaitsForStoppedWork makes Do wait for as long as stopped work takes to end. Otherwise
	// the process exits if the work is stuck, say on a full pipe.
	WaitsForStoppedWork bool

	command        *cli.Command
	timeout        time.Duration
	interrupts     chan os.Signal
	stdout, stderr *stream
	merged         bool // stdout and stderr are one pipe or file, as after 2>&1
	errorPort      *port.Port
	activity       activity
	stdin          io.Reader        // gives up waiting when the activity is stopped
	lines          *bufio.Reader    // of stdin, when there is no editor
	editor         *lineedit.Editor // nil unless stdin and stdout are capable terminals
	input          programInput
}

// Open returns a console on the streams, which are terminals only if they are
// *os.File values.
func Open(command *cli.Command, options Options) (*Console, error) {
	stdin, stdout, stderr := command.Stdin, command.Stdout, command.Stderr
	embedded, err := pontoon.New(pontoon.Config{
		Seed:     options.Seed,
		FoldCase: !options.KeepCase,
		Limits:   pontoon.Limits{Memory: options.MaxMemory},
	})
	if err != nil {
		return nil, err
	}
	c := &Console{
		Interpreter: (*engine.Handle)(embedded).Interpreter(),
		command:     command,
		timeout:     options.Timeout,
		interrupts:  make(chan os.Signal, 1),
	}
	c.stdin = grant.Reader(stdin, &c.activity)
	c.connect(stdin, stdout, stderr)

	host := c.Host()
	host.Files, host.Environ, host.CommandLine, host.CanExit = cli.Files{}, os.Environ(), options.CommandLine, true
	settings := c.Settings()
	settings.KeepCase, settings.LibraryPath = options.KeepCase, options.LibraryPath
	settings.Warn = func(warning *explain.Failure) { c.Tell(explain.Warning(warning, c.stderr.colour)) }
	if !signal.Ignored(os.Interrupt) {
		signal.Notify(c.interrupts, os.Interrupt)
	}
	return c, nil
}

func (c *Console) connect(stdin io.Reader, stdout, stderr io.Writer) {
	row, progress := new(unfinishedRow), &display.Progress{Screen: stderr}
	c.stdout, c.stderr = newStream(stdout, row, progress), newStream(stderr, row, progress)
	c.merged = c.stdout.terminal == nil && sameFile(stdout, stderr)
	keyboard := cli.Terminal(stdin)
	if keyboard != nil && cli.TakesEscapes(stdout) {
		c.editor = lineedit.New(keyboard, c.stdin, c.stdout.terminal)
	} else {
		c.lines = bufio.NewReader(c.stdin)
	}
	c.Out, c.errorPort = port.FromWriter("stdout", c.stdout), port.FromWriter("stderr", c.stderr)
	c.errorPort.Buffering, c.errorPort.Paired = port.Unbuffered, c.Out
	if c.stdout.terminal != nil {
		c.Out.Buffering = port.Unbuffered
	}
	c.input.console = c

	host := c.Host()
	in := port.FromReader(inputName, &c.input)
	in.FoldCase = host.FoldCase
	host.Input.Initial = value.PortValue(in)
	host.Output.Initial = value.PortValue(c.Out)
	host.Error.Initial = value.PortValue(c.errorPort)
	host.InputIsTerminal = keyboard != nil
	host.OutputIsTerminal = c.stdout.terminal != nil
	host.ErrorIsTerminal = c.stderr.terminal != nil
	host.Colour = c.stdout.colour
	if c.stderr.terminal != nil {
		host.Progress = progress.Show
	}
}

// In returns the program's standard input.
func (c *Console) In() *port.Port { return c.Host().Input.Initial.Port() }

// Close gives the signals back.
func (c *Console) Close() {
	signal.Stop(c.interrupts)
	if c.editor != nil {
		c.editor.Close()
	}
}

// Width returns the number of columns that output should fit.
func (c *Console) Width() int {
	if c.stdout.terminal == nil {
		return 80
	}
	return lineedit.Width(c.stdout.terminal)
}
