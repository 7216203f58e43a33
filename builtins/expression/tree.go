// Package expression parses fully parenthesised arithmetic, such as
// "((1 + 2) * 34)".
//
//	expression = constant | "(" expression operator expression ")"
//	operator   = "+" | "-" | "*"
//	constant   = digit { digit }
//
// Whitespace may stand between tokens. Nothing here recurses on a tree, so
// nesting is limited only by memory.
package expression

import (
	"iter"
	"math/big"
	"strings"
)

// A Tree is a constant, or an operator with two operands.
type Tree struct {
	Digits      string // of a constant, with no leading zeros
	Operator    rune   // '+', '-' or '*'; 0 for a constant
	Left, Right *Tree
}

// A Token is a kind of piece in the text of an expression.
type Token int

// The tokens.
const (
	Constant Token = iota
	Open
	Operator
	Close
)

// Tokens yields the tokens of t from left to right, each with its subtree. So an
// operation comes up three times: before, between and after its operands.
func (t *Tree) Tokens() iter.Seq2[Token, *Tree] {
	return func(yield func(Token, *Tree) bool) {
		type step struct {
			token Token
			tree  *Tree
		}
		for steps := []step{{Open, t}}; len(steps) > 0; {
			s := steps[len(steps)-1]
			steps = steps[:len(steps)-1]
			switch {
			case s.tree.Operator == 0:
				s.token = Constant
			case s.token == Open:
				steps = append(steps, step{Operator, s.tree}, step{Open, s.tree.Left})
			case s.token == Operator:
				steps = append(steps, step{Close, s.tree}, step{Open, s.tree.Right})
			}
			if !yield(s.token, s.tree) {
				return
			}
		}
	}
}

// String returns the expression with a space on each side of every operator.
func (t *Tree) String() string {
	var text strings.Builder
	for token, node := range t.Tokens() {
		switch token {
		case Constant:
			text.WriteString(node.Digits)
		case Open:
			text.WriteByte('(')
		case Operator:
			text.Write([]byte{' ', byte(node.Operator), ' '})
		case Close:
			text.WriteByte(')')
		}
	}
	return text.String()
}

// Value returns the exact value of the expression.
func (t *Tree) Value() *big.Int {
	var operands []*big.Int
	for token, node := range t.Tokens() {
		switch token {
		case Constant:
			operands = append(operands, decimal(node.Digits))
		case Close:
			last := len(operands) - 1
			operands[last-1] = apply(node.Operator, operands[last-1], operands[last])
			operands[last] = nil
			operands = operands[:last]
		}
	}
	return operands[0]
}

// apply reuses the longer operand, so that a chain of sums does not copy it.
func apply(operator rune, left, right *big.Int) *big.Int {
	result := left
	if right.BitLen() > left.BitLen() {
		result = right
	}
	switch operator {
	case '+':
		return result.Add(left, right)
	case '-':
		return result.Sub(left, right)
	}
	return result.Mul(left, right)
}

// decimal converts long numbers by halves, as SetString takes quadratic time.
func decimal(digits string) *big.Int {
	if len(digits) <= 2000 {
		n, _ := new(big.Int).SetString(digits, 10)
		return n
	}
	low := len(digits) / 2
	n := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(low)), nil)
	n.Mul(n, decimal(digits[:len(digits)-low]))
	return n.Add(n, decimal(digits[len(digits)-low:]))
}
