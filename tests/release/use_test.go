package release

import (
	"regexp"
	"strings"
	"testing"
)

// A use is a run of the command, and what must come of it.
type use struct {
	args   string // split at spaces, except between single quotes
	stdin  string
	status int
	stdout string // a regular expression that must match somewhere
}

var word = regexp.MustCompile(`'[^']*'|\S+`)

// try runs each use in folder.
func try(t *testing.T, folder string, uses []use) {
	t.Helper()
	for _, u := range uses {
		t.Run(u.args, func(t *testing.T) {
			args := word.FindAllString(u.args, -1)
			for i := range args {
				args[i] = strings.Trim(args[i], "'")
			}
			cmd := command(t, args...)
			cmd.Dir = folder
			if got := run(t, cmd, u.stdin, u.status); !regexp.MustCompile(u.stdout).MatchString(got) {
				t.Errorf("with the input %q it wrote %q, want a match for %q", u.stdin, got, u.stdout)
			}
		})
	}
}
