package compile

import (
	"slices"

	"github.com/pontoon/pontoon/internal/ast"
)

// assignRow evaluates args from left to right into the reserved registers from
// first up, which the args may still read. An argument goes straight to its
// register when nothing later needs the old value, and otherwise waits.
func (f *function) assignRow(first int, args []ast.Expr) {
	lastReader := f.lastReaders(first, args)
	if lastReader == nil {
		staged := f.top
		for _, arg := range args {
			f.push(arg)
		}
		for i := range args {
			f.move(first+i, staged+i)
		}
		return
	}
	var moves []transfer
	for i, arg := range args {
		to := first + i
		switch from, inRegister := f.registerOf(arg); {
		case inRegister && from == to:
		case lastReader[i] > i || isSource(moves, to):
			moves = append(moves, transfer{to, f.operand(arg)})
		default:
			f.compile(arg, into(to))
		}
	}
	f.shuffle(moves)
}

type transfer struct{ to, from int }

func isSource(moves []transfer, register int) bool {
	return slices.ContainsFunc(moves, func(m transfer) bool { return m.from == register })
}

// lastReaders returns, for each register of the row, the last argument that
// reads it. It returns nil when the arguments are too large to be worth a search.
func (f *function) lastReaders(first int, args []ast.Expr) []int {
	budget := 400
	last := make([]int, len(args))
	for i, arg := range args {
		ast.Walk(arg, func(e ast.Expr) bool {
			if location, ok := f.locations[ast.Mentioned(e)]; ok && location.Kind == InRegister {
				if column := location.Index - first; 0 <= column && column < len(args) {
					last[column] = i
				}
			}
			budget--
			return budget > 0
		})
	}
	if budget <= 0 {
		return nil
	}
	return last
}

// shuffle makes moves as if all at once.
func (f *function) shuffle(moves []transfer) {
	for len(moves) > 0 {
		ready := slices.IndexFunc(moves, func(m transfer) bool { return !isSource(moves, m.to) })
		if ready < 0 {
			// They form a cycle, which a spare register breaks.
			spare := f.reserve(1)
			f.move(spare, moves[0].from)
			moves[0].from = spare
			continue
		}
		f.move(moves[ready].to, moves[ready].from)
		moves = slices.Delete(moves, ready, ready+1)
	}
}
