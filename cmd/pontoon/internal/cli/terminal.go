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

// RoomForPicture returns the size of a terminal, less the rows for the prompts before
// and after a picture, and the last column, after which some terminals wrap at once.
func RoomForPicture(screen *os.File) (columns, rows int) {
	columns, rows, err := term.GetSize(int(screen.Fd()))
	if err != nil || columns <= 0 || rows <= 0 {
		columns, rows = 80, 24
	}
	return columns - 1, rows - 2
}
