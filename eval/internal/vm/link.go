package vm

import (
	"slices"
	"unsafe"
	"weak"

	"github.com/pontoon/pontoon/eval/internal/compile"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/value"
)

// Code is one interpreter's copy of a compiled procedure. It is linked when it
// is first called.
type Code struct {
	signature *value.Signature // first, where package value expects it
	entryPoint
	proto       *compile.Proto
	environment Environment // has the variables that the code refers to by name
	instrs      []instr
	// operands has the cell, literal or closure that each bytecode instruction names.
	operands []value.Value
	// otherMode is the same procedure with tracing if this is without, and the other way round.
	otherMode *Code
	// tracing switches traced code on and off, with the code defined inside it.
	tracing *bool
	// reliesOn lists the cells whose procedures it has inlined.
	reliesOn []*Cell
	// watched says that it leaves the loop wherever it may use shared state; see watch.go.
	watched bool
	// observed says that it leaves the loop wherever it writes; see changes.go.
	observed bool
	// outline is made when a fingerprint first needs it.
	outline *outline
	// saved is the snapshot's code that this is a copy of, or nil. That has only operands.
	saved *Code
	// cachedIn is the cell that has most lately taken a copy of the entry point, or nil.
	cachedIn *Cell
	optimisation
}

// A codeRef points to code without keeping it alive, unless it lasts as long as the
// interpreter anyway. A weak pointer costs more to make than such code does to link.
type codeRef struct {
	lasting *Code
	weak    weak.Pointer[Code]
}

func (r codeRef) code() *Code {
	if r.lasting != nil {
		return r.lasting
	}
	return r.weak.Value()
}

// appendCode adds c to list, first dropping what has been collected if list is full.
func appendCode(list []codeRef, c *Code) []codeRef {
	if len(list) == cap(list) {
		list = slices.DeleteFunc(list, func(r codeRef) bool { return r.code() == nil })
		list = slices.Grow(list, len(list))
	}
	if c.saved != nil || c.proto.Options.Prelude && !c.proto.TopLevel {
		return append(list, codeRef{lasting: c})
	}
	return append(list, codeRef{weak: weak.Make(c)})
}

// An entryPoint lets the loop enter a procedure with just its required arguments.
// If the procedure is not linked, or needs a large frame, no arity matches.
type entryPoint struct {
	entry            *instr
	arity, tailArity int32
}

const noArity = -1

var noEntry = entryPoint{nil, noArity, noArity}

// tailArity is the count of arguments, with a low bit that says whether the code is the
// prelude's. So a tail call between the prelude and the user's code never matches, and
// takes the slow path, which keeps the user's frame for error reports.
func tailArity(count int, p *compile.Proto) int32 {
	if p.Options.Prelude {
		return int32(2*count + 1)
	}
	return int32(2 * count)
}

func newCode(p *compile.Proto, environment Environment) *Code {
	return &Code{signature: &p.Lambda.Signature, entryPoint: noEntry, proto: p, environment: environment}
}

// NewClosure returns a procedure that runs p in an environment. Any free variables are unset.
func NewClosure(p *compile.Proto, environment Environment) value.Value {
	closure := make([]value.Value, 1+len(p.Captures))
	closure[0] = wrap(newCode(p, environment))
	return value.Tagged(value.KindClosure, unsafe.Pointer(&closure[0]))
}

func (c *Code) offset(pc *instr) uintptr {
	return uintptr(unsafe.Pointer(pc)) - uintptr(unsafe.Pointer(unsafe.SliceData(c.instrs)))
}
func (c *Code) index(pc *instr) int     { return int(c.offset(pc)) / instrBytes }
func (c *Code) contains(pc *instr) bool { return c.offset(pc) < uintptr(len(c.instrs)*instrBytes) }

// bytecodeAt returns the bytecode that the instruction at pc starts with.
func (c *Code) bytecodeAt(pc *instr) *compile.Instr { return &c.proto.Code[c.index(pc)] }

func (m *Machine) link(c *Code) error {
	p := c.proto
	// Copying a literal may measure memory, or fail, so c gets its operands only when all are there.
	operands := make([]value.Value, len(p.Code))
	for i := range p.Code {
		switch in := &p.Code[i]; {
		case in.Global() != nil:
			operands[i] = wrap(m.cellFor(c, in.Global()))
		case in.Child == nil && in.Op != compile.Const:
		case c.saved != nil:
			operands[i] = m.inherit(c.saved.operands[i])
		case in.Child != nil:
			operands[i] = NewClosure(in.Child, c.environment)
			codeOf(operands[i]).tracing = c.tracing
		case p.Options.Shared:
			literal, err := copyLiteral(m, in.Const())
			if err != nil {
				return err
			}
			operands[i] = literal
		default:
			operands[i] = m.literal(in.Source.(*ast.Const))
		}
	}
	m.install(c, operands)
	return nil
}

// install gives c its operands, and then its instructions.
func (m *Machine) install(c *Code, operands []value.Value) {
	c.operands, c.observed = operands, m.host.Observed
	for i, operand := range operands {
		if c.proto.Code[i].Op == compile.Primitive {
			c.relyOn(cellIn(operand))
		}
	}
	c.layOut()
	c.specialise()
	m.noteLinked(c)
	m.allocated += int64(len(c.instrs) * instrBytes)
}

// cellFor returns the cell that c means by g.
func (m *Machine) cellFor(c *Code, g *ast.Global) *Cell {
	if g.Home == ast.ByName {
		g = c.environment.Variable(g.Name)
	}
	return m.Cell(g)
}

// layOut allocates c's instructions: those of the bytecode, the stubs of its
// tests, and last the code for a call with only the required arguments.
func (c *Code) layOut() {
	s, start := c.signature, len(c.proto.Code)+c.stubsNeeded()
	absent := len(s.Params) - s.Required
	c.instrs = make([]instr, start+absent+1)
	c.entry = c.ownEntry()
	for i := range absent {
		c.instrs[start+i] = instr{op: opConstJump, a: offsetOf(compile.FirstArgument + s.Required + i), c: distance(0, 1), k: value.Default}
	}
	if absent > 0 {
		last := &c.instrs[start+absent-1]
		if last.c = distance(start+absent-1, 0); s.Rest {
			last.k = value.Null
		}
	}
	if c.proto.FrameSize <= smallFrame {
		c.arity, c.tailArity = int32(s.Required), tailArity(s.Required, c.proto)
	}
}

// ownEntry returns where c starts when it is given just its required arguments.
func (c *Code) ownEntry() *instr {
	if absent := len(c.signature.Params) - c.signature.Required; absent > 0 {
		return &c.instrs[len(c.instrs)-1-absent]
	}
	return &c.instrs[0]
}

func (c *Code) cacheEntryIn(cell *Cell) {
	cell.entryPoint, cell.slowToSet, c.cachedIn = c.entryPoint, true, cell
}

// relyOn notes that c has inlined the procedure in cell.
func (c *Code) relyOn(cell *Cell) {
	if cell.global.Home == ast.Standard {
		return // it never changes
	}
	cell.inlined, cell.slowToSet = true, true
	if !slices.Contains(c.reliesOn, cell) {
		c.reliesOn, cell.inliners = append(c.reliesOn, cell), appendCode(cell.inliners, c)
	}
}

// uninline makes all code that inlined the procedure in cell call the cell instead.
func uninline(cell *Cell) {
	for _, inliner := range cell.inliners {
		if c := inliner.code(); c != nil && slices.Contains(c.reliesOn, cell) {
			// This undoes all its inlined calls, so it relies only on builtins now.
			c.retire()
			c.specialise()
			c.reliesOn = slices.DeleteFunc(c.reliesOn, func(other *Cell) bool { return other.global.Root().Builtin == nil })
		}
	}
}

// copyLiteral copies the mutable parts of v, keeping its sharing and cycles.
func copyLiteral(meter value.Meter, v value.Value) (value.Value, error) {
	if v.Kind() < value.KindPair || v.IsSymbol() {
		return v, nil
	}
	copies := map[value.Value]value.Value{}
	for pending := []*value.Value{&v}; len(pending) > 0; {
		slot := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		original := *slot
		if done, ok := copies[original]; ok {
			*slot = done
			continue
		}
		switch original.Kind() {
		case value.KindPair:
			*slot = value.Cons(original.Car(), original.Cdr())
			pending = append(pending, &slot.Pair().Car, &slot.Pair().Cdr)
		case value.KindVector:
			*slot = value.VectorOf(slices.Clone(original.Items()))
			for i := range slot.Items() {
				pending = append(pending, &slot.Items()[i])
			}
		case value.KindString:
			*slot = value.StringOf(slices.Clone(original.Runes()))
		case value.KindBytevector:
			*slot = value.BytevectorOf(slices.Clone(original.Bytes()))
		default:
			continue
		}
		copies[original] = *slot
		if err := meter.Alloc(ownSize(original)); err != nil {
			return v, err
		}
	}
	return v, nil
}
