package vm

import (
	"math"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/value"
)

// An access is what an instruction is about to do with state that processes may share.
// It may claim more than the instruction will do, but never less.
type access struct {
	// read and written are lists of objects: data, boxes and cells.
	read, written value.Value
	// depth is how many levels of the data inside those objects are meant too.
	depth int
	// outside is what it uses that a fingerprint cannot see: a port, a host's function, or the
	// name of a builtin whose result differs from run to run. Otherwise it is #f.
	outside value.Value
}

var noAccess = access{read: value.Null, written: value.Null, outside: value.False}

// An effect is what a builtin does with its arguments and with the world.
type effect struct {
	// reads and writes count the arguments, from the first, that it reads and writes.
	reads, writes int
	depth         int
	// port is the one that it uses when it is given none.
	port                 *value.Parameter
	unrepeatable, isHost bool
}

const all = math.MaxInt32

// usesData reports whether op reads or writes the inside of an object.
func (op opcode) usesData() bool {
	return opCar <= op && op <= opVectorSet || op == opStringRef || op == opIfEqual
}

// accessAt returns the access that the instruction at pc will make.
func (m *Machine) accessAt(code *Code) (access, error) {
	use, i := noAccess, code.index(m.pc)
	in := &code.proto.Code[i]
	var callee value.Value
	switch in.Op {
	case compile.Unbox, compile.UnboxChecked:
		if !in.ReadOnly {
			use.read = value.List(*m.register(in.Args[0]))
		}
	case compile.SetBox:
		use.written = value.List(*m.register(in.Args[0]))
	case compile.SetGlobal, compile.DefineGlobal:
		use.written = value.List(code.operands[i])
	case compile.Call, compile.TailCall:
		callee = *m.register(in.Args[0])
	case compile.Global, compile.CallGlobal, compile.TailCallGlobal, compile.Primitive:
		cell := cellIn(code.operands[i])
		if err := m.initialise(cell); err != nil {
			return use, err
		}
		if cell.assigned {
			use.read = value.List(code.operands[i])
		}
		if in.Op != compile.Global {
			callee = cell.value
		}
	}
	if !callee.Is(value.KindBuiltin) || builtinOf(callee).Name == hookName {
		return use, nil
	}
	args := make([]value.Value, 0, 3)
	if in.Op == compile.Primitive {
		for _, r := range in.Args {
			args = append(args, *m.register(r))
		}
	} else {
		args = slots(m.fp, firstArgument(in), in.N)
	}
	return use, m.addCall(&use, builtinOf(callee), args)
}

// addCall adds what a call of b does.
func (m *Machine) addCall(use *access, b *value.Builtin, args []value.Value) error {
	e := m.effectOf(b)
	if e == (effect{}) {
		return nil
	}
	for i, arg := range args {
		if arg.Is(value.KindPort) && e.port != nil {
			e.port = nil
			m.addPort(use, arg)
		} else if isData(arg) {
			if i < e.reads {
				use.read, use.depth = value.Cons(arg, use.read), max(use.depth, e.depth)
			}
			if i < e.writes {
				use.written, use.depth = value.Cons(arg, use.written), max(use.depth, e.depth)
			}
		}
	}
	switch {
	case e.unrepeatable:
		use.outside = value.Sym(strings.TrimPrefix(b.Name, "%"))
	case e.isHost:
		use.outside = b.Value()
	case b.Name == "format" && (len(args) == 0 || args[0] != value.True):
	case e.port != nil:
		m.addPort(use, m.Parameter(e.port))
	case len(args) > 1 && args[0].Is(value.KindBuiltin):
		return m.addAppliedCall(use, b, args)
	}
	return nil
}

// addAppliedCall adds the call of a builtin that b makes, if b is apply or its like.
func (m *Machine) addAppliedCall(use *access, b *value.Builtin, args []value.Value) error {
	last := args[len(args)-1]
	switch b.Name {
	case "%apply-values":
		return m.addCall(use, builtinOf(args[0]), last.Values())
	case "apply":
		if _, end, err := last.MeteredSpine(m); err != nil || !end.IsNull() {
			return err
		}
		return m.addCall(use, builtinOf(args[0]), slices.AppendSeq(slices.Clone(args[1:len(args)-1]), last.Elements()))
	}
	return nil
}

func (m *Machine) addPort(use *access, port value.Value) {
	switch _, keepsOutput := port.Port().Contents(); {
	case keepsOutput:
		use.written = value.Cons(port, use.written)
	case port.Port().IsConsole() && port.Port().IsInput():
		use.outside = value.Sym("read")
	default:
		use.outside = port
	}
}

// isData reports whether v is an object that a program can change, or can hold one in a
// place where builtins look.
func isData(v value.Value) bool {
	switch v.Kind() {
	case value.KindPair, value.KindString, value.KindVector, value.KindBytevector, value.KindRecord, value.KindTable:
		return true
	}
	return false
}

func (m *Machine) effectOf(b *value.Builtin) effect {
	if b.Record != nil {
		return recordEffect(b.Record)
	} else if b.Span.Known() {
		return effect{} // It is the constructor of some of a record's fields.
	}
	e, known := m.effects[b]
	if !known {
		e = m.classify(b)
		m.effects[b] = e
	}
	return e
}

func recordEffect(p *value.RecordProcedure) effect {
	switch {
	case p.Type.Sealed && p.Type.Name == "promise":
		// The two fields of a promise change together. Its state is always read first, so
		// that one access stands for those that follow it.
		if p.Role == value.RecordAccessor && p.Field == 0 {
			return effect{reads: 1, writes: 1}
		}
	case p.Role == value.RecordAccessor:
		return effect{reads: 1}
	case p.Role == value.RecordModifier:
		return effect{writes: 1}
	}
	return effect{}
}

// classify goes by the conventions of names and parameters, so that a new builtin needs no
// entry here. Unless more is known, a builtin reads all the data in its arguments.
func (m *Machine) classify(b *value.Builtin) effect {
	if g := m.linker.StandardVariable(b.Name); g == nil || g.Builtin != b {
		return effect{reads: all, depth: all, isHost: true}
	}
	inlined := primitiveFor(b.Name, b.Required).op
	switch name := b.Name; {
	case inlined == opCxr:
		return effect{reads: 1, depth: len(name) - len("car")}
	case name == "car", name == "cdr", name == "vector-ref", name == "string-ref", name == "hash-table-size":
		return effect{reads: 1}
	case name == "set-car!", name == "set-cdr!", name == "vector-set!":
		return effect{writes: 1}
	case inlined != opSlow && !inlined.usesData(), looksInsideNothing(name):
		return effect{}
	case differsBetweenRuns(name):
		return effect{unrepeatable: true}
	}
	e := effect{reads: all, depth: all}
	switch {
	case b.Name == "append!":
		e.writes = all
	case strings.HasSuffix(b.Name, "!"):
		e.writes = 1
	}
	switch {
	case b.Name == "print", b.Name == "format", b.Name == "draw":
		e.port = m.host.Output
	case !slices.Contains(b.Params, "port"):
		e.isHost = slices.Contains(b.Params, "file")
	case strings.Contains(b.Name, "read"), strings.Contains(b.Name, "peek"):
		e.port = m.host.Input
	default:
		e.port = m.host.Output
	}
	return e
}

// looksInsideNothing is true of common builtins that only pass on or test their arguments.
func looksInsideNothing(name string) bool {
	switch name {
	case "list", "cons*", "vector", "make-vector", "make-list", "values", "void", "procedure?", "boolean?", "hash-table?",
		"%set-winders!", "%set-handlers!", "%set-parameters!", "%set-scheduler!", "%table-rules", "%make-table", "%convert-for", "%make-parameter":
		return true
	}
	return false
}

// differsBetweenRuns is true of the builtins that use a random source or the clock.
func differsBetweenRuns(name string) bool {
	switch name {
	case "runtime", "real-time", "real-time-clock", "current-jiffy", "current-second", "current-time":
		return true
	}
	return strings.Contains(name, "random") && !strings.HasSuffix(name, "?")
}

// dataParts lists the objects in a list, and the data inside them down to a depth. It does
// not go into a hash table, which holds its keys and values without looking at them again.
func dataParts(m *Machine, args []value.Value) (value.Value, error) {
	var parts value.ListBuilder
	seen := map[value.Value]bool{}
	level := slices.Collect(args[0].Elements())
	for depth := args[1].Int(); depth >= 0 && len(level) > 0; depth-- {
		var next []value.Value
		for _, object := range level {
			if seen[object] {
				continue
			}
			seen[object] = true
			parts.Add(object)
			inside := slotsOf(object)
			for _, part := range inside {
				if isData(part) {
					next = append(next, part)
				}
			}
			if err := m.Work(1 + len(inside)); err != nil {
				return value.Value{}, err
			}
		}
		level = next
	}
	return parts.List(), value.AllocItems(m, len(seen), value.PairSize)
}

// slotsOf returns the values in a pair, a vector or a record.
func slotsOf(v value.Value) []value.Value {
	switch v.Kind() {
	case value.KindPair:
		return slots(v.Pointer(), 0, 2)
	case value.KindVector:
		return v.Items()
	case value.KindRecord:
		_, fields := v.Record()
		return fields
	}
	return nil
}
