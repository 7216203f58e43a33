// Package bridge is the edge between a Go program and an interpreter: it converts
// values in both directions, and lets one goroutine at a time across.
package bridge

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/pontoon/pontoon/eval"
	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// ErrBusy is the error of using an interpreter while it runs.
var ErrBusy = errors.New("the interpreter is already running a call; give each goroutine its own, or set Config.Shared")

// A Facade makes the public package's types, which this one cannot import.
type Facade interface {
	// Value returns ref as a type that is defined as Ref.
	Value(ref Ref) any
	Error(owner *Bridge, failure *explain.Failure) error
	// Failure undoes Error. It is nil for any other error, and another owner's.
	Failure(owner *Bridge, err error) *explain.Failure
}

// A Bridge is an interpreter, with the state that orders the calls into and out of it.
//
// Go cannot tell a call back from a host function apart from a call that another goroutine
// happens to make meanwhile. So any call made while a host function runs is taken to be
// nested in it, and that function does not return to Scheme until the call has ended.
// Calls therefore always form one stack. A shared interpreter is stricter; see shared.go.
type Bridge struct {
	*eval.Interpreter
	facade Facade
	types  atomic.Pointer[typeTable]
	// turn is nil unless the interpreter is shared. Then it is full during each outermost call.
	turn chan struct{}
	// Face is the public package's Interpreter for this bridge.
	Face any
	// ownsDocuments marks the bridge that has no interpreter, and owns what FromJSON makes.
	ownsDocuments bool

	mutex     sync.Mutex
	changed   sync.Cond
	running   bool // Scheme is running, so no other call may start
	hostCalls int  // host functions in progress
	waiting   int  // goroutines that wait in Hold
	// callers has the goroutine of each call in progress, if the interpreter is shared.
	callers []string

	// held is the size of those functions' arguments, which the memory limit cannot see.
	held      int64
	forScript converter
	// spareArguments is an empty slice for the next host function's arguments.
	spareArguments []reflect.Value
	// marshalling counts the calls of JSON that are inside the host's values.
	marshalling atomic.Int32
}

// New returns a bridge whose Interpreter is still to be set.
func New(facade Facade, shared bool) *Bridge {
	b := &Bridge{facade: facade}
	b.changed.L = &b.mutex
	if shared {
		b.turn = make(chan struct{}, 1)
	}
	return b
}

// Attach gives b its interpreter.
func (b *Bridge) Attach(in *eval.Interpreter) { b.Interpreter, in.Host().Embedder = in, b }

// Hold does work under the lock. While Scheme is running it returns ErrBusy, or if the
// interpreter is shared, waits until a call ends or runs a host function. The work must not
// use the interpreter through b.
func (b *Bridge) Hold(work func() error) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.running {
		if b.turn == nil || b.isRunningOn(goroutine()) {
			return ErrBusy
		}
		b.waiting++
		for b.running {
			b.changed.Wait()
		}
		b.waiting--
		b.changed.Broadcast()
	}
	return work()
}

// Change is Hold for work that scripts would notice. A shared interpreter does it in a turn of its own.
func (b *Bridge) Change(work func() error) error {
	if b.turn == nil {
		return b.Hold(work)
	} else if err := b.enterShared(context.Background()); err != nil {
		return err
	}
	defer b.leave()
	return work()
}

func (b *Bridge) enter(ctx context.Context) error {
	if b.turn != nil {
		return b.enterShared(ctx)
	}
	return b.Hold(func() error { b.running = true; return nil })
}

func (b *Bridge) leave() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.running = false
	b.changed.Broadcast()
	if b.turn != nil {
		if b.callers = b.callers[:len(b.callers)-1]; len(b.callers) == 0 {
			<-b.turn
		}
	}
}

// Enter does work that runs Scheme. A nil ctx is that of the call in progress, if any.
func (b *Bridge) Enter(ctx context.Context, work func(context.Context) (value.Value, error)) (Ref, error) {
	if err := b.enter(ctx); err != nil {
		return Ref{}, err
	}
	defer b.leave()
	if outer := b.Context(); ctx == nil {
		ctx = outer
	} else if done := outer.Done(); done != nil && done != ctx.Done() {
		// A nested call that blocks must also end when the call around it is cancelled.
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

// runHostCode clears running while host runs, so that host may call back into Scheme. The
// call is nil if nothing has it as a context.
func (b *Bridge) runHostCode(call *hostCall, host func()) {
	b.mutex.Lock()
	b.hostCalls++
	level := b.hostCalls
	b.running = false
	if call != nil {
		call.level = level
		b.changed.Broadcast()
	}
	b.mutex.Unlock()
	defer func() {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for b.running || b.hostCalls != level {
			b.changed.Wait()
		}
		b.hostCalls--
		b.running = true
		if call != nil {
			call.level = 0
			b.changed.Broadcast()
		}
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
