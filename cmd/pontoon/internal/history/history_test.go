package history

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func open(t *testing.T, path string) *History {
	t.Helper()
	h, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func add(t *testing.T, h *History, entries ...string) {
	t.Helper()
	for _, entry := range entries {
		if err := h.Add(entry); err != nil {
			t.Error(err)
		}
	}
}

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "history")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Users have files like this one, so every release must read it.
const version1 = `pontoon history 1
"(define (f x) ; <λ>\n\t(display \"a\\nb\"))"
",help"
`

var version1Entries = []string{"(define (f x) ; <λ>\n\t(display \"a\\nb\"))", ",help"}

func TestReadsVersion1(t *testing.T) {
	if got := open(t, fileWith(t, version1)).Entries; !slices.Equal(got, version1Entries) {
		t.Errorf("got %q", got)
	}
}

func TestWritesVersion1ForItsOwnerOnly(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "history")
	add(t, open(t, path), append(slices.Clone(version1Entries), ",help", "")...)
	if got, _ := os.ReadFile(path); string(got) != version1 {
		t.Errorf("got %s", got)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestTornLineCostsOnlyItself(t *testing.T) {
	path := fileWith(t, header+"\n\"a\"\n\"(cut sh")
	add(t, open(t, path), "b")
	if got := open(t, path).Entries; !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %q", got)
	}
}

func TestUnknownFileIsLeftAlone(t *testing.T) {
	const text = "pontoon history 2\n\"a\"\n"
	path := fileWith(t, text)
	h, err := Open(path)
	if err == nil {
		t.Error("no error")
	}
	add(t, h, "b")
	if got, _ := os.ReadFile(path); string(got) != text || !slices.Equal(h.Entries, []string{"b"}) {
		t.Errorf("the file holds %q, and memory %q", got, h.Entries)
	}
}

func TestConcurrentWritersLoseNothing(t *testing.T) {
	const writers, each = 8, 50
	path := filepath.Join(t.TempDir(), "history")
	var group sync.WaitGroup
	for writer := range writers {
		h := open(t, path)
		group.Go(func() {
			for i := range each {
				add(t, h, fmt.Sprintf("(%d\n%d)", writer, i))
			}
		})
	}
	group.Wait()
	if got := len(open(t, path).Entries); got != writers*each {
		t.Errorf("got %d entries", got)
	}
}

func inUTF16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const text = header + "\n\"'café\"\n\"b\"\n"
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	for name, saved := range map[string]string{
		"byte order mark":         "\uFEFF" + text,
		"CRLF":                    crlf,
		"CR":                      strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16LE":                inUTF16(unicode.LittleEndian, crlf),
		"UTF-16BE, with no end":   inUTF16(unicode.BigEndian, strings.TrimSpace(text)),
		"Windows-1252":            strings.ReplaceAll(text, "é", "\xe9"),
		"blank lines":             "\n \n" + text + "\n",
		"final Ctrl-Z":            strings.TrimSpace(text) + "\x1a",
		"torn within a character": text + "\"\xd7",
	} {
		t.Run(name, func(t *testing.T) {
			path := fileWith(t, saved)
			add(t, open(t, path), "'שלום", "'😀")
			if got := open(t, path).Entries; !slices.Equal(got, []string{"'café", "b", "'שלום", "'😀"}) {
				t.Errorf("got %q", got)
			}
			if got, _ := os.ReadFile(path); !strings.HasPrefix(string(got), saved) {
				t.Errorf("the file was rewritten as %q", got)
			}
		})
	}
}

func TestEmptiedFileIsStartedAgain(t *testing.T) {
	for _, saved := range []string{"", "\r\n", "\uFEFF", "\xff\xfe"} {
		path := fileWith(t, saved)
		add(t, open(t, path), "a")
		if got := open(t, path).Entries; !slices.Equal(got, []string{"a"}) {
			t.Errorf("%q gave %q", saved, got)
		}
	}
}
