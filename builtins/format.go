package builtins

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/display"
	"github.com/pontoon/pontoon/internal/number"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
)

// formatTemplate is SRFI 28's format, with MIT Scheme's destination and directives.
// The text is made first, so that a bad template prints nothing.
func formatTemplate(m value.Machine, args []value.Value) (value.Value, error) {
	destination, at := args[0], 1
	switch destination.Kind() {
	case value.KindString:
		destination, at = value.False, 0
	case value.KindFalse, value.KindTrue, value.KindPort:
		if len(args) == 1 {
			return value.Value{}, value.NewError("expected a template string after the destination")
		}
		if !args[1].IsString() {
			return value.Value{}, value.WrongType(1, "a template string", args[1])
		}
	default:
		return value.Value{}, value.WrongType(0, "a template string, #f, #t or an output port", destination)
	}
	f := formatter{machine: m, args: args, templateAt: at, next: at + 1, rest: args[at].Runes(), out: port.ToString()}
	if err := f.run(); err != nil {
		return value.Value{}, err
	}
	if destination.IsFalse() {
		return outputString(m, []value.Value{value.PortValue(f.out)})
	}
	if destination == value.True {
		args = nil
	}
	text, _ := f.out.Contents()
	return textOut.printTo(m, args, func(p *port.Port) error { return emitBytes(m, p, text) })
}

type formatter struct {
	machine    value.Machine
	args       []value.Value
	templateAt int    // the index of the template in args
	next       int    // the index of the next value to print
	rest       []rune // of the template
	out        *port.Port
}

// A directive is a tilde, an optional number or v, an optional @, and a letter.
type directive struct {
	number    int
	hasNumber bool
	atSign    bool
	letter    rune
}

func (f *formatter) run() error {
	for i := 0; len(f.rest) > 0; i++ {
		err := meterLoop(f.machine, i)
		if err != nil {
			return err
		}
		if r := f.take(); r == '~' {
			err = f.directive()
		} else {
			err = emitRune(f.machine, f.out, r)
		}
		if err != nil {
			return err
		}
	}
	if f.next < len(f.args) {
		e := value.NewError("the template has no directive left for", f.args[f.next])
		e.Argument = f.next + 1
		return e
	}
	return nil
}

func (f *formatter) take() rune {
	r := f.rest[0]
	f.rest = f.rest[1:]
	return r
}

func (f *formatter) accept(r rune) bool {
	found := len(f.rest) > 0 && unicode.ToLower(f.rest[0]) == r
	if found {
		f.take()
	}
	return found
}

func (f *formatter) badTemplate(message string, irritants ...value.Value) *value.Error {
	e := value.NewError(message, irritants...)
	e.Argument = f.templateAt + 1
	return e
}

func (f *formatter) nextValue() (value.Value, error) {
	if f.next == len(f.args) {
		given := display.Plural(len(f.args)-f.templateAt-1, "value")
		return value.Value{}, f.badTemplate("got "+given+", too few for the template", f.args[f.templateAt])
	}
	f.next++
	return f.args[f.next-1], nil
}

// maxFormatNumber bounds a directive's width or count.
const maxFormatNumber = 1_000_000

func (f *formatter) parseDirective() (d directive, err error) {
	if d.hasNumber = f.accept('v'); d.hasNumber {
		v, err := f.nextValue()
		if err != nil {
			return d, err
		}
		if !inBounds(v, 0, maxFormatNumber) {
			return d, outsideBounds(f.args, f.next-1, "a width", 0, maxFormatNumber)
		}
		d.number = v.Int()
	}
	for len(f.rest) > 0 && '0' <= f.rest[0] && f.rest[0] <= '9' {
		if d.number, d.hasNumber = 10*d.number+int(f.take()-'0'), true; d.number > maxFormatNumber {
			return d, f.badTemplate("a width in the template is over the limit of", value.Int(maxFormatNumber))
		}
	}
	d.atSign = f.accept('@')
	if len(f.rest) == 0 {
		return d, f.badTemplate("the template ends inside a directive:", f.args[f.templateAt]).Hint("write ~~ for a tilde")
	}
	d.letter = unicode.ToLower(f.take())
	return d, nil
}

func (f *formatter) directive() error {
	d, err := f.parseDirective()
	if err != nil {
		return err
	}
	count := 1
	if d.hasNumber {
		count = d.number
	}
	switch d.letter {
	case '%', 'n':
		return f.repeat('\n', count)
	case '~':
		return f.repeat('~', count)
	case '\n':
		for len(f.rest) > 0 && unicode.IsSpace(f.rest[0]) {
			f.take()
		}
		if d.atSign {
			return f.repeat('\n', 1)
		}
		return nil
	case 'a':
		return f.field(d.number, d.atSign, printer.Output.Display)
	case 's':
		return f.field(d.number, d.atSign, printer.Output.Write)
	case 'b':
		return f.field(d.number, !d.atSign, f.inRadix(2))
	case 'o':
		return f.field(d.number, !d.atSign, f.inRadix(8))
	case 'd':
		return f.field(d.number, !d.atSign, f.inRadix(10))
	case 'x':
		return f.field(d.number, !d.atSign, f.inRadix(16))
	}
	return f.badTemplate("unknown directive", value.NewString("~"+string(d.letter))).
		Hint("the directives are ~a ~s ~b ~o ~d ~x ~% and ~~; ~10a pads on the right and ~10@a on the left")
}

func (f *formatter) repeat(b byte, count int) error {
	return emitBytes(f.machine, f.out, bytes.Repeat([]byte{b}, count))
}

// field prints the next value, padded with spaces to a width.
func (f *formatter) field(width int, padLeft bool, print printFunc) error {
	v, err := f.nextValue()
	if err != nil {
		return err
	}
	if width == 0 {
		return print(printer.To(f.machine, f.out), v)
	}
	alone := port.ToString()
	if err := print(printer.To(f.machine, alone), v); err != nil {
		return err
	}
	text, _ := alone.Contents()
	padding := bytes.Repeat([]byte{' '}, max(0, width-utf8.RuneCount(text)))
	if padLeft {
		text, padding = padding, text
	}
	if err := emitBytes(f.machine, f.out, text); err != nil {
		return err
	}
	return emitBytes(f.machine, f.out, padding)
}

func (f *formatter) inRadix(radix int) printFunc {
	return func(out printer.Output, v value.Value) error {
		if !v.IsNumber() {
			return value.WrongType(f.next-1, "a number", v)
		}
		text, err := number.Format(out.Meter, v, radix)
		if err != nil {
			return err
		}
		return emitBytes(out.Meter, out.Port, []byte(text))
	}
}
