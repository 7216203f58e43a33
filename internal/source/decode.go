package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the most bytes of text that a File may be given, so that offsets fit
// in a Span.
const MaxSize = 1 << 30

// Decode returns the text of a file as an editor saved it: in UTF-8, in UTF-16
// with a byte order mark, or else in Windows-1252, with any kind of line ending
// and perhaps a final Ctrl-Z.
func Decode(name string, data []byte) (*File, error) {
	if isDrRacketBinary(data) {
		return nil, fmt.Errorf("%s is in DrRacket's binary format; save it as text, with File > Save Other > Save Definitions As Text", name)
	}
	for _, format := range otherFormats {
		if bytes.HasPrefix(data, []byte(format.start)) {
			return nil, fmt.Errorf("%s is %s, %w; %s", name, format.name, ErrNotText, format.advice)
		}
	}
	if IsUTF16(data) {
		var err error
		if data, err = io.ReadAll(DecodeUTF16(bytes.NewReader(data))); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	text := DecodeBytes(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if len(text) > MaxSize {
		return nil, fmt.Errorf("%s is too large; the limit for source text is 1 GiB", name)
	}
	return NewFile(name, CleanLineEnds(strings.TrimRight(text, "\x1a"))), nil
}

// ErrNotText is the cause of the refusal of a document or an archive.
var ErrNotText = errors.New("not plain text")

// otherFormats are those that people take for text, or hand in with the wrong name.
var otherFormats = []struct{ start, name, advice string }{
	{"PK\x03\x04", "a zip archive or a Word document", "unpack it, or save the code from a text editor"},
	{"PK\x05\x06", "an empty zip archive", "save the code from a text editor"},
	{"\x1f\x8b\x08", "a gzip archive", "unpack it first"},
	{"%PDF-", "a PDF document", "save the code from a text editor"},
	{`{\rtf`, "an RTF document", "save it as plain text"},
	{"\xd0\xcf\x11\xe0\xa1\xb1", "a Word document", "save it as plain text"},
}

func isDrRacketBinary(data []byte) bool {
	head := data[:min(len(data), 64)]
	return bytes.Contains(head, []byte("WXME")) &&
		regexp.MustCompile(`^(#reader\(lib ?"read\.ss" ?"wxme"\))?WXME\d{4}`).Match(head)
}

// IsUTF16 reports whether data starts with a byte order mark of UTF-16.
func IsUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// DecodeUTF16 turns UTF-16 that starts with a byte order mark into UTF-8.
func DecodeUTF16(r io.Reader) io.Reader {
	return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(r)
}

// DecodeBytes reads data as UTF-8 if that is valid, and otherwise as Windows-1252.
func DecodeBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	text, _ := charmap.Windows1252.NewDecoder().Bytes(data) // every byte decodes
	return string(text)
}

// CleanLineEnds turns CRLF and a lone CR into "\n".
func CleanLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
