package vm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// Disassemble lists the code of a procedure, of any optimised version, and of the procedures inside it.
func (m *Machine) Disassemble(procedure value.Value) (string, error) {
	pending := slices.Clone(closuresIn(procedure))
	if len(pending) == 0 {
		return "", value.WrongType(-1, "a procedure that is written in Scheme", procedure)
	}
	var listing strings.Builder
	for ; len(pending) > 0; pending = pending[1:] {
		c := codeOf(pending[0])
		if c.entry == nil {
			if err := m.link(c); err != nil {
				return "", err
			}
		}
		if c.list(&listing, ""); c.current() != nil {
			c.current().list(&listing, ", optimised")
		}
		for i := range c.proto.Code {
			if c.proto.Code[i].Child != nil {
				pending = append(pending, c.operands[i])
			}
		}
	}
	return listing.String(), nil
}

// list writes the bytecode, and beside it what the loop runs at the same index.
func (c *Code) list(listing *strings.Builder, remark string) {
	fmt.Fprintf(listing, "%s%s: %d registers, %s\n", display.Escape(c.signature.String()), remark, c.proto.FrameSize, display.Plural(len(c.proto.Captures), "free variable"))
	for i := range c.instrs {
		bytecode, linked := "", c.describe(&c.instrs[i])
		if i < len(c.proto.Code) {
			if bytecode = c.proto.Code[i].String(); c.proto.Code[i].Fallback != 0 {
				linked = fmt.Sprintf("%-32s  fallback -> %d", linked, c.proto.Code[i].Fallback)
			}
		} else if c.instrs[i].op == opSlow {
			continue // This spare instruction was not needed.
		}
		fmt.Fprintf(listing, "%4d  %-32s  %s\n", i, bytecode, linked)
	}
}

func (c *Code) describe(pc *instr) string {
	words := strings.Fields(listings[pc.op])
	for i, name := range words[1:] {
		words[1+i] = c.operand(pc, name)
	}
	if pc.op.isTest() {
		words = append(words, c.operand(pc, "onward"), "else", c.operand(pc, "jump"))
	}
	return strings.Join(words, " ")
}

func (c *Code) operand(pc *instr, name string) string {
	field := map[byte]int32{'a': pc.a, 'b': pc.b, 'c': pc.c, 'k': int32(pc.k.Fixnum())}[name[0]]
	switch name {
	case "k":
		return printer.Brief(pc.k)
	case "cell":
		return display.Escape(pc.cell().global.Name)
	case "onward":
		return fmt.Sprint("-> ", c.index(pc.onwards()))
	case "jump":
		return fmt.Sprint("-> ", c.index(pc.target()))
	case "b-slot", "c-slot": // of a closure or a record, after its code or its type
		return fmt.Sprint("#", field/slotBytes-1)
	case "b-number":
		return fmt.Sprint(field)
	case "c-path":
		return "c" + strings.NewReplacer("0", "a", "1", "d").Replace(fmt.Sprintf("%b", field)[1:]) + "r"
	}
	return fmt.Sprint("r", field/slotBytes)
}
