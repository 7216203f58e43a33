package pontoon

import (
	"errors"
	"io"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Names returns, sorted, the variables and keywords that a script could use now. It is nil
// where a call would fail with [ErrBusy].
func (in *Interpreter) Names() (names []string) {
	in.bridge.Hold(func() error {
		names = in.bridge.Names()
		return nil
	})
	return names
}

// Incomplete reports whether text ends inside a form, a string or a comment, with no mistake
// before that, so that a console should ask for another line. It runs none of the text.
func Incomplete(text string) bool {
	for entry := port.FromString(source.CleanLineEnds(text)); ; {
		if datum, err := reader.Read(value.Unmetered{}, entry); err != nil || datum == value.EOF {
			return errors.Is(err, io.ErrUnexpectedEOF)
		}
	}
}
