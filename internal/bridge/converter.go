package bridge

import (
	"context"
	"fmt"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

const (
	// maxBytes bounds a conversion when there is no memory limit. Structure that
	// is shared is copied each time it is met, so a small value can be huge.
	maxBytes = 1 << 30
)

var errTooLarge = fmt.Errorf("%w: the value is too large to convert", explain.ErrMemory)

// An allowance is a meter with a fixed number of bytes to give.
type allowance struct {
	ctx      context.Context
	left     int64
	workCost int64 // the bytes that a unit of work counts as
	// script, if not nil, is the meter of the script that wants the work done.
	script    value.Meter
	unchecked int
}

func (a *allowance) Alloc(bytes int64) error {
	if a.script != nil {
		if err := a.script.Alloc(bytes); err != nil {
			return err
		}
	}
	return a.spend(bytes)
}

func (a *allowance) Work(units int) error {
	const unitsPerCheck = 1024
	if a.script != nil {
		return a.script.Work(units)
	}
	if a.unchecked += units; a.unchecked >= unitsPerCheck {
		if a.unchecked = 0; a.ctx.Err() != nil {
			return a.ctx.Err()
		}
	}
	return a.spend(int64(units) * a.workCost)
}

func (a *allowance) spend(bytes int64) error {
	switch a.left -= bytes; {
	case a.left >= 0:
		return nil
	case a.script != nil:
		return &value.Halt{Cause: errTooLarge}
	}
	return errTooLarge
}

// A converter does one conversion, in either direction.
type converter struct {
	allowance
	bridge *Bridge
	types  *typeTable
	depth  int
	// call is the call of a host function whose arguments these are, or nil.
	call *hostCall
	// takesNil lets #f stand for any nil that the host may have given out.
	takesNil bool
	// overDefaults keeps what the target has wherever the value says nothing.
	overDefaults bool
	// onlyData refuses what would let a converter's code reach back into the interpreter.
	onlyData bool
}

func (b *Bridge) converter(ctx context.Context, script value.Meter) converter {
	limit := b.Host().Limits.Memory
	if limit == 0 {
		limit = maxBytes
	}
	return converter{bridge: b, types: b.types.Load(), allowance: allowance{ctx: ctx, left: limit - b.held, script: script}}
}

// scriptConverter is for a conversion that a script's call leads to. Those never overlap,
// so one converter serves them all.
func (b *Bridge) scriptConverter(m value.Machine) *converter {
	b.forScript = b.converter(b.Context(), m)
	return &b.forScript
}

// descend starts on a value. The caller takes one off depth when it is done.
func (c *converter) descend() error {
	if c.depth++; c.depth > value.MaxNesting() {
		return &mismatch{problem: fmt.Sprintf("the value is circular, or nested more than %d deep", value.MaxNesting())}
	}
	return c.Work(1)
}
