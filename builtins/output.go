package builtins

import (
	"slices"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/printer"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func outputBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("display obj [port]", "Prints obj for people: strings and characters appear without quotes.", printWith(printer.Output.Display)),
		value.Declare("write obj [port]", "Prints obj so that read can read it back, with labels for cycles.", printWith(printer.Output.Write)),
		value.Declare("write-shared obj [port]", "Like write, with labels for all shared pairs and vectors.", printWith(printer.Output.WriteShared)),
		value.Declare("write-simple obj [port]", "Like write, with no labels, so it never ends on a cycle.", printWith(printer.Output.WriteSimple)),
		value.Declare("write-line obj [port]", "Like write, then ends the line.", printWith(thenNewline(printer.Output.Write))),
		value.Declare("princ obj [port]", "Another name for display.", printWith(printer.Output.Display)),
		value.Declare("print obj...", "Displays each obj, then ends the line.", printAll),
		value.Declare("pp obj [port]", "Writes obj on indented lines; for a procedure of yours, its definition.", printWith(thenNewline(prettyPrint))),
		value.Declare("newline [port]", "Ends the line.", textOut.at(0, endLine)),
		value.Declare("fresh-line [port]", "Ends the line, unless it is empty.", textOut.at(0, freshLine)),
		value.Declare("write-char char [port]", "Prints char.", textOut.at(1, writeChar)),
		value.Declare("write-string string [port]"+optionalRange, "Prints the characters of string.", textOut.at(1, writeString)),
		value.Declare("write-u8 byte [port]", "Writes byte to a binary port.", bytesOut.at(1, writeByte)),
		value.Declare("write-bytevector bytevector [port]"+optionalRange, "Writes the bytes of bytevector to a binary port.", bytesOut.at(1, writeBytevector)),
		value.Declare("flush-output-port [port]", "Passes on any output that port has buffered.", flushOutput),
		value.Declare("flush-output [port]", "Another name for flush-output-port.", flushOutput),
		value.Declare("format destination-or-template:obj obj...",
			"Fills ~a (display), ~s (write) and ~% (newline) in a template. Returns a string, or prints if #t or a port comes first.", formatTemplate),
		value.Declare("draw obj [file:string]", "Prints a box-and-pointer diagram of obj, or saves it as an .svg file. Under --debug, a procedure is drawn with its frames.", drawValue),
		value.Declare("draw-environment file-or-option:obj...",
			"Under --debug, prints the frames as they are now, or saves them as an .svg file. 'finished adds those that nothing reaches, and 'whole draws more of what is big.", drawEnvironment),
	}
}

type printFunc func(printer.Output, value.Value) error

func printWith(print printFunc) value.Func {
	return textOut.at(1, func(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
		return value.Unspecified, print(printer.To(m, p), args[0])
	})
}

func thenNewline(print printFunc) printFunc {
	return func(out printer.Output, v value.Value) error {
		if err := print(out, v); err != nil {
			return err
		}
		return emitRune(out.Meter, out.Port, '\n')
	}
}

func printAll(m value.Machine, args []value.Value) (value.Value, error) {
	return textOut.printTo(m, nil, func(p *port.Port) error {
		for _, arg := range args {
			if err := printer.To(m, p).Display(arg); err != nil {
				return err
			}
		}
		return emitRune(m, p, '\n')
	})
}

func prettyPrint(out printer.Output, v value.Value) error {
	const width = 79
	if v.Is(value.KindClosure) && v.Signature().Span.InUserCode() {
		definition, err := reader.Read(out.Meter, port.FromString(v.Signature().Span.Text()))
		if _, isMistake := err.(*value.Error); err != nil && !isMistake {
			return err
		}
		if definition.IsPair() {
			v = definition
		}
	}
	return out.Pretty(v, width)
}

func emitRune(m value.Meter, p *port.Port, r rune) error {
	var space [utf8.UTFMax]byte
	return printer.Emit(m, p, utf8.AppendRune(space[:0], r))
}

func endLine(m value.Machine, p *port.Port, _ []value.Value) (value.Value, error) {
	return value.Unspecified, emitRune(m, p, '\n')
}

func freshLine(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	if p.Column() == 0 {
		return value.Unspecified, nil
	}
	return endLine(m, p, args)
}

func writeChar(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	return value.Unspecified, emitRune(m, p, args[0].Char())
}

func writeString(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	runes, err := sliceArguments(args[0].Runes(), args, 2)
	if err != nil {
		return value.Value{}, err
	}
	return value.Unspecified, printer.To(m, p).Display(value.StringOf(runes))
}

func writeByte(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	return value.Unspecified, printer.Emit(m, p, []byte{byte(args[0].Int())})
}

func writeBytevector(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	data, err := sliceArguments(args[0].Bytes(), args, 2)
	if err != nil {
		return value.Value{}, err
	}
	return value.Unspecified, emitBytes(m, p, data)
}

// emitBytes is printer.Emit for data of any length.
func emitBytes(m value.Meter, p *port.Port, data []byte) error {
	for block := range slices.Chunk(data, itemsPerBlock) {
		if err := m.Work(len(block) / itemsPerUnit); err != nil {
			return err
		}
		if err := printer.Emit(m, p, block); err != nil {
			return err
		}
	}
	return nil
}

func flushOutput(m value.Machine, args []value.Value) (value.Value, error) {
	use := portUse{output: true, binary: len(args) > 0 && args[0].Port().IsBinary()}
	return use.printTo(m, args, (*port.Port).Flush)
}
