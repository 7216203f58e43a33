// Package console sets an interpreter up on the process's own streams, files
// and signals.
package console

import (
	"bufio"
	"context"
	"io"
	"os"
	"sync"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/course"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

// DefaultMaxMemory lets an endless cons end in a message, not in the kernel.
const DefaultMaxMemory = 768 << 20

// A Console is an interpreter with the run of the process. Whatever evaluates
// or reads does so within Do or Wait, which let Ctrl-C stop it. After another
// signal or a closed pipe they flush the ports, and exit instead of returning.
type Console struct {
	*eval.Interpreter
	// Out is the program's standard output.
	Out *port.Port
	// WaitsForStoppedWork makes Do wait for as long as stopped work takes to end. Otherwise
	// the process exits if the work is stuck, say on a full pipe.
	WaitsForStoppedWork bool
	// Pause, if not nil, is what Ctrl-C does to the work of Do. It is called from another
	// goroutine, and asks the work to call Suspend. Work that does not soon is stopped as usual.
	Pause func()

	command        *cli.Command
	timeout        time.Duration
	stdout, stderr *stream
	merged         bool // stdout and stderr are one pipe or file, as after 2>&1
	activity       activity
	suspended      bool             // the work of Do waits at a prompt
	stdin          io.Reader        // gives up waiting when the activity is stopped
	lines          *bufio.Reader    // of stdin, when there is no editor
	editor         *lineedit.Editor // nil unless stdin and stdout are capable terminals
	input          programInput

	// life is cancelled, by end, when the process is to end early.
	life                                  context.Context
	end                                   context.CancelCauseFunc
	interrupts, fatalSignals, pipeSignals chan os.Signal
	signalWatcher                         sync.WaitGroup
	exiting                               sync.Mutex // never unlocked, so that only one goroutine exits
}

// Open returns a console on the command's streams. The options say the rest, and
// timeout, unless it is 0, bounds each call of Do.
func Open(command *cli.Command, options course.Options, timeout time.Duration) *Console {
	c := &Console{command: command, timeout: timeout}
	c.life, c.end = context.WithCancelCause(context.Background())
	row, progress := new(unfinishedRow), &display.Progress{Screen: command.Stderr}
	c.stdout, c.stderr = c.newStream(command.Stdout, row, progress), c.newStream(command.Stderr, row, progress)
	c.merged = c.stdout.terminal == nil && sameFile(command.Stdout, command.Stderr)
	c.stdin, c.input.console = grant.Reader(command.Stdin, &c.activity), c
	keyboard := cli.Terminal(command.Stdin)
	if keyboard != nil && cli.TakesEscapes(command.Stdout) {
		c.editor = lineedit.New(keyboard, c.stdin, c.stdout.terminal)
	} else {
		c.lines = bufio.NewReader(c.stdin)
	}

	options.Stdin, options.Stdout, options.Stderr, options.ProcessStreams = &c.input, c.stdout, c.stderr, true
	options.InputIsTerminal, options.OutputIsTerminal, options.Colour = keyboard != nil, c.stdout.terminal != nil, c.stdout.colour
	options.Files, options.Environ, options.CanExit = programFiles{console: c}, os.Environ(), true
	options.Bundles = []value.Bundle{course.Assignment}
	options.Warn = func(warning *value.Error) { c.Tell(explain.Warning(warning, c.stderr.colour)) }
	if c.stderr.terminal != nil {
		options.Progress = progress.Show
	}
	if screen := c.stdout.terminal; screen != nil {
		options.ScreenSize = func() (columns, rows int) { return cli.RoomForPicture(screen) }
	}
	c.Interpreter = course.New(options)
	c.Out = c.Host().Output.Initial.Port()
	c.catchSignals()
	return c
}

// In returns the program's standard input.
func (c *Console) In() *port.Port { return c.Host().Input.Initial.Port() }

// Width returns the number of columns that output should fit.
func (c *Console) Width() int {
	if c.stdout.terminal == nil {
		return 80
	}
	return lineedit.Width(c.stdout.terminal)
}
