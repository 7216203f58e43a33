package vm

import (
	"cmp"
	"errors"
	"slices"
	"unsafe"

	"github.com/pontoon/pontoon/internal/value"
)

// A copier copies values into a snapshot or out of one, keeping their sharing and cycles.
// It makes an object's copy at once and fills that in later, so it needs no recursion.
type copier struct {
	machine  *Machine
	from, to *value.Host
	// saving is nil when it copies out of a snapshot, which cannot fail.
	saving  *saving
	refusal error

	// These have each copy by its original.
	objects      map[unsafe.Pointer]value.Value
	codes        map[*Code]*Code
	tracingFlags map[*bool]*bool

	pending  []unfilled
	unhashed []*value.Table
}

// An unfilled is a copy that still has the parts of its original, or none.
type unfilled struct {
	slots []value.Value
	fill  func()
}

func (m *Machine) newCopier(from, to *value.Host) *copier {
	return &copier{machine: m, from: from, to: to, objects: make(map[unsafe.Pointer]value.Value, usualUse/4), codes: make(map[*Code]*Code, usualUse/4)}
}

// needsCopy reports whether v, or something that it leads to, can change.
func needsCopy(v value.Value) bool {
	switch kind := v.Kind(); kind {
	case value.KindSymbol, value.KindRecordType:
		return false
	case value.KindBuiltin:
		return v.Builtin().HasState
	default:
		return kind >= value.KindPair
	}
}

func (c *copier) Destination() *value.Host { return c.to }

func (c *copier) Copy(v value.Value) value.Value {
	if !needsCopy(v) {
		return v
	} else if copied, done := c.objects[v.Pointer()]; done {
		return copied
	}
	copied := c.counterpartInHost(v)
	if copied == v {
		copied = c.shell(v)
		c.machine.allocated += ownSize(v)
	}
	c.objects[v.Pointer()] = copied
	c.to.Identities.Pass(&c.from.Identities, v, copied)
	return copied
}

// counterpartInHost returns v, unless it is one of the standard ports or their parameters.
func (c *copier) counterpartInHost(v value.Value) value.Value {
	if v.Is(value.KindPort) || v.Is(value.KindParameter) {
		for _, p := range [...][2]*value.Parameter{{c.from.Input, c.to.Input}, {c.from.Output, c.to.Output}, {c.from.Error, c.to.Error}} {
			if v == p[0].Value() {
				return p[1].Value()
			} else if v == p[0].Initial {
				return p[1].Initial
			}
		}
	}
	return v
}

// later returns a copy of slots, whose values are replaced before the copier finishes.
func (c *copier) later(slots []value.Value) []value.Value {
	copied := newSlots(len(slots))
	copy(copied, slots)
	c.pending = append(c.pending, unfilled{slots: copied})
	return copied
}

func (c *copier) finish() {
	for len(c.pending) > 0 && c.refusal == nil {
		last := len(c.pending) - 1
		next := c.pending[last]
		c.pending[last], c.pending = unfilled{}, c.pending[:last]
		for i, v := range next.slots {
			next.slots[i] = c.Copy(v)
		}
		if next.fill != nil {
			next.fill()
		}
	}
	for _, table := range c.unhashed {
		table.Rehash()
	}
	c.unhashed = nil
}

// shell returns a new object like v.
func (c *copier) shell(v value.Value) value.Value {
	inSlots := func(count int) value.Value {
		return value.Tagged(v.Kind(), unsafe.Pointer(&c.later(slots(v.Pointer(), 0, count))[0]))
	}
	switch v.Kind() {
	case value.KindPair, value.KindParameter:
		return inSlots(2)
	case value.KindBox:
		return inSlots(1)
	case value.KindRecord:
		_, fields := v.Record()
		c.machine.allocated += int64(len(fields)) * value.SlotSize
		return inSlots(1 + len(fields))
	case value.KindVector, value.KindValues, value.KindCaseLambda:
		return value.Tagged(v.Kind(), unsafe.Pointer(&value.Vector{Items: c.later(vectorOf(v).Items)}))
	case value.KindString:
		return value.StringOf(slices.Clone(v.Runes()))
	case value.KindBytevector:
		return value.BytevectorOf(slices.Clone(v.Bytes()))
	case value.KindClosure:
		closure := newSlots(1 + len(codeOf(v).proto.Captures))
		copy(closure, slots(v.Pointer(), 0, len(closure)))
		if closure[0] = wrap(c.code(codeOf(v))); len(closure) > 1 {
			c.pending = append(c.pending, unfilled{slots: closure[1:]})
		}
		return value.Tagged(value.KindClosure, unsafe.Pointer(&closure[0]))
	case value.KindTable:
		table := new(value.Table)
		c.pending = append(c.pending, unfilled{fill: func() { *table, c.unhashed = *v.Table().CopyWith(c), append(c.unhashed, table) }})
		return table.Value()
	case value.KindError:
		e := *v.ErrorObject()
		e.Irritants, e.Notes = c.later(e.Irritants), slices.Clip(e.Notes)
		c.pending = append(c.pending, unfilled{slots: unsafe.Slice(&e.Procedure, 1)})
		return e.Value()
	case value.KindOpaque:
		return c.opaque(v)
	case value.KindPort:
		if clone := v.Port().Clone(); clone != nil {
			return value.PortValue(clone)
		}
		return c.refuse(v, "an open file")
	case value.KindContinuation:
		return c.refuse(v, "a continuation")
	}
	return c.refuse(v, "a procedure that was given to a macro")
}

func (c *copier) refuse(v value.Value, what string) value.Value {
	c.refusal = errors.New("it leads to " + what)
	return v
}

func (c *copier) opaque(v value.Value) value.Value {
	copied := *v.Opaque()
	switch content := copied.Content.(type) {
	case Environment:
		copied.Content = c.environment(content)
	case value.Copyable:
		if copied.Content = content.CopyFor(c); copied.Content == nil {
			return v
		}
	default:
		return c.refuse(v, "a value of type "+copied.TypeName)
	}
	return copied.Value()
}

func (c *copier) environment(environment Environment) Environment {
	if c.saving != nil {
		c.saving.add(environment)
	}
	return c.machine.linker.Counterpart(environment)
}

func (c *copier) code(code *Code) *Code {
	if copied, done := c.codes[code]; done || code == nil {
		return copied
	}
	copied := newCode(code.proto, c.environment(code.environment))
	c.codes[code] = copied
	if c.saving == nil {
		copied.saved = code
	} else {
		c.pending = append(c.pending, unfilled{fill: func() { c.saveCode(code, copied) }})
	}
	if code.tracing != nil {
		if c.tracingFlags == nil {
			c.tracingFlags = map[*bool]*bool{}
		}
		copied.tracing = cmp.Or(c.tracingFlags[code.tracing], new(*code.tracing))
		c.tracingFlags[code.tracing] = copied.tracing
	}
	copied.otherMode = c.code(code.otherMode)
	return copied
}
