//go:build unix

package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// The editor switches bracketed paste on while it waits for a line, so these
// tell exactly when keys may be sent.
const (
	editing     = "\x1b[?2004h"
	doneEditing = "\x1b[?2004l"
)

// patience only bounds a test that has failed.
const patience = time.Minute

// A terminal is the command, running on a pseudo-terminal of 80 columns.
type terminal struct {
	t          *testing.T
	command    *exec.Cmd
	screen     *os.File
	usualModes *term.State
	output     chan string
	all        string // what has been written
	seen       int    // how much of it has been waited for
}

// onTerminal starts the command with args, and with env added to a plain environment.
func onTerminal(t *testing.T, env []string, args ...string) *terminal {
	t.Helper()
	screen, device, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	s := &terminal{t: t, command: exec.Command(binary(t), args...), screen: screen, output: make(chan string, 64)}
	s.check(pty.Setsize(screen, &pty.Winsize{Rows: 24, Cols: 80}))
	s.usualModes = s.modes()
	s.command.Env = append([]string{"TERM=xterm", "PONTOON_HISTORY=" + filepath.Join(t.TempDir(), "history")}, env...)
	s.command.Stdin, s.command.Stdout, s.command.Stderr = device, device, device
	s.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.check(s.command.Start())
	go s.listen()
	t.Cleanup(func() {
		s.command.Process.Kill()
		for range s.output {
		}
		s.command.Wait()
		screen.Close()
	})
	return s
}

// atPrompt starts the REPL and waits until it wants a line.
func atPrompt(t *testing.T, env []string, args ...string) *terminal {
	t.Helper()
	s := onTerminal(t, env, args...)
	s.await(editing)
	return s
}

func (s *terminal) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *terminal) modes() *term.State {
	modes, err := term.GetState(int(s.screen.Fd()))
	s.check(err)
	return modes
}

func (s *terminal) listen() {
	defer close(s.output)
	buffer := make([]byte, 4096)
	for {
		n, err := s.screen.Read(buffer)
		if err != nil {
			return
		}
		s.output <- string(buffer[:n])
	}
}

// more waits for output, and reports false when there will be no more.
func (s *terminal) more() bool {
	s.t.Helper()
	select {
	case text, open := <-s.output:
		s.all += text
		return open
	case <-time.After(patience):
		s.t.Fatalf("the command is stuck after %q", s.all[s.seen:])
		return false
	}
}

// await waits for text, and returns what came before it, as plain text.
func (s *terminal) await(text string) string {
	s.t.Helper()
	for {
		if before, _, found := strings.Cut(s.all[s.seen:], text); found {
			s.seen += len(before) + len(text)
			return withoutEscapes(before)
		}
		if !s.more() {
			s.t.Fatalf("wanted %q, but the command ended after %q", text, s.all[s.seen:])
		}
	}
}

func withoutEscapes(text string) string {
	return regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\r`).ReplaceAllString(text, "")
}

func (s *terminal) send(keys string) {
	s.t.Helper()
	_, err := s.screen.WriteString(keys)
	s.check(err)
}

// press sends keys that end a line, and returns what is written until the next
// line is wanted.
func (s *terminal) press(keys string) string {
	s.t.Helper()
	s.send(keys)
	s.await(doneEditing)
	return s.await(editing)
}

// wantExactly enters a line and checks the whole reply.
func (s *terminal) wantExactly(line, want string) {
	s.t.Helper()
	if got := s.press(line + "\r"); got != want {
		s.t.Fatalf("%q gave %q, want %q", line, got, want)
	}
}

func (s *terminal) wantWithin(got string, parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			s.t.Fatalf("wanted %q within %q", part, got)
		}
	}
}

// wantExit waits for the end, checks that the terminal is as it was found, and
// returns the last of the output.
func (s *terminal) wantExit(status int) string {
	s.t.Helper()
	for s.more() {
	}
	s.command.Wait()
	if got := s.command.ProcessState.ExitCode(); got != status {
		s.t.Errorf("the status is %d, want %d, after %q", got, status, s.all[s.seen:])
	}
	if !reflect.DeepEqual(s.modes(), s.usualModes) || strings.Count(s.all, editing) != strings.Count(s.all, doneEditing) {
		s.t.Error("the terminal's modes were not restored")
	}
	return withoutEscapes(s.all[s.seen:])
}
