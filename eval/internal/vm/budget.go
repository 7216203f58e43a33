package vm

import (
	"context"
	"errors"
	"math"

	"github.com/pontoon/pontoon/internal/explain"
	"github.com/pontoon/pontoon/internal/value"
)

const (
	stepsPerPoll       = 2048
	pollsPerSweep      = 32
	bytesPerStep       = 64
	minBytesAfterLimit = 16 << 10
)

// A budget is what a call from the host may use, and has used.
type budget struct {
	limits   value.Limits
	contexts []context.Context
	// halted stays set until the host's call ends, so that Go code in between
	// cannot swallow a limit.
	halted *value.Halt

	granted int64 // steps handed out as fuel
	polls   int
	threads int
	deepest int

	// nextMeasure is the value of allocated at which to measure memory.
	nextMeasure int64
	// allocatedEarlier is all that was allocated up to the latest measurement.
	allocatedEarlier int64
	// lastLive is what the latest measurement found.
	lastLive int64
	// inBuiltin is what the running builtin has allocated. It may hold that in Go
	// variables, where measuring cannot see it.
	inBuiltin int64
}

// Begin starts a call from the host. One that Scheme code led to shares the
// budget of the call around it.
func (m *Machine) Begin(ctx context.Context) error {
	if m.contexts = append(m.contexts, ctx); len(m.contexts) == 1 {
		limits := m.host.Limits
		if limits.Depth <= 0 {
			limits.Depth = value.DefaultDepth
		}
		if limits.Memory != m.limits.Memory {
			m.nextMeasure = limits.Memory / 2
		}
		m.limits, m.halted, m.host.EndsRead = limits, nil, 0
		m.granted, m.fuel, m.polls, m.deepest, m.headroom, m.inBuiltin = 0, 0, 0, 0, 0, 0
		m.retireIfUnfit()
	}
	return m.refuel()
}

// End ends the call that Begin started.
func (m *Machine) End() {
	last := len(m.contexts) - 1
	// A nested call's own context halts only that call.
	if last > 0 && m.halted != nil && m.contexts[last].Err() != nil && errors.Is(m.halted, m.contexts[last].Err()) {
		m.halted = nil
	}
	m.contexts[last], m.contexts = nil, m.contexts[:last]
	if last == 0 {
		m.scratch = nil
		m.stopWatching()
	}
}

// Usage is what the latest call from the host used.
func (m *Machine) Usage() value.Usage {
	return value.Usage{Steps: m.granted - int64(m.fuel), Depth: m.deepest}
}

// Allocated returns about how many bytes all its code has ever allocated.
func (m *Machine) Allocated() int64 { return m.allocatedEarlier + m.allocated }

func (m *Machine) depth() int         { return m.deepest - m.headroom }
func (m *Machine) setDepth(depth int) { m.headroom = m.deepest - depth }

// deepen records a new deepest stack, if there is one.
func (m *Machine) deepen() error {
	if m.headroom < 0 {
		if m.deepest, m.headroom = m.depth(), 0; m.deepest > m.limits.Depth {
			return m.exhaust(explain.Calls, int64(m.limits.Depth))
		}
		m.retireIfUnfit()
	}
	return nil
}

func (m *Machine) halt(cause error) *value.Halt {
	if m.halted == nil {
		m.halted = &value.Halt{Cause: cause}
	}
	m.granted, m.fuel = m.granted-int64(m.fuel), 0
	return m.halted
}

func (m *Machine) exhaust(resource explain.Resource, limit int64) *value.Halt {
	return m.halt(explain.Exhausted{Resource: resource, Limit: limit})
}

func (m *Machine) checkContexts() error {
	if m.host.Yield != nil {
		m.host.Yield()
	}
	for _, ctx := range m.contexts {
		if ctx.Err() != nil {
			return m.halt(value.Cancelled(ctx).Cause)
		}
	}
	return nil
}

func (m *Machine) refuel() error {
	if m.halted != nil {
		return m.halted
	}
	// The interval varies, so that the polls of a loop do not all find the same procedure running.
	used, grant := m.granted-int64(m.fuel), int64(stepsPerPoll-m.polls%31)
	if m.host.Impatient {
		grant = 1 + int64(m.polls%5)
	}
	if m.limits.Steps > 0 {
		if grant = min(grant, m.limits.Steps-used); grant <= 0 {
			return m.exhaust(explain.Steps, m.limits.Steps)
		}
	}
	m.granted, m.fuel = used+grant, int(grant)
	return m.checkContexts()
}

// poll is where cancellation and every limit but depth take effect.
func (m *Machine) poll() error {
	if err := m.refuel(); err != nil {
		return err
	}
	if m.polls++; m.polls%pollsPerSweep == 0 {
		m.sweep()
		m.spare = nil
		m.stopWatchingIfIdle()
	}
	return m.checkMemory(0)
}

// Work counts steps for a builtin.
func (m *Machine) Work(units int) error {
	if m.fuel -= units; m.fuel < 0 {
		return m.poll()
	}
	return nil
}

// Alloc counts memory that a builtin is about to allocate.
func (m *Machine) Alloc(bytes int64) error {
	// Most requests are small, and nothing is due.
	if steps := int(bytes / bytesPerStep); bytes < 4096 && steps <= m.fuel && (m.limits.Memory <= 0 || bytes < m.limits.Memory && m.allocated+bytes < m.nextMeasure) {
		m.allocated, m.inBuiltin, m.fuel = m.allocated+bytes, m.inBuiltin+bytes, m.fuel-steps
		return nil
	}
	if m.limits.Memory > 0 && bytes > m.limits.Memory {
		return m.halt(explain.Exhausted{Resource: explain.MemoryBytes, Limit: m.limits.Memory, AtOnce: true})
	}
	if err := (value.Unmetered{}).Alloc(bytes); err != nil {
		return err
	}
	m.allocated += bytes
	m.inBuiltin += bytes
	if err := m.checkMemory(bytes); err != nil {
		return err
	}
	return m.Work(int(bytes / bytesPerStep))
}

// Settle says that what Go code has allocated so far is now reachable or garbage.
func (m *Machine) Settle() { m.inBuiltin = 0 }

func (m *Machine) checkMemory(coming int64) error {
	if m.limits.Memory <= 0 || m.allocated < m.nextMeasure {
		return nil
	}
	if m.host.HeapInUse != nil {
		// The program cannot hold more than the whole process does.
		if room := m.limits.Memory - m.host.HeapInUse() - coming; room > 0 {
			m.nextMeasure = m.allocated + max(room, m.limits.Memory/16)
			return nil
		}
	}
	live, err := m.measure(2 * min(m.limits.Memory, math.MaxInt64/2))
	if err != nil {
		return err
	}
	if coming > 0 {
		live += m.inBuiltin
	}
	shareKept := float64(live-m.lastLive) / float64(max(1, m.allocated))
	m.allocatedEarlier += m.allocated
	m.allocated, m.lastLive = 0, live
	room := m.limits.Memory - live
	if room < 0 {
		// A later call needs a little memory to let go of what is held. The more
		// that is, the less it gets.
		m.nextMeasure = max(minBytesAfterLimit, (m.limits.Memory+room)/4)
		return m.exhaust(explain.MemoryBytes, m.limits.Memory)
	}
	m.nextMeasure = bytesUntilMeasuring(m.limits.Memory, room, shareKept)
	return nil
}

// bytesUntilMeasuring says how much a program may allocate before it is measured again,
// given its room under the limit, and the share of its latest allocations that it kept.
func bytesUntilMeasuring(limit, room int64, shareKept float64) int64 {
	// Measuring is costly, so even a program with no room left may allocate half the limit.
	latest := max(room, limit/2)
	if shareKept <= 0 {
		return latest
	}
	// If the program goes on as it has, it is a little over the limit after this much.
	margin := limit / 16
	predicted := float64(room+margin) / min(shareKept, 1)
	return int64(min(predicted, float64(latest+margin)))
}
