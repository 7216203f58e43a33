package observe

import (
	"cmp"
	"strings"

	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

// Maker returns the name of the procedure whose call made a frame, or else the keyword that did.
func Maker(frame *value.Frame) string {
	if frame.Procedure == nil {
		return cmp.Or(reader.FirstWord(frame.Span), "let")
	} else if IsByUser(frame) && frame.Procedure.Name != "" {
		return frame.Procedure.Name
	}
	return cmp.Or(reader.FirstWord(frame.Span), "lambda")
}

// IsByUser reports whether a frame is that of a procedure which the user wrote. That of a let is
// not, and nor is that of the hidden procedure in a form such as guard or cons-stream.
func IsByUser(frame *value.Frame) bool {
	if frame.Procedure == nil {
		return false
	}
	keyword, name := strings.ToLower(reader.FirstWord(frame.Span)), strings.ToLower(frame.Procedure.Name)
	return !frame.Span.Known() || strings.HasSuffix(keyword, "lambda") || keyword == "λ" ||
		name != "" && strings.Contains(strings.ToLower(frame.Span.Text()), name)
}
