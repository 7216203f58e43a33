// Package grant fences in the streams and files that a host gives a script.
package grant

import (
	"context"
	"fmt"
	"io"

	"github.com/pontoon/pontoon/internal/value"
)

// Panicked returns the error for a panic in the host's code.
func Panicked(thrown any) error {
	if err, ok := thrown.(error); ok {
		return fmt.Errorf("the host's code panicked: %w", err)
	}
	return fmt.Errorf("the host's code panicked: %v", thrown)
}

// panicAsError, when deferred, turns a panic into an error.
func panicAsError(err *error) {
	if thrown := recover(); thrown != nil {
		*err = Panicked(thrown)
	}
}

type writer struct{ sink io.Writer }

// Writer returns w with its panics as errors, or nil for nil.
func Writer(w io.Writer) io.Writer {
	if w == nil {
		return nil
	}
	return writer{w}
}

func (w writer) Write(data []byte) (n int, err error) {
	defer panicAsError(&err)
	return w.sink.Write(data)
}

// A Caller knows the context of the call in progress.
type Caller interface {
	Context() context.Context
}

type reader struct {
	source io.Reader
	caller Caller
	// pending is not nil while a read of source is under way.
	pending chan arrival
	buffer  []byte
	arrival
}

type arrival struct {
	data []byte
	err  error
}

// Reader returns a reader of r that stops waiting when the caller's context ends,
// or nil for nil. What arrives after that is kept for the next Read.
func Reader(r io.Reader, caller Caller) io.Reader {
	if r == nil {
		return nil
	}
	return &reader{source: r, caller: caller}
}

func (r *reader) Read(into []byte) (int, error) {
	if len(r.data) == 0 && r.err == nil {
		if err := r.await(); err != nil {
			return 0, err
		}
	}
	n := copy(into, r.data)
	if r.data = r.data[n:]; len(r.data) > 0 {
		return n, nil
	}
	err := r.err
	r.err = nil
	return n, err
}

func (r *reader) await() error {
	if r.pending == nil {
		if r.buffer == nil {
			r.buffer = make([]byte, 32<<10)
		}
		r.pending = make(chan arrival, 1)
		go fetch(r.source, r.buffer, r.pending)
	}
	select {
	case r.arrival = <-r.pending:
		r.pending = nil
		return nil
	case <-r.caller.Context().Done():
		return value.Cancelled(r.caller.Context())
	}
}

func fetch(source io.Reader, buffer []byte, done chan<- arrival) {
	var got arrival
	defer func() { done <- got }()
	defer panicAsError(&got.err)
	n, err := source.Read(buffer)
	got = arrival{buffer[:n], err}
}
