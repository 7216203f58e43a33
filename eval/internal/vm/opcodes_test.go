package vm

import "testing"

func TestEveryOpcodeHasAListing(t *testing.T) {
	for op, listing := range listings {
		if listing == "" {
			t.Errorf("opcode %d has no listing", op)
		}
	}
	// The tests come last, so an opcode beyond the listings is one of them.
	for _, byName := range primitives {
		for name, p := range byName {
			if int(max(p.op, p.withK)) >= len(listings) {
				t.Errorf("the instruction for %s has no listing", name)
			}
		}
	}
}
