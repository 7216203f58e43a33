package release

import (
	"encoding/json"
	"strings"
	"testing"
)

// The runs in games.json also use the flags that set up a game.
func TestGamesJSON(t *testing.T) {
	var runs []struct {
		Args  []string
		Stdin string
		Want  json.RawMessage
	}
	check(t, json.Unmarshal([]byte(read(t, "testdata/games.json")), &runs))
	folder := folderWith(t, map[string]string{"words": "dark\ndog\nit's\n"})
	for _, r := range runs {
		t.Run(strings.Join(r.Args, " "), func(t *testing.T) {
			cmd := command(t, append(r.Args, "--json")...)
			cmd.Dir = folder
			got := run(t, cmd, r.Stdin, 0)
			wantJSON(t, got, string(r.Want))
			if strings.Count(got, "\n") != 1 {
				t.Errorf("%q is not one line", got)
			}
		})
	}
}

func TestGamesJSONKeepsAllDigits(t *testing.T) {
	try(t, t.TempDir(), []use{
		{args: "wythoff --json --size 10^30", stdout: `"size": ?10{30}[,}]`},
		{args: "wythoff --json --size 1e30", stdout: `"size": ?10{30}[,}]`},
		{args: "parse --json 123456789012345678901", stdout: `"value": ?123456789012345678901[,}]`},
	})
}
