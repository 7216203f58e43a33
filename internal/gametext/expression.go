package gametext

import (
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/builtins/expression"
)

// List writes a tree as a Scheme list.
func List(tree *expression.Tree) string { return PrefixForm(tree, "(%c ", " ", ")") }

// PrefixForm writes each operator, by the format open, before its operands.
func PrefixForm(tree *expression.Tree, open, between, end string) string {
	var text strings.Builder
	for token, node := range tree.Tokens() {
		switch token {
		case expression.Open:
			fmt.Fprintf(&text, open, node.Operator)
		case expression.Operator:
			text.WriteString(between)
		case expression.Close:
			text.WriteString(end)
		default:
			text.WriteString(node.Digits)
		}
	}
	return text.String()
}
