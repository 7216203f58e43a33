package bridge

import (
	"context"
	"reflect"
	"runtime"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// A shared interpreter takes a call for a nested one only if its context comes from one
// that a host function in progress was given. Every other call waits for its turn.

// A hostCall is the context of one call of a shared interpreter's host function.
type hostCall struct {
	context.Context
	bridge *Bridge
	// level counts the host functions in progress up to this one. It is 0 once that has returned.
	level int
}

// newHostCall returns nil unless the interpreter is shared.
func (b *Bridge) newHostCall(ctx context.Context) *hostCall {
	if b.turn == nil {
		return nil
	}
	return &hostCall{Context: ctx, bridge: b}
}

// Value answers a bridge with the innermost call of one of its host functions.
func (call *hostCall) Value(key any) any {
	if key == call.bridge {
		return call
	}
	return call.Context.Value(key)
}

// whileInProgress returns call, or nil if it is over, so that its deadline no longer counts.
func (call *hostCall) whileInProgress() context.Context {
	call.bridge.mutex.Lock()
	defer call.bridge.mutex.Unlock()
	if call.level == 0 {
		return nil
	}
	return call
}

// cannotWait is the ErrBusy of a shared interpreter.
type cannotWait struct{}

func (cannotWait) Unwrap() error { return ErrBusy }
func (cannotWait) Error() string {
	return "a host function cannot wait for a shared interpreter; to call back into its own, it must pass on the context that it was given"
}

// enterShared waits until a call may start, and sets running.
func (b *Bridge) enterShared(ctx context.Context) (hasTurn bool, err error) {
	if ctx == nil {
		ctx = context.Background()
	}
	if call, ok := ctx.Value(b).(*hostCall); ok && b.enterNested(call) {
		return false, nil
	}
	select {
	case b.turn <- struct{}{}:
	default:
		if inSharedHostFunction() {
			return false, cannotWait{}
		}
		select {
		case b.turn <- struct{}{}:
		case <-ctx.Done():
			cause := value.Cancelled(ctx).Cause
			return false, b.Public(&explain.Failure{Message: "gave up waiting for the interpreter: " + cause.Error(), Halted: true, Cause: cause})
		}
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	// Those who only want to read a result go first, or a stream of calls would starve them.
	for b.waiting > 0 {
		b.changed.Wait()
	}
	b.running = true
	return true, nil
}

// enterNested sets running for a call back from a host function, unless that has returned.
func (b *Bridge) enterNested(call *hostCall) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for call.level != 0 && (b.running || b.hostCalls != call.level) {
		if b.hostCalls > call.level && !b.running && inSharedHostFunction() {
			break // An inner host function is using an outer one's callback, and cannot wait for itself.
		}
		b.changed.Wait()
	}
	b.running = b.running || call.level != 0
	return call.level != 0
}

// asSharedHostFunction leaves a mark on Go's stack while host runs.
//
//go:noinline
func asSharedHostFunction(host func()) { host() }

// inSharedHostFunction looks for that mark. A host function that waited for its own
// interpreter would wait for ever.
func inSharedHostFunction() bool {
	mark := runtime.FuncForPC(reflect.ValueOf(asSharedHostFunction).Pointer()).Entry()
	var callers [64]uintptr
	for skip, count := 0, len(callers); count == len(callers); skip += count {
		count = runtime.Callers(skip, callers[:])
		for _, pc := range callers[:count] {
			if f := runtime.FuncForPC(pc - 1); f != nil && f.Entry() == mark {
				return true
			}
		}
	}
	return false
}
