package console

import (
	"bytes"
	"errors"
	"io"
	"os"
	"syscall"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/display"
)

// A stream is stdout or stderr.
type stream struct {
	writer     io.Writer
	terminal   *os.File // nil if it is none
	colour     bool
	row        *unfinishedRow
	progress   *display.Progress
	written    int
	readerGone func()
	err        error // of the first write that failed
}

// unfinishedRow is what stands on the cursor's row of the terminal, which
// stdout and stderr share. The line editor would erase it.
type unfinishedRow struct{ text []byte }

// longestRow is more than a terminal shows, so the rest of a row is not needed.
const longestRow = 4096

func (c *Console) newStream(writer io.Writer, row *unfinishedRow, progress *display.Progress) *stream {
	return &stream{
		writer: c.unstuck(writer), terminal: cli.Terminal(writer), colour: cli.TakesColour(writer), row: row, progress: progress,
		readerGone: func() { c.end(closedPipe{writer}) },
	}
}

func (s *stream) Write(text []byte) (int, error) {
	s.written += len(text)
	if s.terminal != nil {
		s.progress.Show("")
		s.row.follow(text)
	}
	n, err := s.writer.Write(text)
	if s.err == nil {
		s.err = err
	}
	if errors.Is(err, syscall.EPIPE) {
		s.readerGone()
	}
	return n, err
}

func (r *unfinishedRow) follow(written []byte) {
	if end := bytes.LastIndexByte(written, '\n'); end >= 0 {
		r.text, written = r.text[:0], written[end+1:]
	}
	r.text = append(r.text, written[:min(len(written), longestRow-len(r.text))]...)
}

func (r *unfinishedRow) clear() { r.text = r.text[:0] }

// flush leaves any error in the stream, for Finish to report.
func (c *Console) flush() {
	c.Out.Flush()
	c.stderr.progress.Show("")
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

// Printed returns the number of bytes that have been printed on stdout and stderr.
func (c *Console) Printed() int {
	c.flush()
	return c.stdout.written + c.stderr.written
}
