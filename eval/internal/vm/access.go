package vm

import (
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
	// outside is what it uses that a fingerprint cannot see, or #f. The scheduler's
	// %before-access lists the kinds.
	outside value.Value
}

var noAccess = access{read: value.Null, written: value.Null, outside: value.False}

// usesData reports whether op reads or writes the inside of an object.
func (op opcode) usesData() bool {
	return opCar <= op && op <= opVectorSet || op == opStringRef || op == opIfEqual || op == opIfList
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
		if in.Op == compile.DefineGlobal && !cellIn(code.operands[i]).assigned {
			use.outside = value.NewString("define") // The reads of this variable are not watched.
		}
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
	if !callee.Is(value.KindBuiltin) && !callee.Is(value.KindParameter) {
		return use, nil
	}
	args := make([]value.Value, 0, 3)
	if in.Op == compile.Primitive {
		for _, r := range in.Args {
			args = append(args, *m.register(r))
		}
	} else {
		args = m.argumentsOf(in)
	}
	return use, m.addCall(&use, callee, args)
}

// addCall adds what a call does, if it is one of a builtin or a parameter object.
func (m *Machine) addCall(use *access, callee value.Value, args []value.Value) error {
	if callee.Is(value.KindParameter) {
		m.addParameter(use, callee)
	}
	if !callee.Is(value.KindBuiltin) || builtinOf(callee).Name == hookName {
		return nil
	}
	b := builtinOf(callee)
	e := m.effectOf(b)
	for i, arg := range args {
		if isData(arg) && i < e.reads {
			use.read, use.depth = value.Cons(arg, use.read), max(use.depth, e.depth)
		}
		if isData(arg) && i < e.writes {
			use.written, use.depth = value.Cons(arg, use.written), max(use.depth, e.depth)
		}
	}
	switch e.reach {
	case nothing:
		return m.addAppliedCall(use, b, args)
	case inputPort:
		m.addPort(use, b, args, m.host.Input)
	case outputPort:
		m.addPort(use, b, args, m.host.Output)
	case host:
		use.outside = value.Cons(callee, value.List(args...))
	case chance:
		use.outside = value.Sym(strings.TrimPrefix(b.Name, "%"))
	case anyVariable:
		use.outside = value.True
	case unknown:
		use.outside = value.NewString(strings.TrimPrefix(b.Name, "%"))
	}
	return nil
}

// addParameter adds the place that has a parameter's value. Under a #lang line, a call can set it.
func (m *Machine) addParameter(use *access, parameter value.Value) {
	for binding := range m.parameters.Elements() {
		if binding.Car() == parameter {
			use.read = value.Cons(binding, use.read)
			return
		}
	}
	use.read = value.Cons(parameter, use.read)
}

// addAppliedCall adds the call that b makes, if b is apply or its like.
func (m *Machine) addAppliedCall(use *access, b *value.Builtin, args []value.Value) error {
	if len(args) < 2 || args[0].Is(value.KindClosure) {
		return nil
	}
	last := args[len(args)-1]
	switch b.Name {
	case "%apply-values":
		return m.addCall(use, args[0], last.Values())
	case "apply":
		if _, end, err := last.MeteredSpine(m); err != nil || !end.IsNull() {
			return err
		}
		return m.addCall(use, args[0], slices.AppendSeq(slices.Clone(args[1:len(args)-1]), last.Elements()))
	}
	return nil
}

// addPort adds the port among the arguments of b, or else the current one.
func (m *Machine) addPort(use *access, b *value.Builtin, args []value.Value, current *value.Parameter) {
	port, at := m.Parameter(current), slices.Index(b.Params, "port")
	switch {
	case b.Name == "format" && len(args) > 0 && args[0] != value.True, b.Name == "%read-form":
		at = 0
	case b.Name == "draw" && len(args) > 1:
		at = 1
	}
	if 0 <= at && at < len(args) && !args[at].Is(value.KindDefault) {
		port = args[at]
	}
	call := value.Cons(b.Value(), value.Cons(port, value.List(args...)))
	if !port.Is(value.KindPort) {
		if b.Name == "draw" {
			use.outside = call // It has been given the name of a file.
		}
		return
	}
	switch _, keepsOutput := port.Port().Contents(); {
	case keepsOutput:
		use.written = value.Cons(port, use.written)
	case !port.Port().IsConsole():
		use.outside = call
	case port.Port().IsInput():
		use.outside = value.Sym("read")
	default:
		use.outside = port
	}
}

// isData reports whether v is an object that a program can change, or can hold one in a
// place where builtins look.
func isData(v value.Value) bool {
	switch v.Kind() {
	case value.KindPair, value.KindString, value.KindVector, value.KindBytevector, value.KindRecord, value.KindTable,
		value.KindError, value.KindValues, value.KindParameter:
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

func (m *Machine) classify(b *value.Builtin) effect {
	if g := m.linker.StandardVariable(b.Name); g == nil || g.Builtin != b {
		return hostEffect
	} else if e, isListed := standardEffects()[b.Name]; isListed {
		return e
	}
	return unknownEffect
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

// slotsOf returns the values in an object that builtins look into.
func slotsOf(v value.Value) []value.Value {
	switch v.Kind() {
	case value.KindPair:
		return slots(v.Pointer(), 0, 2)
	case value.KindVector:
		return v.Items()
	case value.KindRecord:
		_, fields := v.Record()
		return fields
	case value.KindError:
		return v.ErrorObject().Irritants
	case value.KindValues:
		return v.Values()
	}
	return nil
}
