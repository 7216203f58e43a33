// Package history keeps the REPL's entries between runs.
//
// The file is the line "pontoon history 1", then a JSON string on a line for
// each entry, oldest first. It is only ever appended to, an entry in one write,
// so REPLs that run at the same time need no lock and lose nothing. Other lines,
// such as one that a crash cut short, are skipped.
package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const header = "pontoon history 1"

// Path returns where the history is kept, or "" if it is not to be.
func Path() string {
	if path, set := os.LookupEnv("PONTOON_HISTORY"); set {
		return path
	}
	folder, err := stateFolder()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "pontoon", "history")
}

func stateFolder() (string, error) {
	if folder := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// A History is a list of entries, and the file that keeps them. After an error
// it leaves the file alone and goes on in memory.
type History struct {
	Entries []string
	path    string
}

// Open reads the history at path. The result is usable even with an error.
func Open(path string) (*History, error) {
	h := &History{}
	// A pipe or a device is not even opened, since that or reading it may never end.
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		h.path = path
		return h, nil
	case err != nil:
		return h, err
	case isNullDevice(info):
		return h, nil
	case !info.Mode().IsRegular():
		return h, fmt.Errorf("%q is not a regular file", path)
	}
	lines, err := readLines(path)
	if err != nil {
		return h, err
	}
	for _, line := range lines {
		var entry string
		if json.Unmarshal([]byte(line), &entry) == nil {
			h.remember(entry)
		}
	}
	h.path = path
	return h, nil
}

func isNullDevice(info fs.FileInfo) bool {
	null, err := os.Stat(os.DevNull)
	return err == nil && os.SameFile(info, null)
}

func readLines(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, _, err := readStart(file); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(file)
	return decodeLines(data), err
}

// readStart returns the first bytes of a history file, and whether it has its header
// yet. Any other file is an error, found without reading it all.
func readStart(file *os.File) (start []byte, hasHeader bool, err error) {
	const enough = 1024
	if start, err = io.ReadAll(io.NewSectionReader(file, 0, enough)); err != nil {
		return nil, false, err
	}
	lines := decodeLines(start)
	hasHeader = len(lines) > 0 && lines[0] == header
	if isBlank := len(lines) == 0 && len(start) < enough; !hasHeader && !isBlank {
		return nil, false, fmt.Errorf("%q does not start with %q", file.Name(), header)
	}
	return start, hasHeader, nil
}

func (h *History) remember(entry string) (isNew bool) {
	if entry == "" || len(h.Entries) > 0 && h.Entries[len(h.Entries)-1] == entry {
		return false
	}
	h.Entries = append(h.Entries, entry)
	return true
}

// Add records entry, unless it is empty or repeats the one before.
func (h *History) Add(entry string) error {
	if !h.remember(entry) || h.path == "" {
		return nil
	}
	err := appendEntry(h.path, entry)
	if err != nil {
		h.path = ""
	}
	return err
}

func appendEntry(path, entry string) (err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	start, hasHeader, err := readStart(file)
	if err != nil {
		return err
	}
	var text strings.Builder
	if !hasHeader {
		text.WriteString(header + "\n")
	} else if !endsWith(file, encodeLike(start, "\n")) {
		text.WriteByte('\n')
	}
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(entry); err != nil {
		return err
	}
	_, err = file.Write(encodeLike(start, text.String()))
	return err
}

func endsWith(file *os.File, suffix []byte) bool {
	info, err := file.Stat()
	if err != nil {
		return false
	}
	last := make([]byte, len(suffix))
	_, err = file.ReadAt(last, info.Size()-int64(len(last)))
	return err == nil && bytes.Equal(last, suffix)
}
