package release

import "testing"

func TestExitStatuses(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"one.scm":  "(define one 1) (display one)",
		"two.scm":  "(define one 2)",
		"spec.scm": `(grading-spec 1) (question 1 "One" (answers one) (check "is 1" (expect one 1)))`,
		"bad.scm":  `(grading-spec 1) (question 1 "One" (answers one) (check "is 1" (no-such-name)))`,
	})
	try(t, folder, []use{
		{args: "one.scm", status: 0},
		{args: "-e '(car 1)'", status: 1},
		{args: "-e '(car 1'", status: 1},
		{args: `-e '(import (srfi 64)) (test-begin "t") (test-assert #t) (test-end)'`, status: 0},
		{args: `-e '(import (srfi 64)) (test-begin "t") (test-assert #f) (test-end)'`, status: 1},
		{stdin: "(car 1)\n(+ 1 2)\n", status: 1, stdout: `^3\n$`},
		{args: "--no-such-flag", status: 2},
		{args: "--timeout soon", status: 2},
		{args: "one.scm absent.scm", status: 2, stdout: `^$`},
		{args: "-e '(exit) (car 1)'", status: 0},
		{args: "-e '(exit #t) (car 1)'", status: 0},
		{args: "-e '(exit #f)'", status: 1},
		{args: "-e '(exit 7)'", status: 7},
		{args: "-e '(exit 259)'", status: 3},
		{args: "-e '(emergency-exit 9)'", status: 9},

		{args: "grade --spec spec.scm one.scm", status: 0},
		{args: "grade --spec spec.scm two.scm", status: 1},
		{args: "grade --spec spec.scm absent.scm", status: 2},
		{args: "grade --spec bad.scm one.scm", status: 2},
		{args: "grade --format none one.scm", status: 2},
		{args: "grade --class . --format gradescope", status: 2},
		{args: "grade", status: 2},

		{args: "button 3 1 4 1 5", status: 0},
		{args: "button 2 2 1", status: 0},
		{args: "button 0", status: 1},
		{args: "button --no-such-flag", status: 2},
		{args: "wythoff", status: 0},
		{args: "wythoff --from 7,7", status: 0},
		{args: "wythoff --from 8,8", status: 1},
		{args: "wythoff --no-such-flag", status: 2},
		{args: "ghost bear", status: 0},
		{args: "ghost cat", status: 0},
		{args: "ghost --prefix x cat", status: 1},
		{args: "ghost --no-such-flag", status: 2},
		{args: "parse 12", status: 0},
		{args: "parse --single-digit 12", status: 1},
		{args: "parse '(1 2 + 3)'", status: 1},
		{args: "parse --no-such-flag", status: 2},
		{args: "play", stdin: "q\n", status: 0},
		{args: "play --house 1", status: 2},
		{args: "play --no-such-flag", status: 2},
	})
}
