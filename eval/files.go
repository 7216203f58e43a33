package eval

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pontoon/pontoon/eval/internal/expand"
	"github.com/pontoon/pontoon/internal/ast"
	"github.com/pontoon/pontoon/internal/port"
	"github.com/pontoon/pontoon/internal/source"
	"github.com/pontoon/pontoon/internal/value"
)

const (
	// assignmentFolder is how the embedded solutions are named in errors.
	assignmentFolder = "<assignment>/"
)

func inAssignment(span source.Span) bool {
	return span.Known() && strings.HasPrefix(span.File.Name, assignmentFolder)
}

func fileError(message, name string, cause error) *value.Error {
	return &value.Error{Kind: value.FileError, Message: message, Irritants: []value.Value{value.NewString(name)}, Cause: cause}
}

// findSource reads the file that code at from calls name. It looks beside that
// code, then in the working directory, and adds a missing ".scm".
func (in *interpreter) findSource(name string, from source.Span) (*source.File, error) {
	names := []string{name}
	if filepath.Ext(name) != ".scm" {
		names = append(names, name+".scm")
	}
	if inAssignment(from) {
		return in.assignmentFile(names[len(names)-1])
	}
	if in.host.Files == nil {
		return nil, fileError("the host has not granted access to files, so it cannot read", name, fs.ErrPermission)
	}
	folders := []string{"."}
	if from.Known() && !filepath.IsAbs(name) {
		folders = slices.Compact([]string{filepath.Dir(from.File.Name), "."})
	}
	var refusal error
	for _, folder := range folders {
		for _, candidate := range names {
			if !filepath.IsAbs(candidate) {
				candidate = filepath.Join(folder, candidate)
			}
			file, err := in.readSource(candidate)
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

// readSource returns nil if there is no such file.
func (in *interpreter) readSource(name string) (*source.File, error) {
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

func (in *interpreter) assignmentFile(name string) (*source.File, error) {
	if in.settings.HideAssignment {
		return nil, value.NewError("the library (assignment) holds the solutions, and cannot be used here")
	}
	text, err := fs.ReadFile(in.std.assignment, name)
	if err != nil {
		return nil, fileError("the assignment has no file", name, err)
	}
	file := source.NewFile(assignmentFolder+name, string(text))
	file.Bundle = "assignment"
	return file, nil
}

func (in *interpreter) readAll(file *source.File, foldCase bool) ([]value.Form, error) {
	forms, p := []value.Form{}, port.FromFile(file)
	p.FoldCase = foldCase
	err := in.eachForm(p, func(form value.Form) error {
		forms = append(forms, form)
		return nil
	})
	return forms, err
}

// The methods below make an interpreter its expander's expand.Loader.

func (in *interpreter) FoldsCase() bool { return in.host.FoldCase }

func (in *interpreter) Include(name string, from source.Span, foldCase bool) ([]value.Form, error) {
	file, err := in.findSource(name, from)
	if err != nil {
		return nil, err
	}
	return in.readAll(file, foldCase)
}

func (in *interpreter) Library(name []string) ([]value.Form, error) {
	relative := strings.Join(name, "/") + ".sld"
	if !fs.ValidPath(relative) {
		return nil, nil
	}
	if text, err := fs.ReadFile(in.std.prelude, path.Join("lib", relative)); err == nil {
		file := source.NewFile(relative, string(text))
		file.Builtin = true
		return in.readAll(file, false)
	}
	if in.host.Files == nil {
		return nil, nil
	}
	for _, folder := range slices.Concat([]string{in.mainFolder}, in.settings.LibraryPath) {
		file, err := in.readSource(filepath.Join(folder, relative))
		if err != nil {
			return nil, err
		}
		if file != nil {
			return in.readAll(file, false)
		}
	}
	return nil, nil
}

func (in *interpreter) Assignment(at source.Span) (ast.Expr, *expand.Module) {
	operator := &ast.GlobalRef{Global: in.std.Variable("%load-assignment"), Span: at}
	return &ast.Call{Operator: operator, Span: at}, in.course
}
