package assist

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pontoon/pontoon/builtins/expression"
	"github.com/pontoon/pontoon/internal/gametext"
)

const (
	// maxExpressionText keeps the products small enough to be written while the user types.
	maxExpressionText = 64 << 10
	maxDrawnNodes     = 400
)

type parsedExpression struct {
	List  string `json:"list"`
	Value string `json:"value"`
	// SVG is empty for a tree that is too large to draw.
	SVG string `json:"svg"`
}

func parseExpression(text string, singleDigit bool) (parsedExpression, error) {
	if len(text) > maxExpressionText {
		return parsedExpression{}, errors.New("the expression is too long; the limit here is 64 KiB")
	}
	tree, err := expression.Parse(text, expression.Options{SingleDigit: singleDigit})
	if err != nil {
		return parsedExpression{}, err
	}
	return parsedExpression{gametext.List(tree), tree.Value().String(), drawTree(tree)}, nil
}

// Sizes in pixels.
const levelHeight, nodeHeight, digitWidth, margin = 56, 32, 10, 4

type placedNode struct {
	*expression.Tree
	label       string
	x, y, width int
}

// drawTree gives each node a column of its own, in the order of the expression's text.
func drawTree(tree *expression.Tree) string {
	var nodes []placedNode
	places := map[*expression.Tree]placedNode{}
	free, depth, height := margin, 0, 0
	for token, node := range tree.Tokens() {
		placed := placedNode{Tree: node, label: node.Digits, y: margin + nodeHeight/2 + depth*levelHeight}
		switch token {
		case expression.Open:
			depth++
			continue
		case expression.Close:
			depth--
			continue
		case expression.Operator:
			placed.label, placed.y = string(node.Operator), placed.y-levelHeight
		}
		if len(nodes) == maxDrawnNodes {
			return ""
		}
		placed.width = nodeHeight + digitWidth*(len(placed.label)-1)
		placed.x = free + placed.width/2
		free, height = free+placed.width+margin, max(height, placed.y+nodeHeight/2+margin)
		nodes, places[node] = append(nodes, placed), placed
	}
	var edges, shapes strings.Builder
	for _, n := range nodes {
		fill, radius := "#fdf3d8", 4
		if n.Operator != 0 {
			fill, radius = "#e8f0fb", nodeHeight/2
			fmt.Fprintf(&edges, "M%d %dL%d %dL%d %d", places[n.Left].x, places[n.Left].y, n.x, n.y, places[n.Right].x, places[n.Right].y)
		}
		// A label is digits or an operator, so it needs no escaping.
		fmt.Fprintf(&shapes, `<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s" stroke="#222"/><text x="%d" y="%d">%s</text>`,
			n.x-n.width/2, n.y-nodeHeight/2, n.width, nodeHeight, radius, fill, n.x, n.y+5, n.label)
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="monospace" font-size="16" text-anchor="middle">`+
		`<path d="%s" fill="none" stroke="#222" stroke-width="1.5"/>%s</svg>`, free, height, &edges, &shapes)
}
