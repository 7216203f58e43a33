package console

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/internal/value"
)

// A patientReader reads its source only when asked, and gives up waiting when
// the work in progress is stopped. What arrives later is kept for the next Read.
type patientReader struct {
	source io.Reader
	ctx    context.Context
	stop   context.CancelCauseFunc

	arrived chan struct{} // not nil while a read of the source is under way
	buffer  []byte
	unread  []byte
	err     error
}

func (r *patientReader) Read(into []byte) (int, error) {
	if r.arrived == nil && len(r.unread) == 0 && r.err == nil {
		r.arrived = make(chan struct{})
		go r.fetch(r.arrived)
	}
	if r.arrived != nil {
		select {
		case <-r.arrived:
			r.arrived = nil
		case <-r.ctx.Done():
			return 0, &value.Halt{Cause: context.Cause(r.ctx)}
		}
	}
	if len(r.unread) == 0 {
		err := r.err
		r.err = nil // a terminal goes on after Ctrl-D
		return 0, err
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

func (r *patientReader) fetch(arrived chan<- struct{}) {
	if r.buffer == nil {
		r.buffer = make([]byte, 32<<10)
	}
	n, err := r.source.Read(r.buffer)
	r.unread, r.err = r.buffer[:n], err
	close(arrived)
}

// programInput is what the standard input port reads.
type programInput struct {
	console *Console
	// source, if it is not nil, stands in for the answer to a program's question.
	source func() (string, error)
	unread string
	// refused says that the latest question got Ctrl-C or Ctrl-D for an answer.
	refused bool
}

func (in *programInput) Read(into []byte) (int, error) {
	c := in.console
	c.flush()
	if !c.Host().InputIsTerminal {
		return c.stdin.Read(into)
	}
	if in.unread == "" {
		source := in.source
		if source == nil {
			source = c.readAnswer
		}
		text, err := source()
		if err != nil {
			return 0, err
		}
		in.unread = text + "\n"
	}
	n := copy(into, in.unread)
	in.unread = in.unread[n:]
	return n, nil
}

// ReadWith makes the standard input port, on a terminal, get its lines from
// source until restore is called.
func (c *Console) ReadWith(source func() (string, error)) (restore func()) {
	c.input.source = source
	return func() { c.input.source = nil }
}

// readAnswer reads a line on the row where the program left the cursor.
func (c *Console) readAnswer() (answer string, err error) {
	defer func() { c.input.refused = err == io.EOF || errors.Is(err, ErrInterrupted) }()
	if c.editor == nil {
		return c.readPlain()
	}
	question := string(c.stdout.row.text)
	if !c.editor.CanPrompt(question) {
		return c.ReadLine(lineedit.Request{})
	}
	return c.readEdited(lineedit.Request{Prompt: question})
}

// ReadLine reads a line from the terminal, on a row of its own. Where there can
// be no editing, only the request's prompt is used.
func (c *Console) ReadLine(request lineedit.Request) (string, error) {
	c.FreshRow()
	if c.editor != nil {
		return c.readEdited(request)
	}
	io.WriteString(c.screen(), request.Prompt)
	return c.readPlain()
}

func (c *Console) readEdited(request lineedit.Request) (string, error) {
	line, err := c.editor.ReadLine(request)
	c.rowEnded()
	if errors.Is(err, lineedit.ErrInterrupt) {
		c.stdin.stop(ErrInterrupted)
		err = &value.Halt{Cause: ErrInterrupted}
	}
	return line, err
}

func (c *Console) readPlain() (string, error) {
	line, err := c.lines.ReadString('\n')
	if err == nil {
		c.rowEnded()
	} else if err == io.EOF && line != "" {
		err = nil
	}
	return strings.TrimRight(line, "\r\n"), err
}

// DiscardInput forgets what was typed or pasted on the terminal but not yet read.
func (c *Console) DiscardInput() {
	c.input.unread = ""
	c.In().Discard()
}
