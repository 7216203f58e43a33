//go:build unix

package tests

import (
	"strings"
	"syscall"
	"testing"
)

const (
	rightArrow, leftArrow, homeKey, endKey = "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F"

	steppedProgram = `
(define (fact n) (if (= n 1) 1 (* n (fact (- n 1)))))
(define (p) (p))
(define total 0)
(define (add! n) (display n) (set! total n))`
)

// stepping starts ,step, and waits for its first drawing.
func stepping(t *testing.T, entry string, flags ...string) *terminal {
	t.Helper()
	s := atPrompt(t, nil, append([]string{"-i", schemeFile(t, steppedProgram)}, flags...)...)
	s.drawingAfter(entry + "\r")
	return s
}

// drawingAfter sends keys, and returns the next drawing up to its line of help.
func (s *terminal) drawingAfter(keys string) string {
	s.t.Helper()
	s.send(keys)
	s.await("\x1b[J")
	for !strings.Contains(s.all[s.seen:], "q: leave") && s.more() {
	}
	// The line editor clears the screen below its line too.
	drawn, _, _ := strings.Cut(s.all[s.seen:], "Right or Enter")
	if last := strings.LastIndex(drawn, "\x1b[J"); last >= 0 {
		s.seen += last
	}
	return s.await("Right or Enter")
}

func (s *terminal) wantDrawing(keys, want string) {
	s.t.Helper()
	if got := s.drawingAfter(keys); got != want {
		s.t.Fatalf("%q drew\n%swant\n%s", keys, got, want)
	}
}

func (s *terminal) leaveSteps(key string) {
	s.t.Helper()
	s.send(key)
	s.await("pontoon> ")
}

func TestTerminalStepsAreMarked(t *testing.T) {
	for result, env := range map[string][]string{"1;32": nil, "1": {"NO_COLOR=1"}} {
		s := onTerminal(t, env, "--step", "(+ 1 (* 2 3))")
		s.wantExit(0)
		s.wantWithin(s.all, "(+ 1 \x1b[4m(* 2 3)\x1b[0m)\r\n", "\x1b[4;"+result+"m6\x1b[0m", "\n\x1b["+result+"m7\x1b[0m\r\n")
	}
	s := onTerminal(t, []string{"TERM=dumb"}, "--step", "(+ 1 2)")
	if s.wantExit(0); s.all != "(+ 1 2)\r\n3\r\n" {
		t.Errorf("a dumb terminal got %q", s.all)
	}
}

func TestTerminalStepsGoForwardsAndBack(t *testing.T) {
	const first = "(fact 2)\nStep 0. Next: substitute the operands in the procedure's body.\n"
	const second = "(fact 2)\n(* 2 (fact 1))\nStep 1. Next: substitute the operands in the procedure's body.\n"
	const last = "(fact 2)\n(* 2 (fact 1))\n(* 2 1)\n2\nStep 3: this is the value.\n"
	s := stepping(t, ",step --short (fact 2)")
	s.wantDrawing(rightArrow, second)
	s.wantDrawing(leftArrow, first)
	s.wantDrawing(leftArrow, first)
	s.wantDrawing("\r", second)
	s.wantDrawing(endKey, last)
	s.wantDrawing(" ", last)
	s.wantDrawing(homeKey, first)
	// The drawing before had four steps and two rows below them.
	s.wantWithin(s.all[strings.LastIndex(s.all, "this is the value"):], "\r\x1b[6A\x1b[J")
	s.leaveSteps("q")
	s.wantExactly("(fact 3)", "$1 = 6\n")
	s.send(ctrlD)
	s.wantExit(0)
}

func TestTerminalStepsGoBackFromAStop(t *testing.T) {
	s := stepping(t, ",step (add! 5)")
	s.wantWithin(s.drawingAfter(endKey), "; prints \"5\"\n(set! total 5)\n", "hint: substitution takes a name", "(draw-environment)", "Step 2 is the last.")
	s.wantDrawing("p", "(add! 5)\n(begin (display 5) (set! total 5))\nStep 1. Next: apply the primitive procedure.\n")
	s.leaveSteps(ctrlC)
	s.wantExactly("total", "$1 = 0\n")
}

func TestTerminalStepsFitTheScreen(t *testing.T) {
	s := stepping(t, ",step --short --max-steps 120 (fact -1000000000)")
	drawing := s.drawingAfter(endKey)
	s.wantWithin(drawing, "-1000000120)", "not ended after 120 steps")
	rows := strings.Split(drawing, "\n")
	for _, row := range rows {
		if len(rows) > 22 || len(row) > 79 {
			t.Fatalf("this does not fit:\n%s", drawing)
		}
	}
	s.send("q")
	s.await("pontoon> ")
}

func TestTerminalEndlessStepIsStopped(t *testing.T) {
	const endless = ",step (sort '(1 2) (lambda (a b) (p)))"
	s := stepping(t, endless, "--timeout", "0.3")
	s.send("n")
	s.await("time limit exceeded")

	s = stepping(t, endless)
	s.send("n")
	// The terminal gets its usual modes back while a step takes long.
	s.await(doneEditing)
	s.send(ctrlC)
	s.await("interrupted")
	s.await("pontoon> ")
	s.wantExactly("(fact 3)", "$1 = 6\n")
}

func TestTerminalIsRestoredAfterASignalAmongSteps(t *testing.T) {
	s := stepping(t, ",step (fact 2)")
	s.check(s.command.Process.Signal(syscall.SIGTERM))
	s.wantExit(143)
}
