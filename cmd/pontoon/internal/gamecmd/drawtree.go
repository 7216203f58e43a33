package gamecmd

import (
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/builtins/expression"
)

// A tree up to maxWidth columns wide is drawn from the top down, and a wider one
// as an outline. The other limits bound the drawing, and so its recursion.
const (
	maxWidth = 80
	maxDepth = 100
	maxNodes = 1000
)

type treeShape struct{ nodes, depth, width int }

func measure(tree *expression.Tree) (shape treeShape) {
	depth := 0
	for token, node := range tree.Tokens() {
		switch token {
		case expression.Open:
			depth++
			shape.depth = max(shape.depth, depth)
		case expression.Close:
			depth--
		default:
			shape.nodes++
			shape.width += len(label(node)) + 1
		}
	}
	return shape
}

func label(node *expression.Tree) string {
	if node.Operator == 0 {
		return node.Digits
	}
	return string(node.Operator)
}

func drawTree(tree *expression.Tree, shape treeShape) (string, error) {
	var text strings.Builder
	switch {
	case shape.width <= maxWidth:
		sheet := treeSheet{lines: make([][]rune, 2*shape.depth+1)}
		sheet.draw(tree, 0)
		for _, line := range sheet.lines {
			text.WriteString(string(line) + "\n")
		}
	case shape.depth <= maxDepth && shape.nodes <= maxNodes:
		drawOutline(&text, tree, "")
	default:
		return "", fmt.Errorf("a tree of %d nodes and %d levels is too large to draw; the limits are %d and %d",
			shape.nodes, shape.depth, maxNodes, maxDepth)
	}
	return text.String(), nil
}

// A treeSheet gives each node columns of its own, in the order of the expression's text.
type treeSheet struct {
	lines [][]rune
	free  int // the first column not given out
}

// draw puts node on a line and its operands below it, and returns its middle column.
func (s *treeSheet) draw(node *expression.Tree, line int) int {
	if node.Operator == 0 {
		return s.place(node, line)
	}
	left := s.draw(node.Left, line+2)
	middle := s.place(node, line)
	right := s.draw(node.Right, line+2)
	s.write(line+1, left, "┌"+strings.Repeat("─", middle-left-1)+"┴"+strings.Repeat("─", right-middle-1)+"┐")
	return middle
}

func (s *treeSheet) place(node *expression.Tree, line int) int {
	text, start := label(node), s.free
	s.write(line, start, text)
	s.free += len(text) + 1
	return start + (len(text)-1)/2
}

func (s *treeSheet) write(line, column int, text string) {
	padding := strings.Repeat(" ", column-len(s.lines[line]))
	s.lines[line] = append(s.lines[line], []rune(padding+text)...)
}

func drawOutline(text *strings.Builder, node *expression.Tree, indent string) {
	text.WriteString(label(node) + "\n")
	if node.Operator != 0 {
		text.WriteString(indent + "├─ ")
		drawOutline(text, node.Left, indent+"│  ")
		text.WriteString(indent + "└─ ")
		drawOutline(text, node.Right, indent+"   ")
	}
}
