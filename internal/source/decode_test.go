package source_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/pontoon/pontoon/internal/source"
)

func TestDecodeGivesTheCleanFile(t *testing.T) {
	const clean = "; café “€”\n\n(display 1)"
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, e := range encodings {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, fileEnd := range []string{"", "\x1a"} {
				saved, err := e.NewEncoder().String(strings.ReplaceAll(clean, "\n", lineEnd) + fileEnd)
				if err != nil {
					t.Fatal(err)
				}
				file, err := source.Decode("f.scm", []byte(saved))
				if err != nil || file.Text() != clean || file.Line(3) != "(display 1)" {
					t.Errorf("Decode(%q) = %v, %v", saved, file, err)
				}
			}
		}
	}
}

func TestDecodeRefusesDrRacketBinary(t *testing.T) {
	for _, header := range []string{`#reader(lib"read.ss""wxme")WXME0109 ## `, "WXME0105"} {
		if _, err := source.Decode("f.rkt", []byte(header)); err == nil || !strings.Contains(err.Error(), "save it as text") {
			t.Errorf("Decode(%q): %v", header, err)
		}
	}
	if _, err := source.Decode("f.scm", []byte("; not WXME0109")); err != nil {
		t.Error(err)
	}
}
