package vm

import (
	"slices"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/eval/internal/optimise"
	"github.com/pontoon/pontoon/internal/value"
)

// A procedure that polls often find running is busy. It is compiled again, with its calls of
// small procedures inlined, and the result is linked as an optimised version. The first code
// stays, and forwards to that version at its start and at the start of each loop.
//
// When something that a version has assumed changes, the version is retired. New calls then run
// the first code. Calls in progress take every fallback, and go back at the next turn of a loop.

// An optimisation ties a procedure's first code to its optimised versions.
type optimisation struct {
	// samples counts the polls that have found the first code running.
	samples int
	// versions has the newest last. The retired ones stay, since frames may point into them.
	versions []*Code
	// original is the first code, for a version, and otherwise nil.
	original *Code
	retired  bool
}

const (
	// A longer procedure costs more to compile again, so it must be found running more often.
	instrsPerSample = 16
	maxOptimisedLen = 2000
	maxVersions     = 4
)

// sample notes that the code at pc is running, and optimises it once that is likely to pay.
func (m *Machine) sample() {
	c := m.code()
	if c == nil || c.original != nil || !m.mayOptimise() {
		return
	}
	due := 2 + len(c.proto.Code)/instrsPerSample
	if m.host.Impatient {
		due = 1
	}
	if c.samples++; c.samples == due && len(c.versions) < maxVersions && len(c.proto.Code) <= maxOptimisedLen && c.proto.Options.Inlines != nil {
		m.optimise(c)
	}
}

// mayOptimise reports whether nothing would miss an inlined call, which is no step and has no frame.
func (m *Machine) mayOptimise() bool {
	return m.mayTakeShortcuts() && m.deepest <= m.limits.Depth-optimise.MaxNesting
}

// mayTakeShortcuts reports whether no limit counts the program's steps, and no scheduler or debugger follows them.
func (m *Machine) mayTakeShortcuts() bool {
	return m.limits.Steps == 0 && !m.watching && !m.host.Observed
}

// optimise makes a version of c, which is the running code, if it has any call to inline.
func (m *Machine) optimise(c *Code) {
	known := m.newKnowledge(c, *at(m.fp, closureSlot))
	inlined, assumed := optimise.Calls(c.proto, known)
	if len(inlined) == 0 || known.ambiguous {
		return
	}
	version := newCode(compile.Recompile(c.proto, inlined), c.environment)
	if version.proto.FrameSize > smallFrame {
		return
	}
	version.original = c
	operands := make([]value.Value, len(version.proto.Code))
	for i := range operands {
		operands[i] = known.operand(&version.proto.Code[i])
	}
	for _, operator := range assumed {
		version.relyOn(known.cell(operator))
	}
	m.install(version, operands)
	for i := range operands {
		if version.proto.Code[i].Fallback != 0 {
			version.decideCall(i) // Only the procedures of records are still called there.
		}
	}
	m.allocated += version.proto.Size()
	m.optimised, c.versions = appendCode(m.optimised, version), append(c.versions, version)
	c.startAt(version.entry)
}

// startAt sends calls to the entry of c or of its version.
func (c *Code) startAt(entry *instr) {
	c.specialise()
	c.entry = entry
	if cell := c.cachedIn; cell != nil && cell.entry != nil && codeOf(cell.value) == c {
		cell.entry = entry
	}
}

// current returns the version that c forwards to, or nil.
func (c *Code) current() *Code {
	if n := len(c.versions); n > 0 && !c.versions[n-1].retired {
		return c.versions[n-1]
	}
	return nil
}

// forward sends first code on to its current version, and a retired version back to the first code.
// It does so at the start and at each loop, where the two use their registers alike.
func (c *Code) forward() {
	to := c.current()
	if c.retired {
		to = c.original
	} else if to == nil {
		return
	}
	c.instrs[0] = instr{op: opForward, k: wrap(&to.instrs[0])}
	for i, loop := range c.proto.Loops {
		// A register that is dead here may have been cleared, so the other code must not need it.
		if start := to.proto.Loops[i].Start; loop.Start < loop.End && to.proto.Code[start].Live&^c.proto.Code[loop.Start].Live == 0 {
			c.instrs[loop.Start] = instr{op: opForward, k: wrap(&to.instrs[start])}
		}
	}
}

// versionAt returns c or the version of it that has pc, or else nil.
func (c *Code) versionAt(pc *instr) *Code {
	if c.contains(pc) {
		return c
	}
	for _, version := range slices.Backward(c.versions) {
		if version.contains(pc) {
			return version
		}
	}
	return nil
}

// retire does nothing unless c is a version that is in use.
func (c *Code) retire() {
	if c.original != nil && !c.retired {
		c.retired, c.original.samples = true, 0
		c.specialise()
		c.original.startAt(c.original.ownEntry())
	}
}

// fallsBack reports whether the instruction at index i is a part of an inlined call that no longer holds.
func (c *Code) fallsBack(i int) bool { return c.retired && c.proto.Code[i].Fallback != 0 }

func (m *Machine) retireAll() {
	for _, version := range m.optimised {
		if c := version.code(); c != nil {
			c.retire()
		}
	}
	m.optimised = nil
}

func (m *Machine) retireIfUnfit() {
	if m.optimised != nil && !m.mayOptimise() {
		m.retireAll()
	}
}
