package builtins

import (
	"errors"
	"math/bits"
	"strings"

	"github.com/pontoon/pontoon/builtins/expression"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// parsedOperationSize covers an operation's Go nodes, its list, and its share of
// the stacks that build them.
const parsedOperationSize = 3*value.PairSize + 160

func expressionParser(singleDigit bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		text, err := meteredText(m, args[0])
		if err == nil {
			err = value.AllocItems(m, strings.Count(text, "("), parsedOperationSize)
		}
		if err != nil {
			return value.Value{}, err
		}
		tree, err := expression.Parse(text, expression.Options{SingleDigit: singleDigit, Poll: m.Work})
		if fault, ok := errors.AsType[*expression.SyntaxError](err); ok {
			return value.Value{}, expressionError(m, text, fault)
		} else if err != nil {
			return value.Value{}, err
		}
		return expressionList(m, tree)
	}
}

// expressionError makes a Scheme error of fault, with a note that shows its place in text.
func expressionError(m value.Meter, text string, fault *expression.SyntaxError) error {
	if err := m.Alloc(int64(len(text)) + 8*int64(strings.Count(text, "\n"))); err != nil {
		return err
	}
	place := source.Span{File: source.NewFile("expression", text), Start: int32(fault.Offset), End: int32(fault.Offset)}
	return &value.Error{Message: fault.Error(), Argument: 1, Notes: []value.Note{{Text: "the expression goes wrong here", Span: place}}}
}

func expressionList(m value.Meter, tree *expression.Tree) (value.Value, error) {
	symbols := map[rune]value.Value{'+': value.Sym("+"), '-': value.Sym("-"), '*': value.Sym("*")}
	var operands []value.Value
	for token, node := range tree.Tokens() {
		err := m.Work(1)
		switch {
		case err != nil:
		case token == expression.Constant:
			var n value.Value
			n, _, err = number.Parse(m, node.Digits, 10)
			operands = append(operands, n)
		case token == expression.Close:
			left := len(operands) - 2
			operands = append(operands[:left], value.List(symbols[node.Operator], operands[left], operands[left+1]))
		}
		if err != nil {
			return value.Value{}, err
		}
	}
	return operands[0], nil
}

// An operation is a list such as (+ 1 2), taken apart.
type operation struct {
	list, left, right value.Value
	operator          byte
	leftDone          bool
}

// operationSize covers an operation, and an operand that waits with it.
const operationSize = 6 * value.SlotSize

func operationOf(v value.Value) (o operation, ok bool) {
	var parts [3]value.Value
	rest := v
	for i := range parts {
		if !rest.IsPair() {
			return o, false
		}
		parts[i], rest = rest.Car(), rest.Cdr()
	}
	if rest.IsNull() && parts[0].IsSymbol() {
		if name := parts[0].Symbol().Name(); name == "+" || name == "-" || name == "*" {
			return operation{list: v, operator: name[0], left: parts[1], right: parts[2]}, true
		}
	}
	return o, false
}

// walkExpression is Tree.Tokens for a tree made of lists, which it checks. It
// gives visit the constant, or else the operator, that belongs to each token.
func walkExpression(m value.Meter, tree value.Value, visit func(token expression.Token, operator byte, constant value.Value) error) error {
	var path []operation
	// Each token is charged, because shared subtrees can make a small tree huge to walk.
	emit := func(token expression.Token, operator byte) error {
		if err := m.Work(1); err != nil {
			return err
		}
		return visit(token, operator, tree)
	}
	for {
		for !number.IsExactInteger(tree) {
			o, ok := operationOf(tree)
			if !ok {
				return value.WrongType(0, "an exact integer, or a list of +, - or * and two operands", tree)
			}
			// A cycle makes the path repeat, so as in Brent's method it is enough
			// to compare with the ancestor at the latest power of two.
			if len(path) > 0 && path[1<<(bits.Len(uint(len(path)))-1)-1].list == tree {
				return value.WrongType(0, "a tree that is not circular", tree)
			}
			if len(path) == cap(path) {
				room := 2*len(path) + 8
				if err := value.AllocItems(m, room, operationSize); err != nil {
					return err
				}
				path = append(make([]operation, 0, room), path...)
			}
			if err := emit(expression.Open, o.operator); err != nil {
				return err
			}
			path, tree = append(path, o), o.left
		}
		err := emit(expression.Constant, 0)
		for ; err == nil && len(path) > 0 && path[len(path)-1].leftDone; path = path[:len(path)-1] {
			err = emit(expression.Close, path[len(path)-1].operator)
		}
		if err != nil || len(path) == 0 {
			return err
		}
		o := &path[len(path)-1]
		o.leftDone, tree = true, o.right
		if err := emit(expression.Operator, o.operator); err != nil {
			return err
		}
	}
}

// An operand is a result that waits for its operator.
type operand struct {
	number value.Value
	// held is the size of the computed bignums from here to the bottom of the stack.
	held int64
}

func expressionValue(m value.Machine, args []value.Value) (value.Value, error) {
	stack, charged := []operand{{}}, int64(0)
	err := walkExpression(m, args[0], func(token expression.Token, operator byte, constant value.Value) error {
		top := len(stack) - 1
		if token == expression.Constant {
			stack = append(stack, operand{constant, stack[top].held})
		}
		if token != expression.Close {
			return nil
		}
		result, err := number.Compute(m, func(c number.Calc) value.Value {
			return applyOperator(c, operator, stack[top-1].number, stack[top].number)
		})
		held := stack[top-2].held
		if result.Is(value.KindBignum) {
			held += int64(result.Bignum().BitLen() / 8)
		}
		stack[top-1], stack[top], stack = operand{result, held}, operand{}, stack[:top]
		// The memory limit cannot see this stack, so the meter is asked for its whole size
		// each time that has grown by a quarter.
		if err == nil && held > charged+charged/4 {
			charged, err = held, m.Alloc(held)
		}
		return err
	})
	return stack[len(stack)-1].number, err
}

func applyOperator(c number.Calc, operator byte, left, right value.Value) value.Value {
	switch operator {
	case '+':
		return c.Add(left, right)
	case '-':
		return c.Subtract(left, right)
	}
	return c.Multiply(left, right)
}

func expressionToString(m value.Machine, args []value.Value) (value.Value, error) {
	var runes []rune
	err := walkExpression(m, args[0], func(token expression.Token, operator byte, constant value.Value) (err error) {
		var piece string
		switch token {
		case expression.Open:
			piece = "("
		case expression.Operator:
			piece = string([]byte{' ', operator, ' '})
		case expression.Close:
			piece = ")"
		default:
			if number.Sign(constant) < 0 {
				return value.WrongType(0, "constants that are not negative", constant)
			}
			if piece, err = number.Format(m, constant, 10); err != nil {
				return err
			}
		}
		if runes, err = withRoom(m, runes, len(piece), value.CharSize); err != nil {
			return err
		}
		for _, r := range piece {
			runes = append(runes, r)
		}
		return nil
	})
	return value.StringOf(runes), err
}
