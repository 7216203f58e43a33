package value

import "github.com/pontoon/pontoon/internal/source"

// A Form is a datum that was read as code, with the place of each part.
type Form struct {
	Datum Value
	Span  source.Span
	// Cars gives, for each pair that was read, the span of its car.
	Cars map[*Pair]source.Span
	// FoldedUnasked says that its case was folded although its text did not ask for that.
	FoldedUnasked bool
	// Lang is what the #lang line above it names, or "".
	Lang string
}

// IsEnd reports whether the input ended before a form, as opposed to having a
// written #!eof.
func (f Form) IsEnd() bool { return f.Datum == EOF && f.Span.Start == f.Span.End }
