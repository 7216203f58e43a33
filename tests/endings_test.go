//go:build unix

package tests

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// Under nohup, or in the background, these signals are ignored, and a command would inherit
// that and never end. It does not inherit a handler.
func init() {
	for _, sent := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(sent) {
			signal.Notify(make(chan os.Signal, 1), sent)
		}
	}
}

// An unflushedProgram leaves "kept" in a file port's buffer, and then prints 333.
type unflushedProgram struct{ file, source string }

func leaveUnflushed(t *testing.T) unflushedProgram {
	file := filepath.Join(t.TempDir(), "log")
	return unflushedProgram{file, fmt.Sprintf(`(display "kept" (open-output-file %q)) (display (* 111 3)) (newline) (flush-output)`, file)}
}

// then returns one form, since the ports are flushed after each.
func (u unflushedProgram) then(rest string) string { return "(begin " + u.source + " " + rest + ")" }

func (u unflushedProgram) wantKept(t *testing.T) {
	t.Helper()
	if got, err := os.ReadFile(u.file); string(got) != "kept" {
		t.Errorf("the file holds %q, %v", got, err)
	}
}

func namedPipe(t *testing.T) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(name, 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// wantEnding waits for the command, and compares how it ended, in the words of package os.
func wantEnding(t *testing.T, command *exec.Cmd, want string) {
	t.Helper()
	command.Wait()
	if got := command.ProcessState.String(); got != want {
		t.Errorf("it ended with %q, want %q", got, want)
	}
}

func (p *pipeline) signal(t *testing.T, signal syscall.Signal) {
	t.Helper()
	if err := p.command.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func TestSignalsFlushEveryPort(t *testing.T) {
	// No poll comes between the 333 and this, so it is printed whenever the signal arrives.
	const last = `(display "last") `
	silentPipe := namedPipe(t)
	waits := map[string]string{
		"a loop":         "(let loop () (guard (e (#t 0)) 1) (loop))",
		"stdin":          "(read)",
		"opening a pipe": fmt.Sprintf("(open-input-file %q)", namedPipe(t)),
		"reading a pipe": fmt.Sprintf("(open-output-file %[1]q) (read-line (open-input-file %[1]q))", silentPipe),
		"loading a pipe": fmt.Sprintf("(open-output-file %[1]q) (load %[1]q)", silentPipe),
	}
	for signal, ending := range map[syscall.Signal]string{
		syscall.SIGTERM: "signal: terminated", syscall.SIGHUP: "signal: hangup",
		syscall.SIGINT: "exit status 130", syscall.SIGQUIT: "exit status 2",
	} {
		for name, wait := range waits {
			t.Run(signal.String()+" in "+name, func(t *testing.T) {
				program := leaveUnflushed(t)
				p := inPipeline(t, "", "-e", program.then(last+wait))
				p.wantLine(t, "333")
				p.signal(t, signal)
				if rest, err := io.ReadAll(p.output); string(rest) != "last" {
					t.Errorf("stdout ended with %q, %v", rest, err)
				}
				wantEnding(t, p.command, ending)
				program.wantKept(t)
				if quiet := strings.HasPrefix(ending, "signal"); quiet && p.errors.Len() > 0 {
					t.Errorf("it complained: %s", &p.errors)
				}
			})
		}
	}
}

func TestSignalsFlushInEveryMode(t *testing.T) {
	const loop = "(let loop () (loop))"
	for name, start := range map[string]func(*testing.T, string) *pipeline{
		"a file":       func(t *testing.T, form string) *pipeline { return inPipeline(t, "", schemeFile(t, form)) },
		"a piped REPL": func(t *testing.T, form string) *pipeline { return inPipeline(t, form+"\n") },
		"play":         func(t *testing.T, form string) *pipeline { return inPipeline(t, "", "play", "--house", form) },
	} {
		t.Run(name, func(t *testing.T) {
			program := leaveUnflushed(t)
			p := start(t, program.then(loop))
			p.wantLine(t, "333")
			p.signal(t, syscall.SIGTERM)
			wantEnding(t, p.command, "signal: terminated")
			program.wantKept(t)
		})
	}
}

func TestFullPipeDoesNotCostTheFiles(t *testing.T) {
	const flood = "(display (make-string 2000000 #\\y) %s) (read)"
	stdout := fmt.Sprintf(flood, "(current-output-port)")
	for name, c := range map[string]struct {
		signal       syscall.Signal
		rest, ending string
	}{
		"stdout":       {syscall.SIGTERM, stdout, "signal: terminated"},
		"Ctrl-C":       {syscall.SIGINT, stdout, "exit status 130"},
		"a named pipe": {syscall.SIGTERM, fmt.Sprintf(flood, fmt.Sprintf("(open-output-file %q)", namedPipe(t))), "signal: terminated"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := leaveUnflushed(t)
			p := inPipeline(t, "", "-e", program.then(c.rest))
			p.wantLine(t, "333")
			p.signal(t, c.signal)
			wantEnding(t, p.command, c.ending)
			program.wantKept(t)
		})
	}
}

func TestClosedPipeFlushesTheFiles(t *testing.T) {
	program := leaveUnflushed(t)
	p := inPipeline(t, "", "-e", program.then(endlessOutput))
	p.wantLine(t, "333")
	p.output.Close()
	wantEnding(t, p.command, "signal: broken pipe")
	program.wantKept(t)
}

func TestClosedStderrFlushesTheRest(t *testing.T) {
	reader, stderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer stderr.Close()
	reader.Close()
	program := leaveUnflushed(t)
	command := exec.CommandContext(t.Context(), binary(t), "-e",
		program.then(`(let loop () (guard (e (#t 0)) (display 1 (current-error-port))) (loop))`))
	command.Stderr = stderr
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	wantEnding(t, command, "signal: broken pipe")
	program.wantKept(t)
}

func TestIgnoredHangupStaysIgnored(t *testing.T) {
	command := exec.CommandContext(t.Context(), "sh", "-c", `trap "" HUP; exec "$0" "$@"`, binary(t), "-e", "(display 'ready) (read)")
	stdin, _ := command.StdinPipe()
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	io.CopyN(io.Discard, stdout, int64(len("ready")))
	command.Process.Signal(syscall.SIGHUP)
	io.WriteString(stdin, "answer\n")
	if rest, _ := io.ReadAll(stdout); !strings.Contains(string(rest), "answer") {
		t.Errorf("stdout ended with %q", rest)
	}
	wantEnding(t, command, "exit status 0")
}

func TestTerminalSignalsKeepFilesHistoryAndModes(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		for name, c := range map[string]struct{ rest, ready string }{
			"a loop": {"(let loop () (loop))", ""}, "a question": {"(read)", editing}, "the prompt": {"", editing},
		} {
			t.Run(signal.String()+" in "+name, func(t *testing.T) {
				program, history := leaveUnflushed(t), filepath.Join(t.TempDir(), "history")
				s := atPrompt(t, []string{"PONTOON_HISTORY=" + history})
				s.send(program.then(c.rest) + "\r")
				s.await("333\r\n")
				s.await(c.ready)
				s.check(s.command.Process.Signal(signal))
				if rest := s.wantExit(128 + int(signal)); strings.Contains(rest, "error") {
					t.Errorf("it complained: %q", rest)
				}
				program.wantKept(t)
				if got, err := os.ReadFile(history); !strings.Contains(string(got), "(* 111 3)") {
					t.Errorf("the history is %q, %v", got, err)
				}
			})
		}
	}
}

func TestTerminalSignalKeepsAnUnfinishedEntry(t *testing.T) {
	history := filepath.Join(t.TempDir(), "history")
	s := atPrompt(t, []string{"PONTOON_HISTORY=" + history})
	s.wantExactly("(define (f x)", "")
	s.await("...>")
	s.check(s.command.Process.Signal(syscall.SIGHUP))
	s.wantExit(129)
	if got, err := os.ReadFile(history); string(got) != "pontoon history 1\n\"(define (f x)\"\n" {
		t.Errorf("the history is %q, %v", got, err)
	}
}

func TestTerminalSignalEndsAMatch(t *testing.T) {
	s := atPrompt(t, nil, "play")
	s.check(s.command.Process.Signal(syscall.SIGTERM))
	s.wantExit(143)
}

func TestTerminalInterruptsTheReadingOfAPipe(t *testing.T) {
	s := atPrompt(t, nil)
	s.send(fmt.Sprintf("(begin (display (* 111 3)) (open-input-file %q))\r", namedPipe(t)))
	s.await(doneEditing)
	s.await("333")
	s.send(ctrlC)
	s.wantWithin(s.await(editing), "interrupted")
	s.wantExactly("1", "$1 = 1\n")
}
