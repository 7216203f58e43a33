package gamecmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/pontoon/pontoon/builtins/expression"
	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/gametext"
)

const parseHelp = `Usage: pontoon parse [--single-digit] [--json] [EXPRESSION]

An expression is a constant, or ( expression operator expression ) with +, - or
*, as in ((1 + 2) * 34). Draws its tree, and prints it as a Scheme list and its
value. Without an argument the expression is read from standard input.
`

const maxExpressionText = 64 << 20

type parseResult struct {
	Expression string `json:"expression"`
	List       string `json:"list"`
	// Tree is null past maxDepth, so that JSON readers can take the rest.
	Tree  json.RawMessage `json:"tree"`
	Value *big.Int        `json:"value"`
}

// Parse is pontoon parse.
func Parse(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := newCommand("parse", stdin, stdout, stderr)
	var options expression.Options
	c.BoolVar(&options.SingleDigit, "single-digit", false, "allow only constants of one digit")
	return c.run(parseHelp, args, func(operands []string) error { return c.parse(operands, options) })
}

func (c *command) parse(operands []string, options expression.Options) error {
	if len(operands) > 1 {
		return usagef("expected one expression, got %d arguments; put it in quotes", len(operands))
	}
	text, err := c.inputText(operands, "an expression", maxExpressionText)
	if err != nil {
		return err
	}
	tree, err := expression.Parse(text, options)
	if fault, ok := errors.AsType[*expression.SyntaxError](err); ok {
		return fmt.Errorf("%w\n%s", err, pointAt(text, fault.Offset))
	} else if err != nil {
		return err
	}

	list, shape := gametext.List(tree), measure(tree)
	if c.json {
		result := parseResult{Expression: tree.String(), List: list, Value: tree.Value()}
		if shape.depth <= maxDepth {
			result.Tree = json.RawMessage(gametext.PrefixForm(tree, `["%c",`, ",", "]"))
		}
		return c.printJSON(result)
	}
	if drawing, err := drawTree(tree, shape); err != nil {
		c.note("%v", err)
	} else {
		fmt.Fprintln(c.out, drawing)
	}
	fmt.Fprintf(c.out, "list:  %s\nvalue: %v\n", list, tree.Value())
	return nil
}

// pointAt returns the line of text around an offset, and a caret under that place.
func pointAt(text string, offset int) string {
	const reach = 50
	before := display.EscapeLines(display.Tail(text[strings.LastIndexByte(text[:offset], '\n')+1:offset], reach))
	after, _, _ := strings.Cut(text[offset:], "\n")
	return fmt.Sprintf("  %s%s\n  %*s^", before, display.Head(after, reach/2), display.Width(before), "")
}
