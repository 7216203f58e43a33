package builtins

import (
	"io"
	"unicode/utf8"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
	"github.com/pontoon/pontoon/reader"
)

func inputBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("read [port]", "Reads the next datum, or returns the end-of-file object.", textIn.at(0, readDatum)),
		value.Declare("read-char [port]", "Reads the next character, or returns the end-of-file object.", textIn.at(0, nextItem(true))),
		value.Declare("peek-char [port]", "What read-char would return, leaving it unread.", textIn.at(0, nextItem(false))),
		value.Declare("read-line [port]", "Reads the rest of the line, as a string without the line ending.", textIn.at(0, readLine)),
		value.Declare("read-string count:index [port]", "Reads a string of count characters, or of as many as are left.", textIn.at(1, readString)),
		value.Declare("char-ready? [port]", "False if port is a terminal that read-char would have to wait for.", textIn.at(0, isReady)),
		value.Declare("read-u8 [port]", "Reads the next byte, or returns the end-of-file object.", bytesIn.at(0, nextItem(true))),
		value.Declare("peek-u8 [port]", "What read-u8 would return, leaving it unread.", bytesIn.at(0, nextItem(false))),
		value.Declare("u8-ready? [port]", "Whether read-u8 can go on at once, as it can for files and bytevectors.", bytesIn.at(0, isReady)),
		value.Declare("read-bytevector count:index [port]", "Reads a bytevector of count bytes, or of as many as are left.", bytesIn.at(1, readBytevector)),
		value.Declare("read-bytevector! bytevector [port]"+optionalRange, "Reads bytes into bytevector, and returns how many.", bytesIn.at(1, readIntoBytevector)),
		value.Declare("%console-at-line-start? [port]", "", textIn.at(0, isConsoleAtLineStart)),
		value.Declare("eof-object", "The end-of-file object.",
			func(value.Machine, []value.Value) (value.Value, error) { return value.EOF, nil }),
		value.Declare("eof-object? obj", "Whether obj is the end-of-file object.", hasKind(value.KindEOF)),
	}
}

func isReady(m value.Machine, p *port.Port, _ []value.Value) (value.Value, error) {
	return value.Bool(p.HasPending() || !p.IsConsole() || !m.Host().InputIsTerminal), nil
}

func isConsoleAtLineStart(_ value.Machine, p *port.Port, _ []value.Value) (value.Value, error) {
	text, offset := p.Window()
	return value.Bool(p.IsConsole() && offset > 0 && text[offset-1] == '\n'), nil
}

func readDatum(m value.Machine, p *port.Port, _ []value.Value) (value.Value, error) {
	datum, err := reader.Read(m, p)
	if mistake, ok := err.(*value.Error); ok && mistake.Kind == value.ReadError {
		// The error belongs to the call of read, so its place in the data becomes a note.
		notes := append([]value.Note{{Text: "in this input", Span: mistake.Span}}, mistake.Notes...)
		err = &value.Error{Kind: value.ReadError, Message: mistake.Message, Irritants: mistake.Irritants, Notes: notes}
	}
	return datum, err
}

// orEOF returns what a read gives: the end-of-file object if the input ended before
// it had anything.
func orEOF(result value.Value, count int, err error) (value.Value, error) {
	switch {
	case err != io.EOF:
		return result, err
	case count == 0:
		return value.EOF, nil
	}
	return result, nil
}

// nextItem returns the builtin that reads or peeks at one character or byte.
func nextItem(consume bool) portFunc {
	return func(_ value.Machine, p *port.Port, _ []value.Value) (value.Value, error) {
		text, err := p.Peek()
		if err != nil {
			return orEOF(value.EOF, 0, err)
		}
		item, size := value.Int(int(text[0])), 1
		if !p.IsBinary() {
			var r rune
			r, size = utf8.DecodeRuneInString(text)
			item = value.Char(r)
		}
		if consume {
			p.Skip(size)
		}
		return item, nil
	}
}

// readRunes reads up to count characters. With oneLine it stops before a line ending.
func readRunes(m value.Meter, p *port.Port, count int, oneLine bool) (runes []rune, err error) {
	for len(runes) < count {
		text, err := p.Peek()
		if err != nil {
			return runes, err
		}
		wanted, taken, size := min(count-len(runes), itemsPerBlock), 0, len(text)
		for i, r := range text {
			if taken == wanted || oneLine && (r == '\n' || r == '\r') {
				size = i
				break
			}
			taken++
		}
		if runes, err = withRoom(m, runes, taken, value.CharSize); err != nil {
			return nil, err
		}
		for _, r := range text[:size] {
			runes = append(runes, r)
		}
		if p.Skip(size); taken < wanted && size < len(text) {
			break
		}
	}
	return runes, nil
}

func readString(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	runes, err := readRunes(m, p, args[0].Int(), false)
	return orEOF(value.StringOf(runes), len(runes), err)
}

func readLine(m value.Machine, p *port.Port, _ []value.Value) (value.Value, error) {
	runes, err := readRunes(m, p, value.MaxAlloc, true)
	if err != nil {
		return orEOF(value.StringOf(runes), len(runes), err)
	}
	for _, ending := range [...]byte{'\r', '\n'} {
		text, err := p.Peek()
		if err == io.EOF {
			break
		} else if err != nil {
			return value.Value{}, err
		}
		if text[0] == ending {
			p.Skip(1)
		}
	}
	return value.StringOf(runes), nil
}

func readBytes(m value.Meter, p *port.Port, count int) (data []byte, err error) {
	for len(data) < count {
		chunk, err := p.Peek()
		if err != nil {
			return data, err
		}
		chunk = chunk[:min(len(chunk), count-len(data), itemsPerBlock)]
		if data, err = withRoom(m, data, len(chunk), 1); err != nil {
			return nil, err
		}
		data = append(data, chunk...)
		p.Skip(len(chunk))
	}
	return data, nil
}

func readBytevector(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	data, err := readBytes(m, p, args[0].Int())
	return orEOF(value.BytevectorOf(data), len(data), err)
}

func readIntoBytevector(m value.Machine, p *port.Port, args []value.Value) (value.Value, error) {
	target, err := sliceArguments(args[0].Bytes(), args, 2)
	if err != nil {
		return value.Value{}, err
	}
	data, err := readBytes(m, p, len(target))
	return orEOF(value.Int(copy(target, data)), len(data), err)
}
