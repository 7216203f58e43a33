//go:build unix

package lineedit

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// EnableEscapes makes a terminal obey escape sequences, and reports whether it can.
func EnableEscapes(*os.File) bool { return true }

// suspend stops the job as Ctrl-Z does outside raw mode, and returns when it
// goes on. Readline's own way never returns where there is no job control.
func suspend() {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-resumed:
	case <-time.After(200 * time.Millisecond):
	}
}
