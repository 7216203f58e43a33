package console

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// Only the goroutine that runs the program may touch its ports. So whatever ends
// the process early cancels the console's life, which stops the work in progress,
// and that goroutine then flushes the ports and exits. The causes are the two
// types below, and the cause of stopped work that would not end.

// A fatalSignal is a signal that asks the process to end.
type fatalSignal struct{ syscall.Signal }

func (s fatalSignal) Error() string { return s.String() }

// A closedPipe is stdout or stderr, after its reader has gone.
type closedPipe struct{ pipe io.Writer }

func (closedPipe) Error() string { return syscall.EPIPE.Error() }

// catchSignals takes the signals over, except those that were to be ignored, as under nohup.
func (c *Console) catchSignals() {
	c.interrupts = caught(os.Interrupt)
	c.fatalSignals = caught(syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	// While SIGPIPE is caught, a write to a closed pipe fails instead of killing the process.
	c.pipeSignals = caught(syscall.SIGPIPE)
	c.signalWatcher.Go(func() {
		if received, ok := <-c.fatalSignals; ok {
			c.end(fatalSignal{received.(syscall.Signal)})
		}
	})
	context.AfterFunc(c.life, func() {
		time.AfterFunc(grace, c.exit) // in case the work never gets to exitIfEnding
		c.restoreTerminal()
	})
}

func caught(signals ...os.Signal) chan os.Signal {
	received := make(chan os.Signal, 1)
	for _, wanted := range signals {
		if !signal.Ignored(wanted) {
			signal.Notify(received, wanted)
		}
	}
	return received
}

// Close gives the signals back. It does not return if one of them has ended the process.
func (c *Console) Close() {
	signal.Stop(c.interrupts)
	signal.Stop(c.fatalSignals)
	close(c.fatalSignals)
	c.signalWatcher.Wait()
	c.exitIfEnding()
	signal.Stop(c.pipeSignals)
}

// exitIfEnding flushes every port and exits, if the console's life is over.
func (c *Console) exitIfEnding() {
	if c.life.Err() != nil {
		c.Host().Flush()
		c.exit()
	}
}

// exit ends the process as the cause would have, had it not been caught.
func (c *Console) exit() {
	c.exiting.Lock()
	c.restoreTerminal()
	switch cause := context.Cause(c.life).(type) {
	case fatalSignal:
		// A run that has edited lines is released as exiting with the shell's number for the signal.
		if c.editor == nil || !c.editor.Used() {
			signal.Stop(c.fatalSignals)
			raise(cause.Signal)
		}
		os.Exit(shellStatus(cause.Signal))
	case closedPipe:
		// Go ignores a SIGPIPE that is sent, and dies only of one that a write brings about.
		signal.Stop(c.pipeSignals)
		briefly(func() { io.WriteString(cause.pipe, "\n") })
		os.Exit(shellStatus(syscall.SIGPIPE))
	default:
		briefly(func() { c.command.Complain(cause, 0) })
		os.Exit(statusOf(cause))
	}
}

func (c *Console) restoreTerminal() {
	if c.editor != nil {
		briefly(c.editor.Close)
	}
}

// raise sends the process a signal. It returns where there is no such thing, as on Windows.
func raise(fatal syscall.Signal) {
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(fatal) == nil {
		time.Sleep(grace) // the signal may be on its way to another thread
	}
}

func shellStatus(fatal syscall.Signal) int { return 128 + int(fatal) }
