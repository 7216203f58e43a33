// Package bridge is the edge between a Go program and an interpreter: it converts
// values in both directions, and lets one goroutine at a time across.
package bridge

import (
	"context"
	"errors"
	"sync"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// ErrBusy is the error of using an interpreter while it runs.
var ErrBusy = errors.New("the interpreter is already running a call; give each goroutine its own")

// A Facade makes the public package's types, which this one cannot import.
type Facade interface {
	// Value returns ref as a type that is defined as Ref.
	Value(ref Ref) any
	Error(owner *Bridge, failure *explain.Failure) error
	// Failure undoes Error. It is nil for any other error, and another owner's.
	Failure(owner *Bridge, err error) *explain.Failure
}

// A Bridge is an interpreter and the state of its edge.
//
// Go cannot tell a host function that calls back from another goroutine that
// happens to call meanwhile, so whoever calls while a host function runs is taken
// to be nested in it, and that function's return waits for them. Calls therefore
// always form one stack.
type Bridge struct {
	*eval.Interpreter
	facade Facade

	mutex   sync.Mutex
	changed sync.Cond
	running bool // Scheme has the turn
	lent    int  // host functions in progress

	// held is the bytes of the arguments of those functions, which are out of
	// the interpreter's sight.
	held int64
}

// New returns a bridge whose Interpreter is still to be set.
func New(facade Facade) *Bridge {
	b := &Bridge{facade: facade}
	b.changed.L = &b.mutex
	return b
}

// Hold does work that runs neither Scheme nor the host's code, unless Scheme is running.
func (b *Bridge) Hold(work func() error) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.running {
		return ErrBusy
	}
	return work()
}

// Enter does work that runs Scheme. A nil ctx is that of the call in progress, if any.
func (b *Bridge) Enter(ctx context.Context, work func(context.Context) (value.Value, error)) (Ref, error) {
	if err := b.Hold(func() error { b.running = true; return nil }); err != nil {
		return Ref{}, err
	}
	defer func() {
		b.mutex.Lock()
		b.running = false
		b.mutex.Unlock()
		b.changed.Broadcast()
	}()
	if outer := b.Context(); ctx == nil {
		ctx = outer
	} else if done := outer.Done(); done != nil && done != ctx.Done() {
		// What blocks in a nested call has to end with the call around it too.
		var cancel context.CancelCauseFunc
		ctx, cancel = context.WithCancelCause(ctx)
		stop := context.AfterFunc(outer, func() { cancel(context.Cause(outer)) })
		defer func() { stop(); cancel(nil) }()
	}
	result, err := work(ctx)
	if err != nil {
		return Ref{}, b.Public(err)
	}
	return b.Ref(result), nil
}

// lend gives up the turn while the host's code runs.
func (b *Bridge) lend(host func()) {
	b.mutex.Lock()
	b.lent++
	level, wasRunning := b.lent, b.running
	b.running = false
	b.mutex.Unlock()
	defer func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for b.running || b.lent != level {
			b.changed.Wait()
		}
		b.lent--
		b.running = wasRunning
	}()
	host()
}

// Public returns an error of the interpreter as the host sees it.
func (b *Bridge) Public(err error) error {
	if failure, ok := err.(*explain.Failure); ok {
		return b.facade.Error(b, failure)
	}
	return err
}
