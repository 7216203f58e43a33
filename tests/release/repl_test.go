package release

import (
	"strings"
	"testing"
)

// A new command must not take over an abbreviation of an old one.
func TestREPLCommands(t *testing.T) {
	folder := folderWith(t, map[string]string{"a.scm": `(display "a")`, "b.scm": `(display "b")`})
	for _, c := range []struct {
		name string
		use  // its input has @ for the command
	}{
		{"help", use{stdin: "@\n", stdout: `,apropos`}},
		{"help", use{stdin: "(define (mine first second) 1)\n@ mine\n", stdout: `\(mine first second\)`}},
		{"apropos", use{stdin: "@ table-upd\n", stdout: `hash-table-update!/default`}},
		{"load", use{stdin: "@ b.scm\n", stdout: `^b\s*$`}},
		{"reload", use{args: "-i a.scm", stdin: "@\n,load b.scm\n@\n", stdout: `^a\s*a\s*b\s*b\s*$`}},
		{"time", use{stdin: "@ (string #\\o #\\k)\n", stdout: `(?s)\d.*\n"ok"\n$`}},
		{"expand", use{stdin: "(define-syntax m (syntax-rules () ((_ x) (f x x))))\n@ (m y)\n", stdout: `^\(f y y\)\n$`}},
		{"quit", use{stdin: "1\n@\n2\n", stdout: `^1\n$`}},
	} {
		spellings := []string{strings.ToUpper(c.name)}
		for i := range len(c.name) {
			spellings = append(spellings, c.name[:i+1])
		}
		for _, spelling := range spellings {
			u := c.use
			u.stdin = strings.ReplaceAll(u.stdin, "@", ","+spelling)
			t.Run(spelling, func(t *testing.T) { try(t, folder, []use{u}) })
		}
	}
}
