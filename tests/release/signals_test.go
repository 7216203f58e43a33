//go:build unix

package release

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// A command inherits an ignored interrupt, as in a background job, but not a handler.
func init() {
	if signal.Ignored(os.Interrupt) {
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	}
}

// writeForever starts a program, and returns once it is surely running.
func writeForever(t *testing.T, stderr io.Writer) (*exec.Cmd, io.ReadCloser) {
	t.Helper()
	cmd := command(t, "-e", "(do () (#f) (display 1) (newline))")
	cmd.Stderr = stderr
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	_, err = stdout.Read(make([]byte, 1))
	check(t, err)
	return cmd, stdout
}

// wantShellStatus counts death by a signal as a shell does.
func wantShellStatus(t *testing.T, cmd *exec.Cmd, want int) {
	t.Helper()
	err := cmd.Wait()
	got := cmd.ProcessState.ExitCode()
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		got = 128 + int(status.Signal())
	}
	if got != want {
		t.Errorf("it ended with %v, want status %d", err, want)
	}
}

func TestInterruptGives130(t *testing.T) {
	cmd, stdout := writeForever(t, nil)
	check(t, cmd.Process.Signal(os.Interrupt))
	_, err := io.Copy(io.Discard, stdout)
	check(t, err)
	wantShellStatus(t, cmd, 130)
}

func TestLostReaderGives141(t *testing.T) {
	var stderr strings.Builder
	cmd, stdout := writeForever(t, &stderr)
	check(t, stdout.Close())
	wantShellStatus(t, cmd, 141)
	if stderr.Len() > 0 {
		t.Errorf("it complained: %s", &stderr)
	}
}

func TestFailedWriteGives1(t *testing.T) {
	readOnly, err := os.Open(os.DevNull)
	check(t, err)
	defer readOnly.Close()
	cmd := command(t, "-e", "1")
	cmd.Stdout = readOnly
	check(t, cmd.Start())
	wantShellStatus(t, cmd, 1)
}
