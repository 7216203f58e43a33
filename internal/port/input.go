package port

import (
	"errors"
	"io"
	"strings"

	"github.com/pontoon/pontoon/internal/lexical"
	"github.com/pontoon/pontoon/internal/source"
)

// historySize is how much consumed text a stream keeps for error reports.
const historySize = 256 << 10

var errTooLong = errors.New("one datum has more than 1 GiB of text")

// Window returns the input that has arrived, and the offset of the part that is
// not yet consumed. Offsets in a textual port are those of File.
func (p *Port) Window() (text string, offset int) { return p.window, p.offset }

// File returns the source file that holds the window of a textual port.
func (p *Port) File() *source.File { return p.file }

// MoveTo sets the offset in the window.
func (p *Port) MoveTo(offset int) { p.offset, p.droppingLineEnd = offset, false }

// DropLineEnd consumes the rest of the line if it is blank, so that what reads next
// starts on a new one. It does not wait for input.
func (p *Port) DropLineEnd() {
	rest := strings.TrimLeftFunc(p.window[p.offset:], func(r rune) bool { return r != '\n' && lexical.IsBlank(r) })
	if p.droppingLineEnd = rest == ""; p.droppingLineEnd || rest[0] == '\n' {
		p.offset = len(p.window) - len(strings.TrimPrefix(rest, "\n"))
	}
}

// Skip consumes count bytes of what Peek returned.
func (p *Port) Skip(count int) { p.offset += count }

// Peek returns some input without consuming it, and waits if none has arrived.
// Text comes in whole characters. At the end of input the error is io.EOF.
func (p *Port) Peek() (string, error) {
	for p.offset == len(p.window) {
		p.Forget()
		if err := p.Extend(); err != nil {
			p.droppingLineEnd = false
			return "", err
		}
		if p.droppingLineEnd {
			p.DropLineEnd()
			p.droppingLineEnd = false
		}
	}
	return p.window[p.offset:], nil
}

// Extend adds to the window, up to the end of a line, and leaves offsets valid.
// At the end of input the error is io.EOF.
func (p *Port) Extend() error {
	if p.stream == nil {
		return io.EOF
	}
	if len(p.window) > source.MaxSize {
		return errTooLong
	}
	if p.binary {
		data, err := p.stream.bytes()
		p.window += data
		return err
	}
	text, err := p.stream.text(p)
	p.file.Append(text)
	p.window = p.file.Text()
	return err
}

// Forget lets a stream drop consumed input, after which offsets have changed.
// Spans that were taken before keep their text.
func (p *Port) Forget() {
	switch {
	case p.stream == nil:
	case p.binary:
		p.window, p.offset = p.window[p.offset:], 0
	case p.offset > historySize:
		// Keeping the current line, unless it is huge, keeps its columns right.
		from := strings.LastIndexByte(p.window[:p.offset], '\n') + 1
		if p.offset-from > historySize/2 {
			from = p.offset
		}
		p.file = p.file.From(from)
		p.window, p.offset = p.file.Text(), p.offset-from
	}
}

// HasPending reports whether input has arrived that is not yet consumed.
func (p *Port) HasPending() bool {
	return p.offset < len(p.window) || p.stream != nil && len(p.stream.unread) > 0
}

// Discard drops the input that has arrived and is not yet consumed.
func (p *Port) Discard() {
	p.MoveTo(len(p.window))
	if p.stream != nil {
		p.stream.unread = nil
	}
}

// SetAside is Discard for a stream, until restore puts that input back in the place of any other.
func (p *Port) SetAside() (restore func()) {
	pending, droppingLineEnd := append([]byte(p.window[p.offset:]), p.stream.unread...), p.droppingLineEnd
	p.Discard()
	return func() {
		p.Discard()
		p.stream.unread, p.droppingLineEnd = pending, droppingLineEnd
	}
}
