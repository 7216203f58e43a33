package console

import (
	"context"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/pontoon/pontoon/cmd/pontoon/internal/cli"
	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/value"
)

// A pipe or a device can keep a system call waiting for ever. Such calls are made
// on another goroutine, so that the program's own can still stop and flush its ports.

// patience is how long an ending process waits for each reader of its output.
const patience = time.Second

// inBackground starts call, and returns a channel that is closed when it has returned.
func inBackground(call func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		call()
	}()
	return done
}

// endsSoon waits for done, and reports false if its patience runs out first.
func endsSoon(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(patience):
		return false
	}
}

// briefly makes a call that is not worth hanging for.
func briefly(call func()) { endsSoon(inBackground(call)) }

func mayBlock(info fs.FileInfo, err error) bool {
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// A pipeWriter gives up on a reader that takes nothing once the console's life is over.
type pipeWriter struct {
	pipe      io.Writer
	life      context.Context
	abandoned bool
}

// unstuck returns w, or a pipeWriter if w may block.
func (c *Console) unstuck(w io.Writer) io.Writer {
	if file, ok := w.(*os.File); ok && mayBlock(file.Stat()) {
		return &pipeWriter{pipe: w, life: c.life}
	}
	return w
}

func (w *pipeWriter) Write(data []byte) (int, error) {
	if w.abandoned {
		return 0, value.Cancelled(w.life)
	}
	var n int
	var err error
	data = slices.Clone(data) // an abandoned write outlasts this call
	done := inBackground(func() { n, err = w.pipe.Write(data) })
	select {
	case <-done:
	case <-w.life.Done():
		if w.abandoned = !endsSoon(done); w.abandoned {
			return 0, value.Cancelled(w.life)
		}
	}
	return n, err
}

// programFiles are the user's files, with pipes and devices that stopped work does not wait for.
type programFiles struct {
	cli.Files
	console *Console
}

func (f programFiles) Open(name string) (fs.File, error) {
	if !mayBlock(f.Stat(name)) {
		return f.Files.Open(name)
	}
	var file fs.File
	var err error
	work := &f.console.activity
	opened := inBackground(func() { file, err = f.Files.Open(name) })
	select {
	case <-opened:
	case <-work.ctx.Done():
		go func() {
			if <-opened; err == nil {
				file.Close()
			}
		}()
		return nil, value.Cancelled(work.ctx)
	}
	if err != nil {
		return nil, err
	}
	return stoppableFile{file, grant.Reader(file, work)}, nil
}

type stoppableFile struct {
	fs.File
	reader io.Reader
}

func (f stoppableFile) Read(into []byte) (int, error) { return f.reader.Read(into) }

func (f programFiles) Create(name string) (io.WriteCloser, error) {
	file, err := f.Files.Create(name)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Writer
		io.Closer
	}{f.console.unstuck(file), file}, nil
}
