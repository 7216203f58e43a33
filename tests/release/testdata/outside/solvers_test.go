package outside

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/pontoon/pontoon/builtins/button"
	"github.com/pontoon/pontoon/builtins/expression"
	"github.com/pontoon/pontoon/builtins/ghost"
	"github.com/pontoon/pontoon/builtins/twentyone"
	"github.com/pontoon/pontoon/builtins/wythoff"
)

var errEnough = errors.New("enough")

func giveUp(int) error { return errEnough }

func TestButton(t *testing.T) {
	same(t, must(button.WinningMoves([]int{3, 1, 4, 1, 5}, nil)), []int{1, 3})
	same(t, errors.Is(failure(button.WinningMoves(slices.Repeat([]int{2}, 100_000), giveUp)), errEnough), true)
}

func TestGhost(t *testing.T) {
	same(t, must(ghost.WinningMoves([]string{"dark", "dog", "donate", "donut"}, "d", nil)), []rune{'o'})
	same(t, errors.Is(failure(ghost.WinningMoves(slices.Repeat([]string{"dog"}, 100_000), "", giveUp)), errEnough), true)
}

func TestWythoff(t *testing.T) {
	queen := wythoff.Square{Row: big.NewInt(1), Column: big.NewInt(0)}
	var moves []string
	for _, square := range must(wythoff.WinningMoves(big.NewInt(8), queen)) {
		moves = append(moves, square.String())
	}
	same(t, moves, []string{"3,0", "6,5"})
	const bits uint16 = wythoff.MaxBits
	same(t, bits, 33220)
}

func TestExpression(t *testing.T) {
	tree := must(expression.Parse("((1+2)*034)", expression.Options{}))
	same(t, tree.String(), "((1 + 2) * 34)")
	same(t, tree.Value().Int64(), 102)
	same(t, []rune{tree.Operator, tree.Left.Operator, tree.Right.Operator}, []rune{'*', '+', 0})
	same(t, tree.Right.Digits, "34")
	var tokens []expression.Token
	for token := range tree.Left.Tokens() {
		tokens = append(tokens, token)
	}
	same(t, tokens, []expression.Token{expression.Open, expression.Constant, expression.Operator, expression.Constant, expression.Close})
	same(t, tokens, []expression.Token{1, 0, 2, 0, 3})

	e, ok := errors.AsType[*expression.SyntaxError](failure(expression.Parse("(1 +\n 23)", expression.Options{SingleDigit: true})))
	if !ok {
		t.Fatal("two digits gave no SyntaxError")
	}
	same(t, []int{e.Offset, e.Line, e.Column}, []int{7, 2, 3})
	same(t, e.Message != "" && strings.Contains(e.Error(), e.Message), true)

	long := strings.Repeat("(1+", 50_000) + "1" + strings.Repeat(")", 50_000)
	same(t, errors.Is(failure(expression.Parse(long, expression.Options{Poll: giveUp})), errEnough), true)
}

func TestTwentyOne(t *testing.T) {
	stopAt := func(limit int) twentyone.Strategy {
		return func(_, total, _ int) bool { return total < limit }
	}
	same(t, twentyone.WinProbability(stopAt(16), stopAt(15)).FloatString(12), "0.482722322534")
	same(t, twentyone.WinProbability(twentyone.BestResponse(stopAt(15)), stopAt(15)).FloatString(12), "0.495875237239")
	same(t, []uint8{twentyone.MaxCard, twentyone.MaxTotal}, []uint8{10, 21})
}
