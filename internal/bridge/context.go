package bridge

import "context"

// A hostCall is the context of one call of a host function.
type hostCall struct {
	context.Context
	bridge *Bridge
	// level counts the host functions in progress up to this one. It is 0 once that has returned.
	level int
}

type callerKey struct{}

// Value has the innermost call of a bridge's host functions under that bridge as its key.
func (call *hostCall) Value(key any) any {
	switch key {
	case call.bridge:
		return call
	case callerKey{}:
		return call.bridge
	}
	return call.Context.Value(key)
}

// Caller returns the bridge whose host function was given ctx, or nil.
func Caller(ctx context.Context) *Bridge {
	b, _ := ctx.Value(callerKey{}).(*Bridge)
	return b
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
