package bridge

import (
	"bytes"
	"context"
	"runtime"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

// A shared interpreter takes a call for a nested one only if it comes from a host function in
// progress: on that function's goroutine, or with its context. Every other call waits for its turn.

// enterShared waits until a call may start, and sets running.
func (b *Bridge) enterShared(ctx context.Context) error {
	if ctx == nil {
		ctx = context.Background()
	}
	me := goroutine()
	call, _ := ctx.Value(b).(*hostCall)
	if isNested, err := b.enterNested(me, call); isNested {
		return err
	}
	select {
	case b.turn <- struct{}{}:
	case <-ctx.Done():
		cause := value.Cancelled(ctx).Cause
		return b.Public(&explain.Failure{Message: "stopped before its turn came: " + cause.Error(), Halted: true, Cause: cause})
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	// Those who only want to read a result go first, or a stream of calls would starve them.
	for b.waiting > 0 {
		b.changed.Wait()
	}
	b.running, b.callers = true, append(b.callers, me)
	return nil
}

// enterNested is enterShared for a call from a host function. It does nothing for any other.
func (b *Bridge) enterNested(me string, call *hostCall) (isNested bool, err error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.isRunningOn(me) {
		return true, ErrBusy
	}
	level := len(b.callers)
	for level > 0 && b.callers[level-1] != me {
		level--
	}
	if level > 0 {
		call = &hostCall{level: level}
	}
	// The function's other calls go first, or this one would get their parameters.
	for call != nil && call.level != 0 {
		if !b.running && len(b.callers) == call.level {
			b.running, b.callers = true, append(b.callers, me)
			return true, nil
		}
		b.changed.Wait()
	}
	return false, nil
}

// isRunningOn reports whether Scheme is running on a goroutine. The host's code there, such
// as a Stdout that calls back, would wait for itself.
func (b *Bridge) isRunningOn(me string) bool { return b.running && b.callers[len(b.callers)-1] == me }

// goroutine returns the number of the current one, which Go gives only in the heading of a stack trace.
func goroutine() string {
	var heading [32]byte
	number, _, _ := bytes.Cut(heading[len("goroutine "):runtime.Stack(heading[:], false)], []byte(" "))
	return string(number)
}
