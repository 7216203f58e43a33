package console

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/lineedit"
	"github.com/pontoon/pontoon/internal/value"
)

// An activity is the work in progress, which may be outside the interpreter.
type activity struct {
	ctx  context.Context
	stop context.CancelCauseFunc
	// mayPause says that it is the work of Do, and not inside Suspend.
	mayPause bool
	// endWatch stops the watching for Ctrl-C, and reports whether that came.
	endWatch func() (signalled bool)
	// timer ends it at its deadline. It is nil if there is no time limit.
	timer    *time.Timer
	deadline time.Time
}

func (a *activity) Context() context.Context { return a.ctx }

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
		c.activity.stop(ErrInterrupted)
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

// setInputAside is DiscardInput until restore is called.
func (c *Console) setInputAside() (restore func()) {
	unread, restorePort := c.input.unread, c.In().SetAside()
	c.input.unread = ""
	return func() {
		c.input.unread = unread
		restorePort()
	}
}
