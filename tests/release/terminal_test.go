//go:build unix

package release

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

// The editor switches bracketed paste on while it waits for a line, so these
// tell exactly when keys may be sent.
const (
	editing     = "\x1b[?2004h"
	doneEditing = "\x1b[?2004l"
)

// A terminal is the REPL, running on a pseudo-terminal.
type terminal struct {
	t      *testing.T
	cmd    *exec.Cmd
	screen *os.File
	unread string
}

// atPrompt starts the REPL with only env, and waits until it wants a line.
func atPrompt(t *testing.T, env ...string) *terminal {
	t.Helper()
	cmd := command(t)
	cmd.Env = append(env, "TERM=xterm", "NO_COLOR=1")
	screen, err := pty.StartWithAttrs(cmd, &pty.Winsize{Rows: 24, Cols: 80}, &syscall.SysProcAttr{Setsid: true, Setctty: true})
	check(t, err)
	t.Cleanup(func() { screen.Close() })
	s := &terminal{t: t, cmd: cmd, screen: screen}
	s.await(editing)
	return s
}

// await returns what comes before text. A stuck command is ended by its context.
func (s *terminal) await(text string) string {
	s.t.Helper()
	buffer := make([]byte, 1<<16)
	for {
		if before, after, found := strings.Cut(s.unread, text); found {
			s.unread = after
			return before
		}
		n, err := s.screen.Read(buffer)
		if err != nil {
			s.t.Fatalf("wanted %q, but got %v after %q", text, err, s.unread[max(0, len(s.unread)-500):])
		}
		s.unread += string(buffer[:n])
	}
}

// enter presses keys and Enter, and returns the reply.
func (s *terminal) enter(keys string) string {
	s.t.Helper()
	// Many keys would fill the terminal unless their echo is read meanwhile.
	go s.screen.WriteString(keys + "\r")
	s.await(doneEditing)
	return s.await(editing)
}

// leave presses Ctrl-D, which must give status 0.
func (s *terminal) leave() {
	s.t.Helper()
	_, err := s.screen.WriteString("\x04")
	check(s.t, err)
	// On Linux the end of a pseudo-terminal's output is an error.
	io.Copy(io.Discard, s.screen)
	check(s.t, s.cmd.Wait())
}
