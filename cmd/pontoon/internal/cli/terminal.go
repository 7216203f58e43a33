package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
)

// Terminal returns a reader or writer as a file if it is a terminal, or else nil.
func Terminal[Stream any](stream Stream) *os.File {
	if file, ok := any(stream).(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// TakesEscapes reports whether w is a terminal that obeys escape sequences.
func TakesEscapes(w io.Writer) bool {
	return Terminal(w) != nil && os.Getenv("TERM") != "dumb" && lineedit.EnableEscapes(Terminal(w))
}

// TakesColour reports whether w can show colour, and the user wants it.
func TakesColour(w io.Writer) bool { return TakesEscapes(w) && os.Getenv("NO_COLOR") == "" }
