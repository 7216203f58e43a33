package builtins

import (
	"bytes"
	"errors"
	"io/fs"

	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

func portBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("port? obj", "Whether obj is a port.", hasKind(value.KindPort)),
		value.Declare("input-port? obj", "Whether obj is an input port.", portTest((*port.Port).IsInput)),
		value.Declare("output-port? obj", "Whether obj is an output port.", portTest((*port.Port).IsOutput)),
		value.Declare("textual-port? obj", "Whether obj is a port for characters.",
			portTest(func(p *port.Port) bool { return !p.IsBinary() })),
		value.Declare("binary-port? obj", "Whether obj is a port for bytes.", portTest((*port.Port).IsBinary)),
		value.Declare("input-port-open? port", "Whether port is an input port that is still open.",
			portTest(func(p *port.Port) bool { return p.IsInput() && p.IsOpen() })),
		value.Declare("output-port-open? port", "Whether port is an output port that is still open.",
			portTest(func(p *port.Port) bool { return p.IsOutput() && p.IsOpen() })),
		value.Declare("close-port port", "Closes port. The console's ports are only flushed.", closePort),
		value.Declare("close-input-port port", "Closes an input port.", closeOnly("an input port", (*port.Port).IsInput)),
		value.Declare("close-output-port port", "Flushes and closes an output port.", closeOnly("an output port", (*port.Port).IsOutput)),

		value.Declare("open-input-string string", "An input port that reads the characters of string.", openInputString),
		value.Declare("open-output-string", "An output port that gathers characters for get-output-string.", newPort(port.ToString)),
		value.Declare("get-output-string port", "The characters written so far to a port from open-output-string.", outputString),
		value.Declare("open-input-bytevector bytevector", "A binary input port that reads the bytes of bytevector.", openInputBytevector),
		value.Declare("open-output-bytevector", "A binary output port that gathers bytes for get-output-bytevector.", newPort(port.ToBytes)),
		value.Declare("get-output-bytevector port", "The bytes written so far to a port from open-output-bytevector.", outputBytevector),
	}
}

// portSize is what an empty port costs, in bytes.
const portSize = 256

// A portUse is the kind of port that a builtin needs.
type portUse struct{ output, binary bool }

var (
	textIn   = portUse{}
	textOut  = portUse{output: true}
	bytesIn  = portUse{binary: true}
	bytesOut = portUse{output: true, binary: true}
)

func (use portUse) String() string {
	text := "a textual"
	if use.binary {
		text = "a binary"
	}
	if use.output {
		return text + " output port"
	}
	return text + " input port"
}

// A portFunc is the code of a builtin, given its port.
type portFunc func(m value.Machine, p *port.Port, args []value.Value) (value.Value, error)

// at returns a builtin whose argument i is an open port of this kind, by default the
// current one. An error from the underlying stream becomes a file error.
func (use portUse) at(i int, fn portFunc) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		p, err := use.argument(m, args, i)
		if err != nil {
			return value.Value{}, err
		}
		result, err := fn(m, p, args)
		if err == nil && p.IsConsole() && p.IsInput() {
			err = countEnds(m.Host(), p, result)
		}
		return result, fileError(err, p.Name())
	}
}

// countEnds stops course code that keeps reading a console that has ended. The book's
// evaluators read in a loop and never test for the end, since MIT Scheme exits there. A
// program that does test for it may have its reasons, and gets much longer.
func countEnds(host *value.Host, console *port.Port, result value.Value) error {
	const maxUnaware, maxAware = 100, 1_000_000
	if result != value.EOF {
		if console.HasPending() || result != value.True { // char-ready? is true at the end too.
			host.EndsRead = 0
		}
	} else if host.EndsRead++; host.EndsRead > maxUnaware && !host.IsProgram {
		if host.EndsRead > maxAware || !host.Program.Mentions("eof-object?") {
			return &value.Halt{Cause: value.ErrInputEnded}
		}
	}
	return nil
}

// printTo calls print with the port in argument 0, or with the current one if
// there are no arguments.
func (use portUse) printTo(m value.Machine, args []value.Value, print func(*port.Port) error) (value.Value, error) {
	p, err := use.argument(m, args, 0)
	if err != nil {
		return value.Value{}, err
	}
	return value.Unspecified, fileError(print(p), p.Name())
}

func (use portUse) argument(m value.Machine, args []value.Value, i int) (*port.Port, error) {
	var v value.Value
	switch {
	case i < len(args):
		v = args[i]
	case use.output:
		v, i = m.Parameter(m.Host().Output), -1
	default:
		v, i = m.Parameter(m.Host().Input), -1
	}
	if !v.Is(value.KindPort) || v.Port().IsOutput() != use.output || v.Port().IsBinary() != use.binary {
		return nil, value.WrongType(i, use.String(), v)
	}
	if !v.Port().IsOpen() {
		return nil, value.OutOfRange(i, "an open port", v)
	}
	return v.Port(), nil
}

// fileError makes a file error of what the system said about a file. Scheme's own
// errors, halts and nil stay as they are.
func fileError(err error, name string) error {
	if err == nil || isSchemeError(err) {
		return err
	}
	reason := err
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		reason = pathError.Err
	}
	return &value.Error{Kind: value.FileError, Message: reason.Error() + ":", Irritants: []value.Value{value.NewString(name)}, Cause: err}
}

// isSchemeError reports whether err is a Scheme error or a halt already, as the
// meter's errors are. Those must be passed on unchanged.
func isSchemeError(err error) bool {
	_, isHalt := errors.AsType[*value.Halt](err)
	_, isError := errors.AsType[*value.Error](err)
	return isHalt || isError
}

func portTest(test func(*port.Port) bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return value.Bool(args[0].Is(value.KindPort) && test(args[0].Port())), nil
	}
}

func closePort(m value.Machine, args []value.Value) (value.Value, error) {
	p := args[0].Port()
	return value.Unspecified, fileError(p.Close(), p.Name())
}

func closeOnly(expected string, test func(*port.Port) bool) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		if !test(args[0].Port()) {
			return value.Value{}, value.WrongType(0, expected, args[0])
		}
		return closePort(m, args)
	}
}

func newPort(create func() *port.Port) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		return value.PortValue(create()), m.Alloc(portSize)
	}
}

func openInputString(m value.Machine, args []value.Value) (value.Value, error) {
	encoded, err := encodeUTF8(m, args[0].Runes())
	if err != nil {
		return value.Value{}, err
	}
	const lineSize = 8 // the port notes where each line starts
	if err := m.Alloc(portSize + int64(len(encoded)) + lineSize*int64(bytes.Count(encoded, []byte("\n")))); err != nil {
		return value.Value{}, err
	}
	p := port.FromString(string(encoded))
	p.FoldCase = m.Host().FoldCase
	return value.PortValue(p), nil
}

func openInputBytevector(m value.Machine, args []value.Value) (value.Value, error) {
	if err := m.Alloc(portSize + int64(len(args[0].Bytes()))); err != nil {
		return value.Value{}, err
	}
	return value.PortValue(port.FromBytes(args[0].Bytes())), nil
}

func outputString(m value.Machine, args []value.Value) (value.Value, error) {
	encoded, ok := args[0].Port().Contents()
	if !ok || args[0].Port().IsBinary() {
		return value.Value{}, value.WrongType(0, "a port from open-output-string", args[0])
	}
	return decodeUTF8(m, []value.Value{value.BytevectorOf(encoded)})
}

func outputBytevector(m value.Machine, args []value.Value) (value.Value, error) {
	data, ok := args[0].Port().Contents()
	if !ok || !args[0].Port().IsBinary() {
		return value.Value{}, value.WrongType(0, "a port from open-output-bytevector", args[0])
	}
	return bytevectorType().copyOf(m, data)
}
