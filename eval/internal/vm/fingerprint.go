package vm

import (
	"fmt"
	"hash/maphash"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// A fingerprint is a 64-bit hash of all that can be reached from a value, through
// continuations, closures and the variables that their code mentions. It depends on shape
// and sharing but not on addresses, so two runs that reach the same state agree on it. That
// is how the scheduler knows that it has been somewhere before.
type fingerprint struct {
	m   *Machine
	sum uint64
	// names has a number for each object that has been met.
	names map[value.Value]uint64
	// pending has the objects whose contents are still to be added.
	pending []value.Value
	// touches is a table from objects to lists of (process site writes?), or nil.
	touches *value.Table
	work    int
}

// fingerprintOf returns a pair of the fingerprint of state, and the work that it took.
//
// With start and touches, it leaves out the contents of what can be reached from start and
// has not been written. A search does not need them, since they are the same in each
// schedule, unless they are left over from an earlier run and never read.
func fingerprintOf(m *Machine, args []value.Value) (value.Value, error) {
	const usualObjects = 128
	f := &fingerprint{m: m, names: make(map[value.Value]uint64, usualObjects)}
	if len(args) == 3 {
		f.touches = args[2].Table()
		if err := f.nameUnwritten(args[1]); err != nil {
			return value.Value{}, err
		}
	}
	f.addReference(args[0])
	for i := 0; i < len(f.pending); i++ {
		object := f.pending[i]
		touches, _ := f.touchesOf(object)
		f.add(f.names[object], touches, m.textHash(object))
		if err := f.eachPart(object, f.addReference); err != nil {
			return value.Value{}, err
		}
	}
	return value.Cons(value.Fixnum(int64(f.sum)), value.Int(f.work)), nil
}

func (m *Machine) mix(a, b uint64) uint64 { return maphash.Comparable(m.seed, [2]uint64{a, b}) }

func (f *fingerprint) add(words ...uint64) {
	for _, word := range words {
		f.sum = f.m.mix(f.sum, word)
	}
}

// hasIdentity reports whether it matters which of two objects like v is meant.
func hasIdentity(v value.Value) bool { return v.Kind() >= value.KindPair && !v.IsSymbol() }

func (f *fingerprint) addReference(v value.Value) {
	if !hasIdentity(v) {
		f.add(f.m.atomHash(v))
		return
	}
	name, met := f.names[v]
	if !met {
		name = uint64(len(f.pending))
		f.names[v], f.pending = name, append(f.pending, v)
	}
	f.add(name)
}

// nameUnwritten names each object by the path that leads to it from start. It stops at
// those that have been written, whose contents are to be added.
func (f *fingerprint) nameUnwritten(start value.Value) error {
	f.names[start] = 1 << 63
	for queue := []value.Value{start}; len(queue) > 0; queue = queue[1:] {
		object := queue[0]
		path := f.names[object]
		touches, written := f.touchesOf(object)
		if written {
			f.pending = append(f.pending, object)
			continue
		} else if touches != 0 {
			f.add(path, touches)
		}
		index := uint64(0)
		err := f.eachPart(object, func(part value.Value) {
			if index++; !hasIdentity(part) {
				return
			}
			if _, met := f.names[part]; !met {
				f.names[part], queue = f.m.mix(path, index), append(queue, part)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// touchesOf returns a hash of the touches of an object, whatever their order, and whether one wrote it.
func (f *fingerprint) touchesOf(object value.Value) (sum uint64, written bool) {
	if f.touches == nil {
		return 0, false
	}
	list, found, _ := f.touches.Get(value.Unmetered{}, object)
	for ; found && list.IsPair(); list = list.Cdr() {
		process, site, writes := list.Car().Car(), list.Car().Cdr().Car(), list.Car().Cdr().Cdr().Car()
		sum += f.m.mix(f.m.mix(f.m.atomHash(process), uint64(site.Fixnum())), uint64(writes.Kind()))
		written = written || !writes.IsFalse()
	}
	return sum, written
}

// atomHash is a hash of a number, a character or a symbol, and of the kind of anything else.
func (m *Machine) atomHash(v value.Value) uint64 {
	var content uint64
	switch v.Kind() {
	case value.KindFixnum, value.KindFlonum, value.KindChar:
		content = uint64(v.Fixnum()) // These are all its bits.
	case value.KindBignum:
		content = m.mix(uint64(v.Bignum().Sign()), maphash.Bytes(m.seed, v.Bignum().Bytes()))
	case value.KindRatio:
		content = m.mix(m.atomHash(value.Integer(v.Ratio().Num())), m.atomHash(value.Integer(v.Ratio().Denom())))
	case value.KindComplex:
		parts := slots(v.Pointer(), 0, 2)
		content = m.mix(m.atomHash(parts[0]), m.atomHash(parts[1]))
	case value.KindSymbol:
		content = maphash.String(m.seed, v.Symbol().Name())
	}
	return m.mix(uint64(v.Kind()), content)
}

// textHash is a hash of an object's kind, and of what it holds besides values.
func (m *Machine) textHash(v value.Value) uint64 {
	var text string
	switch v.Kind() {
	case value.KindString:
		text = v.Text()
	case value.KindBytevector:
		text = string(v.Bytes())
	case value.KindBuiltin:
		text = v.Builtin().Name
	case value.KindRecordType:
		text = v.RecordType().Name
	case value.KindError:
		text = v.ErrorObject().Error()
	case value.KindPort:
		p := v.Port()
		if output, kept := p.Contents(); kept {
			text = fmt.Sprint(p.IsOpen(), string(output))
		} else if input, offset := p.Window(); !p.IsConsole() {
			text = fmt.Sprint(p.IsOpen(), offset, input)
		}
	}
	m.fuel -= len(text) / bytesPerStep
	return m.mix(uint64(v.Kind()), maphash.String(m.seed, text))
}

// eachPart visits the values that an object holds. Code is visited as a number.
func (f *fingerprint) eachPart(v value.Value, visit func(value.Value)) error {
	count := 1
	each := func(parts ...value.Value) {
		for _, part := range parts {
			visit(part)
		}
		count += len(parts)
	}
	switch v.Kind() {
	case value.KindPair, value.KindVector, value.KindError, value.KindValues:
		each(slotsOf(v)...)
	case value.KindRecord:
		each(*boxOf(v)) // This is its type.
		each(slotsOf(v)...)
	case value.KindBox: // A cell starts with its value too.
		each(*boxOf(v))
	case value.KindCaseLambda:
		each(v.Clauses()...)
	case value.KindParameter:
		each(v.Parameter().Initial, v.Parameter().Converter)
	case value.KindTable:
		each(v.Table().Rules)
		for key, content := range v.Table().All() {
			each(key, content)
		}
	case value.KindClosure:
		if code := codeOf(v); !code.isScheduler() {
			outline := f.m.outlineOf(code)
			each(value.Fixnum(int64(outline.hash)))
			each(freeVariables(v)...)
			each(outline.mentions...)
		}
	case value.KindContinuation:
		f.m.continuationParts(continuationOf(v), each)
	}
	f.work += count
	return f.m.Work(count)
}

// continuationParts visits all that a process may yet use.
func (m *Machine) continuationParts(k *continuation, each func(...value.Value)) {
	each(k.winders, k.handlers, k.parameters)
	for frame, pc := range k.processFrames {
		code := codeIn(frameAt(frame, 0), pc)
		each(value.Fixnum(int64(m.siteOf(code, pc))), value.Tagged(value.KindClosure, frame[1].Pointer()))
		for r, live := compile.FirstArgument, code.bytecodeAt(pc).Live; r < len(frame); r++ {
			// Every register past the 64th counts as live, even one left over from a call.
			if live.Has(r) && frame[r].Kind() != value.KindReturn {
				each(frame[r])
			}
		}
	}
	for _, cell := range m.preludeVariables {
		if cell.assigned || isData(cell.value) {
			each(wrap(cell))
		} else {
			// An object is named by its place among these parts, so each variable takes one place,
			// whether or not it has been given its value yet.
			each(value.False)
		}
	}
}

// An outline is what a fingerprint needs of some code, including the procedures inside it.
type outline struct {
	// hash is the same for code that eval compiles again in each run.
	hash uint64
	// mentions has the cells of the user's variables, and the literals.
	mentions []value.Value
}

func (m *Machine) outlineOf(c *Code) *outline {
	if c.outline == nil {
		c.outline = &outline{hash: m.mix(uint64(c.signature.Span.Start), maphash.String(m.seed, c.signature.Name))}
		m.addToOutline(c, c.proto, map[value.Value]bool{})
	}
	return c.outline
}

func (m *Machine) addToOutline(c *Code, p *compile.Proto, mentioned map[value.Value]bool) {
	for i := range p.Code {
		in := &p.Code[i]
		c.outline.hash = m.mix(c.outline.hash, maphash.String(m.seed, in.String()))
		var mention value.Value
		switch {
		case in.Child != nil:
			m.addToOutline(c, in.Child, mentioned)
		case p.Options.Prelude:
		case in.Op == compile.Const && isData(in.Const()):
			mention = in.Const()
		case in.Global() != nil:
			cell := m.cellFor(c, in.Global())
			if g := cell.global; g.Home != ast.Standard && (g.Defined || in.Op == compile.SetGlobal || g.Root().Home != ast.Standard) {
				mention = wrap(cell)
			}
		}
		if hasIdentity(mention) && !mentioned[mention] {
			mentioned[mention], c.outline.mentions = true, append(c.outline.mentions, mention)
		}
	}
}

// siteOf returns a number for the instruction at pc, which is the same in every run.
func (m *Machine) siteOf(c *Code, pc *instr) uint64 { return m.outlineOf(c).hash + uint64(c.index(pc)) }
