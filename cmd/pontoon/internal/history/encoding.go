package history

import (
	"bytes"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/pontoon/pontoon/internal/source"
)

// decodeLines returns the lines that are not blank, of a file as any editor saved it.
// Each is decoded by itself, so that one torn within a character spoils no other.
func decodeLines(data []byte) (lines []string) {
	if source.IsUTF16(data) {
		data, _ = io.ReadAll(source.DecodeUTF16(bytes.NewReader(data))) // what is invalid is replaced
	}
	for line := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		text := source.DecodeBytes(bytes.TrimPrefix(line, []byte("\uFEFF")))
		if text = strings.TrimSpace(strings.TrimRight(text, "\x1a")); text != "" {
			lines = append(lines, text)
		}
	}
	return lines
}

// encodeLike returns text as it must be added to a file that begins with start.
func encodeLike(start []byte, text string) []byte {
	var form encoding.Encoding = unicode.UTF8
	if source.IsUTF16(start) {
		form = unicode.UTF16(unicode.Endianness(start[0] == 0xff), unicode.IgnoreBOM)
	}
	data, _ := form.NewEncoder().Bytes([]byte(text)) // every character has an encoding
	return data
}
