package vm

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// The processes of parallel-execute are continuations, and their scheduler is in the
// prelude. The VM's part is to interrupt a process before it uses shared state.
//
// The loop knows nothing of this. When a scheduler is first set, all code is linked
// again in place, so that each instruction that may use shared state takes the slow
// path. There the prelude's %before-access is called, and then the instruction is done.
// Some time after the last process has ended, the code is linked for speed again.

// A watch is what a machine keeps in order to interrupt processes.
type watch struct {
	// linked has the code that a process may come to run.
	linked []codeRef
	// watching says that this code is now linked to be interrupted.
	watching bool
	// resumedAt is the count of polls when a process last went on.
	resumedAt int
	// beforeAccess is the prelude's %before-access, once it has been needed.
	beforeAccess value.Value
	// trail is a hash of where the processes have used shared state, and what they found.
	trail uint64
	seed  maphash.Seed
	// preludeVariables are those that the prelude's watched code reads or assigns.
	preludeVariables []*Cell
	// effects is a cache, kept only while watching.
	effects map[*value.Builtin]effect
}

func watchBuiltins() []*value.Builtin {
	return []*value.Builtin{
		Control("%scheduler", "", func(m *Machine, _ []value.Value) (value.Value, error) {
			if !m.hasScheduler() {
				return value.False, nil
			}
			return m.scheduler, nil
		}),
		Control("%set-scheduler! obj", "", func(m *Machine, args []value.Value) (value.Value, error) {
			if m.scheduler = (value.Value{}); !args[0].IsFalse() {
				m.scheduler, m.resumedAt = args[0], m.polls
				m.startWatching()
			}
			return value.Unspecified, nil
		}),
		Control("%trail", "", func(m *Machine, _ []value.Value) (value.Value, error) {
			return value.Fixnum(int64(m.trail)), nil
		}),
		Control("%clear-trail!", "", func(m *Machine, _ []value.Value) (value.Value, error) {
			m.trail = 0
			return value.Unspecified, nil
		}),
		Control("%data-parts objects:list depth:index", "", dataParts),
		Control("%fingerprint state:obj [start:obj] [touches:table]", "", fingerprintOf),
		Control("%copy-data obj", "", func(m *Machine, args []value.Value) (value.Value, error) {
			return copyLiteral(m, args[0])
		}),
		Control("%has-test? continuation:procedure", "", hasTest),
		Control("%deadlock-error waiters:list", "", deadlockError),
	}
}

func (t *thread) hasScheduler() bool { return !t.scheduler.IsFixnum() }

// These start the names of the prelude's files that are not interrupted as the others are.
const (
	schedulerFolder = "lib/pontoon/scheduler/"
	promisesFile    = "promises.scm"
)

// isFrom reports whether c is in a file of the prelude whose name starts with prefix.
func (c *Code) isFrom(prefix string) bool {
	file := c.signature.Span.File
	return c.proto.Options.Prelude && file != nil && strings.HasPrefix(strings.TrimPrefix(file.Name, "prelude/"), prefix)
}

// isScheduler reports whether c is a part of the scheduler, which is never interrupted.
func (c *Code) isScheduler() bool { return c.isFrom(schedulerFolder) }

// noteLinked is told of all code as it is linked.
func (m *Machine) noteLinked(c *Code) {
	for _, g := range c.proto.Assigns {
		if cell := m.cellFor(c, g); !cell.assigned {
			if cell.assigned = true; m.watching {
				m.relink()
			}
		}
	}
	// A top-level form can be a part of a process only if it starts during that process.
	if m.watching || !c.proto.TopLevel {
		m.linked = appendCode(m.linked, c)
	}
	if m.watching {
		m.relinkCode(c)
	}
}

func (m *Machine) startWatching() {
	if !m.watching {
		m.watching, m.effects = true, map[*value.Builtin]effect{}
		m.retireAll()
		m.relink()
	}
}

func (m *Machine) stopWatching() {
	if m.watching {
		m.watching, m.effects = false, nil
		m.relink()
	}
}

// stopWatchingIfIdle waits a little, so that a loop of calls of parallel-execute does
// not link the whole program twice for each.
func (m *Machine) stopWatchingIfIdle() {
	if !m.watching || m.polls-m.resumedAt <= pollsPerSweep || m.hasScheduler() {
		return
	}
	if !slices.ContainsFunc(m.suspended, func(t thread) bool { return t.hasScheduler() }) {
		m.stopWatching()
	}
}

// relink links all code again, for speed or to be interrupted.
func (m *Machine) relink() {
	for _, linked := range m.linked {
		if c := linked.code(); c != nil {
			m.relinkCode(c)
		}
	}
}

func (m *Machine) relinkCode(c *Code) {
	c.watched = m.watching && !c.isScheduler()
	c.specialise()
	for i := range c.proto.Code {
		switch in := &c.proto.Code[i]; in.Op {
		case compile.CallGlobal, compile.TailCallGlobal:
			// The next call takes the slow path, which decides afresh whether to cache it.
			cellIn(c.operands[i]).entryPoint = noEntry
		case compile.Global, compile.SetGlobal:
			cell := cellIn(c.operands[i])
			if c.watched && cell.global.Home == ast.Standard && !slices.Contains(m.preludeVariables, cell) {
				m.preludeVariables = append(m.preludeVariables, cell)
			}
		}
	}
}

// stopsAt reports whether the instruction at index i must be left to the slow path because
// it is watched or observed. Calls of builtins, and of assigned variables, go there in any case.
func (c *Code) stopsAt(i int) bool {
	if c.observed && writes(&c.proto.Code[i]) {
		return true
	} else if !c.watched {
		return false
	}
	switch in := &c.proto.Code[i]; in.Op {
	case compile.SetGlobal, compile.DefineGlobal, compile.Unbox, compile.UnboxChecked, compile.SetBox:
		return !in.ReadOnly
	case compile.Global:
		return cellIn(c.operands[i]).assigned
	case compile.Primitive:
		return cellIn(c.operands[i]).assigned || primitiveFor(in.Global().Root().Builtin.Name, len(in.Args)).op.usesData()
	}
	return false
}

// interruptIfDue calls %before-access if the instruction at pc uses shared state. It
// also does, with no site, if the process has computed for a while without using any.
// The scheduler is unset for the call, and sets itself again before it returns.
func (m *Machine) interruptIfDue() error {
	if m.pc == &underflowCode[1] {
		return nil
	}
	code := m.code()
	if code == nil || !code.watched {
		return nil
	}
	use, err := m.accessAt(code)
	if err != nil {
		return err
	}
	site := value.False
	if use != noAccess {
		site = value.Fixnum(int64(m.siteOf(code, m.pc)))
	} else if !m.isOverdue(code) {
		return nil
	}
	if m.beforeAccess.IsFixnum() {
		hook, err := m.StandardValue("scheduler:%before-access")
		if err != nil {
			return err
		}
		m.beforeAccess = hook
	}
	pc := m.pc
	m.push(offsetOf(code.proto.FrameSize), pc)
	if err := m.interpose(&finishInterruptCode); err != nil {
		// With no frame above it, the frame must look like any other that has made a call.
		*at(m.fp, 0) = returnAddress(pc.next(), offsetOf(code.proto.FrameSize))
		return err
	}
	scheduler := m.scheduler
	m.scheduler = value.Value{}
	return m.transfer(m.beforeAccess, scheduler, site, use.read, use.written, value.Int(use.depth), use.outside)
}

// isOverdue reports whether the process has run from one poll to the next with no
// interruption, and is at a call or a loop. A promise is never left half changed.
func (m *Machine) isOverdue(code *Code) bool {
	in := code.bytecodeAt(m.pc)
	return m.polls-m.resumedAt >= 2 && (in.IsCall() || in.Op == compile.Loop) && !code.isFrom(promisesFile)
}

// finishInterrupt does the instruction that was interrupted.
func (m *Machine) finishInterrupt() error {
	isAccess := !m.register(compile.FirstArgument).IsFalse()
	if m.leave(value.Unspecified); m.pc == &underflowCode[1] {
		if err := m.resumeUnder(); err != nil {
			return err
		}
	}
	code, pc, fp := m.code(), m.pc, m.fp
	if err := m.interpret(); err != nil || !isAccess {
		return err
	}
	m.trail = m.mix(m.trail, m.siteOf(code, pc))
	if result := code.bytecodeAt(pc).A; result != 0 && m.fp == fp && m.pc == pc.next() {
		m.trail = m.mix(m.trail, m.atomHash(*m.register(result)))
	}
	return nil
}
