package display

import (
	"strings"
	"testing"
)

func TestFittingText(t *testing.T) {
	for _, c := range [][2]string{
		{Escape("a\x1b[2J\n\t\u202e\u009bé"), `a\x1b;[2J\n\t\x202e;\x9b;é`},
		{Escape("می\u200cروم"), "می\u200cروم"},
		{EscapeLines("a\n\tb\a"), "a\n    b\\a"},
		{Head("λλλ", 2), "λλ..."},
		{Head("λλλ", 3), "λλλ"},
		{Tail("abλ", 2), "...bλ"},
		{Columns([]string{"漢字", "b", "c"}, 12), "漢字  c\nb\n"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestProgressErasesWhatItShowed(t *testing.T) {
	var screen strings.Builder
	line := Progress{Screen: &screen}
	for _, text := range []string{"", "10%", "9%", "", ""} {
		line.Show(text)
	}
	if got, want := screen.String(), "10%\b\b\b9% \b\b\b  \b\b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
