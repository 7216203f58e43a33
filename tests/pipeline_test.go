//go:build unix

package tests

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/iotest"
)

// A pipeline is the command with pipes for its streams. Its input stays open.
type pipeline struct {
	command *exec.Cmd
	output  *os.File
	errors  strings.Builder
}

func inPipeline(t *testing.T, input string, args ...string) *pipeline {
	t.Helper()
	p := &pipeline{command: exec.CommandContext(t.Context(), binary(t), args...)}
	stdin, err := p.command.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	output, stdout, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer stdout.Close()
	t.Cleanup(func() { output.Close() })
	p.output, p.command.Stdout, p.command.Stderr = output, stdout, &p.errors
	if err := p.command.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := stdin.Write([]byte(input)); err != nil {
		t.Fatal(err)
	}
	return p
}

// wantLine reads a line of the output, and nothing beyond it.
func (p *pipeline) wantLine(t *testing.T, want string) {
	t.Helper()
	if got, err := bufio.NewReader(iotest.OneByteReader(p.output)).ReadString('\n'); got != want+"\n" {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

func (p *pipeline) wantEnd(t *testing.T, status int, message string) {
	t.Helper()
	p.command.Wait()
	if got := p.command.ProcessState.ExitCode(); got != status || !strings.Contains(p.errors.String(), message) {
		t.Errorf("got status %d and %q; want %d and %q", got, p.errors.String(), status, message)
	}
}

const endlessOutput = `(let loop () (guard (e (#t #f)) (display "y\n")) (loop))`

func TestClosedPipeEndsQuietly(t *testing.T) {
	p := inPipeline(t, "", "-e", endlessOutput)
	p.wantLine(t, "y")
	p.output.Close()
	if err := p.command.Wait(); err == nil || p.errors.Len() > 0 {
		t.Errorf("got %v and %q", err, p.errors.String())
	}
}

func TestTimeoutEndsABlockedProgram(t *testing.T) {
	for _, program := range []string{"(guard (e (#t 0)) (read))", "(read-line)", endlessOutput} {
		inPipeline(t, "", "--timeout", "300ms", "-e", program).wantEnd(t, 1, "time limit exceeded")
	}
}

func TestInterruptEndsAPipedREPL(t *testing.T) {
	for _, input := range []string{"(+ 1 2)\n", "(+ 1 2) (read)\n", "(+ 1 2) (let loop () (loop))\n"} {
		p := inPipeline(t, input)
		p.wantLine(t, "3")
		if err := p.command.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		p.wantEnd(t, 130, "interrupted")
	}
}
