package gradecmd

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestProgressOnATerminal(t *testing.T) {
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Skip(err)
	}
	defer screen.Close()
	shown := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(screen) // it ends in an error when the terminal closes
		shown <- text
	}()
	Run([]string{"--class", folderOf(t, map[string]string{"a.scm": "(define mapi map)", "b.scm": "(define mapi map)"})}, nil, io.Discard, terminal)
	terminal.Close()
	back := strings.Repeat("\b", 13)
	want := "graded 0 of 2" + back + "graded 1 of 2" + back + strings.Repeat(" ", 13) + back
	if got := string(<-shown); got != want {
		t.Errorf("the terminal got %q, want %q", got, want)
	}
}
