//go:build unix

package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const (
	ctrlC, ctrlD, ctrlR = "\x03", "\x04", "\x12"
	upArrow             = "\x1b[A"

	cardQuestion = "Get another card (Y/N)? "
	// Player 1 has 6, then 10, then 20. Player 2 has 8, then 17.
	riggedGame = "(with-deck '(6 8 4 10 9) (lambda () (twenty-one interactive-strategy (stop-at 16))))"
)

func schemeFile(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "student.scm")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestTerminalGame(t *testing.T) {
	sheet := schemeFile(t, "(define (user-says-y?) (eq? (read) 'y))")
	for name, files := range map[string][]string{"the prelude's question": nil, "the sheet's question": {sheet}} {
		t.Run(name, func(t *testing.T) {
			s := atPrompt(t, nil, append([]string{"-i", "../scm/assignment.scm"}, files...)...)
			s.wantWithin(s.press(riggedGame+"\r"), "Opponent visible card: 8\nYour Total: 6\n"+cardQuestion)
			s.send("Y")
			s.await(cardQuestion + "Y")
			s.wantWithin(s.press("\r"), "Your Total: 10\n")
			s.wantWithin(s.press("y\r"), "Your Total: 20\n")
			s.wantWithin(s.press("n\r"), "17", "Player 1", "$1 = 1\n")
			s.send(ctrlD)
			s.wantExit(0)
		})
	}
}

func TestTerminalLeavingAGameKeepsTheREPL(t *testing.T) {
	s := atPrompt(t, nil, "-i", "../scm/assignment.scm")
	s.press(riggedGame + "\r")
	s.wantExactly("maybe so", "Please answer y or n: ")
	if got := s.press(ctrlD); !strings.Contains(got, "the input ended") || strings.Count(got, "\n") != 1 {
		t.Errorf("Ctrl-D gave %q", got)
	}
	s.press(riggedGame + "\r")
	if got := s.press(ctrlC); got != "error: interrupted\n" {
		t.Errorf("Ctrl-C gave %q", got)
	}
	s.wantExactly("(reverse2 '(1 2))", "$1 = (2 1)\n")
}

func TestTerminalResults(t *testing.T) {
	s := atPrompt(t, nil)
	s.wantWithin(s.all, ",help", "(import (assignment))")
	s.wantExactly("(values 1 2)", "$1 = 1\n$2 = 2\n")
	s.wantExactly(`(display "x") (+ $1 $2)`, "x\n$3 = 3\n")
	s.wantExactly(`(display "unfinished")`, "unfinished\n")
	s.wantExactly("(read-line)", "")
	s.wantExactly("a line", "$4 = \"a line\"\n")
	long := s.press("(iota 100)\r")
	s.wantWithin(long, "$5 = (0 1 2 ", "\n      ", " 99)\n")
	for line := range strings.SplitSeq(long, "\n") {
		if len(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestTerminalSaysHowToLeave(t *testing.T) {
	atPrompt(t, nil).wantExactly("exit", "$1 = #<procedure exit>\nTo leave, type (exit) or press Ctrl-D.\n")
}

func TestTerminalEntryOfSeveralLines(t *testing.T) {
	s := atPrompt(t, []string{"NO_COLOR=1"})
	s.wantExactly("(define (f x) ; )", "")
	s.await("...>   ")
	s.wantExactly("(if (> x 0)", "")
	s.await("...>       ")
	s.wantExactly(`"a`, "")
	s.wantExactly(`b"))`, "")
	s.wantExactly("(f 1)", "$1 = \"a\\nb\"\n")

	s.wantExactly("(define (f x)", "")
	if got := s.press("dropped" + ctrlC); got != "" {
		t.Errorf("Ctrl-C gave %q", got)
	}
	s.wantExactly("(string-length (f 1))", "$2 = 3\n")
	s.wantExactly("(list 1", "")
	s.wantWithin(s.press(ctrlD), "(list 1", "^")
	s.wantWithin(s.press("(+ 1 2)) 'dropped\r"), "$3 = 3\n", "^")
	s.wantExactly("4", "$4 = 4\n")
}

func TestTerminalShowsWhatAParenthesisCloses(t *testing.T) {
	s := atPrompt(t, nil)
	s.wantExactly("(list 1", "")
	s.send("(g)")
	s.await("\x1b[1;4m(\x1b[0mg\x1b[1;4m)")
	s.send(")")
	s.await("closes (list 1")
}

func TestTerminalCompletion(t *testing.T) {
	s := atPrompt(t, nil)
	s.wantExactly("(define zebra-count 7) (define zebra-legs 28)", "")
	s.send("(- ZEB\t\t")
	s.await("zebra-count  zebra-legs")
	s.wantExactly("l\t zebra-c\t)", "$1 = 21\n")
	s.wantExactly("\"zebra-c\t\"", "$2 = \"zebra-c\\t\"\n")
	file := schemeFile(t, "(display 'loaded)")
	s.send(",lo\t ")
	s.send("\x1b[200~" + filepath.Dir(file) + "\x1b[201~")
	s.wantExactly("/stu\t", "loaded\nLoaded "+file+".\n")
}

func TestTerminalHistoryAcrossRuns(t *testing.T) {
	env := []string{"PONTOON_HISTORY=" + filepath.Join(t.TempDir(), "history")}
	first, second := atPrompt(t, env), atPrompt(t, env)
	first.wantExactly("(* 6 ; a comment", "")
	first.wantExactly("7)", "$1 = 42\n")
	second.wantExactly("(list '␤ (read))", "")
	second.wantExactly("answer", "$1 = (␤ answer)\n")

	later := atPrompt(t, env)
	later.wantExactly(upArrow, "")
	later.wantExactly("again", "$1 = (␤ again)\n")
	later.wantExactly(ctrlR+"comm", "$2 = 42\n")
}

func TestTerminalPaste(t *testing.T) {
	const file = "(define\t(f\tx)\r\n\t(string-append x \"\ta\r\n  b\"))\r\n\r\n(write (f \"\"))\r\n"
	for name, keys := range map[string]string{"bracketed": "\x1b[200~" + file + "\x1b[201~", "bare": file} {
		t.Run(name, func(t *testing.T) {
			s := atPrompt(t, nil)
			s.send(keys)
			s.await(`"\ta\n  b"`)
		})
	}
}

func TestTerminalInterruptKeepsDefinitions(t *testing.T) {
	s := atPrompt(t, nil)
	s.wantExactly("(define kept 5)", "")
	s.send("(guard (e (#t 'caught)) (display (* 111 3)) (let loop () (loop))) 'dropped\r")
	s.await("333")
	s.send(ctrlC)
	s.wantWithin(s.await(editing), "interrupted")
	s.wantExactly("(guard (e (#t 'caught)) (read))", "")
	s.wantExactly("(half a datum", "")
	s.wantWithin(s.press(ctrlC), "interrupted")
	s.wantExactly("kept", "$1 = 5\n")
}

func TestTerminalSurvivesLimits(t *testing.T) {
	args := []string{"--max-memory", "32MiB"}
	if !testing.Short() {
		args = nil
	}
	s := atPrompt(t, nil, args...)
	s.wantExactly("(define (endless n) (+ 1 (endless n))) (define kept 5)", "")
	s.wantWithin(s.press("(endless 0)\r"), "error", "endless")
	s.wantExactly("kept", "$1 = 5\n")
}

func TestTerminalTimeoutIsPerEvaluation(t *testing.T) {
	s := atPrompt(t, nil, "--timeout", "500ms")
	s.wantExactly("(read)", "")
	s.await("time limit exceeded")
	s.await(editing)
	s.wantWithin(s.press("(let loop () (loop))\r"), "time limit exceeded")
	s.wantExactly("1", "$1 = 1\n")
}

func TestTerminalIsRestoredHoweverItEnds(t *testing.T) {
	for keys, status := range map[string]int{ctrlD: 0, "(car 0)\r" + ctrlD: 0, ",quit\r": 0, "(exit 3)\r": 3, "(emergency-exit 4)\r": 4} {
		s := atPrompt(t, nil)
		s.send(keys)
		s.wantExit(status)
	}
	killed := atPrompt(t, nil)
	killed.check(killed.command.Process.Signal(syscall.SIGTERM))
	killed.wantExit(128 + int(syscall.SIGTERM))

	reading := atPrompt(t, nil, "-e", "(read)")
	reading.send(ctrlC)
	reading.wantWithin(reading.wantExit(130), "interrupted")

	late := onTerminal(t, nil, "--timeout", "100ms", "-e", "(read)")
	late.wantWithin(late.wantExit(1), "time limit exceeded")
}

func TestTerminalColour(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[[0-9;]*m`)
	for setting, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		s := atPrompt(t, []string{setting})
		s.wantWithin(s.press("(if #t (car \"a\"))\r"), "expected a pair")
		if got := colour.MatchString(s.all); got != want {
			t.Errorf("with %s: %q", setting, s.all)
		}
	}
}

func TestTerminalThatIsDumb(t *testing.T) {
	s := onTerminal(t, []string{"TERM=dumb"}, "-i", "../scm/assignment.scm")
	for _, turn := range [][2]string{
		{"pontoon> ", "(car\r"}, {"...> ", "0)\r"}, {"expected a pair", ""},
		{"pontoon> ", riggedGame + "\r"}, {cardQuestion, ctrlC}, {"interrupted", ""},
		{"pontoon> ", riggedGame + "\r"}, {cardQuestion, "N\r"}, {"$1 = 1", ""},
		{"pontoon> ", ctrlD},
	} {
		s.await(turn[0])
		s.send(turn[1])
	}
	s.wantExit(0)
	if strings.Contains(s.all, "\x1b") {
		t.Errorf("escapes in %q", s.all)
	}
}

func TestTerminalGetsNoEscapesFromValues(t *testing.T) {
	s := atPrompt(t, nil)
	s.wantExactly(`(define title "\x1b;]0;x\x7;")`, "")
	for _, line := range []string{"title", "(string->symbol title)", "(car title)", "(error title title)", "(load title)"} {
		s.wantWithin(s.press(line+"\r"), "]0;x")
	}
	for _, line := range []string{"(car \"\x1b]0;x\")", ",help \x1b]0", ",load \x1b]0"} {
		s.wantWithin(s.press("\x1b[200~"+line+"\x1b[201~\r"), "]0")
	}
	if strings.Contains(s.all, "\x1b]") {
		t.Errorf("escapes in %q", s.all)
	}
	s.press("(display title)\r")
	s.wantWithin(s.all, "\x1b]0;x\a")
}

func TestTerminalMentionsEchoAfterASilentRun(t *testing.T) {
	for text, want := range map[string]bool{"(+ 1 2)": true, "(display 3)": false} {
		if got := onTerminal(t, nil, schemeFile(t, text)).wantExit(0); strings.Contains(got, "--echo") != want {
			t.Errorf("%s gave %q", text, got)
		}
	}
}

func TestTerminalWordKeys(t *testing.T) {
	s := atPrompt(t, nil)
	s.wantExactly("'(aa שלום עולם\x17)", "$1 = (aa שלום)\n")
	s.wantExactly("'(\x19 bb)\x1bb\x1bd", "$2 = (עולם)\n")
}

func TestTerminalSuspendKeepsTheLine(t *testing.T) {
	s := atPrompt(t, nil)
	s.press("(+ 1\x1a") // with no shell to control it, the job goes on at once
	s.wantExactly(" 2)", "$1 = 3\n")
}

func TestTerminalHistoryThatIsNoFile(t *testing.T) {
	for _, path := range []string{"/dev/full", "/dev/zero", "/dev/tty", namedPipe(t), t.TempDir(), os.DevNull} {
		if _, err := os.Stat(path); err != nil {
			continue // macOS has no /dev/full
		}
		s := atPrompt(t, []string{"PONTOON_HISTORY=" + path})
		if warned := strings.Contains(s.all, "is not a regular file"); warned != (path != os.DevNull) {
			t.Errorf("%s gave %q", path, s.all)
		}
		s.wantExactly("(+ 1 2)", "$1 = 3\n")
		s.wantExactly(upArrow, "$2 = 3\n")
	}
}
