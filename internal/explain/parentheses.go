package explain

import (
	"errors"
	"slices"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// longestReread keeps the report of an error quick.
const longestReread = 1 << 20

// withLaterCause adds a mistake further on in the file, if that reaches back to
// the failure. A parenthesis too many ends a definition early, and the rest of
// its body then runs, and fails, before the reader gets to the leftover one.
func withLaterCause(failure *Failure) *Failure {
	at := failure.Span
	if failure.Halted || !at.InUserCode() || at.File.Streamed || len(at.File.Text()) > longestReread {
		return failure
	}
	mistake := firstReadError(at.File)
	reachesBack := func(note value.Note) bool { return note.Span.Known() && note.Span.Start < at.End }
	if mistake == nil || mistake.Span.Start < at.End || !slices.ContainsFunc(mistake.Notes, reachesBack) {
		return failure
	}
	explained := *failure
	cause := value.Note{Text: "the cause may be this " + mistake.Error(), Span: mistake.Span}
	explained.Notes = slices.Concat(failure.Notes, []value.Note{cause}, mistake.Notes)
	return &explained
}

func firstReadError(file *source.File) (mistake *value.Error) {
	text := port.FromFile(file)
	for {
		datum, err := reader.Read(value.Unmetered{}, text)
		if errors.As(err, &mistake) || err != nil || datum == value.EOF {
			return mistake
		}
	}
}
