package port

import (
	"bytes"
	"io"
	"slices"
	"unicode/utf8"
)

// Buffering says when a port passes its output on, besides on Flush.
type Buffering uint8

const (
	FullyBuffered Buffering = iota // when a few kilobytes have gathered
	LineBuffered                   // after each write that holds a newline
	Unbuffered                     // after each write
)

const flushSize = 16 << 10

// WriteString writes text.
func (p *Port) WriteString(text string) error { return write(p, text) }

// WriteBytes writes data, which on a textual port is whole UTF-8 characters.
func (p *Port) WriteBytes(data []byte) error { return write(p, data) }

// Write makes a port an io.Writer.
func (p *Port) Write(data []byte) (int, error) {
	if err := write(p, data); err != nil {
		return 0, err
	}
	return len(data), nil
}

func write[T string | []byte](p *Port, data T) error {
	if p.closed {
		return ErrClosed
	}
	if growth := p.Growth(len(data)); growth > 0 {
		p.buffer = slices.Grow(p.buffer, int(growth)-len(p.buffer))
	}
	p.buffer = append(p.buffer, data...)

	added := p.buffer[len(p.buffer)-len(data):]
	newline := bytes.LastIndexByte(added, '\n')
	if newline >= 0 {
		p.column = 0
	}
	p.column += utf8.RuneCount(added[newline+1:])

	if len(p.buffer) >= flushSize || p.Buffering == Unbuffered || p.Buffering == LineBuffered && newline >= 0 {
		return p.Flush()
	}
	return nil
}

// Growth returns how many bytes a port that keeps its output would allocate to
// take count more.
func (p *Port) Growth(count int) int64 {
	if p.writer != nil || count <= cap(p.buffer)-len(p.buffer) {
		return 0
	}
	return max(int64(len(p.buffer))*3/2, int64(len(p.buffer))+int64(count), 64)
}

// Flush passes on buffered output. What could not be written is dropped, so that
// a failure is reported once.
func (p *Port) Flush() error {
	if p.writer == nil || len(p.buffer) == 0 {
		return nil
	}
	pairedErr := p.flushPaired()
	data := p.buffer
	p.buffer = data[:0]
	if cap(data) > 4*flushSize {
		p.buffer = nil
	}
	n, err := p.writer.Write(data)
	switch {
	case err != nil:
		return err
	case n < len(data):
		return io.ErrShortWrite
	}
	return pairedErr
}

func (p *Port) flushPaired() error {
	if p.Paired == nil {
		return nil
	}
	return p.Paired.Flush()
}

// Column returns the number of characters written since the last newline.
func (p *Port) Column() int { return p.column }

// FreshLine ends the line, unless it is empty.
func (p *Port) FreshLine() error {
	if p.column == 0 {
		return nil
	}
	return p.WriteString("\n")
}

// SetColumn tells the port that something else, such as a terminal's echo, has
// moved the cursor.
func (p *Port) SetColumn(column int) { p.column = column }

// Contents returns, without copying it, the output of a port from ToString or
// ToBytes. For any other port, ok is false.
func (p *Port) Contents() (data []byte, ok bool) { return p.buffer, p.output && p.writer == nil }
