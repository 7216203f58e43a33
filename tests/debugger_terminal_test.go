//go:build unix

package tests

import (
	"strings"
	"testing"
)

const debugPrompt = "debug> "

func TestTerminalCtrlCStopsInTheDebugger(t *testing.T) {
	s := atPrompt(t, nil, "--debug")
	s.wantExactly(`(define (spin n stop) (if (= n 1) (display "spinning\n")) (if stop 'stopped (spin (+ n 1) #f)))`, "")
	s.wantExactly("(define done #f) (define (wait n) (if (= n 1) (display 'waiting)) (if done 'released (wait (+ n 1))))", "")
	s.send("(wait 0)\r")
	s.await(doneEditing)
	s.await("waiting")
	s.send(ctrlC)
	s.wantWithin(s.await(editing), "Interrupted.\n", "] in (wait ", "Enter repeats a move")
	s.await(debugPrompt)
	s.wantExactly("(> n 0)", "$1 = #t\n")

	// Ctrl-C ends a question of the user's, and leaves the program waiting.
	s.send("(spin 0 #f)\r")
	s.await(doneEditing)
	s.await("spinning")
	s.send(ctrlC)
	s.wantWithin(s.await(editing), "interrupted")
	first, second := s.press(",back\r"), s.press("\r")
	if !strings.Contains(first, "[step ") || !strings.Contains(second, "[step ") || first == second {
		t.Errorf("going back gave %q, and Enter then %q", first, second)
	}
	s.press(",into 2\r")
	s.wantExactly("(set! done #t)", "")
	s.wantExactly(",continue", "$2 = released\n")
	s.await("pontoon> ")
	s.send(ctrlD)
	s.wantExit(0)
}

func TestTerminalCtrlCInALoopWithNoSteps(t *testing.T) {
	// No step may come between the word and the loop, or Ctrl-C might stop the program there.
	s := onTerminal(t, nil, "--debug", "-e", `(define blanks (cons-stream "" blanks))
(define words (cons "started" (make-promise (stream-cdr blanks))))
(define (f x) (stream-for-each display words) x) (f 7)`)
	s.await("started")
	s.send(ctrlC)
	s.wantWithin(s.await(editing), "interrupted", "] in (f 7)", "was stopped")
	s.send(ctrlD)
	s.wantExit(130)
}

func TestTerminalDebuggerOfAScript(t *testing.T) {
	for name, row := range map[string]struct {
		program, keys string
		status        int
	}{
		"an error":              {"(car local)", ctrlD, 1},
		"an error, and quit":    {"(car local)", ",quit\r", 1},
		"an error, and exit":    {"(car local)", "(exit 4)\r", 4},
		"a stop that goes on":   {"(bkpt)", ",continue\r", 0},
		"a stop that is left":   {"(bkpt)", ctrlD, 1},
		"a stop that is quit":   {"(bkpt)", ",quit\r", 1},
		"a stop, and then exit": {"(bkpt)", "(exit 4)\r", 4},
	} {
		t.Run(name, func(t *testing.T) {
			s := atPrompt(t, nil, "--debug", schemeFile(t, "(define (f local) "+row.program+") (f 5)"))
			s.wantExactly("local", "$1 = 5\n")
			s.send(row.keys)
			s.wantExit(row.status)
		})
	}
}

func TestTerminalDebuggerLeavesTheProgramItsInput(t *testing.T) {
	s := atPrompt(t, nil, "--debug")
	s.wantExactly("(define (f) (let ((first (read))) (bkpt) (list first (read))))", "")
	s.wantExactly("(f)", "")
	if got := s.press("one two\r"); !strings.Contains(got, "stops here") || strings.Contains(got, "two") {
		t.Fatalf("got %q", got)
	}
	s.wantExactly("first", "$1 = one\n")
	s.wantExactly(",continue", "$2 = (one two)\n")
}

func TestTerminalLeavingTheDebuggerKeepsTheREPL(t *testing.T) {
	s := atPrompt(t, nil, "--debug")
	s.wantExactly("(define (f local-name) (bkpt) (car local-name))", "")
	s.press("(f 1)\r")
	s.wantExactly("local-n\t", "$1 = 1\n")
	if got := s.press(ctrlD); got != "" {
		t.Errorf("Ctrl-D gave %q", got)
	}
	s.await("pontoon> ")
	s.press("(f 2)\r")
	s.wantWithin(s.press(",continue\r"), "expected a pair, got 2", "failed")
	s.await(debugPrompt)
	s.press(ctrlD)
	s.await("pontoon> ")
	s.send(ctrlD)
	s.wantExit(0)
}

func TestTerminalTimeStandsStillInTheDebugger(t *testing.T) {
	s := atPrompt(t, nil, "--debug", "--timeout", "2", "-e", "(bkpt) (display 'resumed) (let loop () (loop))")
	// This takes as long as the program is allowed.
	s.wantWithin(s.press("(let loop () (loop))\r"), "time limit exceeded")
	s.wantWithin(s.press(",continue\r"), "resumed", "time limit exceeded", "was stopped")
	s.send(ctrlD)
	s.wantExit(1)
}
