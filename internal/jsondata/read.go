// Package jsondata reads JSON as Scheme data. Null is the symbol null, an array
// is a vector, and an object is an association list with symbol keys, in the order written.
package jsondata

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

// Null is JSON's null.
var Null = value.Sym("null")

// These bound a number, so that a short text is never a huge value.
const (
	maxLength   = 10_000
	maxExponent = 1_000
)

// Read returns the one value in data, which is UTF-8, perhaps with a byte order mark.
func Read(data []byte) (result value.Value, err error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		return result, errors.New("the JSON is not UTF-8")
	} else if len(data) > source.MaxSize {
		return result, errors.New("the JSON is too large; the limit is 1 GiB")
	}
	p := parser{text: string(data)}
	// Package json finds the mistakes, so the parser below need only take valid text apart.
	if json.Valid(data) {
		result, err = p.value(0)
	} else if err = json.Unmarshal(data, new(struct{})); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			p.at = max(0, int(syntax.Offset)-1)
		}
	}
	if err != nil {
		line, column := source.NewFile("", p.text).Position(p.at)
		return value.Value{}, fmt.Errorf("JSON, line %d, column %d: %w", line, column, err)
	}
	return result, nil
}

type parser struct {
	text string
	at   int
}

// peek skips space and separators, and returns the first byte of the next token.
func (p *parser) peek() byte {
	for p.text[p.at] <= ' ' || p.text[p.at] == ',' || p.text[p.at] == ':' {
		p.at++
	}
	return p.text[p.at]
}

func (p *parser) value(depth int) (value.Value, error) {
	if depth > value.MaxNesting() {
		return value.Value{}, fmt.Errorf("the value is nested more than %d deep", value.MaxNesting())
	}
	switch p.peek() {
	case '{':
		return p.object(depth)
	case '[':
		return p.array(depth)
	case '"':
		text, err := p.string()
		return value.NewString(text), err
	case 't':
		p.at += len("true")
		return value.True, nil
	case 'f':
		p.at += len("false")
		return value.False, nil
	case 'n':
		p.at += len("null")
		return Null, nil
	}
	return p.number()
}

func (p *parser) object(depth int) (value.Value, error) {
	var members value.ListBuilder
	for p.at++; p.peek() != '}'; {
		key, err := p.string()
		if err != nil {
			return value.Value{}, err
		}
		content, err := p.value(depth + 1)
		if err != nil {
			return value.Value{}, err
		}
		members.Add(value.Cons(value.Sym(key), content))
	}
	p.at++
	return members.List(), nil
}

func (p *parser) array(depth int) (value.Value, error) {
	var items []value.Value
	for p.at++; p.peek() != ']'; {
		item, err := p.value(depth + 1)
		if err != nil {
			return value.Value{}, err
		}
		items = append(items, item)
	}
	p.at++
	return value.VectorOf(items), nil
}

func (p *parser) string() (string, error) {
	start, hasEscape := p.at, false
	for p.at++; p.text[p.at] != '"'; p.at++ {
		if p.text[p.at] == '\\' {
			p.at, hasEscape = p.at+1, true
		}
	}
	if p.at++; !hasEscape {
		return p.text[start+1 : p.at-1], nil
	}
	var text string
	err := json.Unmarshal([]byte(p.text[start:p.at]), &text)
	return text, err
}

// number gives an integer exactly. Any other number is a flonum if that is written as the
// same decimal again, and otherwise exact, so that no digit is lost.
func (p *parser) number() (value.Value, error) {
	rest := p.text[p.at:]
	text := rest[:len(rest)-len(strings.TrimLeft(rest, "+-.0123456789eE"))]
	isInteger := !strings.ContainsAny(text, ".eE")
	if at := strings.IndexAny(text, "eE"); len(text) > maxLength || at >= 0 && !isSmallExponent(text[at+1:]) {
		return value.Value{}, fmt.Errorf("the limit for a number's length is %d, and for its exponent %d", maxLength, maxExponent)
	}
	p.at += len(text)
	// Both an int64 and a float64 hold any number that is this short and has no exponent.
	const maxPlainLength = 16
	isPlain := len(text) <= maxPlainLength && !strings.ContainsAny(text, "eE")
	if isInteger && isPlain {
		n, err := strconv.ParseInt(text, 10, 64)
		return value.Fixnum(n), err
	}
	nearest, tooLarge := strconv.ParseFloat(text, 64)
	if isPlain {
		return value.Flonum(nearest), nil
	}
	exact, _ := new(big.Rat).SetString(text)
	if !isInteger && tooLarge == nil {
		if rewritten, _ := new(big.Rat).SetString(strconv.FormatFloat(nearest, 'g', -1, 64)); rewritten.Cmp(exact) == 0 {
			return value.Flonum(nearest), nil
		}
	}
	return value.Rational(exact), nil
}

func isSmallExponent(text string) bool {
	exponent, err := strconv.Atoi(text)
	return err == nil && -maxExponent <= exponent && exponent <= maxExponent
}
