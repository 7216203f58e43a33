package builtins

import (
	"cmp"
	"io/fs"
	"syscall"

	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/value"
)

func fileBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("open-input-file file:string", "An input port that reads the text of file.", onFile(textIn.open)),
		value.Declare("open-binary-input-file file:string", "An input port that reads the bytes of file.", onFile(bytesIn.open)),
		value.Declare("open-output-file file:string", "An output port that writes text to file, replacing what it held.", onFile(textOut.open)),
		value.Declare("open-binary-output-file file:string", "An output port that writes bytes to file, replacing what it held.", onFile(bytesOut.open)),
		value.Declare("%open-appending-file file:string", "An output port that writes text after what file holds.", onFile(openAppending)),
		value.Declare("file-exists? file:string", "Whether there is a file with this name.",
			onFile(func(m value.Machine, name string) (value.Value, error) {
				_, err := m.Host().Files.Stat(name)
				if grant.IsMissing(err) {
					return value.False, nil
				}
				return value.True, err
			})),
		value.Declare("delete-file file:string", "Deletes file.",
			onFile(func(m value.Machine, name string) (value.Value, error) {
				return value.Unspecified, m.Host().Files.Remove(name)
			})),
	}
}

// onFile returns a builtin whose last argument names a file. It calls fn only if the
// host has granted files, with the name that those have for it.
func onFile(fn func(m value.Machine, name string) (value.Value, error)) value.Func {
	return func(m value.Machine, args []value.Value) (value.Value, error) {
		const maxNameLength = 1 << 15
		last := len(args) - 1
		if m.Host().Files == nil {
			return value.Value{}, &value.Error{Kind: value.FileError, Cause: fs.ErrPermission,
				Message: "the host has not granted access to files:", Irritants: []value.Value{args[last]}}
		}
		if len(args[last].Runes()) > maxNameLength {
			return value.Value{}, &value.Error{Kind: value.FileError, Message: "file name too long:", Irritants: []value.Value{args[last]}}
		}
		name := args[last].Text()
		result, err := fn(m, m.Host().FileName(name))
		return result, fileError(err, name)
	}
}

func (use portUse) open(m value.Machine, name string) (value.Value, error) {
	const bufferSize = 16 << 10
	if err := m.Alloc(portSize + bufferSize); err != nil {
		return value.Value{}, err
	}
	host := m.Host()
	if use.output {
		file, err := host.Files.Create(name)
		if err != nil {
			return value.Value{}, err
		}
		p := port.OutputFile(name, file, use.binary)
		host.Track(p)
		return value.PortValue(p), nil
	}
	file, err := host.Files.Open(name)
	if err != nil {
		return value.Value{}, err
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return value.Value{}, syscall.EISDIR
	}
	p := port.InputFile(name, file, use.binary)
	p.FoldCase = host.FoldCase
	return value.PortValue(p), nil
}

// openAppending writes the file's bytes again, since a host's files can only be replaced.
func openAppending(m value.Machine, name string) (value.Value, error) {
	host := m.Host()
	info, err := host.Files.Stat(name)
	if grant.IsMissing(err) || err == nil && !info.Mode().IsRegular() {
		return textOut.open(m, name)
	} else if err != nil {
		return value.Value{}, err
	}
	if err := m.Alloc(portSize + info.Size()); err != nil {
		return value.Value{}, err
	}
	old, err := fs.ReadFile(host.Files, name)
	if err != nil {
		return value.Value{}, err
	}
	file, err := host.Files.Create(name)
	if err != nil {
		return value.Value{}, err
	}
	p := port.OutputFile(name, file, false)
	host.Track(p)
	_, err = file.Write(old)
	return value.PortValue(p), err
}

// savePicture writes an image to the file that the last of args names. The file is
// created only after draw has succeeded, so that a bad argument spoils no file.
func savePicture(m value.Machine, args []value.Value, draw func(name string) ([]byte, error)) (value.Value, error) {
	return onFile(func(m value.Machine, name string) (value.Value, error) {
		image, err := draw(name)
		if err != nil {
			return value.Value{}, err
		}
		file, err := m.Host().Files.Create(name)
		if err != nil {
			return value.Value{}, err
		}
		_, err = file.Write(image)
		return value.Unspecified, cmp.Or(err, file.Close())
	})(m, args)
}
