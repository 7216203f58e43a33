package value

import (
	"path"
	"path/filepath"
	"strings"
)

// A program's working directory is its interpreter's own. It only changes the names
// that Files is asked for, so it moves neither the process nor the bounds of a grant.

// grantedFolder is the full name by which a program knows the top of files that are
// granted to it, which need not be on any disk.
const grantedFolder = "/granted"

// SystemFiles are Files that go by the operating system's names.
type SystemFiles interface {
	Files
	// StartFolder returns the full name of the folder in which relative names start.
	StartFolder() (string, error)
}

// FileName returns the name that Files has for what the program calls name.
func (h *Host) FileName(name string) string {
	if _, isSystem := h.Files.(SystemFiles); !isSystem {
		if inside, ok := strings.CutPrefix(name+"/", grantedFolder+"/"); ok {
			return path.Clean("./" + inside)
		}
	}
	if h.Directory == "" || name == "" || IsAbsoluteFileName(name) {
		return name
	}
	return filepath.Join(h.Directory, name)
}

// FullName returns, for a name that Files has, one that the program can use in any
// working directory. Its parts are joined by slashes on every system.
func (h *Host) FullName(fileName string) (full string, err error) {
	start := grantedFolder
	if IsAbsoluteFileName(fileName) {
		start = ""
	} else if files, isSystem := h.Files.(SystemFiles); isSystem {
		start, err = files.StartFolder()
	}
	return filepath.ToSlash(filepath.Join(start, fileName)), err
}

// IsAbsoluteFileName reports whether name does not start in the working directory.
func IsAbsoluteFileName(name string) bool { return path.IsAbs(name) || filepath.IsAbs(name) }
