//go:build unix

package lineedit

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// EnableEscapes makes a terminal obey escape sequences, and reports whether it can.
func EnableEscapes(*os.File) bool { return true }

// signalDelay is ample time for a signal to take effect.
const signalDelay = 200 * time.Millisecond

// suspend stops the job as Ctrl-Z does outside raw mode, and returns when it
// goes on. Readline's own way never returns where there is no job control.
func suspend(terminal *os.File) {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-resumed:
	case <-time.After(signalDelay):
	}
	// A shell's kill lets the job go on in the background, where touching the
	// terminal would stop it again before the signal could end it.
	if foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP); err == nil && foreground != syscall.Getpgrp() {
		time.Sleep(signalDelay)
	}
}
