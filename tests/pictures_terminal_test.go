//go:build unix

package tests

import (
	"strings"
	"testing"
)

func TestTerminalPictureFitsTheScreen(t *testing.T) {
	for name, c := range map[string]struct {
		env  []string
		cell string
	}{
		"in greys":       {nil, "▀"},
		"without colour": {[]string{"NO_COLOR=1"}, "⣿"},
	} {
		t.Run(name, func(t *testing.T) {
			s := onTerminal(t, c.env, "-e", importPictures+`(paint black) (display "done")`)
			if got, want := s.await("done"), strings.Repeat(strings.Repeat(c.cell, 44)+"\n", 22); got != want {
				t.Errorf("on 80 columns and 24 rows, got\n%s", got)
			}
			s.wantExit(0)
		})
	}
}
