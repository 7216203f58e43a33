package eval

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

func fileError(message, name string, cause error) *value.Error {
	return &value.Error{Kind: value.FileError, Message: message, Irritants: []value.Value{value.NewString(name)}, Cause: cause}
}

// findSource reads the file that code at from calls name. It looks beside that
// code, then in the working directory, and adds a missing ".scm". A working directory
// that the program has chosen comes first.
func (in *Interpreter) findSource(name string, from source.Span) (*source.File, error) {
	return in.findSourceBy(in.readSource, name, from)
}

func (in *Interpreter) findSourceBy(read func(name string) (*source.File, error), name string, from source.Span) (*source.File, error) {
	names := []string{name}
	if filepath.Ext(name) != ".scm" {
		names = append(names, name+".scm")
	}
	if bundle := (*loader)(in).Bundle(from.Bundle()); bundle != nil {
		return in.bundleFile(bundle, names[len(names)-1])
	}
	if in.host.Files == nil {
		return nil, fileError("the host has not granted access to files, so it cannot read", name, fs.ErrPermission)
	}
	folders := []string{in.host.FileName(".")}
	if from.Known() && !filepath.IsAbs(name) {
		folders = slices.Compact([]string{filepath.Dir(from.File.Name), folders[0]})
	}
	if in.host.Directory != "" {
		slices.Reverse(folders)
	}
	var refusal error
	for _, folder := range folders {
		for _, candidate := range names {
			if value.IsAbsoluteFileName(candidate) {
				candidate = in.host.FileName(candidate)
			} else {
				candidate = filepath.Join(folder, candidate)
			}
			file, err := read(candidate)
			// Something else of the name, such as a folder, does not end the search.
			if unreadable := (*value.Error)(nil); errors.As(err, &unreadable) && unreadable.Kind == value.FileError {
				refusal = err
			} else if file != nil || err != nil {
				return file, err
			}
		}
	}
	if refusal != nil {
		return nil, refusal
	}
	return nil, fileError("cannot find the file", name, fs.ErrNotExist)
}

// loadPathname returns the full name of the file whose top-level form is in progress, or #f.
func (in *Interpreter) loadPathname([]value.Value) (value.Value, error) {
	for call := range in.machine.Scene().Stack {
		if err := in.machine.Work(1); err != nil {
			return value.Value{}, err
		} else if call.Procedure != nil || !call.Span.InUserCode() || in.host.Files == nil {
			continue
		}
		// Text from the prompt, -e or the host has a name too, but no file.
		if _, err := in.host.Files.Stat(call.Span.File.Name); err != nil {
			break
		}
		full, err := in.host.FullName(call.Span.File.Name)
		if err != nil {
			return value.Value{}, err
		}
		return value.AllocString(in.machine, full)
	}
	return value.False, nil
}

// readSource returns nil if there is no such file.
func (in *Interpreter) readSource(name string) (*source.File, error) {
	var file *source.File
	r, err := in.host.Files.Open(name)
	if err == nil {
		defer r.Close()
		file, err = source.Read(name, meteredReader{r, in.machine}, source.MaxScriptSize)
	} else {
		err = source.Unreadable(name, err)
	}
	if halt, halted := errors.AsType[*value.Halt](err); halted {
		return nil, halt
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if unreadable, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fileError("cannot read ("+unreadable.Err.Error()+")", name, err)
	}
	return file, err
}

type meteredReader struct {
	io.Reader
	meter value.Meter
}

func (r meteredReader) Read(buffer []byte) (int, error) {
	count, err := r.Reader.Read(buffer)
	if err == nil {
		err = r.meter.Alloc(2 * int64(count)) // the bytes, and then the text
	}
	return count, err
}

func (in *Interpreter) bundleFile(bundle *value.Bundle, name string) (*source.File, error) {
	if bundle.Refusal != "" {
		return nil, value.NewError(bundle.Refusal)
	}
	files := bundle.Files
	if files == nil {
		files = in.std.bundleFiles
	}
	file, err := source.ReadFile(files, name, source.MaxScriptSize)
	if err != nil {
		return nil, fileError("the library ("+bundle.Name+") has no file", name, err)
	}
	file.Name, file.Bundle = "<"+bundle.Name+">/"+name, bundle.Name
	return file, nil
}
