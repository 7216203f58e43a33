package console

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
)

// A stream is stdout or stderr.
type stream struct {
	writer          io.Writer
	terminal        *os.File // nil if it is none
	capable, colour bool     // it obeys escape sequences; the user wants colour
	row             *unfinishedRow
	used            bool
	err             error // of the first write that failed
}

// unfinishedRow is what stands on the cursor's row of the terminal, which
// stdout and stderr share. The line editor would erase it.
type unfinishedRow struct{ text []byte }

// longestRow is more than a terminal shows, so the rest of a row is not needed.
const longestRow = 4096

func newStream(writer io.Writer, row *unfinishedRow) *stream {
	s := &stream{writer: writer, terminal: asTerminal(writer), row: row}
	s.capable = s.terminal != nil && os.Getenv("TERM") != "dumb" && lineedit.EnableEscapes(s.terminal)
	s.colour = s.capable && os.Getenv("NO_COLOR") == ""
	return s
}

func (s *stream) Write(text []byte) (int, error) {
	s.used = s.used || len(text) > 0
	if s.terminal != nil {
		s.row.follow(text)
	}
	n, err := s.writer.Write(text)
	if s.err == nil {
		s.err = err
	}
	return n, err
}

func (r *unfinishedRow) follow(written []byte) {
	if end := bytes.LastIndexByte(written, '\n'); end >= 0 {
		r.text, written = r.text[:0], written[end+1:]
	}
	for _, b := range written {
		if b == '\b' { // as a progress line takes itself back
			_, size := utf8.DecodeLastRune(r.text)
			r.text = r.text[:len(r.text)-size]
		} else if len(r.text) < longestRow {
			r.text = append(r.text, b)
		}
	}
}

func (r *unfinishedRow) clear() { r.text = r.text[:0] }

// flush leaves any error in the stream, for Status.
func (c *Console) flush() {
	c.Out.Flush()
	c.errorPort.Flush()
}

// screen returns the stream for prompts, which do not belong in a file of output.
func (c *Console) screen() *stream {
	if c.stdout.terminal != nil {
		return c.stdout
	}
	return c.stderr
}

// Say writes whole lines where the prompts go.
func (c *Console) Say(lines string) {
	c.FreshRow()
	io.WriteString(c.screen(), lines)
}

// FreshRow moves the terminal's cursor to the start of an empty row.
func (c *Console) FreshRow() {
	c.flush()
	if len(c.stdout.row.text) > 0 {
		io.WriteString(c.screen(), "\n")
		c.rowEnded()
	}
}

// rowEnded notes a newline on the terminal that the program did not write.
func (c *Console) rowEnded() {
	c.stdout.row.clear()
	if c.stdout.terminal != nil {
		c.Out.SetColumn(0)
	}
}

// Tell writes whole lines to stderr, after what the program has written.
func (c *Console) Tell(lines string) {
	c.flush()
	if c.stderr.terminal != nil {
		c.FreshRow()
	} else if c.merged && c.Out.Column() > 0 {
		lines = "\n" + lines
		c.Out.SetColumn(0)
	}
	io.WriteString(c.stderr, lines)
}

func sameFile(a, b io.Writer) bool {
	stat := func(writer io.Writer) (info os.FileInfo) {
		if file, ok := writer.(*os.File); ok {
			info, _ = file.Stat()
		}
		return info
	}
	return os.SameFile(stat(a), stat(b))
}

// Printed reports whether anything has been written to stdout or stderr.
func (c *Console) Printed() bool { return c.stdout.used || c.stderr.used }

// Complain writes an error that is not a program's own.
func Complain(stderr io.Writer, err error) { io.WriteString(stderr, complaint(err)) }

func complaint(err error) string { return fmt.Sprintf("pontoon: %s\n", Printable(err.Error())) }

// Printable spells out the control characters of text, which a terminal would obey.
func Printable(text string) string {
	var printable strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			printable.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			printable.WriteRune(r)
		}
	}
	return printable.String()
}
