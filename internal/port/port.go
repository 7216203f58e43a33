// Package port implements Scheme's ports over Go readers and writers.
//
// An input port is a window of text, or of bytes, and an offset into it, so that
// the reader can scan a string. Errors from the reader or writer underneath are
// passed on unchanged and not remembered: a terminal goes on after Ctrl-C and
// Ctrl-D.
package port

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/source"
)

// ErrClosed is the error of writing to a closed port.
var ErrClosed = errors.New("the port is closed")

// A Port is a textual or binary source or sink.
type Port struct {
	// FoldCase makes the reader fold the case of what it reads here.
	FoldCase bool
	// CaseDirected says that the text itself has set FoldCase, by a directive.
	CaseDirected bool
	// Lang is the rest of the #lang line that the reader has passed, if any.
	Lang string
	// Buffering says when output is passed on.
	Buffering Buffering
	// Paired, if not nil, is flushed before this port waits for input or passes
	// on output. That shows a question before its answer is read, and keeps
	// standard output and standard error in order.
	Paired *Port

	name                    string
	output, binary, console bool
	closed                  bool
	closer                  io.Closer

	window string       // input that has arrived
	offset int          // how much of it is consumed
	file   *source.File // holds the window of a textual port
	stream *stream      // nil when the window is all there is
	// droppingLineEnd says that DropLineEnd ran out of input, so Peek must finish its work.
	droppingLineEnd bool

	buffer []byte
	writer io.Writer // nil when the port keeps its output
	column int
}

// FromFile returns a textual input port that reads file.
func FromFile(file *source.File) *Port {
	return &Port{name: file.Name, file: file, window: file.Text()}
}

// FromString returns a textual input port that reads text.
func FromString(text string) *Port { return FromFile(source.NewFile("string", text)) }

// FromBytes returns a binary input port that reads a copy of data.
func FromBytes(data []byte) *Port {
	return &Port{name: "bytevector", binary: true, window: string(data)}
}

// FromReader returns a console's textual input port, which takes a line at a
// time from r and ends each with "\n". A nil r is empty.
func FromReader(name string, r io.Reader) *Port {
	if r == nil {
		r = strings.NewReader("")
	}
	return &Port{name: name, console: true, file: &source.File{Name: name, Streamed: true}, stream: &stream{reader: r}}
}

// FromWriter returns a console's textual output port. A nil w discards.
func FromWriter(name string, w io.Writer) *Port {
	if w == nil {
		w = io.Discard
	}
	return &Port{name: name, console: true, output: true, writer: w}
}

// InputFile returns a port that reads and closes r. Text is decoded as source
// files are, but its line endings are left alone.
func InputFile(name string, r io.ReadCloser, binary bool) *Port {
	p := &Port{name: name, binary: binary, closer: r, stream: &stream{reader: r}}
	if !binary {
		p.file = source.NewFile(name, "")
	}
	return p
}

// OutputFile returns a port that writes to and closes w.
func OutputFile(name string, w io.WriteCloser, binary bool) *Port {
	return &Port{name: name, output: true, binary: binary, closer: w, writer: w}
}

// ToString returns a textual output port that keeps its output for Contents.
func ToString() *Port { return &Port{name: "string", output: true} }

// ToBytes returns a binary output port that keeps its output for Contents.
func ToBytes() *Port { return &Port{name: "bytevector", output: true, binary: true} }

func (p *Port) Name() string    { return p.name }
func (p *Port) IsInput() bool   { return !p.output }
func (p *Port) IsOutput() bool  { return p.output }
func (p *Port) IsBinary() bool  { return p.binary }
func (p *Port) IsConsole() bool { return p.console }
func (p *Port) IsOpen() bool    { return !p.closed }

// Size returns the number of bytes that the port holds.
func (p *Port) Size() int64 {
	size := int64(cap(p.buffer))
	if p.file != nil {
		size += p.file.Size()
	} else {
		size += int64(len(p.window))
	}
	if p.stream != nil {
		size += int64(cap(p.stream.space))
	}
	return size
}

// Close flushes the port and releases its file. The console belongs to the host,
// so its ports stay open.
func (p *Port) Close() error {
	err := p.Flush()
	if p.closed || p.console {
		return err
	}
	p.closed = true
	p.window, p.offset, p.file, p.stream = "", 0, nil, nil
	if p.closer != nil {
		p.buffer = nil
		err = cmp.Or(err, p.closer.Close())
	}
	return err
}

// Clone returns a port in the same state, or nil if p is open on a stream or a file.
func (p *Port) Clone() *Port {
	clone := *p
	if p.closed {
		clone.closer, clone.stream, clone.writer, clone.Paired = nil, nil, nil, nil
	} else if p.console || p.closer != nil || p.stream != nil || p.writer != nil {
		return nil
	}
	clone.buffer = slices.Clone(p.buffer)
	return &clone
}
