package builtins

import (
	"syscall"

	"github.com/pontoon/pontoon/internal/grant"
	"github.com/pontoon/pontoon/internal/value"
)

func directoryBuiltins() []*value.Builtin {
	return []*value.Builtin{
		value.Declare("file-directory? file:string", "Whether there is a directory with this name.",
			onFile(func(m value.Machine, name string) (value.Value, error) {
				info, err := m.Host().Files.Stat(name)
				if grant.IsMissing(err) {
					return value.False, nil
				}
				return value.Bool(err == nil && info.IsDir()), err
			})),
		value.Declare("%enter-directory! directory:string", "", onFile(enterDirectory)),
		value.Declare("%full-file-name file:string", "",
			onFile(func(m value.Machine, name string) (value.Value, error) {
				full, err := m.Host().FullName(name)
				if err != nil {
					return value.Value{}, err
				}
				return value.AllocString(m, full)
			})),
		value.Declare("%absolute-file-name? file:string", "", func(m value.Machine, args []value.Value) (value.Value, error) {
			const longestVolumeName = 1 << 10
			name := args[0].Runes()
			return value.Bool(value.IsAbsoluteFileName(string(name[:min(len(name), longestVolumeName)]))), nil
		}),
	}
}

func enterDirectory(m value.Machine, name string) (value.Value, error) {
	host := m.Host()
	start, err := host.FullName(".")
	if err != nil {
		return value.Value{}, err
	}
	full, err := host.FullName(name)
	if err != nil {
		return value.Value{}, err
	}
	// As in a shell, ".." undoes the last part of the name, even if that was a link.
	directory := host.FileName(full)
	if info, err := host.Files.Stat(directory); err != nil {
		return value.Value{}, err
	} else if !info.IsDir() {
		return value.Value{}, syscall.ENOTDIR
	}
	if host.Directory = directory; full == start {
		host.Directory = ""
	}
	return value.Unspecified, nil
}
